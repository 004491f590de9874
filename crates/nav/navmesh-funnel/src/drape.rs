//! Laying a plan path on the surface.

use geometry::plan;
use glam::{Vec2, Vec3};
use navmesh_core::{Location, NavMesh};
use navmesh_search::{Bend, Corridor};

/// How far above or below the surface a line between waypoints may run.
const SAG_M: f32 = 0.01;
/// A corner this near the line that passes it is no turn.
const STRAIGHT_M: f32 = 5e-4;

/// Follows the surface along one straight line, and adds a waypoint where its slope changes.
struct Profile {
    /// A line from the anchor passes every point since, if its slope is between these.
    anchor: Vec3,
    slopes: [f32; 2],
    latest: Vec3,
}

impl Profile {
    fn new(from: Vec3) -> Self {
        Self { anchor: from, slopes: [f32::NEG_INFINITY, f32::INFINITY], latest: from }
    }

    fn pass(&mut self, point: Vec3, waypoints: &mut Vec<Vec3>) {
        let slope =
            |anchor: Vec3, sag_m: f32| (point.y - anchor.y + sag_m) / plan::of(point - anchor).length().max(1e-6);
        if !(self.slopes[0]..=self.slopes[1]).contains(&slope(self.anchor, 0.0)) {
            waypoints.push(self.latest);
            *self = Self::new(self.latest);
        }
        self.slopes = [self.slopes[0].max(slope(self.anchor, -SAG_M)), self.slopes[1].min(slope(self.anchor, SAG_M))];
        self.latest = point;
    }
}

/// Adds the start, the turns and the end, and between them the points where the slope changes.
pub(crate) fn drape(mesh: &NavMesh, start: Location, turns: &[Vec2], end: Location, waypoints: &mut Vec<Vec3>) {
    waypoints.push(start.position);
    let mut at = start;
    for &turn in turns {
        at = add_slope_changes(mesh, at, turn, waypoints);
        waypoints.push(at.position);
    }
    add_slope_changes(mesh, at, plan::of(end.position), waypoints);
    waypoints.push(end.position);
}

/// Gives the location of `to`.
fn add_slope_changes(mesh: &NavMesh, from: Location, to: Vec2, waypoints: &mut Vec<Vec3>) -> Location {
    let mut profile = Profile::new(from.position);
    let walk = mesh.walk(from, to, |triangle, [_, exit]| profile.pass(mesh.place(triangle, exit).position, waypoints));
    match walk.wall {
        None => walk.end,
        // Only a line that starts on a wall can graze it.
        Some(_) => mesh.nearest(plan::lift(to, walk.end.position.y), f32::INFINITY).unwrap_or(walk.end),
    }
}

/// The same for a path that touches its corners, whose triangles the corridor already has.
pub(crate) fn drape_bends(mesh: &NavMesh, corridor: &Corridor, bends: &[Bend], waypoints: &mut Vec<Vec3>) {
    let (triangles, end) = (corridor.triangles(), corridor.end().position);
    let (mut from, mut first) = (corridor.start().position, 0);
    waypoints.push(from);
    for place in 0..=bends.len() {
        let (to, last) = bends.get(place).map_or((end, triangles.len() - 1), |bend| (bend.position, bend.index));
        let (next, line) = (bends.get(place + 1).map_or(end, |bend| bend.position), [from, to].map(plan::of));
        if place < bends.len() && plan::distance_to_segment(line[0], plan::of(next), line[1]) < STRAIGHT_M {
            continue;
        }
        if !triangles[first..=last].iter().all(|&triangle| mesh.is_level(triangle)) {
            let mut profile = Profile::new(from);
            let crossings = triangles[first..=last].array_windows().filter_map(|&pair| crossing(mesh, pair, line));
            crossings.chain([to]).for_each(|point| profile.pass(point, waypoints));
        }
        waypoints.push(to);
        (from, first) = (to, last);
    }
}

/// Where a line crosses the edge between two triangles, unless that is at one of its ends or it runs along the edge.
fn crossing(mesh: &NavMesh, [triangle, next]: [u32; 2], [from, to]: [Vec2; 2]) -> Option<Vec3> {
    let edge = mesh.edges(triangle).iter().position(|&(_, beyond)| beyond == Some(next))?;
    let [a, b] = [edge, (edge + 1) % 3].map(|corner| mesh.corners(triangle)[corner]);
    let [before, after] = [a, b].map(|end| plan::side(from, to, plan::of(end)));
    let point = a.lerp(b, (before / (before - after)).clamp(0.0, 1.0));
    let along_m = (plan::of(point) - from).dot((to - from).normalize_or_zero());
    (STRAIGHT_M..from.distance(to) - STRAIGHT_M).contains(&along_m).then_some(point)
}
