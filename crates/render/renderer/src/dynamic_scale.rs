//! A render scale that follows a budget for the GPU's time over a frame.

use crate::Settings;

/// Timestamps cost the processor time, so only one frame in this many is measured.
const FRAMES_PER_SAMPLE: u32 = 4;
/// After a change of scale this many samples are passed over, since they are of frames from before it.
const STALE_SAMPLES: usize = 2;
/// A decision goes by the median of this many, so that one slow frame changes nothing.
const SAMPLES_PER_DECISION: usize = 5;
/// A change aims at the first fraction of the budget. The scale rises only while frames take less than the second.
const AIM: f32 = 0.85;
const RISE_BELOW: f32 = 0.65;
/// Each change makes the frame's targets anew, so the scale moves in steps.
const STEP: f32 = 0.05;
/// The picture is not drawn with fewer rows than this to meet a budget.
const MIN_ROWS: f32 = 480.0;

/// Returns the lowest and the highest scale for a quality's own scale, and a target with so many rows.
pub(crate) fn range(quality_scale: f32, target_rows: u32) -> [f32; 2] {
    let lowest = (MIN_ROWS / target_rows.max(1) as f32).max(*Settings::RENDER_SCALES.start());
    [lowest.min(quality_scale), quality_scale]
}

#[derive(Debug, Default)]
pub(crate) struct DynamicScale {
    /// There is none while the highest scale meets the budget.
    lowered_to: Option<f32>,
    samples_ms: Vec<f32>,
    frames: u32,
}

impl DynamicScale {
    pub(crate) fn within(&self, [lowest, highest]: [f32; 2]) -> f32 {
        self.lowered_to.map_or(highest, |scale| scale.clamp(lowest, highest))
    }

    /// Counts a frame, and tells whether it should be measured.
    pub(crate) fn wants_sample(&mut self) -> bool {
        self.frames = self.frames.wrapping_add(1);
        self.frames.is_multiple_of(FRAMES_PER_SAMPLE)
    }

    pub(crate) fn add_sample(&mut self, busy_ms: f32, budget_ms: f32, range: [f32; 2]) {
        self.samples_ms.push(busy_ms);
        if self.samples_ms.len() < STALE_SAMPLES + SAMPLES_PER_DECISION {
            return;
        }
        let fresh = &mut self.samples_ms[STALE_SAMPLES..];
        fresh.sort_by(f32::total_cmp);
        let median_ms = fresh[SAMPLES_PER_DECISION / 2];
        self.samples_ms.clear();
        if (budget_ms * RISE_BELOW..=budget_ms).contains(&median_ms) {
            return;
        }
        // Time is taken to go with the number of pixels. Part of it does not, so a change errs on the short side, and
        // the scale never swings.
        let ideal = self.within(range) * (budget_ms * AIM / median_ms).sqrt();
        let stepped = (ideal / STEP + 1e-3).floor() * STEP;
        let scale = if median_ms > budget_ms { stepped } else { stepped.max(self.within(range)) };
        if scale >= range[1] {
            self.lowered_to = None;
        } else if scale.max(range[0]) != self.within(range) {
            log::info!("a frame takes the GPU {median_ms:.1} ms; the render scale is now {:.2}", scale.max(range[0]));
            self.lowered_to = Some(scale.max(range[0]));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BUDGET_MS: f32 = 15.0;

    /// Feeds it the times of a GPU with these costs, one sample late and with a hitch now and then. Returns the scales.
    fn follow(scale: &mut DynamicScale, fixed_ms: f32, full_size_ms: f32, range: [f32; 2]) -> Vec<f32> {
        let mut scales = vec![scale.within(range)];
        for sample in 0..200_usize {
            let drawn_at = scales[sample.saturating_sub(1)];
            let hitch_ms = if sample % 11 == 0 { 100.0 } else { 0.0 };
            scale.add_sample(fixed_ms + full_size_ms * drawn_at * drawn_at + hitch_ms, BUDGET_MS, range);
            scales.push(scale.within(range));
        }
        scales
    }

    #[test]
    fn on_any_gpu_the_scale_settles_where_a_frame_fits_and_comes_back_when_it_can() {
        let range = range(0.85, 2160);
        for fixed_ms in [0.0, 3.0, 9.0, 20.0] {
            for full_size_ms in [2.0, 10.0, 19.0, 30.0, 70.0, 150.0, 900.0] {
                let mut scale = DynamicScale::default();
                let scales = follow(&mut scale, fixed_ms, full_size_ms, range);
                let settled = scales[200];
                let time_at = |scale: f32| fixed_ms + full_size_ms * scale * scale;
                let case = format!("{fixed_ms} ms and {full_size_ms} ms settle at {settled}");
                assert!(scales[100..].iter().all(|&scale| scale == settled), "{case}");
                assert!(time_at(settled) <= BUDGET_MS || settled == range[0], "{case}");
                assert!(time_at(settled + STEP) >= BUDGET_MS * RISE_BELOW || settled == range[1], "{case}");
                assert_eq!(follow(&mut scale, 1.0, 2.0, range)[200], range[1]);
            }
        }
    }
}
