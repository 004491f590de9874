//! Small levels with the game's own rules.

use std::path::Path;
use std::sync::Arc;

use glam::{Vec2, Vec3};
use level::{Level, Pack};
use navmesh_build::{Floor, from_floors};
use rules::Rules;
use sim::{Command, Event, Setup, Sim};

/// A yard 40 m wide with the hero in the middle, a wall along x = 8 to 8.2 from z = -6 to 6,
/// and a ramp rising 3 m beyond z = 20. Each pack is skeletons: how many, where, and over what radius.
pub(crate) fn setup(packs: &[(u16, [f32; 2], f32)], seed: u64) -> Setup {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../assets/rules");
    let rules = Rules::parse(|name| Ok((name.into(), source_text::read(&folder.join(name))?))).unwrap();
    let text = "version = 1\ntitle = ''\nobjective = ''\nstart.at = [0, 0]\nexit = { at = [-18, -18], radius = 1 }\nground = {}";
    let mut level = Level::parse(text).unwrap();
    for (number, &(count, at, radius)) in packs.iter().enumerate() {
        level.packs.push(Pack::new(&format!("pack {number}"), "skeleton", count, at.into(), radius));
    }
    level.exit.guards.extend(level.packs.first().map(|pack| pack.name.clone()));

    let yard = [[-20.0, 0.0, -20.0], [20.0, 0.0, -20.0], [20.0, 0.0, 20.0], [-20.0, 0.0, 20.0]];
    let ramp = [[-5.0, 0.0, 20.0], [5.0, 0.0, 20.0], [5.0, 3.0, 30.0], [-5.0, 3.0, 30.0]];
    let floors = [yard, ramp].map(|outline| Floor::new(&outline.map(Vec3::from)).unwrap());
    let wall = [[8.0, -6.0], [8.2, -6.0], [8.2, 6.0], [8.0, 6.0]].map(Vec2::from).to_vec();
    Setup::new(
        Arc::new(rules),
        Arc::new(level),
        navmesh_search::Roadmap::new(from_floors(&floors, &[wall]).unwrap()),
        seed,
    )
}

pub(crate) fn arena(packs: &[(u16, [f32; 2], f32)]) -> Sim {
    Sim::new(setup(packs, 1))
}

/// Sends `commands` on each of `ticks` ticks. Returns the events, each with its tick counted from 0.
pub(crate) fn hold(sim: &mut Sim, commands: &[Command], ticks: u32) -> Vec<(u32, Event)> {
    let mut events = Vec::new();
    for tick in 0..ticks {
        sim.step(commands);
        events.extend(sim.events().iter().map(|&event| (tick, event)));
    }
    events
}

/// Sends `command` once, then waits.
pub(crate) fn click(sim: &mut Sim, command: Command, ticks: u32) -> Vec<(u32, Event)> {
    let mut events = hold(sim, &[command], 1);
    events.extend(hold(sim, &[], ticks - 1).into_iter().map(|(tick, event)| (tick + 1, event)));
    events
}

pub(crate) fn wait_until(sim: &mut Sim, commands: &[Command], is_done: impl Fn(&Sim) -> bool) {
    while !is_done(sim) {
        assert!(sim.view().tick < 20_000, "it never happened");
        sim.step(commands);
    }
}

pub(crate) fn hero_at(sim: &Sim) -> Vec3 {
    sim.view().hero().position
}
