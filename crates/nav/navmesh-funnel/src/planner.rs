//! From a place and a point to waypoints, in one call.

use geometry::plan;
use glam::Vec3;
use navmesh_core::Location;
use navmesh_search::{Corridor, Roadmap, Search};

use crate::Funnel;

/// A goal is on the mesh if a floor is within the first of these in the plan, and the second in space.
const ON_MESH_M: [f32; 2] = [0.01, 2.0];

/// The memory that paths are found in. One serves any number of agents, and never changes an answer.
#[derive(Clone, Debug, Default)]
pub struct Planner {
    /// A field's leads can be found in this too.
    pub search: Search,
    corridor: Corridor,
    funnel: Funnel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Path<'a> {
    pub waypoints: &'a [Vec3],
    pub corridor: &'a Corridor,
    /// If not, the goal is off the mesh or cut off, and the path leads to the nearest point that can be reached.
    pub is_complete: bool,
}

impl Planner {
    pub fn plan(&mut self, roadmap: &Roadmap, start: Location, goal: Vec3, radius_m: f32) -> Path<'_> {
        let is_on = |at: &Location| plan::of(at.position - goal).length_squared() <= ON_MESH_M[0] * ON_MESH_M[0];
        let (mesh, off_mesh) = (roadmap.mesh(), Location { position: goal, triangle: u32::MAX });
        let end = mesh.locate(goal, ON_MESH_M[1]).filter(is_on);
        self.search.find(roadmap, start, end.unwrap_or(off_mesh), radius_m, &mut self.corridor);
        Path {
            waypoints: self.funnel.waypoints(mesh, &self.corridor, radius_m),
            corridor: &self.corridor,
            is_complete: end.is_some() && self.corridor.is_complete(),
        }
    }
}
