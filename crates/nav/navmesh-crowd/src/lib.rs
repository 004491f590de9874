//! Following paths and keeping agents apart.
//!
//! All that an agent remembers is its [`Route`], which is plain data, and [`avoid`] is a pure function, so a crowd
//! can be saved, restored and stepped on any number of threads with the same result. Each tick: steer, avoid, slide.
//!
//! ```
//! use glam::{Vec3, vec2, vec3};
//! use navmesh_core::{DEFAULT_WELD_M, NavMesh};
//! use navmesh_crowd::{Planner, Route};
//!
//! let corners = [Vec3::ZERO, vec3(4.0, 0.0, 0.0), vec3(4.0, 0.0, 4.0), vec3(0.0, 0.0, 4.0)];
//! let room = NavMesh::new(&corners, &[[0, 1, 2], [0, 2, 3]], DEFAULT_WELD_M)?;
//! let (mut route, mut planner) = (Route::default(), Planner::default());
//! let (mut at, goal) = (room.under(vec2(1.0, 1.0)).unwrap(), vec3(3.0, 0.0, 2.0));
//! for _ in 0..60 {
//!     let heading = route.steer(&room, &mut planner, at, goal, 0.4);
//!     at = room.slide(at, heading.direction * 0.1, 0.4);
//! }
//! assert!(at.position.distance(goal) < 0.1);
//! # Ok::<(), navmesh_core::Error>(())
//! ```

mod avoid;
mod route;

pub use avoid::{Agent, avoid, avoid_on_mesh};
pub use route::{ARRIVAL_M, Heading, Planner, Route};
