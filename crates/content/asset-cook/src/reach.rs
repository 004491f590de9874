//! Whether a level can be played to its end.

use geometry::plan;
use glam::{Vec2, Vec3};
use level::FixtureBody;
use navmesh_core::{Doors, Location, NavMesh};
use navmesh_search::{Corridor, Roadmap, Search};
use source_text::Fault;

use crate::LevelSource;

/// The hero must be able to get this near a fixture that can be walked through, and this near a solid one's corners.
const FIXTURE_REACH_M: f32 = 1.0;
const SOLID_FIXTURE_REACH_M: f32 = 0.6;

/// Finds a place of the level on its highest floor, or beside the fixture that stands on it.
pub fn ground_at(mesh: &NavMesh, fixtures: &[FixtureBody], place: Vec2) -> Option<Location> {
    match FixtureBody::foot_over(fixtures, place) {
        Some(foot) => mesh.nearest(foot, f32::INFINITY),
        None => mesh.under(place),
    }
}

/// A signal or the exit, which the hero must get to.
struct Target<'a> {
    name: &'a str,
    /// A trigger that fires anywhere has none.
    place: Option<Place>,
}

#[derive(Clone, Copy)]
struct Place {
    point: Vec3,
    /// The walkable ground at the point, or the nearest if a fixture stands there.
    ground: Location,
    reach_m: f32,
}

/// Searches for ways from the level's start.
struct Pathfinder<'a> {
    roadmap: &'a Roadmap,
    start: Location,
    hero_radius_m: f32,
    search: Search,
    way: Corridor,
}

impl Pathfinder<'_> {
    fn is_on_start_island(&self, place: Place) -> bool {
        let mesh = self.roadmap.mesh();
        mesh.island(place.ground.triangle) == mesh.island(self.start.triangle)
    }

    fn reaches(&mut self, place: Place, closed: Doors) -> bool {
        let mut roadmap = self.roadmap.clone();
        roadmap.set_closed_doors(closed);
        self.search.find(&roadmap, self.start, place.ground, self.hero_radius_m, &mut self.way);
        // The ground nearest to a covered point may be a pocket behind the fixture, which need not be reached.
        let is_covered = place.point != place.ground.position;
        let is_near = self.way.end().position.distance(place.point) <= place.reach_m;
        is_near && (is_covered || self.is_on_start_island(place))
    }
}

fn locate(
    source: &LevelSource,
    mesh: &NavMesh,
    fixtures: &[FixtureBody],
    name: &str,
    at: Vec2,
) -> Result<Location, Fault> {
    let off_the_ground = || source.fault(name, format!("`{name}` at {at} is off the ground or inside a prop"));
    ground_at(mesh, fixtures, at).ok_or_else(off_the_ground)
}

/// Returns the signals in order, and then the exit.
fn targets<'a>(
    source: &'a LevelSource,
    mesh: &NavMesh,
    fixtures: &[FixtureBody],
    hero_radius_m: f32,
) -> Result<Vec<Target<'a>>, Fault> {
    let level = &*source.level;
    let mut targets = Vec::new();
    let mut add = |name: &'a str, at: Option<Vec2>, reach_m: f32| {
        let place = |at: Vec2| {
            let ground = locate(source, mesh, fixtures, name, at)?;
            let point = FixtureBody::foot_over(fixtures, at).unwrap_or(ground.position);
            Ok::<_, Fault>(Place { point, ground, reach_m })
        };
        targets.push(Target { name, place: at.map(place).transpose()? });
        Ok::<_, Fault>(())
    };
    for pack in &level.packs {
        // A pack whose centre is under a fixture stands beside that.
        let displaced_m = if FixtureBody::foot_over(fixtures, pack.at).is_some() { FIXTURE_REACH_M } else { 0.0 };
        add(&pack.name, Some(pack.at), pack.radius.0 + hero_radius_m + displaced_m)?;
    }
    for (fixture, body) in level.fixtures.iter().zip(fixtures) {
        add(&fixture.name, Some(fixture.at), FIXTURE_REACH_M.max(body.radius_m() + SOLID_FIXTURE_REACH_M))?;
    }
    for trigger in &level.triggers {
        add(&trigger.name, trigger.at, trigger.radius.0)?;
    }
    add("exit", Some(level.exit.at), level.exit.radius.0)?;
    Ok(targets)
}

/// Plays the level as a hero would who kills, uses and enters all that is in reach, and so opens every door that can be.
pub(crate) fn check(
    source: &LevelSource,
    roadmap: &Roadmap,
    fixtures: &[FixtureBody],
    hero_radius_m: f32,
) -> Result<(), Fault> {
    let level = &*source.level;
    let wiring = level.wiring();
    let start = locate(source, roadmap.mesh(), fixtures, "start", level.start.at)?;
    let targets = targets(source, roadmap.mesh(), fixtures, hero_radius_m)?;
    let mut pathfinder =
        Pathfinder { roadmap, start, hero_radius_m, search: Search::default(), way: Corridor::default() };
    let is_ready = |signal: usize, done: &[bool]| {
        let awaited = wiring.after.get(signal).unwrap_or(&wiring.exit);
        awaited.iter().all(|&other| done[other])
    };

    let mut done = vec![false; targets.len()];
    while let Some(first_undone) = done.iter().position(|is_done| !is_done) {
        let doors = (0..=u8::MAX).zip(&level.doors).zip(&wiring.doors);
        let barred = doors.filter(|((_, door), guards)| !door.seals && guards.iter().any(|&guard| !done[guard]));
        let closed: Doors = barred.map(|((number, _), _)| number).collect();

        let mut has_advanced = false;
        for (signal, target) in targets.iter().enumerate() {
            if !done[signal] && is_ready(signal, &done) {
                done[signal] = target.place.is_none_or(|place| pathfinder.reaches(place, closed));
                has_advanced |= done[signal];
            }
        }
        if !has_advanced {
            let stuck = (0..done.len()).find(|&signal| !done[signal] && is_ready(signal, &done));
            return Err(explain(source, &mut pathfinder, &targets[stuck.unwrap_or(first_undone)], closed));
        }
    }
    Ok(())
}

/// Says why a target is never done.
fn explain(source: &LevelSource, pathfinder: &mut Pathfinder<'_>, target: &Target<'_>, closed: Doors) -> Fault {
    let name = target.name;
    let Some(place) = target.place.filter(|&place| !pathfinder.reaches(place, closed)) else {
        return source.fault(name, format!("`{name}` comes after signals that can never be done"));
    };
    let reason = if !pathfinder.is_on_start_island(place) {
        ""
    } else if pathfinder.reaches(place, Doors::NONE) {
        ": it is behind a door whose guards cannot be reached"
    } else {
        ": the way is too narrow for the hero"
    };
    let at = plan::of(place.point);
    source.fault(name, format!("`{name}` at {at} cannot be reached from the start{reason}"))
}
