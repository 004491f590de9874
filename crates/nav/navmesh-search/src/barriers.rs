//! What can stop a disc on a straight line between corners.
//!
//! A path that turns at a corner passes its `outward` direction. So whatever stands round the corner belongs to the
//! line on one side of that direction or to the line on the other, and a turn needs no test of its own.

use glam::Vec2;
use navmesh_core::{Barrier, Gap, NavMesh};

use crate::corners::{Bearing, Corner, Corners, SLACK};

/// Where a line meets a corner.
#[derive(Clone, Copy)]
pub(crate) struct End<'a> {
    pub(crate) corner: &'a Corner,
    pub(crate) bearing: Bearing,
    pub(crate) triangle: u32,
}

/// Calls `found` with each door and each gap narrow for `radius_m` on a line that runs over `triangles`.
pub(crate) fn on_line(
    (mesh, corners): (&NavMesh, &Corners),
    line: [Vec2; 2],
    triangles: impl Iterator<Item = u32>,
    ends: &[End<'_>],
    radius_m: f32,
    mut found: impl FnMut(Barrier),
) {
    for triangle in triangles {
        mesh.doors_over(triangle).iter().for_each(|door| found(Barrier::door(door)));
        let is_crossed =
            |gap: &&Gap| match ends.iter().filter(|end| gap.direction_from(end.corner.at).is_some()).count() {
                // It runs along the gap, and so crosses it if it has a corner on either hand.
                2 => ends[0].bearing.side == ends[1].bearing.side,
                // If it runs along it and on, shorter lines from corner to corner will tell.
                at_ends => at_ends == 0 && gap.is_crossed_by(line) || gap.lies_on(line),
            };
        mesh.possible_gaps(triangle, radius_m).filter(is_crossed).for_each(|gap| found(*gap.barrier()));
    }
    for &End { corner, bearing, triangle } in ends {
        let middle = corner.middle as usize;
        let place = corners.place_in_fan(corner, triangle).unwrap_or(middle);
        let is_swept = |way: Vec2| {
            let aside = corner.outward.perp_dot(way) * if bearing.side { 1.0 } else { -1.0 };
            aside > -SLACK * 0.5 && corner.outward.dot(way) > bearing.cosine + SLACK * 0.1
                || corner.outward.dot(way) > 1.0 - 1e-6
        };
        for &triangle in &corners.fan(corner)[middle.min(place)..=middle.max(place)] {
            mesh.doors_over(triangle).iter().for_each(|door| found(Barrier::door(door)));
            let swept = mesh
                .possible_gaps(triangle, radius_m)
                .filter(|gap| gap.direction_from(corner.at).is_some_and(is_swept));
            swept.for_each(|gap| found(*gap.barrier()));
        }
    }
}
