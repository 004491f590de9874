//! Small levels with the game's own rules.

use std::path::Path;
use std::sync::Arc;

use blockers::{Blocker, Blockers};
use glam::{Vec2, Vec3};
use level::{Level, Pack};
use navmesh_build::{Floor, from_floors};
use rules::Rules;
use sim::{Command, Event, Setup, Sim};

/// The game's rules, with each pair's first text replaced by its second.
pub(crate) fn rules(changes: &[(&str, &str)]) -> Rules {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../assets/rules");
    let change = |text: String| changes.iter().fold(text, |text, (from, to)| text.replace(from, to));
    Rules::parse(|name| Ok((name.into(), change(source_text::read(&folder.join(name))?)))).unwrap()
}

fn slab([x, z]: [f32; 2], [to_x, to_z]: [f32; 2]) -> Vec<Vec2> {
    [[x, z], [to_x, z], [to_x, to_z], [x, to_z]].map(Vec2::from).to_vec()
}

/// A yard 40 m wide with the hero in the middle, a wall along x = 8 to 8.2 from z = -6 to 6, and a ramp rising 3 m
/// beyond z = 20. From x = -6 to 6 a pit lies between z = -12 and -10, and low rubble between z = -17 and -16.
/// `keys` are more of the level's, and may hold its `start`.
pub(crate) fn yard(keys: &str, seed: u64) -> Setup {
    let start = if keys.contains("start") { "" } else { "start.at = [0, 0]" };
    let text = format!(
        "version = 1\ntitle = ''\nobjective = ''\nexit = {{ at = [-18, -18], radius = 1 }}\nground = {{}}\n{start}\n{keys}"
    );
    let yard = [[-20.0, 0.0, -20.0], [20.0, 0.0, -20.0], [20.0, 0.0, 20.0], [-20.0, 0.0, 20.0]];
    let ramp = [[-5.0, 0.0, 20.0], [5.0, 0.0, 20.0], [5.0, 3.0, 30.0], [-5.0, 3.0, 30.0]];
    let floors = [yard, ramp].map(|outline| Floor::new(&outline.map(Vec3::from)).unwrap());
    let (wall, pit, rubble) =
        (slab([8.0, -6.0], [8.2, 6.0]), slab([-6.0, -12.0], [6.0, -10.0]), slab([-6.0, -17.0], [6.0, -16.0]));
    let roadmap = navmesh_search::Roadmap::new(from_floors(&floors, &[wall.clone(), pit, rubble.clone()]).unwrap());
    let mut setup = Setup::new(Arc::new(rules(&[])), Arc::new(Level::parse(&text).unwrap()), roadmap, seed);
    setup.blockers = Arc::new(Blockers::new(vec![Blocker::new(wall, -1.0, 3.0), Blocker::new(rubble, -1.0, 0.4)]));
    setup
}

/// The yard with one of each of these enemies, and the hero at `start`.
pub(crate) fn duel(start: [f32; 2], enemies: &[(&str, [f32; 2])]) -> Setup {
    let packs = enemies
        .iter()
        .enumerate()
        .map(|(number, (enemy, at))| format!("{{ name = '{number}', enemy = '{enemy}', count = 1, at = {at:?} }}"));
    yard(&format!("start.at = {start:?}\npacks = [{}]", packs.collect::<Vec<_>>().join(", ")), 1)
}

/// The yard with packs of skeletons: how many, where, and over what radius.
pub(crate) fn setup(packs: &[(u16, [f32; 2], f32)], seed: u64) -> Setup {
    let mut setup = yard("", seed);
    let level = Arc::make_mut(&mut setup.level);
    for (number, &(count, at, radius)) in packs.iter().enumerate() {
        level.packs.push(Pack::new(&format!("pack {number}"), "skeleton", count, at.into(), radius));
    }
    level.exit.guards.extend(level.packs.first().map(|pack| pack.name.clone()));
    setup
}

/// A crowd of every enemy in the yard.
pub(crate) fn menagerie(seed: u64) -> Setup {
    let mut setup = yard(
        "hazards = [{ kind = 'lava', outline = [[2, 2], [5, 2], [5, 5]] }, { kind = 'ice', outline = [[-2, 2], [-6, 2], [-6, 6]] }]",
        seed,
    );
    let enemies = setup.rules.foes().filter(|&(kind, _)| setup.rules.boss(kind).is_none());
    let packs = enemies.map(|(_, name)| Pack::new(name, name, 3, Vec2::new(0.0, -7.0), 9.0)).collect();
    Arc::make_mut(&mut setup.level).packs = packs;
    setup
}

/// The name of the ability that an actor is using, if any.
pub(crate) fn casting(sim: &Sim, index: usize) -> &str {
    sim.view().actors[index].cast.map_or("", |cast| sim.setup().rules.ability_name(cast.ability))
}

/// The damage of each wound that one creature took.
pub(crate) fn wounds(events: &[(u32, Event)], of: u32) -> Vec<f32> {
    events
        .iter()
        .filter_map(|(_, event)| match *event {
            Event::Hurt { victim, damage, .. } if victim.0 == of => Some(damage),
            _ => None,
        })
        .collect()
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
