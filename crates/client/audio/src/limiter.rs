//! Keeps the sum of all sounds under full scale.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

const CEILING: f32 = 0.9;
/// The sound is delayed by so many frames, over which the gain comes down ahead of a peak.
const AHEAD: usize = 64;
const RELEASE_SECONDS: f64 = 0.2;

pub(crate) struct Limiter {
    /// Each delayed frame, and the gain that was needed when it came.
    recent: [(Frame, f32); AHEAD],
    next: usize,
    peak: f32,
    held: usize,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { recent: [(Frame::ZERO, 1.0); AHEAD], next: 0, peak: CEILING, held: 0 }
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let keep = (-dt / RELEASE_SECONDS).exp() as f32;
        let mut gains: f32 = self.recent.iter().map(|(_, gain)| gain).sum();
        for frame in frames {
            let level = frame.left.abs().max(frame.right.abs());
            if level >= self.peak {
                (self.peak, self.held) = (level, AHEAD);
            } else if self.held > 0 {
                self.held -= 1;
            } else {
                self.peak = (self.peak * keep).max(CEILING);
            }
            let needed = CEILING / self.peak;
            let (delayed, oldest) = std::mem::replace(&mut self.recent[self.next], (*frame, needed));
            *frame = delayed * (gains / AHEAD as f32);
            gains += needed - oldest;
            self.next = (self.next + 1) % AHEAD;
        }
    }
}
