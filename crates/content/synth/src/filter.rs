use std::f32::consts::PI;

use crate::RATE;

/// A state-variable filter with trapezoidal integrators, which stays stable while it is swept.
#[derive(Clone, Copy, Default)]
pub(crate) struct Filter {
    damping: f32,
    weights: [f32; 3],
    state: [f32; 2],
}

pub(crate) struct Passed {
    pub(crate) low: f32,
    pub(crate) band: f32,
    pub(crate) high: f32,
}

impl Filter {
    pub(crate) fn tune(&mut self, hz: f32, q: f32) {
        let slope = (PI * hz.clamp(1.0, RATE * 0.45) / RATE).tan();
        self.damping = 1.0 / q;
        let first = 1.0 / (1.0 + slope * (slope + self.damping));
        self.weights = [first, first * slope, first * slope * slope];
    }

    #[inline]
    pub(crate) fn pass(&mut self, input: f32) -> Passed {
        let ([a, b, c], [first, second]) = (self.weights, self.state);
        let rest = input - second;
        let (band, low) = (a * first + b * rest, second + b * first + c * rest);
        // The offset keeps a silent filter out of the slow, denormal numbers.
        self.state = [2.0 * band - first + 1e-18, 2.0 * low - second];
        Passed { low, band: band * self.damping, high: input - self.damping * band - low }
    }
}
