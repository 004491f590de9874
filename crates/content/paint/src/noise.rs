//! Gradient noise that repeats.

use determinism::Rng;
use glam::{FloatExt, Vec2};

/// Layers of noise, each twice as fine as the last, that repeat with a period of 1.
pub(crate) struct Noise {
    /// The cells along a side, and a gradient for each.
    layers: Vec<(usize, Vec<Vec2>)>,
}

impl Noise {
    /// `cells` is the number of the coarsest bumps along a side.
    pub(crate) fn new(rng: &mut Rng, cells: usize, layers: usize) -> Self {
        let mut layer = |side: usize| (side, (0..side * side).map(|_| Vec2::from(rng.in_disc())).collect());
        Self { layers: (0..layers).map(|at| layer((cells << at).min(256))).collect() }
    }

    /// Mostly from -1 to 1.
    pub(crate) fn at(&self, point: Vec2) -> f32 {
        let (mut sum, mut weight, mut point) = (0.0, 2.4, point);
        for (side, gradients) in &self.layers {
            // Shifted, so that the zeros of the layers do not line up.
            point += Vec2::new(0.371, 0.173);
            let scaled = (point - point.floor()) * *side as f32;
            let (cell, within) = (scaled.as_uvec2(), scaled - scaled.floor());
            let wrap = |at: u32| if at as usize >= *side { at as usize - side } else { at as usize };
            let corner = |x: u32, y: u32| {
                gradients[wrap(cell.y + y) * side + wrap(cell.x + x)].dot(within - Vec2::new(x as f32, y as f32))
            };
            let ease = within * within * (3.0 - 2.0 * within);
            sum +=
                weight * corner(0, 0).lerp(corner(1, 0), ease.x).lerp(corner(0, 1).lerp(corner(1, 1), ease.x), ease.y);
            weight *= 0.55;
        }
        sum
    }
}
