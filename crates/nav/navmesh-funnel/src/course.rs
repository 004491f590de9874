//! Keeping to waypoints, however the agent is pushed about.

use geometry::plan;
use glam::{Vec2, Vec3};
use navmesh_core::{Location, NavMesh};
use serde::{Deserialize, Serialize};

/// An agent this near the end of its path has arrived.
pub const ARRIVAL_M: f32 = 0.08;

const MAX_POINTS: usize = 12;
const NEAR_RADII: f32 = 3.0;

/// The next stretch of a path, as plain data. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Course {
    /// The agent is on the leg between the first two.
    points: [Vec2; MAX_POINTS],
    count: u8,
    /// How many of the next points only lead back to the path.
    detours: u8,
    /// The length of the path beyond the last point kept.
    beyond_m: f32,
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

impl Heading {
    /// `way` need not be of unit length.
    pub fn new(way: Vec2, remaining_m: f32) -> Self {
        Self { direction: if remaining_m > ARRIVAL_M { way.normalize_or_zero() } else { Vec2::ZERO }, remaining_m }
    }
}

impl Course {
    pub fn new(waypoints: &[Vec3], radius_m: f32) -> Self {
        let mut course = Self { radius_m, ..Self::default() };
        for (kept, &waypoint) in course.points.iter_mut().zip(waypoints) {
            *kept = plan::of(waypoint);
            course.count += 1;
        }
        course.beyond_m = waypoints.windows(2).skip(MAX_POINTS - 1).map(|leg| plan::of(leg[1] - leg[0]).length()).sum();
        course
    }

    /// The plan points kept, from the one last passed.
    pub fn points(&self) -> &[Vec2] {
        self.points.get(..self.count.into()).unwrap_or_default()
    }

    pub fn radius_m(&self) -> f32 {
        self.radius_m
    }

    /// Whether it needs new waypoints: it has none, or is on the last leg of those that it kept.
    pub fn is_spent(&self) -> bool {
        self.count < 2 || self.count == 2 && self.beyond_m > 0.0
    }

    /// Call once a tick. An agent that has been pushed off heads on if it can see its next point, and otherwise goes
    /// back the way that it came until it can. Only one that was thrown behind a wall loses its course.
    pub fn follow(&mut self, mesh: &NavMesh, at: Location) -> Heading {
        let here = plan::of(at.position);
        self.drop_passed(here);
        // Another agent may be standing on a point, so one that is near need not be reached.
        if let &[_, next, later, ..] = self.points()
            && (self.detours > 0 || here.distance(next) < self.radius_m * NEAR_RADII)
            && mesh.is_clear(at, later, self.radius_m)
        {
            self.advance();
            self.points[0] = here;
        }
        // Path and agent each keep a radius from the walls, so no wall fits between them while they are this near.
        if let &[from, to, ..] = self.points()
            && plan::distance_to_segment(from, to, here) > self.radius_m.max(0.01)
        {
            self.rejoin(mesh, at, plan::nearest_on_segment(from, to, here));
        }
        let Some(&next) = self.points().get(1) else { return Heading::default() };
        let onward = |(length_m, from): (f32, Vec2), &to: &Vec2| (length_m + from.distance(to), to);
        Heading::new(next - here, self.points()[1..].iter().fold((self.beyond_m, here), onward).0)
    }

    fn rejoin(&mut self, mesh: &NavMesh, at: Location, on_leg: Vec2) {
        self.points[0] = plan::of(at.position);
        if mesh.is_clear(at, self.points[1], self.radius_m) {
            return;
        }
        if !mesh.is_clear(at, on_leg, 0.0) || mesh.crosses_narrow_gap(at, on_leg, self.radius_m) {
            return self.count = 0;
        }
        if on_leg != self.points[1] {
            if let [.., kept, lost] = self.points[..]
                && usize::from(self.count) == MAX_POINTS
            {
                self.beyond_m += kept.distance(lost);
            }
            self.points.copy_within(1..MAX_POINTS - 1, 2);
            (self.points[1], self.count) = (on_leg, (self.count + 1).min(MAX_POINTS as u8));
            self.detours = self.detours.saturating_add(1);
        }
    }

    /// A point is passed once the agent is near it or level with it, so that overshooting never turns it round.
    fn drop_passed(&mut self, here: Vec2) {
        while let &[from, to, _, ..] = self.points()
            && (here.distance(to) <= (self.radius_m * 0.4).max(1e-4) || (here - to).dot(to - from) >= 0.0)
        {
            self.advance();
        }
    }

    fn advance(&mut self) {
        self.points.copy_within(1.., 0);
        (self.count, self.detours) = (self.count - 1, self.detours.saturating_sub(1));
    }
}
