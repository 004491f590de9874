use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

/// [`measure`](crate::measure) fills in the count of frames and their times, and its caller the rest.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    pub scene: String,
    pub adapter: String,
    pub frames: u32,
    pub mean_ms: f64,
    pub p50_ms: f64,
    pub p99_ms: f64,
    /// The mean time by the wall clock to start a frame. For the game on a software adapter that includes drawing it.
    pub cpu_ms: f64,
    /// The processor time of a frame, summed over every thread, the driver's too.
    pub all_threads_ms: f64,
    /// The mean for each pass. Empty if the adapter has no timestamps.
    pub gpu_ms: BTreeMap<String, f64>,
    /// The mean count of whatever the scene says that it held.
    pub in_view: BTreeMap<String, f64>,
    /// The most that has been `resident`, and what is reserved on the `gpu` at the end, where those can be told.
    pub memory_mb: BTreeMap<String, f64>,
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { scene, adapter, frames, mean_ms, p50_ms, p99_ms, cpu_ms, all_threads_ms, .. } = self;
        writeln!(out, "{scene} on {adapter}, {frames} frames")?;
        writeln!(out, "mean {mean_ms:.2} ms, median {p50_ms:.2} ms, p99 {p99_ms:.2} ms")?;
        write!(out, "processor {cpu_ms:.2} ms on the main thread, {all_threads_ms:.2} ms on all")?;
        self.gpu_ms.iter().try_for_each(|(pass, time)| write!(out, "\n  {pass:<18}{time:>8.3} ms"))?;
        self.memory_mb.iter().try_for_each(|(name, size)| write!(out, "\n{size:.0} MB {name}"))?;
        self.in_view.iter().try_for_each(|(name, count)| write!(out, "\n{count:.0} {name} in view"))
    }
}
