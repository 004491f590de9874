//! A level's navmesh: built or read, with its doors cut in, and prepared for searching.

use std::fmt::Display;

use geometry::{Aabb, plan};
use glam::{Vec2, Vec3};
use level::Door;
use navmesh_build::{Floor, ObjOptions};
use navmesh_core::NavMesh;
use navmesh_obstacles::Obstacle;
use navmesh_search::Roadmap;
use source_text::Fault;

use crate::cache::Slot;
use crate::fixtures::{self, FixtureBox};
use crate::{Cache, LevelSource};

/// The ground is one grid of heights, so its memory goes with its area.
const WIDEST_GROUND_M: f32 = 1000.0;
pub(crate) const DOOR_HEIGHT_M: f32 = 2.0;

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
    solid_fixtures: &[FixtureBox],
    cache: &Cache,
) -> Result<(NavMesh, Roadmap), Fault> {
    let (ground, doors) = (&source.level.ground, &source.level.doors);
    let file = ground.navmesh.as_ref().map(|name| source.file().with_file_name("").join(name.replace('\\', "/")));
    if file.as_ref().is_some_and(|file| !asset_files::may_name(source.file(), file)) {
        return Err(source.fault("navmesh", "the navmesh must lie within the level's asset folder"));
    }
    let text = file.as_deref().map(source_text::read).transpose()?;
    // One level may be cooked both with its fixtures and without, and the cache keeps one result for each part.
    let part = if solid_fixtures.is_empty() { "navmesh" } else { "navmesh-with-fixtures" };
    let slot = Slot { source: source.file(), part };
    cache.get_or_cook(slot, &(ground, &text, footprints, solid_fixtures, doors), || {
        let fixture_outlines = solid_fixtures.iter().map(|solid| solid.outline().to_vec());
        let holes: Vec<Vec<Vec2>> = footprints.iter().cloned().chain(fixture_outlines).collect();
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
                let surface = if floors.is_empty() { mesh.clone() } else { build(&[])? };
                (surface, fixtures::cut_out(mesh, solid_fixtures).map_err(|error| source.fault("fixtures", error))?)
            }
            None => (build(&[])?, build(&holes)?),
        };
        check_width(source, surface.bounds())?;
        let roadmap = with_doors(source, &surface, &walked)?;
        Ok((surface, roadmap))
    })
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
