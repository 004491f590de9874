//! The hero's skills, fury, potions and globes.

use std::sync::Arc;

use determinism::StableId;
use glam::Vec3;
use sim::{Command, Event, Sim};

use crate::arena::{casting, click, duel, hero_at, hold, rules, wait_until, wounds, yard};

const AHEAD: Vec3 = Vec3::new(-6.0, 0.0, 0.0);
const WHIRL: Command = Command::Skill(0, AHEAD);

/// Beside a brute that never strikes, with her fury full.
fn furious() -> Sim {
    let mut setup = duel([0.0, 0.0], &[("brute", [-2.0, 0.0])]);
    (setup.rules, setup.nobody_dies) = (Arc::new(rules(&[("attack_tokens = 3", "attack_tokens = 0")])), true);
    let mut sim = Sim::new(setup);
    wait_until(&mut sim, &[Command::Attack(StableId(1))], |sim| sim.view().fury == 100.0);
    hold(&mut sim, &[Command::Stop], 60);
    sim
}

#[test]
fn only_swings_that_hit_build_fury_and_the_whirlwind_spends_it_while_she_moves() {
    let sim = &mut Sim::new(duel([0.0, 0.0], &[]));
    hold(sim, &[Command::Swing(AHEAD), WHIRL], 100);
    assert!(sim.view().fury == 0.0 && casting(sim, 0) != "whirlwind");

    let sim = &mut furious();
    let events = hold(sim, &[Command::Skill(0, Vec3::Z * 19.0)], 260);
    let turns = events.iter().filter(|(_, event)| matches!(event, Event::Struck { .. })).count();
    assert!(
        turns == 11 && sim.view().fury == 1.0 && casting(sim, 0).is_empty() && hero_at(sim).z > 14.0,
        "{turns} {}",
        hero_at(sim)
    );

    let sim = &mut furious();
    click(sim, WHIRL, 60);
    assert_eq!(sim.view().fury, 91.0);
}

#[test]
fn the_axe_hits_all_in_its_way_going_and_coming_back() {
    let sim =
        &mut Sim::new(duel([0.0, 0.0], &[("brute", [-5.0, 0.0]), ("brute", [-8.5, 0.0]), ("brute", [0.0, 15.0])]));
    let events = hold(sim, &[Command::Skill(2, AHEAD)], 120);
    assert_eq!([1, 2, 3].map(|victim| wounds(&events, victim).len()), [2, 2, 0]);
    assert!(sim.view().missiles.is_empty() && sim.view().cooldowns[2] == 121);
}

#[test]
fn the_leap_stuns_the_cry_guards_and_the_ultimate_needs_fury() {
    let sim = &mut Sim::new(duel([0.0, 0.0], &[("skeleton-guard", [-6.0, 0.0])]));
    click(sim, Command::Skill(1, AHEAD), 45);
    assert!(sim.view().enemies()[0].condition.is_stunned && hero_at(sim).x < -4.0);

    let [bare, guarded] = [Command::Stop, Command::Skill(3, AHEAD)].map(|first| {
        let mut setup = duel([0.0, 0.0], &[("brute", [-8.0, 0.0])]);
        setup.rules = Arc::new(rules(&[("spread = 0.15", "spread = 0")]));
        wounds(&click(&mut Sim::new(setup), first, 280), 0)[0]
    });
    assert_eq!([bare, guarded], [26.0, 13.0]);

    assert!(click(sim, Command::Skill(4, AHEAD), 1).is_empty());
    let sim = &mut furious();
    assert!(
        wounds(&click(sim, Command::Skill(4, AHEAD), 240), 1).iter().sum::<f32>() > 150.0 && sim.view().fury == 60.0
    );
}

#[test]
fn a_dash_cancels_anything_and_a_skill_cuts_into_the_combo() {
    for first in [
        Command::Swing(AHEAD),
        WHIRL,
        Command::Skill(1, Vec3::Z * 6.0),
        Command::Skill(2, AHEAD),
        Command::Skill(3, AHEAD),
        Command::Skill(4, AHEAD),
    ] {
        for ticks in [2, 12, 20] {
            let sim = &mut furious();
            hold(sim, &[first], ticks);
            // Hit-stop may hold her for a moment, and the press waits.
            click(sim, Command::Dash(Vec3::Z), 5);
            assert_eq!(casting(sim, 0), "dash", "{first:?} {ticks}");
        }
    }
    let sim = &mut furious();
    hold(sim, &[Command::Swing(AHEAD)], 3);
    sim.step(&[Command::Swing(AHEAD), WHIRL, Command::Skill(3, AHEAD)]);
    assert_eq!(casting(sim, 0), "war-cry");
    for (slot, name) in [(1, "leap-slam"), (2, "axe-throw"), (3, "war-cry"), (4, "sunfall")] {
        let sim = &mut furious();
        hold(sim, &[WHIRL], 10);
        sim.step(&[WHIRL, Command::Skill(slot, AHEAD)]);
        assert_eq!(casting(sim, 0), name);
    }
}

#[test]
fn a_potion_heals_45_hundredths_three_times_and_kills_refill_it() {
    let keys = "hazards = [{ kind = 'acid', outline = [[-2, -2], [2, -2], [0, 2]] }]\n\
        packs = [{ name = 'swarm', enemy = 'swarmling', count = 13, at = [-17, 0], radius = 1 }]";
    let mut setup = yard(keys, 1);
    setup.rules = Arc::new(rules(&[("globe = 0.01", "")]));
    let sim = &mut Sim::new(setup);
    sim.step(&[Command::Drink]);
    for (potions, healed) in [(2.0, 90.0), (1.0, 90.0), (0.0, 90.0), (0.0, 0.0)] {
        wait_until(sim, &[], |sim| sim.view().hero().health < 105.0);
        let before = sim.view().hero().health;
        sim.step(&[Command::Drink]);
        assert_eq!((sim.view().potions, sim.view().hero().health - before), (potions, healed));
    }
    while let Some(prey) = sim.view().enemies().first() {
        sim.step(&[Command::Attack(prey.id)]);
    }
    assert!((sim.view().potions - 13.0 / 12.0).abs() < 1e-5);
}

#[test]
fn a_globe_waits_until_she_is_hurt() {
    let setup = yard(
        "hazards = [{ kind = 'lava', outline = [[2, 8], [6, 8], [4, 12]] }]\npacks = [{ name = 'a', enemy = 'minotaur', count = 1, at = [-2, 0], frozen = true }]",
        1,
    );
    let sim = &mut Sim::new(setup);
    click(sim, Command::Swing(AHEAD), 60);
    let globe = sim.view().globes[0].1.at;
    wait_until(sim, &[Command::MoveTo(Vec3::new(4.0, 0.0, 9.0))], |sim| sim.view().hero().health < 140.0);
    wait_until(sim, &[Command::MoveTo(globe)], |sim| sim.view().globes.is_empty());
    assert!(matches!(sim.events(), [Event::Healed { amount: 40.0, .. }]));
}
