//! Many agents: routes found under a budget, chasing by a shared field, flocking and keeping apart.
//!
//! All that an agent remembers is its [`Route`] or its [`Chase`], which are plain data, and [`avoid`] is a pure
//! function, so a crowd can be saved, restored and stepped on any number of threads with the same result.
//! Each tick: steer, avoid, slide.
//!
//! ```
//! use glam::{Vec3, vec2, vec3};
//! use navmesh_core::{DEFAULT_WELD_M, NavMesh};
//! use navmesh_crowd::{Queue, Route, Trip};
//! use navmesh_search::Roadmap;
//!
//! let corners = [Vec3::ZERO, vec3(4.0, 0.0, 0.0), vec3(4.0, 0.0, 4.0), vec3(0.0, 0.0, 4.0)];
//! let room = Roadmap::new(NavMesh::new(&corners, &[[0, 1, 2], [0, 2, 3]], DEFAULT_WELD_M)?);
//! let (mesh, mut routes, mut queue) = (room.mesh(), [Route::default()], Queue::default());
//! let mut trip = Trip { at: mesh.under(vec2(1.0, 1.0)).unwrap(), goal: vec3(3.0, 0.0, 2.0), radius_m: 0.4 };
//! for _ in 0..60 {
//!     queue.ask(mesh, 0, &mut routes[0], trip, 0);
//!     queue.serve(&room, 8).for_each(|(agent, route)| routes[agent] = route);
//!     trip.at = mesh.slide(trip.at, routes[0].follow(mesh, trip.at).direction * 0.1, trip.radius_m);
//! }
//! assert!(trip.at.position.distance(trip.goal) < 0.1);
//! # Ok::<(), navmesh_core::Error>(())
//! ```

mod avoid;
mod chase;
mod queue;
mod route;

pub use avoid::{Agent, avoid, avoid_on_mesh};
pub use chase::Chase;
pub use navmesh_funnel::{ARRIVAL_M, Heading, Planner};
pub use queue::Queue;
pub use route::{Route, Trip};
