//! Times frames by the wall clock. It knows no engine, so ours and Bevy are measured by the same code.
//!
//! At most three frames are in flight, and the last is waited for, so the figures cover the GPU's work too.

mod report;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use cpu_time::{ProcessTime, ThreadTime};
pub use report::Report;

const FRAMES_IN_FLIGHT: usize = 3;
const WARM_UP_FRAMES: u32 = 120;

pub trait Engine {
    /// Names a frame that is under way.
    type Frame;

    /// Moves on by 1/60 s and starts a frame, without waiting for the GPU.
    fn start_frame(&mut self) -> Result<Self::Frame>;

    /// Blocks until the GPU has finished that frame. Frames are waited for in order.
    fn wait_for(&mut self, frame: Self::Frame) -> Result<()>;

    /// Called between the warm-up and the first timed frame.
    fn warmed_up(&mut self) {}
}

/// Warms up for 120 frames, or `frames` if that is fewer, and then runs `frames` against the clock.
pub fn measure(engine: &mut impl Engine, frames: u32) -> Result<Report> {
    for _ in 0..WARM_UP_FRAMES.min(frames) {
        let frame = engine.start_frame()?;
        engine.wait_for(frame)?;
    }
    engine.warmed_up();
    let (mut in_flight, mut times_ms) = (VecDeque::new(), Vec::new());
    let (mut preparing, mut spent_waiting) = (Duration::ZERO, Duration::ZERO);
    let (process, mut started) = (ProcessTime::try_now().context("the processor's clock")?, Instant::now());
    for number in 1..=frames {
        in_flight.push_back(engine.start_frame()?);
        preparing += started.elapsed();
        // Some drivers spin while they wait, which is no work of the engine's.
        let thread = ThreadTime::try_now()?;
        let left_in_flight = if number == frames { 0 } else { FRAMES_IN_FLIGHT - 1 };
        for frame in in_flight.drain(..in_flight.len().saturating_sub(left_in_flight)) {
            engine.wait_for(frame)?;
        }
        spent_waiting += thread.try_elapsed()?;
        let now = Instant::now();
        times_ms.push((now - std::mem::replace(&mut started, now)).as_secs_f64() * 1e3);
    }
    let each_ms = |total: Duration| total.as_secs_f64() * 1e3 / f64::from(frames);
    times_ms.sort_by(f64::total_cmp);
    Ok(Report {
        frames,
        mean_ms: times_ms.iter().sum::<f64>() / f64::from(frames),
        p50_ms: percentile(&times_ms, 50),
        p99_ms: percentile(&times_ms, 99),
        cpu_ms: each_ms(preparing),
        all_threads_ms: each_ms(process.try_elapsed()?.saturating_sub(spent_waiting)),
        ..Report::default()
    })
}

/// By nearest rank.
fn percentile(sorted: &[f64], percent: usize) -> f64 {
    sorted.get((sorted.len() * percent).div_ceil(100).saturating_sub(1)).copied().unwrap_or(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_go_by_nearest_rank() {
        let times: Vec<f64> = (1..=600).map(f64::from).collect();
        assert_eq!([percentile(&times, 50), percentile(&times, 99), percentile(&times[..1], 99)], [300.0, 594.0, 1.0]);
    }

    /// Its driver spins for 2 ms over each frame.
    #[derive(Default)]
    struct Spinning {
        started: usize,
        finished: usize,
        most_in_flight: usize,
    }

    impl Engine for Spinning {
        type Frame = usize;

        fn start_frame(&mut self) -> Result<usize> {
            self.started += 1;
            self.most_in_flight = self.most_in_flight.max(self.started - self.finished);
            Ok(self.started)
        }

        fn wait_for(&mut self, frame: usize) -> Result<()> {
            let began = Instant::now();
            while began.elapsed() < Duration::from_millis(2) {}
            self.finished += 1;
            assert_eq!(frame, self.finished);
            Ok(())
        }
    }

    #[test]
    fn every_frame_is_waited_for_with_three_in_flight_and_waiting_is_not_work() {
        let mut engine = Spinning::default();
        let report = measure(&mut engine, 40).unwrap();
        assert_eq!((engine.started, engine.finished, engine.most_in_flight), (80, 80, 3));
        assert!(report.mean_ms >= 2.0 && report.all_threads_ms < 1.0, "{report}");
    }
}
