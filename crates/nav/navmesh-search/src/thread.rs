//! The length of a path pulled tight through the windows behind it, in constant space.

use geometry::plan::side;
use glam::Vec2;

/// A funnel that remembers only its innermost corners. It measures straight lines across any number of triangles,
/// so their size and shape hardly matter. Pairs are ordered right, left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Thread {
    /// The last corner, and the length up to it.
    apex: Vec2,
    length_m: f32,
    /// What limits the view from the apex.
    limits: [Vec2; 2],
    window: [Vec2; 2],
}

impl Thread {
    pub(crate) fn new(start: Vec2) -> Self {
        Self { apex: start, length_m: 0.0, limits: [start; 2], window: [start; 2] }
    }

    pub(crate) fn through(mut self, [right, left]: [Vec2; 2]) -> Self {
        for _ in 0..2 {
            let within =
                |point| [side(self.apex, self.limits[0], point) >= 0.0, side(self.apex, self.limits[1], point) <= 0.0];
            let corner = match (within(right), within(left)) {
                // Behind the apex, where both limits are crossed: the shorter way round.
                ([false, false], [false, false]) => {
                    let via_m = self.limits.map(|limit| self.apex.distance(limit) + limit.distance(right));
                    self.limits[usize::from(via_m[1] < via_m[0])]
                }
                ([true, false], _) => self.limits[1],
                (_, [false, true]) => self.limits[0],
                _ => break,
            };
            self.length_m += self.apex.distance(corner);
            (self.apex, self.limits) = (corner, self.window);
        }
        if side(self.apex, self.limits[0], right) >= 0.0 {
            self.limits[0] = right;
        }
        if side(self.apex, self.limits[1], left) <= 0.0 {
            self.limits[1] = left;
        }
        Self { window: [right, left], ..self }
    }

    /// The whole length to a point beyond the last window.
    pub(crate) fn length_to_m(self, point: Vec2) -> f32 {
        let ended = self.through([point; 2]);
        ended.length_m + ended.apex.distance(point)
    }

    /// The whole length to the goal, if nothing beyond the last window were in the way.
    pub(crate) fn estimate_m(self, goal: Vec2) -> f32 {
        let [right, left] = self.window;
        let backward = (left - right).perp().normalize_or_zero();
        // A goal on the near side is as far as its mirror image.
        self.length_to_m(goal - backward * 2.0 * backward.dot(goal - right).max(0.0))
    }
}
