//! The game's frame, as the benchmark drives it.

use std::collections::BTreeMap;

use anyhow::Result;
use determinism::TICK_SECONDS;
use frame_bench::Engine;
use glam::UVec2;
use gpu::Offscreen;

use super::fight::Fight;
use crate::canvas::Canvas;

/// A reading of the particles costs a submission of its own.
const FRAMES_BETWEEN_READINGS: u32 = 20;

pub(super) enum Stage {
    Plain(Box<bench_scenes::Scene>),
    Fight(Box<Fight>),
}

/// Sums by name, each with its number of terms.
#[derive(Default)]
struct Means<K>(BTreeMap<K, (f64, f64)>);

impl<K: Ord + ToString> Means<K> {
    fn add(&mut self, name: K, value: f64) {
        let (sum, terms) = self.0.entry(name).or_default();
        (*sum, *terms) = (*sum + value, *terms + 1.0);
    }

    fn get(&self) -> BTreeMap<String, f64> {
        self.0.iter().map(|(name, (sum, terms))| (name.to_string(), sum / terms)).collect()
    }
}

pub(super) struct Stepper {
    stage: Stage,
    pub(super) canvas: Canvas,
    pub(super) target: Offscreen,
    frames: u32,
    in_view: Means<&'static str>,
}

impl Stepper {
    pub(super) fn new(stage: Stage, mut canvas: Canvas, target: Offscreen) -> Self {
        if puffin::are_scopes_on() {
            canvas.renderer.executor().start_timing(&canvas.gpu);
        }
        Self { stage, canvas, target, frames: 0, in_view: Means::default() }
    }

    /// Since the warm-up.
    pub(super) fn mean_in_view(&self) -> BTreeMap<String, f64> {
        self.in_view.get()
    }

    /// Runs on, and returns each pass's share of a frame in milliseconds.
    pub(super) fn time_passes(&mut self, frames: u32) -> Result<BTreeMap<String, f64>> {
        self.canvas.renderer.executor().start_timing(&self.canvas.gpu);
        let (mut sums, mut timed) = (BTreeMap::<_, f64>::new(), 0.0);
        // A frame's times come back during the next.
        for _ in 0..=frames {
            let frame = self.start_frame()?;
            self.wait_for(frame)?;
            if let Some(passes) = self.canvas.renderer.executor().take_times() {
                passes.into_iter().for_each(|pass| *sums.entry(pass.name).or_default() += pass.milliseconds);
                timed += 1.0;
            }
        }
        sums.values_mut().for_each(|sum| *sum /= timed);
        Ok(sums)
    }
}

impl Engine for Stepper {
    type Frame = wgpu::SubmissionIndex;

    fn start_frame(&mut self) -> Result<Self::Frame> {
        puffin::GlobalProfiler::lock().new_frame();
        let Self { stage, canvas, target, frames, in_view } = self;
        let target = target.texture();
        *frames += 1;
        let (submission, list) = match stage {
            Stage::Plain(scene) => {
                let list = scene.at(*frames as f32 * TICK_SECONDS);
                (canvas.renderer.draw(list, target, None)?, list)
            }
            Stage::Fight(fight) => {
                let submission = fight.frame(canvas, target)?;
                for (name, count) in fight.in_view(UVec2::new(target.width(), target.height())) {
                    in_view.add(name, count as f64);
                }
                (submission, fight.draw_list())
            }
        };
        if !list.particles.emitters.is_empty() && frames.is_multiple_of(FRAMES_BETWEEN_READINGS) {
            let reading = canvas.renderer.particle_report();
            // The first request is answered only by the second.
            if reading.capacity > 0 {
                in_view.add("particles", reading.drawn.into());
            }
        }
        Ok(submission)
    }

    fn wait_for(&mut self, frame: Self::Frame) -> Result<()> {
        Ok(self.canvas.gpu.wait(Some(frame))?)
    }

    fn warmed_up(&mut self) {
        self.in_view = Means::default();
    }
}
