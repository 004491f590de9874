//! Where floors meet.

use geometry::plan;
use glam::Vec2;

use crate::{
    Error, Floor,
    floor::{FLAT_M, crossing},
};

/// Floors this near each other touch.
pub(crate) const TOUCH_M: f32 = 0.005;

/// Two planes that agree at the corners of their overlap agree all over it.
pub(crate) fn check_heights(floors: &[Floor]) -> Result<(), Error> {
    for (i, first) in floors.iter().enumerate() {
        for (j, second) in floors.iter().enumerate().filter(|&(j, _)| j != i) {
            let inside = first.outline().iter().copied().filter(|&corner| second.distance_m(corner) <= TOUCH_M);
            let crossings = plan::edges(first.outline())
                .flat_map(|edge| plan::edges(second.outline()).filter_map(move |other| crossing(edge, other)));
            for at in inside.chain(crossings) {
                let heights_m = [first.height_at(at), second.height_at(at)];
                if (heights_m[0] - heights_m[1]).abs() > FLAT_M {
                    return Err(Error::HeightsDiffer { floors: [i, j], at, heights_m });
                }
            }
        }
    }
    Ok(())
}

/// The outlines, made to pass through each other's corners where they touch, so that rounding opens no crack.
pub(crate) fn stitched_outlines(floors: &[Floor]) -> Vec<Vec<Vec2>> {
    let mut corners: Vec<Vec2> = Vec::new();
    let mut weld = |&corner: &Vec2| {
        corners.iter().copied().find(|other| other.distance(corner) <= TOUCH_M).unwrap_or_else(|| {
            corners.push(corner);
            corner
        })
    };
    let welded: Vec<Vec<Vec2>> = floors.iter().map(|floor| floor.outline().iter().map(&mut weld).collect()).collect();
    let stitch = |[a, b]: [Vec2; 2]| {
        let is_on = |&corner: &Vec2| corner != b && plan::distance_to_segment(a, b, corner) <= TOUCH_M;
        let mut on_edge: Vec<Vec2> = corners.iter().copied().filter(is_on).collect();
        on_edge.sort_by(|p, q| p.distance_squared(a).total_cmp(&q.distance_squared(a)));
        on_edge
    };
    welded.iter().map(|outline| plan::edges(outline).flat_map(stitch).collect()).collect()
}

/// The edges along which a ramp meets another floor.
pub(crate) fn creases(floors: &[Floor], outlines: &[Vec<Vec2>]) -> Vec<[Vec2; 2]> {
    let mut creases = Vec::new();
    for ramp in (0..floors.len()).filter(|&index| !floors[index].is_level()) {
        let is_shared =
            |point| (0..floors.len()).any(|other| other != ramp && floors[other].distance_m(point) <= TOUCH_M);
        let meets = |[a, b]: &[Vec2; 2]| (1..8).any(|eighth| is_shared(a.lerp(*b, eighth as f32 / 8.0)));
        creases.extend(plan::edges(&outlines[ramp]).filter(meets));
    }
    creases
}
