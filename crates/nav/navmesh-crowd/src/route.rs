//! Following a path, and knowing when to find a new one.

use geometry::plan;
use glam::{Vec2, Vec3};
use navmesh_core::{Location, NavMesh};
use navmesh_funnel::Funnel;
use navmesh_search::{Corridor, Search};
use serde::{Deserialize, Serialize};

/// An agent this near the end of its path has arrived.
pub const ARRIVAL_M: f32 = 0.08;

const MAX_POINTS: usize = 12;
/// The goal may drift by this share of its distance before the path is found again.
const GOAL_DRIFT: f32 = 0.1;

/// The memory that paths are found in. One serves any number of routes, and never changes an answer.
#[derive(Clone, Debug, Default)]
pub struct Planner {
    search: Search,
    corridor: Corridor,
    funnel: Funnel,
}

/// The next stretch of an agent's path. The default has none, and finds one when first steered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Route {
    /// The agent is on the leg between the first two.
    points: [Vec2; MAX_POINTS],
    count: u8,
    /// The length of the path beyond the last point kept.
    beyond_m: f32,
    /// What the path was found for.
    goal: Vec3,
    radius_m: f32,
}

/// Where to go this tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Heading {
    /// Unit length, or zero on arrival.
    pub direction: Vec2,
    /// Along the path in the plan, to its end: the goal, or the nearest place to it that the agent can stand.
    pub remaining_m: f32,
}

impl Route {
    /// Call once a tick. Finds a new path when the goal has moved, the kept points run out or the agent has strayed.
    /// A goal off the mesh stands for the nearest point on it; one that is not finite stops the agent.
    pub fn steer(&mut self, mesh: &NavMesh, planner: &mut Planner, at: Location, goal: Vec3, radius_m: f32) -> Heading {
        let here = plan::of(at.position);
        self.drop_passed(here);
        if !self.still_serves(at, goal, radius_m) {
            *self = Self::find(mesh, planner, at, goal, radius_m);
            self.drop_passed(here);
        }
        let Some(&next) = self.points().get(1) else { return Heading::default() };
        let remaining_m = self.remaining_m(here);
        let direction = if remaining_m > ARRIVAL_M { (next - here).normalize_or_zero() } else { Vec2::ZERO };
        Heading { direction, remaining_m }
    }

    /// The plan points kept, from the one last passed.
    pub fn points(&self) -> &[Vec2] {
        self.points.get(..self.count.into()).unwrap_or_default()
    }

    fn find(mesh: &NavMesh, planner: &mut Planner, at: Location, goal: Vec3, radius_m: f32) -> Self {
        let mut route = Self { goal, radius_m, ..Self::default() };
        let Some(end) = mesh.nearest(goal, f32::INFINITY) else { return Self::default() };
        planner.search.find(mesh, at, end, radius_m, &mut planner.corridor);
        let waypoints = planner.funnel.waypoints(mesh, &planner.corridor, radius_m);
        for (kept, &waypoint) in route.points.iter_mut().zip(waypoints) {
            *kept = plan::of(waypoint);
            route.count += 1;
        }
        route.beyond_m = waypoints.windows(2).skip(MAX_POINTS - 1).map(|leg| plan::of(leg[1] - leg[0]).length()).sum();
        route
    }

    /// A point is passed once the agent is near it or level with it, so that overshooting never turns it round.
    fn drop_passed(&mut self, here: Vec2) {
        while let &[from, to, _, ..] = self.points() {
            if here.distance(to) > (self.radius_m * 0.4).max(1e-4) && (here - to).dot(to - from) < 0.0 {
                break;
            }
            self.points.copy_within(1.., 0);
            self.count -= 1;
        }
    }

    fn still_serves(&self, at: Location, goal: Vec3, radius_m: f32) -> bool {
        let &[from, to, ref later @ ..] = self.points() else { return false };
        let here = plan::of(at.position);
        let is_running_out = later.is_empty() && self.beyond_m > 0.0;
        // Path and agent each keep a radius from the walls, so no wall fits between them while they are this near.
        let is_on_course = plan::distance_to_segment(from, to, here) <= radius_m.max(0.01);
        let drift_m = ARRIVAL_M * 0.5 + GOAL_DRIFT * at.position.distance(self.goal);
        !is_running_out && is_on_course && radius_m == self.radius_m && goal.distance(self.goal) <= drift_m
    }

    fn remaining_m(&self, here: Vec2) -> f32 {
        let onward = |(length_m, from): (f32, Vec2), &to: &Vec2| (length_m + from.distance(to), to);
        self.points().iter().skip(1).fold((self.beyond_m, here), onward).0
    }
}
