//! Frost, fire, poise, armour, criticals and hit-stop.

use std::sync::Arc;

use determinism::StableId;
use glam::Vec3;
use sim::{Command, Event, Sim};

use crate::arena::{click, duel, hold, rules, wait_until, wounds, yard};

const SWING: Command = Command::Swing(Vec3::NEG_X);

/// An enemy that stands still for her, with these changes to the rules.
fn dummy(enemy: &str, changes: &[(&str, &str)]) -> Sim {
    let mut setup = duel([0.0, 0.0], &[(enemy, [-1.8, 0.0])]);
    let still = [
        ("attack_tokens = 3", "attack_tokens = 0"),
        ("pace = 0.4,", "pace = 0,"),
        ("knockback = 0.3,", "knockback = 0,"),
        ("knockback = 1.5,", "knockback = 0,"),
    ];
    (setup.rules, setup.nobody_dies) = (Arc::new(rules(&[&still, changes].concat())), true);
    Sim::new(setup)
}

#[test]
fn the_frozen_wait_for_her_thaw_in_four_seconds_and_shatter_until_then() {
    let frozen = |at: i32| {
        Sim::new(yard(
            &format!("packs = [{{ name = 'ice', enemy = 'brute', count = 1, at = [{at}, 0], frozen = true }}]"),
            1,
        ))
    };
    let sim = &mut frozen(-15);
    assert!(hold(sim, &[], 400).is_empty() && sim.view().enemies()[0].condition.is_frozen);
    let sim = &mut frozen(-2);
    assert!(matches!(hold(sim, &[], 245)[0], (239, Event::Thawed { .. })));
    let sim = &mut frozen(-2);
    assert!(click(sim, SWING, 10).iter().any(|(_, event)| matches!(event, Event::Died { was_frozen: true, .. })));
}

#[test]
fn armour_lessens_blows_and_a_tenth_of_hers_are_critical() {
    let [bare, armoured] = ["armour = 0", "armour = 100"].map(|armour| {
        let sim = &mut dummy("skeleton-guard", &[("armour = 20", armour)]);
        let events = hold(sim, &[SWING], 9000);
        let criticals =
            events.iter().filter(|(_, event)| matches!(event, Event::Hurt { is_critical: true, .. })).count();
        let all = wounds(&events, 1);
        assert!((0.06..0.14).contains(&(criticals as f32 / all.len() as f32)), "{criticals} of {}", all.len());
        all.iter().sum::<f32>() / all.len() as f32
    });
    assert!((bare / armoured - 2.0).abs() < 0.05 && (bare - 76.0 / 3.0 * 1.1).abs() < 1.5, "{bare} {armoured}");
}

#[test]
fn poise_withstands_heavy_blows_until_it_is_spent() {
    for (enemy, least, most) in [("skeleton", 1, 1), ("brute", 3, 5)] {
        let (sim, mut heavy) = (&mut dummy(enemy, &[]), 0);
        while !sim.view().enemies()[0].condition.is_staggered {
            heavy += hold(sim, &[SWING], 1)
                .iter()
                .filter(|(_, event)| matches!(event, Event::Hurt { is_heavy: true, .. }))
                .count();
            assert!(sim.view().tick < 2000);
        }
        assert!((least..=most).contains(&heavy), "{enemy} {heavy}");
    }
}

#[test]
fn a_burn_ticks_until_it_ends_and_a_chill_slows() {
    let sim = &mut dummy("brute", &[("fury = 7 }", "burn = { per_second = 10, lasts_ms = 2000 } }")]);
    assert_eq!(wounds(&click(sim, SWING, 300), 1)[1..], [5.0; 4]);

    let sim = &mut Sim::new(duel([0.0, 0.0], &[("brute", [-9.0, 0.0])]));
    wait_until(sim, &[Command::Skill(2, Vec3::NEG_X)], |sim| sim.view().enemies()[0].condition.is_chilled);
    hold(sim, &[], 45);
    let from = sim.view().enemies()[0].position;
    hold(sim, &[], 30);
    assert!((sim.view().enemies()[0].position.distance(from) - 0.6).abs() < 0.05);
}

#[test]
fn hit_stop_comes_once_a_swing_and_is_longer_for_an_elite_kill() {
    let swing_ticks = |setup: sim::Setup| {
        let sim = &mut Sim::new(setup);
        sim.step(&[Command::Attack(StableId(1))]);
        wait_until(sim, &[], |sim| sim.view().hero().cast.is_none());
        sim.view().tick
    };
    let pack = |keys: &str| yard(&format!("packs = [{{ name = 'pack', at = [-1.6, 0], {keys} }}]"), 1);
    let ticks = [
        "enemy = 'skeleton', count = 1",
        "enemy = 'skeleton', count = 5, radius = 0.3",
        "enemy = 'brute', count = 1, frozen = true",
    ]
    .map(|keys| swing_ticks(pack(keys)));
    assert_eq!(ticks, [26, 26, 30]);
}
