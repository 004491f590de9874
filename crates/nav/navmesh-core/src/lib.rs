//! A walkable surface: welding, adjacency, doors, point location and movement.
//!
//! Every [`Location`] handed out lies on its triangle, and moves only by adjacency, so an agent never falls off
//! the mesh or jumps to the floor above. The mesh is not shrunk: an agent's radius is part of each query.
//! Queries take `&self` and allocate nothing. Units are metres, Y is up, and the *plan* is `(x, z)`.
//!
//! ```
//! use glam::{Vec2, Vec3, vec3};
//! use navmesh_core::{DEFAULT_WELD_M, NavMesh};
//!
//! let corners = [Vec3::ZERO, vec3(4.0, 0.0, 0.0), vec3(4.0, 0.0, 4.0), vec3(0.0, 0.0, 4.0)];
//! let room = NavMesh::new(&corners, &[[0, 1, 2], [0, 2, 3]], DEFAULT_WELD_M)?;
//! let start = room.under(Vec2::new(1.0, 2.0)).unwrap();
//! let stopped = room.slide(start, Vec2::new(100.0, 0.0), 0.5);
//! assert!(stopped.position.abs_diff_eq(vec3(3.5, 0.0, 2.0), 1e-3));
//! # Ok::<(), navmesh_core::Error>(())
//! ```

mod boundary;
mod doors;
mod flood;
mod gaps;
mod locate;
mod mesh;
mod shape;
mod slide;
mod stitch;
mod stored;
mod walk;
mod weld;

pub use doors::{Barrier, Doors};
pub use gaps::{Gap, WIDEST_GAP_M};
pub use locate::Location;
pub use mesh::{Dropped, NavMesh};
pub use walk::Walk;

/// Closes the seams that exporters leave, and is far below any real feature.
pub const DEFAULT_WELD_M: f32 = 0.002;

/// Edges that meet in the plan are one floor if their heights differ by no more.
pub const SEAM_STEP_M: f32 = 0.05;

/// How far from the origin a mesh may reach. Beyond it an `f32` cannot hold a millimetre.
pub const MAX_COORDINATE_M: f32 = 16_000.0;

/// Why triangles do not make a mesh.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("vertex {vertex} is at {position}; coordinates must be numbers within {MAX_COORDINATE_M} m of the origin")]
    BadPosition { vertex: usize, position: glam::Vec3 },
    #[error("triangle {triangle} names vertex {vertex}, which does not exist")]
    MissingVertex { triangle: usize, vertex: u32 },
    #[error("the weld distance is {0} m; it must be a number, zero or more")]
    BadWeld(f32),
    #[error("no face has any area seen from above")]
    Empty,
    #[error("the stored mesh is damaged")]
    Damaged,
}
