use std::sync::Arc;

use glam::{Vec3, vec3};
use level::Level;
use navmesh_obstacles::{Obstacle, cut};
use navmesh_search::Roadmap;
use sim::{Command, Sim};

use crate::arena::{click, hero_at, hold, setup};

#[test]
fn a_door_bars_the_ramp_until_its_guard_is_dead_and_a_snapshot_shuts_it_again() {
    let mut setup = setup(&[(1, [0.0, -15.0], 0.0)], 1);
    let text = "version = 1\ntitle = ''\nobjective = ''\nstart.at = [0, 10]\nexit = { at = [-18, -18], radius = 1 }\nground = {}\n\
        packs = [{ name = 'watch', enemy = 'skeleton', count = 1, at = [0, -15] }]\n\
        doors = [{ model = 'gate', at = [0, 21], width = 12, depth = 1, guards = ['watch'] }]";
    let door = Obstacle::new(vec3(0.0, 1.0, 21.0), vec3(12.0, 2.0, 1.0), 0.0);
    (setup.level, setup.roadmap) =
        (Arc::new(Level::parse(text).unwrap()), Roadmap::new(cut(setup.navmesh(), &[door]).unwrap()));
    let (mut sim, top) = (Sim::new(setup), vec3(0.0, 2.4, 28.0));
    click(&mut sim, Command::MoveTo(top), 240);
    hold(&mut sim, &[Command::Dash(top)], 60);
    assert!((20.0..20.1).contains(&hero_at(&sim).z) && sim.view().closed_doors.contains(0), "{}", hero_at(&sim));
    let (snapshot, guard) = (sim.snapshot(), sim.view().enemies()[0].id);
    hold(&mut sim, &[Command::Attack(guard)], 900);
    click(&mut sim, Command::MoveTo(top), 600);
    assert!(hero_at(&sim).distance(top) < 0.1 && sim.view().closed_doors.is_empty(), "{}", hero_at(&sim));
    sim.restore(&snapshot).unwrap();
    assert!(sim.setup().navmesh().locate(Vec3::new(0.0, 0.3, 21.0), 0.1).is_none());
}
