//! Laying a plan path on the surface.

use geometry::plan;
use glam::{Vec2, Vec3};
use navmesh_core::{Location, NavMesh};

/// How far above or below the surface a line between waypoints may run.
const SAG_M: f32 = 0.01;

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
    const ANY_SLOPE: (f32, f32) = (f32::NEG_INFINITY, f32::INFINITY);
    // A line from the anchor passes every point since, if its slope is between these.
    let (mut anchor, mut latest, (mut low, mut high)) = (from.position, from.position, ANY_SLOPE);
    let walk = mesh.walk(from, to, |triangle, [_, exit]| {
        let point = mesh.place(triangle, exit).position;
        let run_m = |anchor: Vec3| plan::of(point - anchor).length().max(1e-6);
        if !(low..=high).contains(&((point.y - anchor.y) / run_m(anchor))) {
            waypoints.push(latest);
            (anchor, (low, high)) = (latest, ANY_SLOPE);
        }
        low = low.max((point.y - anchor.y - SAG_M) / run_m(anchor));
        high = high.min((point.y - anchor.y + SAG_M) / run_m(anchor));
        latest = point;
    });
    match walk.wall {
        None => walk.end,
        // Only a line that starts on a wall can graze it.
        Some(_) => mesh.nearest(plan::lift(to, walk.end.position.y), f32::INFINITY).unwrap_or(walk.end),
    }
}
