//! Following a path, and knowing when to find a new one.

use glam::{Vec2, Vec3};
use navmesh_core::{Doors, Location, NavMesh};
use navmesh_funnel::{ARRIVAL_M, Course, Heading, Planner};
use navmesh_search::Roadmap;
use serde::{Deserialize, Serialize};

/// The goal may drift by this share of its distance before the path is found again, so far agents ask less often.
const GOAL_DRIFT: f32 = 0.1;
/// Even a point keeps off the corners, or rounding could catch it on one.
const LEAST_RADIUS_M: f32 = 0.002;

/// Where an agent is, and where it wants to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trip {
    pub at: Location,
    /// One off the mesh stands for the nearest point on it; one that is not finite stops the agent.
    pub goal: Vec3,
    pub radius_m: f32,
}

/// An agent's course, and what that was found for. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Route {
    course: Course,
    goal: Vec3,
    closed: Doors,
    /// The ticks for which a queue has put it off.
    pub(crate) waited: u32,
}

impl Route {
    pub fn find(roadmap: &Roadmap, planner: &mut Planner, Trip { at, goal, radius_m }: Trip) -> Self {
        if !goal.is_finite() {
            return Self::default();
        }
        let radius_m = radius_m.max(LEAST_RADIUS_M);
        let course = Course::new(planner.plan(roadmap, at, goal, radius_m).waypoints, radius_m);
        Self { course, goal, closed: *roadmap.mesh().closed_doors(), waited: 0 }
    }

    /// It stops serving when the goal has moved, a door has opened or closed, or the course is spent.
    pub fn serves(&self, mesh: &NavMesh, Trip { at, goal, radius_m }: Trip) -> bool {
        !self.course.is_spent()
            && self.course.radius_m() == radius_m.max(LEAST_RADIUS_M)
            && self.closed == *mesh.closed_doors()
            && goal.distance(self.goal) <= ARRIVAL_M * 0.5 + GOAL_DRIFT * at.position.distance(self.goal)
    }

    /// Call once a tick. It never searches: a [`Queue`](crate::Queue) keeps the route fresh.
    pub fn follow(&mut self, mesh: &NavMesh, at: Location) -> Heading {
        self.course.follow(mesh, at)
    }

    /// As [`follow`](Self::follow), for an agent that has its searches at once.
    pub fn steer(&mut self, roadmap: &Roadmap, planner: &mut Planner, trip: Trip) -> Heading {
        let heading = self.follow(roadmap.mesh(), trip.at);
        if self.serves(roadmap.mesh(), trip) {
            return heading;
        }
        *self = Self::find(roadmap, planner, trip);
        self.follow(roadmap.mesh(), trip.at)
    }

    /// The plan points kept, from the one last passed.
    pub fn points(&self) -> &[Vec2] {
        self.course.points()
    }
}
