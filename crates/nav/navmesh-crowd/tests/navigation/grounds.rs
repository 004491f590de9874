//! Meshes to test on.

use determinism::Rng;
use geometry::plan;
use glam::{Vec2, Vec3, vec2, vec3};
use navmesh_build::{Floor, from_floors};
use navmesh_core::{DEFAULT_WELD_M, Location, NavMesh};
use navmesh_obstacles::{Obstacle, cut};

/// A square floor strewn with turned boxes and twelve-sided pillars.
pub(crate) fn field(rng: &mut Rng, size_m: f32, count: usize) -> NavMesh {
    let blocker = |_| {
        let (centre, spin) = (vec2(rng.unit(), rng.unit()) * size_m, plan::heading(rng.range(0.0, 6.0)));
        let (sides, size) = match rng.chance(0.7) {
            true => (4, vec2(rng.range(0.1, 1.5), rng.range(0.5, 5.0))),
            false => (12, Vec2::splat(rng.range(0.2, 1.5))),
        };
        let spoke = |at| plan::heading((at as f32 + 0.5) * std::f32::consts::TAU / sides as f32);
        (0..sides).map(|at| centre + spin.rotate(spoke(at) * size)).collect()
    };
    let floor = Floor::new(&[Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| plan::lift(corner * size_m, 0.0)));
    from_floors(&[floor.unwrap()], &(0..count).map(blocker).collect::<Vec<_>>()).unwrap()
}

pub(crate) fn standing_room(rng: &mut Rng, mesh: &NavMesh, radius_m: f32) -> Location {
    let mut tries = std::iter::repeat_with(|| mesh.under(vec2(rng.unit(), rng.unit()) * mesh.bounds().max.x)).flatten();
    tries.find(|&at| mesh.clearance_m(at, radius_m) >= radius_m).unwrap()
}

/// Square tiles a metre wide, so that most vertices lie in the open.
pub(crate) fn tiles(mut keep: impl FnMut() -> bool, height_m: impl Fn(Vec2) -> f32) -> NavMesh {
    let points = (0..21 * 21).map(|at| vec2((at % 21) as f32, (at / 21) as f32));
    let positions: Vec<Vec3> = points.map(|point| plan::lift(point, height_m(point))).collect();
    let cells = (0..21 * 20).filter(|at| at % 21 < 20 && keep());
    let triangles: Vec<_> = cells.flat_map(|at| [[at, at + 1, at + 22], [at, at + 22, at + 21]]).collect();
    NavMesh::new(&positions, &triangles, DEFAULT_WELD_M).unwrap()
}

/// Cuts a dozen doors in, and closes most. Half are turned at random; half fit the tiles, and so the walls and each other.
pub(crate) fn with_doors(rng: &mut Rng, mesh: &NavMesh) -> NavMesh {
    let door = |_| {
        let (at, size) = (
            vec3(rng.unit(), 0.0, rng.unit()) * mesh.bounds().max,
            vec3(rng.range(1.0, 6.0), 2.0, rng.range(0.2, 1.4)),
        );
        match rng.chance(0.5) {
            true => Obstacle::new(at, size, rng.range(0.0, 6.3)),
            false => Obstacle::new(at.round() + size.ceil() * 0.5, size.ceil(), 0.0),
        }
    };
    let mut mesh = cut(mesh, &Vec::from_iter((0..12).map(door))).unwrap();
    mesh.set_closed_doors((0..12).filter(|_| rng.chance(0.7)).collect());
    mesh
}

/// A hall 40 m by 20, cut across at x = 20 by a wall with doorways between these values of z.
pub(crate) fn two_rooms(doorways: &[[f32; 2]]) -> NavMesh {
    let ends: Vec<f32> = [-1.0].iter().chain(doorways.as_flattened()).chain(&[21.0]).copied().collect();
    let wall = |ends: &[f32]| vec![vec2(19.5, ends[0]), vec2(20.5, ends[0]), vec2(20.5, ends[1]), vec2(19.5, ends[1])];
    let floor = Floor::new(&[Vec3::ZERO, vec3(40.0, 0.0, 0.0), vec3(40.0, 0.0, 20.0), vec3(0.0, 0.0, 20.0)]);
    from_floors(&[floor.unwrap()], &Vec::from_iter(ends.chunks(2).map(wall))).unwrap()
}

pub(crate) fn length_m(waypoints: &[Vec3]) -> f32 {
    waypoints.windows(2).map(|leg| plan::of(leg[1] - leg[0]).length()).sum()
}
