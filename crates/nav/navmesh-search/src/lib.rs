//! Corridors of triangles that an agent of a given radius can pass.
//!
//! A search always gives a corridor, and never one through a gap narrower than the agent: where the goal cannot
//! be reached, it ends at the nearest point that can. The caller owns the memory, so a warm search allocates nothing.
//!
//! ```
//! use glam::{Vec3, vec2, vec3};
//! use navmesh_core::{DEFAULT_WELD_M, NavMesh};
//! use navmesh_search::{Corridor, Search};
//!
//! let corners = [Vec3::ZERO, vec3(4.0, 0.0, 0.0), vec3(4.0, 0.0, 4.0), vec3(0.0, 0.0, 4.0)];
//! let room = NavMesh::new(&corners, &[[0, 1, 2], [0, 2, 3]], DEFAULT_WELD_M)?;
//! let [start, goal] = [vec2(3.0, 1.0), vec2(1.0, 3.0)].map(|point| room.under(point).unwrap());
//! let mut corridor = Corridor::default();
//! Search::default().find(&room, start, goal, 0.5, &mut corridor);
//! assert!(corridor.is_complete());
//! assert_eq!(corridor.triangles(), [0, 1]);
//! # Ok::<(), navmesh_core::Error>(())
//! ```

mod cell;
mod search;
mod thread;

use navmesh_core::Location;
pub use search::Search;

/// The triangles from a start to an end, each sharing an edge with the next. Empty until a search fills it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Corridor {
    triangles: Vec<u32>,
    start: Location,
    end: Location,
    is_complete: bool,
}

impl Corridor {
    pub fn triangles(&self) -> &[u32] {
        &self.triangles
    }

    pub fn start(&self) -> Location {
        self.start
    }

    /// The goal, or the nearest point to it that can be reached.
    pub fn end(&self) -> Location {
        self.end
    }

    /// Whether it ends at the goal.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }
}
