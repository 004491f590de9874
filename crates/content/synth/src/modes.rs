//! Struck bodies, as sums of dying partials.

use std::f32::consts::TAU;

use determinism::Rng;

use crate::RATE;

pub(crate) struct Body {
    /// Each partial's ratio to the pitch, its strength, and how much faster than the envelope it dies.
    partials: &'static [[f32; 3]],
    /// How far the upper partials stray from one blow to the next.
    unevenness: f32,
}

/// Hum, prime, minor third, fifth and octave, with close pairs that beat.
#[rustfmt::skip]
pub(crate) const BELL: Body = Body { unevenness: 0.001, partials: &[
    [1.0, 1.0, 1.0], [0.5, 0.45, 0.0], [1.004, 0.35, 1.0], [1.19, 0.4, 3.0], [1.5, 0.2, 4.0], [2.0, 0.7, 3.0],
    [2.006, 0.3, 3.0], [2.52, 0.2, 7.0], [3.0, 0.35, 7.0], [4.07, 0.25, 11.0], [5.33, 0.15, 16.0], [6.7, 0.1, 24.0],
] };
#[rustfmt::skip]
pub(crate) const METAL: Body = Body { unevenness: 0.04, partials: &[
    [1.0, 0.8, 1.0], [1.47, 0.7, 0.0], [2.09, 0.9, 1.0], [2.13, 0.5, 1.5], [2.76, 0.7, 2.0], [3.39, 0.6, 3.0],
    [4.18, 0.6, 4.0], [5.4, 0.5, 5.0], [6.13, 0.4, 6.0], [7.31, 0.35, 8.0], [8.93, 0.3, 10.0], [11.3, 0.2, 14.0],
] };
#[rustfmt::skip]
pub(crate) const GLASS: Body = Body { unevenness: 0.004, partials: &[
    [1.0, 1.0, 0.0], [1.003, 0.4, 0.0], [2.32, 0.4, 4.0], [4.25, 0.25, 9.0], [6.63, 0.14, 15.0], [9.38, 0.07, 24.0],
] };
#[rustfmt::skip]
pub(crate) const BONE: Body = Body { unevenness: 0.06, partials: &[
    [1.0, 1.0, 2.0], [1.58, 0.5, 5.0], [2.57, 0.8, 6.0], [3.9, 0.5, 10.0], [4.64, 0.45, 13.0], [6.98, 0.3, 20.0],
] };
#[rustfmt::skip]
pub(crate) const STONE: Body = Body { unevenness: 0.12, partials: &[
    [1.0, 1.0, 6.0], [1.31, 0.9, 7.0], [1.73, 0.8, 9.0], [2.2, 0.8, 11.0], [2.9, 0.7, 14.0], [3.7, 0.6, 18.0],
    [4.9, 0.5, 22.0], [6.4, 0.4, 28.0], [8.3, 0.3, 36.0],
] };
/// The overtones of a round skin.
#[rustfmt::skip]
pub(crate) const SKIN: Body = Body { unevenness: 0.02, partials: &[
    [1.59, 0.45, 5.0], [2.14, 0.4, 7.0], [2.65, 0.3, 9.0], [3.16, 0.25, 12.0], [4.06, 0.2, 16.0], [5.4, 0.15, 22.0],
] };

impl Body {
    /// Adds one blow to `samples`.
    pub(crate) fn strike(&self, samples: &mut [f32], hz: f32, rng: &mut Rng) {
        for &[ratio, strength, damping] in self.partials {
            let stray = if ratio == 1.0 { 0.0 } else { rng.range(-self.unevenness, self.unevenness) };
            let turn = TAU * hz * ratio * (1.0 + stray) / RATE;
            if turn > TAU * 0.45 {
                continue;
            }
            let (sin, cos) = turn.sin_cos();
            let keep = (-damping / samples.len() as f32).exp();
            let (sin, cos) = (sin * keep, cos * keep);
            let sign = if rng.chance(0.5) { 1.0 } else { -1.0 };
            let (mut x, mut y) = (sign * strength * rng.range(0.75, 1.0), 0.0);
            let audible = (samples.len() as f32 * (10.0 / damping).min(1.0)) as usize;
            for sample in samples.iter_mut().take(audible) {
                *sample += y;
                (x, y) = (x * cos - y * sin, x * sin + y * cos);
            }
        }
    }
}
