//! GPU time for each pass.

use gpu::Gpu;
use wgpu_profiler::{GpuProfiler, GpuProfilerQuery, GpuProfilerSettings};

/// How long the GPU took over one pass.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PassTime {
    pub name: String,
    pub milliseconds: f64,
}

/// The times of one frame that the GPU has finished.
pub(crate) struct FrameTimes {
    pub(crate) passes: Vec<PassTime>,
    /// How long the GPU was at work on it. Passes may overlap, and there may be gaps between them.
    pub(crate) busy_ms: f32,
}

pub(crate) struct Timer(GpuProfiler);

impl Timer {
    /// `None` if the adapter has no timestamps.
    pub(crate) fn new(gpu: &Gpu) -> Option<Self> {
        let settings =
            GpuProfilerSettings { enable_debug_groups: false, max_num_pending_frames: 6, ..Default::default() };
        let supported = gpu.device.features().contains(wgpu::Features::TIMESTAMP_QUERY);
        supported.then(|| GpuProfiler::new(&gpu.device, settings).ok().map(Self))?
    }

    pub(crate) fn begin(&self, name: &str, encoder: &mut wgpu::CommandEncoder) -> GpuProfilerQuery {
        self.0.begin_pass_query(name, encoder)
    }

    pub(crate) fn end(&self, query: GpuProfilerQuery, encoder: &mut wgpu::CommandEncoder) {
        self.0.end_query(encoder, query);
    }

    pub(crate) fn resolve(&mut self, encoder: &mut wgpu::CommandEncoder) {
        self.0.resolve_queries(encoder);
    }

    /// Call after submitting. Returns the times of an earlier frame once they are known, and shows them in puffin.
    pub(crate) fn end_frame(&mut self, gpu: &Gpu) -> Option<FrameTimes> {
        self.0.end_frame().ok()?;
        let mut passes = self.0.process_finished_frame(gpu.queue.get_timestamp_period())?;
        if puffin::are_scopes_on() {
            // The GPU's clock has its own zero, so its frame is shown as ending now.
            let end = passes.iter().filter_map(|pass| Some(pass.time.as_ref()?.end)).fold(f64::MIN, f64::max);
            let shift = puffin::now_ns() as f64 * 1e-9 - end;
            for time in passes.iter_mut().filter_map(|pass| pass.time.as_mut()) {
                *time = time.start + shift..time.end + shift;
            }
            wgpu_profiler::puffin::output_frame_to_puffin(&mut puffin::GlobalProfiler::lock(), &passes);
        }
        let timed: Vec<_> = passes.into_iter().filter_map(|pass| Some((pass.label, pass.time?))).collect();
        let first_start = timed.iter().map(|(_, time)| time.start).reduce(f64::min)?;
        let last_end = timed.iter().map(|(_, time)| time.end).reduce(f64::max)?;
        let passes: Vec<PassTime> = timed
            .into_iter()
            .map(|(name, time)| PassTime { name, milliseconds: (time.end - time.start) * 1e3 })
            .collect();
        let sum_ms: f64 = passes.iter().map(|pass| pass.milliseconds).sum();
        Some(FrameTimes { passes, busy_ms: sum_ms.min((last_end - first_start) * 1e3) as f32 })
    }
}
