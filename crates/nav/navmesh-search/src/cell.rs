//! The part of a triangle that an agent can reach without crossing a gap too narrow for it.

use glam::{DVec2, Vec2};
use navmesh_core::Gap;

/// Gaps run from wall to wall, so each cuts the triangle right through and the cell is convex.
pub(crate) struct Cell<'a> {
    pub(crate) gaps: &'a [Gap],
    pub(crate) inside: DVec2,
}

impl Cell<'_> {
    /// The middle of the part of an edge that borders it.
    pub(crate) fn window(&self, edge: [Vec2; 2]) -> Option<DVec2> {
        let [a, b] = edge.map(|end| end.as_dvec2());
        let (mut low, mut high) = (0.0_f64, 1.0_f64);
        for gap in self.gaps {
            let (at_a, at_b) = (self.depth_m(gap, a), self.depth_m(gap, b));
            if at_a.max(at_b) <= Gap::ON_LINE_M {
                return None;
            } else if at_a < -Gap::ON_LINE_M {
                low = low.max(at_a / (at_a - at_b));
            } else if at_b < -Gap::ON_LINE_M {
                high = high.min(at_a / (at_a - at_b));
            }
        }
        (low < high).then(|| a.lerp(b, (low + high) * 0.5))
    }

    /// For a point of the triangle outside the cell, where the way to it from the cell's middle is stopped.
    /// It is the same however the cell was entered, so no detour can seem to end nearer.
    pub(crate) fn stop_short_of(&self, point: Vec2, edges: [[Vec2; 2]; 3]) -> Option<Vec2> {
        let point = point.as_dvec2();
        let crossed = || self.gaps.iter().filter(|gap| self.depth_m(gap, point) < -Gap::ON_LINE_M);
        crossed().next()?;
        let middles = || edges.into_iter().filter_map(|edge| self.window(edge));
        let count = middles().count();
        let middle = if count == 0 { self.inside } else { middles().sum::<DVec2>() / count as f64 };
        let share = |gap: &Gap| {
            let (from_m, to_m) = (self.depth_m(gap, middle), self.depth_m(gap, point));
            (from_m - 0.01).max(0.0) / (from_m - to_m)
        };
        Some(middle.lerp(point, crossed().map(share).fold(1.0, f64::min)).as_vec2())
    }

    /// Positive on the cell's side of the gap.
    fn depth_m(&self, gap: &Gap, point: DVec2) -> f64 {
        gap.offset_m(point) * gap.offset_m(self.inside).signum()
    }
}
