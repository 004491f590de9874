//! Shortest ways over a navigation mesh.
//!
//! A [`Roadmap`] joins the mesh's corners by the lines that are tangent to two of them. A [`Search`] joins both ends of
//! a query to the corners that they can see, and runs A* with landmarks. So the way that it finds is the shortest,
//! whatever the triangulation, of those that pass no closed door and no gap narrower than the agent. Where the goal
//! cannot be reached, it ends at the nearest point that can. A [`Field`] serves all who have one goal.
//! The caller owns the memory, so a warm search allocates nothing.
//!
//! ```
//! use glam::{vec2, vec3};
//! use navmesh_core::{DEFAULT_WELD_M, NavMesh};
//! use navmesh_search::{Corridor, Roadmap, Search};
//!
//! let elbow = [[2.0, 2.0], [2.0, 6.0], [0.0, 6.0], [0.0, 0.0], [6.0, 0.0], [6.0, 2.0]].map(|[x, z]| vec3(x, 0.0, z));
//! let roadmap = Roadmap::new(NavMesh::new(&elbow, &[[0, 1, 2], [0, 2, 3], [0, 3, 4], [0, 4, 5]], DEFAULT_WELD_M)?);
//! let [start, goal] = [vec2(5.0, 1.0), vec2(1.0, 5.0)].map(|point| roadmap.mesh().under(point).unwrap());
//! let mut corridor = Corridor::default();
//! Search::default().find(&roadmap, start, goal, 0.5, &mut corridor);
//! assert!(corridor.is_complete());
//! assert_eq!(corridor.bends().unwrap()[0].position, elbow[0]);
//! # Ok::<(), navmesh_core::Error>(())
//! ```

mod barriers;
mod cell;
mod corners;
mod corridor;
mod field;
mod frontier;
mod landmarks;
mod links;
mod portals;
mod reach;
mod roadmap;
mod search;
mod sweep;

pub use corridor::{Bend, Corridor};
pub use field::{Field, Lead, Turn};
pub use roadmap::{Roadmap, TooOpen};
pub use search::Search;
