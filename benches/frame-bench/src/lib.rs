//! Times frames by the wall clock, with GPU times for each pass.
//!
//! At most three frames are in flight, and the last is waited for, so the figures cover the GPU's work too.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;
use std::time::Instant;

use anyhow::Result;
use gpu::Gpu;
use render_graph::PassTime;
use serde::Serialize;

const FRAMES_IN_FLIGHT: usize = 3;
const WARM_UP_FRAMES: u32 = 120;

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    pub scene: String,
    pub adapter: String,
    pub frames: u32,
    pub mean_ms: f64,
    pub p50_ms: f64,
    pub p99_ms: f64,
    /// The mean time to prepare and submit a frame, without waiting.
    pub cpu_ms: f64,
    /// The mean for each pass. Empty if the adapter has no timestamps.
    pub gpu_ms: BTreeMap<String, f64>,
    /// The mean count of whatever the scene says that it held.
    pub in_view: BTreeMap<&'static str, f64>,
    /// The sum over the buffers of the frame's graph, nearly all of which are the particles'. The caller fills it in.
    pub graph_buffers_mb: f64,
}

/// What a scene tells of the frame that it has just submitted.
pub struct Submitted {
    pub submission: wgpu::SubmissionIndex,
    /// Of whichever frame the GPU finished last.
    pub pass_times: Option<Vec<PassTime>>,
    pub in_view: Vec<(&'static str, usize)>,
}

/// Calls `frame` to warm up, for 120 frames or `frames` if that is fewer, and then `frames` times against the clock.
pub fn measure(gpu: &Gpu, scene: &str, frames: u32, mut frame: impl FnMut() -> Result<Submitted>) -> Result<Report> {
    let mut frame = || {
        puffin::GlobalProfiler::lock().new_frame();
        frame()
    };
    for _ in 0..WARM_UP_FRAMES.min(frames) {
        gpu.wait(Some(frame()?.submission))?;
    }
    let (mut in_flight, mut times_ms, mut cpu_ms) = (VecDeque::new(), Vec::new(), 0.0);
    let (mut gpu_ms, mut timed_frames, mut in_view) = (BTreeMap::new(), 0.0, BTreeMap::new());
    let mut started = Instant::now();
    for number in 1..=frames {
        let submitted = frame()?;
        cpu_ms += started.elapsed().as_secs_f64() * 1e3;
        timed_frames += f64::from(submitted.pass_times.is_some());
        submitted
            .pass_times
            .into_iter()
            .flatten()
            .for_each(|pass| *gpu_ms.entry(pass.name).or_default() += pass.milliseconds);
        submitted
            .in_view
            .into_iter()
            .for_each(|(name, count)| *in_view.entry(name).or_default() += count as f64 / f64::from(frames));
        in_flight.push_back(submitted.submission);
        if number == frames {
            gpu.wait(None)?;
        } else if in_flight.len() == FRAMES_IN_FLIGHT {
            gpu.wait(in_flight.pop_front())?;
        }
        let now = Instant::now();
        times_ms.push((now - std::mem::replace(&mut started, now)).as_secs_f64() * 1e3);
    }
    gpu_ms.values_mut().for_each(|total: &mut f64| *total /= timed_frames);
    times_ms.sort_by(f64::total_cmp);
    let (mean_ms, cpu_ms) = (times_ms.iter().sum::<f64>() / f64::from(frames), cpu_ms / f64::from(frames));
    let (p50_ms, p99_ms) = (percentile(&times_ms, 50), percentile(&times_ms, 99));
    Ok(Report {
        scene: scene.to_owned(),
        adapter: gpu.name(),
        frames,
        mean_ms,
        p50_ms,
        p99_ms,
        cpu_ms,
        gpu_ms,
        in_view,
        graph_buffers_mb: 0.0,
    })
}

/// By nearest rank.
fn percentile(sorted: &[f64], percent: usize) -> f64 {
    sorted.get((sorted.len() * percent).div_ceil(100).saturating_sub(1)).copied().unwrap_or(0.0)
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { scene, adapter, frames, mean_ms, p50_ms, p99_ms, cpu_ms, .. } = self;
        writeln!(out, "{scene} on {adapter}, {frames} frames")?;
        write!(out, "mean {mean_ms:.2} ms, median {p50_ms:.2} ms, p99 {p99_ms:.2} ms, processor {cpu_ms:.2} ms")?;
        self.gpu_ms.iter().try_for_each(|(pass, time)| write!(out, "\n  {pass:<14}{time:>8.3} ms"))?;
        write!(out, "\n{:.1} MB in the graph's buffers", self.graph_buffers_mb)?;
        self.in_view.iter().try_for_each(|(name, count)| write!(out, "\n{count:.0} {name} in view"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_go_by_nearest_rank() {
        let times: Vec<f64> = (1..=600).map(f64::from).collect();
        assert_eq!([percentile(&times, 50), percentile(&times, 99), percentile(&times[..1], 99)], [300.0, 594.0, 1.0]);
    }
}
