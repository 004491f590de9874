//! A level's navmesh: built or read, with its doors cut in, prepared for searching, and checked.

use std::fmt::Display;

use geometry::{Aabb, plan};
use glam::{Vec2, Vec3};
use level::Door;
use navmesh_build::{Floor, ObjOptions};
use navmesh_core::{Doors, NavMesh};
use navmesh_obstacles::Obstacle;
use navmesh_search::{Corridor, Roadmap, Search};
use source_text::Fault;

use crate::{Cache, LevelSource};

/// The ground is one grid of heights, so its memory goes with its area.
const WIDEST_GROUND_M: f32 = 1000.0;
pub(crate) const DOOR_HEIGHT_M: f32 = 2.0;
const FIXTURE_REACH_M: f32 = 1.0;

pub(crate) fn floors(source: &LevelSource) -> Result<Vec<Floor>, Fault> {
    let build = |(index, floor): (usize, &level::Floor)| {
        let fault = |cause: &dyn Display| source.floor_fault(index, cause);
        if !floor.rise.is_empty() && floor.rise.len() != floor.outline.len() {
            return Err(fault(&"`rise` needs one number for each corner"));
        }
        let rises = floor.rise.iter().chain(std::iter::repeat(&0.0));
        let corners: Vec<Vec3> =
            floor.outline.iter().zip(rises).map(|(&corner, rise)| plan::lift(corner, floor.height + rise)).collect();
        Floor::new(&corners).map_err(|error| fault(&error))
    };
    let corners = source.level.ground.floors.iter().flat_map(|floor| &floor.outline);
    check_width(source, Aabb::of_points(corners.map(|&corner| plan::lift(corner, 0.0))))?;
    source.level.ground.floors.iter().enumerate().map(build).collect()
}

fn check_width(source: &LevelSource, bounds: Aabb) -> Result<(), Fault> {
    let fault =
        || source.fault("ground", format!("the ground is over {WIDEST_GROUND_M} m wide; are its units metres?"));
    if bounds.size().max_element() > WIDEST_GROUND_M { Err(fault()) } else { Ok(()) }
}

/// Gives the ground before footprints are cut out, and what is walked on.
pub(crate) fn cook(
    source: &LevelSource,
    floors: &[Floor],
    footprints: &[Vec<Vec2>],
    cache: &Cache,
) -> Result<(NavMesh, Roadmap), Fault> {
    let (ground, doors) = (&source.level.ground, &source.level.doors);
    let file = ground.navmesh.as_ref().map(|name| source.file().with_file_name("").join(name.replace('\\', "/")));
    if file.as_ref().is_some_and(|file| !asset_files::may_name(source.file(), file)) {
        return Err(source.fault("navmesh", "the navmesh must lie within the level's asset folder"));
    }
    let text = file.as_deref().map(source_text::read).transpose()?;
    cache.get_or_cook((source.file(), "navmesh"), &(ground, &text, footprints, doors), || {
        let build = |blockers| {
            navmesh_build::from_floors(floors, blockers).map_err(|error| match error {
                navmesh_build::Error::HeightsDiffer { floors: [_, later], .. } => source.floor_fault(later, error),
                _ => source.fault("floors", error),
            })
        };
        let (surface, walked) = match file.as_ref().zip(text.as_ref()) {
            Some((file, text)) => {
                let mut options = ObjOptions::default();
                (options.axes, options.scale) = (ground.axes, ground.scale.map_or(1.0, |scale| scale.0));
                let mesh = navmesh_build::from_obj(text, &options).map_err(|error| Fault::new(error).in_file(file))?;
                (if floors.is_empty() { mesh.clone() } else { build(&[])? }, mesh)
            }
            None => (build(&[])?, build(footprints)?),
        };
        check_width(source, surface.bounds())?;
        let roadmap = with_doors(source, &surface, &walked)?;
        Ok((surface, roadmap))
    })
}

/// Plays the level as a hero would who kills, uses and enters all that she can reach, and so opens what doors she can.
pub(crate) fn check_reach(source: &LevelSource, roadmap: &Roadmap, radius_m: f32) -> Result<(), Fault> {
    let (level, wiring, mesh) = (&source.level, source.level.wiring(), roadmap.mesh());
    let locate = |word: &str, at: Vec2| {
        mesh.under(at).ok_or_else(|| source.fault(word, format!("`{word}` at {at} is off the ground or inside a prop")))
    };
    let (start, mut search, mut way) = (locate("start", level.start.at)?, Search::default(), Corridor::default());
    let places = (level.packs.iter().map(|pack| (pack.name.as_str(), Some(pack.at), pack.radius.0 + radius_m)))
        .chain(level.fixtures.iter().map(|fixture| (fixture.name.as_str(), Some(fixture.at), FIXTURE_REACH_M)))
        .chain(level.triggers.iter().map(|trigger| (trigger.name.as_str(), trigger.at, trigger.radius.0)))
        .chain([("exit", Some(level.exit.at), level.exit.radius.0)]);
    let places: Vec<_> = places
        .map(|(word, at, near_m)| Ok((word, at.map(|at| locate(word, at)).transpose()?, near_m)))
        .collect::<Result<_, Fault>>()?;
    let mut reaches = |closed: Doors, goal: navmesh_core::Location, near_m: f32| {
        let mut roadmap = roadmap.clone();
        roadmap.set_closed_doors(closed);
        search.find(&roadmap, start, goal, radius_m, &mut way);
        mesh.island(goal.triangle) == mesh.island(start.triangle)
            && way.end().position.distance(goal.position) <= near_m
    };
    let mut done = vec![false; places.len()];
    let is_ready = |signal: usize, done: &[bool]| {
        wiring.after.get(signal).unwrap_or(&wiring.exit).iter().all(|&other| done[other])
    };
    while let Some(first) = done.iter().position(|is_done| !is_done) {
        let is_kept = |door: &Door, guards: &[usize]| !door.seals && guards.iter().any(|&guard| !done[guard]);
        let doors = (0..=u8::MAX).zip(&level.doors).zip(&wiring.doors);
        let (closed, before) = (
            doors.filter(|((_, door), guards)| is_kept(door, guards)).map(|((number, _), _)| number).collect(),
            done.clone(),
        );
        for (signal, &(_, goal, near_m)) in places.iter().enumerate() {
            done[signal] =
                done[signal] || (is_ready(signal, &done) && goal.is_none_or(|goal| reaches(closed, goal, near_m)));
        }
        if done == before {
            let (word, goal, near_m) =
                places[(first..done.len()).find(|&signal| !done[signal] && is_ready(signal, &done)).unwrap_or(first)];
            let Some(goal) = goal.filter(|&goal| !reaches(closed, goal, near_m)) else {
                return Err(source.fault(word, format!("`{word}` comes after signals that can never be done")));
            };
            let why = match mesh.island(goal.triangle) == mesh.island(start.triangle) {
                false => "",
                true if reaches(Doors::NONE, goal, near_m) => ": it is behind a door whose guards cannot be reached",
                true => ": the way is too narrow for the hero",
            };
            let at = plan::of(goal.position);
            return Err(source.fault(word, format!("`{word}` at {at} cannot be reached from the start{why}")));
        }
    }
    Ok(())
}

/// Welds meshes that touch, each moved by its offset.
pub(crate) fn join<'a>(
    source: &LevelSource,
    parts: impl Iterator<Item = (&'a NavMesh, Vec3)>,
) -> Result<NavMesh, Fault> {
    let (mut positions, mut triangles) = (Vec::new(), Vec::new());
    for (mesh, offset) in parts {
        triangles.extend(
            mesh.triangles().map(|triangle| mesh.vertices(triangle).map(|vertex| vertex + positions.len() as u32)),
        );
        positions.extend(mesh.positions().iter().map(|&position| position + offset));
    }
    NavMesh::new(&positions, &triangles, navmesh_core::DEFAULT_WELD_M).map_err(|error| source.fault("ways", error))
}

/// Cuts the level's doors into what is walked on, and prepares that for searching.
pub(crate) fn with_doors(source: &LevelSource, surface: &NavMesh, walked: &NavMesh) -> Result<Roadmap, Fault> {
    let obstacle = |door: &Door| {
        let off = || source.fault("doors", format!("the door at {} is off the ground", door.at));
        let (foot, size) =
            (surface.under(door.at).ok_or_else(off)?.position, Vec3::new(door.width.0, DOOR_HEIGHT_M, door.depth.0));
        Ok(Obstacle::new(foot + Vec3::Y * size.y * 0.5, size, door.yaw.to_radians()))
    };
    let obstacles: Vec<_> = source.level.doors.iter().map(obstacle).collect::<Result<_, Fault>>()?;
    let walked = navmesh_obstacles::cut(walked, &obstacles).map_err(|error| source.fault("doors", error))?;
    Roadmap::within_reason(walked).map_err(|error| source.fault("ground", error))
}
