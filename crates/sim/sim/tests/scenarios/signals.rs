//! Fixtures, triggers, ambushes, doors and checkpoints.

use std::sync::Arc;

use bot::{Bot, Style};
use glam::{Vec3, vec3};
use navmesh_obstacles::{Obstacle, cut};
use sim::{Command, Event, Outcome, Setup, Sim};

use crate::arena::{hero_at, hold, wait_until, yard};

fn go(sim: &mut Sim, [x, z]: [f32; 2]) -> Vec<Event> {
    let mut events = Vec::new();
    while geometry::plan::of(hero_at(sim)).distance([x, z].into()) > 0.2 {
        assert!(sim.view().tick < 20_000, "she never came to {x}, {z}");
        sim.step(&[Command::MoveTo(vec3(x, 0.0, z))]);
        events.extend(sim.events());
    }
    events
}

/// The yard with a door across the foot of the ramp, which has these further keys.
fn with_door(door: &str, keys: &str) -> Setup {
    let mut setup =
        yard(&format!("doors = [{{ model = 'gate', at = [0, 21], width = 12, depth = 1, {door} }}]\n{keys}"), 1);
    setup.roadmap = navmesh_search::Roadmap::new(
        cut(setup.navmesh(), &[Obstacle::new(vec3(0.0, 1.0, 21.0), vec3(12.0, 2.0, 1.0), 0.0)]).unwrap(),
    );
    setup
}

fn is_shut(sim: &Sim) -> bool {
    sim.view().closed_doors.contains(0)
}

#[test]
fn a_lever_opens_a_door_at_once_and_a_key_as_she_comes_to_it() {
    for (door, opens_at_once) in [("guards = ['it']", true), ("guards = ['it'], locked = true", false)] {
        let sim = &mut Sim::new(with_door(door, "fixtures = [{ name = 'it', kind = 'key', at = [-5, 0] }]"));
        go(sim, [0.0, 19.0]);
        assert!(is_shut(sim));
        go(sim, [-5.0, 0.0]);
        assert_eq!(is_shut(sim), !opens_at_once);
        go(sim, [0.0, 19.0]);
        assert!(!is_shut(sim));
    }
}

#[test]
fn braziers_out_of_order_go_out_and_plates_lapse() {
    let keys = "fixtures = [{ name = 'a', kind = 'brazier', at = [-5, 0] }, { name = 'b', kind = 'brazier', at = [-5, 5], after = ['a'] },\
        { name = 'c', kind = 'brazier', at = [0, 5], after = ['b'], undoes = ['a', 'b'] }, { name = 'p', kind = 'plate', at = [5, 0], lasts_ms = 2000 }]";
    let sim = &mut Sim::new(with_door("guards = ['c']", keys));
    go(sim, [-5.0, 0.0]);
    assert!(
        go(sim, [0.0, 5.0]).iter().any(|event| matches!(event, Event::Undone { .. }))
            && sim.view().story.done == [false; 4]
    );
    for place in [[-5.0, 0.0], [-5.0, 5.0], [0.0, 5.0], [5.0, 0.0], [0.0, 0.0]] {
        go(sim, place);
    }
    assert!(sim.view().story.done == [true; 4] && !is_shut(sim));
    hold(sim, &[], 120);
    assert_eq!(sim.view().story.done, [true, true, true, false]);
}

#[test]
fn a_door_stays_sealed_through_all_the_waves_and_opens_after_the_last() {
    let keys = "start.at = [0, 26]\ntriggers = [{ name = 'middle', at = [0, 12], radius = 2 }]\n\
        packs = [{ name = 'one', enemy = 'swarmling', count = 3, at = [0, 9], after = ['middle'] }, { name = 'two', enemy = 'swarmling', count = 3, at = [0, 9], after = ['one'] }]";
    let mut setup = with_door("guards = ['one', 'two'], seals = true", keys);
    Arc::make_mut(&mut setup.level).exit.guards.push("two".to_owned());
    let (mut sim, mut bot, mut commands, mut moves) =
        (Sim::new(setup), Bot::new(Style::Naive, 1), Vec::new(), Vec::new());
    assert!(sim.view().enemies().is_empty());
    while sim.view().tick < 5000 && bot.play(&sim, &mut commands) {
        sim.step(&commands);
        moves.extend(sim.events().iter().filter_map(|event| {
            if let Event::DoorMoved { is_open, .. } = event {
                Some((*is_open, sim.view().progress.kills))
            } else {
                None
            }
        }));
    }
    assert_eq!((moves, sim.view().progress.outcome), (vec![(false, 0), (true, 6)], Outcome::Won));
}

#[test]
fn a_shrine_heals_and_both_a_retry_and_a_resumed_level_start_from_it() {
    let keys = "hazards = [{ kind = 'acid', outline = [[-2, -2], [2, -2], [0, 2]] }]\n\
        fixtures = [{ name = 'lever', kind = 'lever', at = [-4, 0] }, { name = 'rest', kind = 'shrine', at = [-12, 0] }]\n\
        packs = [{ name = 'near', enemy = 'swarmling', count = 1, at = [-2, 0] }, { name = 'far', enemy = 'skeleton', count = 2, at = [17, 17] }]";
    let mut setup = with_door("guards = ['lever']", keys);
    let sim = &mut Sim::new(setup.clone());
    hold(sim, &[Command::Swing(Vec3::NEG_X)], 60);
    wait_until(sim, &[Command::MoveTo(Vec3::NEG_X * 12.0)], |sim| sim.events().contains(&Event::Checkpoint));
    let (place, resume) = (hero_at(sim), sim.resume_point());
    wait_until(sim, &[Command::MoveTo(Vec3::ZERO)], |sim| sim.view().progress.outcome == Outcome::Died);
    let (reloaded, reload_state) = sim.carry_over(setup.clone());
    sim.step(&[Command::Retry]);
    setup.resume = Some(resume.into());
    for sim in [&*sim, &Sim::new(setup), &Sim::carried_on(reloaded, &reload_state)] {
        let view = sim.view();
        assert!(hero_at(sim).distance(place) < 0.01 && view.hero().health == 200.0 && !is_shut(sim));
        assert_eq!((view.enemies().len(), view.progress.kills), (2, 1));
    }
}

#[test]
fn a_reload_takes_up_an_objective_that_is_added_to_a_fired_trigger_and_keeps_the_loot() {
    let keys = |more: &str| {
        let chest = "fixtures = [{ name = 'box', kind = 'chest', at = [1, 0] }]";
        format!("{chest}\ntriggers = [{{ name = 'here', at = [0, 0] {more} }}]")
    };
    let mut sim = Sim::new(yard(&keys(""), 1));
    hold(&mut sim, &[], 5);
    let loot = sim.view().loot[0].item.clone();
    if let Some(changed) = sim.restage(yard(&keys(", objective = 'Flee'"), 1)) {
        let (setup, reload_state) = sim.carry_over(changed);
        sim = Sim::carried_on(setup, &reload_state);
    }
    assert_eq!(sim.view().story.objective(&sim.setup().level), "Flee");

    let (setup, reload_state) = sim.carry_over(yard(&keys(", radius = 9"), 1));
    let sim = Sim::carried_on(setup, &reload_state);
    assert!(sim.view().loot.iter().map(|lying| &lying.item).eq([&loot]));
}

#[test]
fn a_fixture_is_not_used_through_a_wall() {
    let sim =
        &mut Sim::new(yard("start.at = [7.4, 0]\nfixtures = [{ name = 'it', kind = 'lever', at = [8.6, 0] }]", 1));
    hold(sim, &[], 10);
    assert_eq!(sim.view().story.done, [false]);
    go(sim, [9.5, 0.0]);
    assert_eq!(sim.view().story.done, [true]);
}
