//! Walls stop what pits and rubble do not.

use std::sync::Arc;

use glam::Vec3;
use sim::{Command, Event, Sim};

use crate::arena::{casting, click, duel, hero_at, hold, rules, wait_until, wounds};

/// The hero, and a place beyond the wall, the pit or the rubble; then whether that stops a shot.
const CROSSINGS: [([f32; 2], [f32; 2], bool); 3] =
    [([5.0, 0.0], [11.0, 0.0], true), ([0.0, -8.0], [0.0, -14.0], false), ([0.0, -13.0], [0.0, -19.0], false)];

#[test]
fn sight_and_shots_of_any_speed_stop_at_walls_and_cross_pits_and_rubble() {
    for (start, beyond, is_stopped) in CROSSINGS {
        for speed in ["speed = 17", "speed = 400", "speed = 100000"] {
            let mut setup = duel(start, &[("brute", beyond)]);
            setup.rules = Arc::new(rules(&[("speed = 17", speed), ("returns = true", "returns = false")]));
            let sim = &mut Sim::new(setup);
            hold(sim, &[], 2);
            assert_eq!(sim.view().enemies()[0].mood.is_alert, !is_stopped);
            let events = click(sim, Command::Skill(2, sim.view().enemies()[0].position), 40);
            assert_eq!(wounds(&events, 1).len(), usize::from(!is_stopped), "{start:?} {speed}");
        }
    }
}

#[test]
fn a_charge_crosses_a_pit_and_ends_on_the_ground() {
    let sim = &mut Sim::new(duel([0.0, -7.0], &[("minotaur", [0.0, -14.0])]));
    wait_until(sim, &[], |sim| casting(sim, 1) == "ram");
    assert_eq!(wounds(&hold(sim, &[], 110), 0).len(), 1);
    let end = sim.view().enemies()[0].position;
    assert!(end.z > -3.0 && sim.setup().ground_at(end).is_some(), "{end}");
}

#[test]
fn a_watcher_flies_over_a_pit_and_round_a_wall() {
    let sim = &mut Sim::new(crate::arena::yard(
        "packs = [{ name = 'eye', enemy = 'watcher', count = 1, at = [0, -14], alert = true }]",
        1,
    ));
    wait_until(sim, &[], |sim| sim.setup().ground_at(sim.view().enemies()[0].position).is_none());
    assert!(sim.view().enemies()[0].position.x.abs() < 0.1);
    wait_until(sim, &[], |sim| sim.setup().ground_at(sim.view().enemies()[0].position).is_some());

    let sim = &mut Sim::new(duel([6.0, 0.0], &[("watcher", [10.0, 0.0])]));
    wait_until(sim, &[], |sim| sim.view().enemies()[0].position.x < 8.0 || !casting(sim, 1).is_empty());
    assert!(sim.view().enemies()[0].position.z.abs() > 6.0);
}

#[test]
fn her_leap_clears_a_pit_and_never_ends_in_one_or_beyond_a_wall() {
    for (start, aim, least, most) in [
        ([0.0, -8.0], [0.0, -15.0], 5.5, 6.5),
        ([0.0, -8.0], [0.0, -12.0], 1.0, 1.7),
        ([5.0, 0.0], [12.0, 0.0], 2.4, 2.7),
    ] {
        let sim = &mut Sim::new(duel(start, &[]));
        let from = hero_at(sim);
        let events = click(sim, Command::Skill(1, Vec3::new(aim[0], 0.0, aim[1])), 60);
        assert!(
            (least..most).contains(&hero_at(sim).distance(from)) && sim.setup().ground_at(hero_at(sim)).is_some(),
            "{}",
            hero_at(sim)
        );
        assert_eq!(events.iter().filter(|(_, event)| matches!(event, Event::Struck { .. })).count(), 1);
    }
}
