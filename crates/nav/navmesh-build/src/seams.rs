//! Where floors meet.

use geometry::plan;
use glam::Vec2;
use spatial::BoxTree;

use crate::{
    Error, Floor,
    floor::{FLAT_M, crossing},
};

/// Floors this near each other touch.
pub(crate) const TOUCH_M: f32 = 0.005;
/// All that touches is looked for within this, which leaves room for rounding.
pub(crate) const NEAR_M: f32 = TOUCH_M * 4.0;

/// Two planes that agree at the corners of their overlap agree all over it.
pub(crate) fn check_heights(floors: &[Floor], tree: &BoxTree) -> Result<(), Error> {
    for (i, first) in floors.iter().enumerate() {
        let near = tree.near(first.outline().iter().copied(), NEAR_M);
        for (j, second) in near.into_iter().filter(|&j| j != i).map(|j| (j, &floors[j])) {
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
    let all: Vec<Vec2> = floors.iter().flat_map(Floor::outline).copied().collect();
    let tree = BoxTree::of_outlines(all.chunks(1));
    // Each corner goes to the first that it touches, of those that stay.
    let mut homes: Vec<usize> = Vec::new();
    for (index, &corner) in all.iter().enumerate() {
        let takes_it = |&other: &usize| homes.get(other) == Some(&other) && all[other].distance(corner) <= TOUCH_M;
        homes.push(tree.near([corner], NEAR_M).into_iter().find(takes_it).unwrap_or(index));
    }
    let mut moved = homes.iter().map(|&home| all[home]);
    let welded: Vec<Vec<Vec2>> =
        floors.iter().map(|floor| moved.by_ref().take(floor.outline().len()).collect()).collect();
    let stitch = |[a, b]: [Vec2; 2]| {
        let is_on = |&corner: &Vec2| corner != b && plan::distance_to_segment(a, b, corner) <= TOUCH_M;
        let staying = tree.near([a, b], NEAR_M).into_iter().filter(|&index| homes[index] == index);
        let mut on_edge: Vec<Vec2> = staying.map(|index| all[index]).filter(is_on).collect();
        on_edge.sort_by(|p, q| p.distance_squared(a).total_cmp(&q.distance_squared(a)));
        on_edge
    };
    welded.iter().map(|outline| plan::edges(outline).flat_map(stitch).collect()).collect()
}

/// The edges along which a ramp meets another floor.
pub(crate) fn creases(floors: &[Floor], tree: &BoxTree, outlines: &[Vec<Vec2>]) -> Vec<[Vec2; 2]> {
    let mut creases = Vec::new();
    for ramp in (0..floors.len()).filter(|&index| !floors[index].is_level()) {
        let is_shared = |point| {
            tree.near([point], NEAR_M)
                .into_iter()
                .any(|other| other != ramp && floors[other].distance_m(point) <= TOUCH_M)
        };
        let meets = |[a, b]: &[Vec2; 2]| (1..8).any(|eighth| is_shared(a.lerp(*b, eighth as f32 / 8.0)));
        creases.extend(plan::edges(&outlines[ramp]).filter(meets));
    }
    creases
}
