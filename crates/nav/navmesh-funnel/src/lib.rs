//! Waypoints through a corridor, with radius and slopes, and keeping to them.
//!
//! The lines between waypoints lie on the surface and keep the agent's radius from the walls, and every waypoint
//! is a real turn or a change of slope. The caller owns the memory, so a warm funnel allocates nothing.
//! A [`Planner`] is a search and a [`Funnel`] in one, and a [`Course`] leads an agent along what it gives.
//!
//! ```
//! use glam::{Vec3, vec2, vec3};
//! use navmesh_core::{DEFAULT_WELD_M, NavMesh};
//! use navmesh_funnel::Planner;
//! use navmesh_search::Roadmap;
//!
//! let corners = [Vec3::ZERO, vec3(4.0, 0.0, 0.0), vec3(4.0, 0.0, 4.0), vec3(0.0, 0.0, 4.0)];
//! let room = Roadmap::new(NavMesh::new(&corners, &[[0, 1, 2], [0, 2, 3]], DEFAULT_WELD_M)?);
//! let (start, mut planner) = (room.mesh().under(vec2(3.0, 1.0)).unwrap(), Planner::default());
//! let path = planner.plan(&room, start, vec3(1.0, 0.0, 4.0), 0.5);
//! assert_eq!(path.waypoints, [start.position, vec3(1.0, 0.0, 3.5)]);
//! # Ok::<(), navmesh_core::Error>(())
//! ```

mod band;
mod course;
mod drape;
mod planner;
mod string;

pub use course::{ARRIVAL_M, Course, Heading};
use glam::{Vec2, Vec3};
use navmesh_core::NavMesh;
use navmesh_search::Corridor;
pub use planner::{Path, Planner};

/// A disc passes corners no nearer than this, so that rounding never puts its path through one.
const LEAST_RADIUS_M: f32 = 0.002;

/// The memory that waypoints are made in. What it held before never changes an answer.
#[derive(Clone, Debug, Default)]
pub struct Funnel {
    string: string::TautString,
    band: band::Band,
    turns: Vec<Vec2>,
    waypoints: Vec<Vec3>,
}

impl Funnel {
    /// The path of a disc through a corridor that was found on this mesh for this radius. That of a point touches
    /// the corners.
    ///
    /// The first waypoint is the corridor's start. The last is its end, moved to where the disc fits.
    /// There are two or more, unless the corridor is empty.
    pub fn waypoints(&mut self, mesh: &NavMesh, corridor: &Corridor, radius_m: f32) -> &[Vec3] {
        self.waypoints.clear();
        let radius_m = if radius_m > 0.0 { radius_m.min(mesh.bounds().size().length()) } else { 0.0 };
        if let Some(bends) = corridor.bends().filter(|_| radius_m == 0.0) {
            drape::drape_bends(mesh, corridor, bends, &mut self.waypoints);
        } else if !corridor.triangles().is_empty() {
            let end = self.string.pull(mesh, corridor, radius_m);
            self.band.wrap(mesh, &self.string, end, radius_m.max(LEAST_RADIUS_M));
            self.band.turns(&mut self.turns);
            drape::drape(mesh, corridor.start(), &self.turns, end, &mut self.waypoints);
        }
        &self.waypoints
    }
}

/// The side of a path on which something lies. Left is the `perp` side.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Side {
    Right,
    Left,
}

impl Side {
    fn sign(self) -> f32 {
        if self == Self::Left { 1.0 } else { -1.0 }
    }
}
