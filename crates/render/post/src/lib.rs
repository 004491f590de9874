//! Bloom, shockwaves, the grade, tone mapping, anti-aliasing and presenting.
//!
//! They run in compute. Whatever comes in, what goes out is finite.

mod present;

use glam::{UVec2, Vec4};
use gpu::{Compute, Gpu, Upload};
pub use present::PresentPass;
use render_graph::{Graph, Texture};
use render_resources::{DISPLAY_FORMAT, Feature, Frame, HDR_FORMAT};
use shader_lib::Library;
use source_text::Fault;

/// Bloom halves the picture until it is about this tall, so that its spread is the same at any resolution.
const SMALLEST_BLOOM_ROWS: u32 = 24;
const SHRUNK: [&str; 7] =
    ["bloom 1/2", "bloom 1/4", "bloom 1/8", "bloom 1/16", "bloom 1/32", "bloom 1/64", "bloom 1/128"];
const WIDENED: [&str; 6] = ["glow 1/2", "glow 1/4", "glow 1/8", "glow 1/16", "glow 1/32", "glow 1/64"];
/// Every pixel visits each, so a list's further ones are left out.
const MOST_SHOCKWAVES: usize = 16;

#[derive(Debug)]
pub struct PostPasses {
    shrink: Compute,
    widen: Compute,
    tone_map: Compute,
    antialias: Compute,
    shockwaves: Upload,
}

impl PostPasses {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        let bloom = shaders.compose("bloom", &[])?;
        Ok(Self {
            shrink: Compute::new(gpu, &bloom, "shrink"),
            widen: Compute::new(gpu, &bloom, "widen"),
            tone_map: Compute::new(gpu, &shaders.compose("tone_map", &[])?, "tone_map"),
            antialias: Compute::new(gpu, &shaders.compose("antialias", &[])?, "antialias"),
            shockwaves: Upload::new(gpu, "shockwaves", wgpu::BufferUsages::STORAGE),
        })
    }

    /// Returns a widely blurred copy of `picture`.
    pub fn add_bloom<'a>(&'a self, graph: &mut Graph<'a>, frame: &Frame<'a>, picture: Texture) -> Texture {
        let mut pass = graph.pass("bloom");
        pass.read(picture);
        let levels = ((frame.size.y / SMALLEST_BLOOM_ROWS).max(2).ilog2() as usize).min(SHRUNK.len());
        let size_at = |level: usize| (frame.size >> (level as u32 + 1)).max(UVec2::ONE);
        // Each step is (pipeline, size, source, the sharper level to mix in, result).
        let mut steps = Vec::new();
        let mut latest = picture;
        for (level, name) in SHRUNK.into_iter().enumerate().take(levels) {
            let result = pass.create_storage(name, size_at(level), HDR_FORMAT);
            steps.push((&self.shrink, size_at(level), latest, latest, result));
            latest = result;
        }
        for level in (0..levels - 1).rev() {
            let result = pass.create_storage(WIDENED[level], size_at(level), HDR_FORMAT);
            steps.push((&self.widen, size_at(level), latest, steps[level].4, result));
            latest = result;
        }
        pass.compute(move |pass, bound| {
            for (pipeline, size, source, sharper, result) in steps {
                pipeline.dispatch(
                    pass,
                    size.extend(1),
                    &bound.with(&[("source", source), ("sharper", sharper), ("result", result)]),
                );
            }
        });
        latest
    }

    /// Mixes in `glow`, and returns the picture as a display shows it.
    pub fn add_tone_map<'a>(
        &'a self,
        graph: &mut Graph<'a>,
        frame: &Frame<'a>,
        picture: Texture,
        glow: Texture,
    ) -> Texture {
        let waves = frame.list.shockwaves.iter().filter(|wave| {
            frame.is_on(Feature::Shockwave) && frame.frustum.touches_sphere(wave.centre, wave.radius_m + wave.width_m)
        });
        // Each is the twin of `Shockwave` in `shaders/tone_map.wesl`.
        let (count, mut records) = (waves.clone().count().min(MOST_SHOCKWAVES), [[Vec4::ZERO; 2]; MOST_SHOCKWAVES]);
        for (record, wave) in records.iter_mut().zip(waves) {
            *record =
                [wave.centre.extend(wave.radius_m), Vec4::new(wave.width_m.max(1e-3), wave.shift_m, count as f32, 0.0)];
        }
        self.shockwaves.write_at(frame.gpu, 0, &records);

        let mut pass = graph.pass("tone-map");
        pass.bind("source", picture);
        pass.bind("glow", glow);
        pass.offer("shockwaves", &self.shockwaves);
        let result = pass.create_bound_storage("tone-mapped", "result", frame.size, DISPLAY_FORMAT);
        pass.dispatch(&self.tone_map, frame.size.extend(1));
        result
    }

    pub fn add_antialiasing<'a>(&'a self, graph: &mut Graph<'a>, frame: &Frame<'a>, picture: Texture) -> Texture {
        let mut pass = graph.pass("antialiasing");
        pass.bind("source", picture);
        let result = pass.create_bound_storage("antialiased", "result", frame.size, DISPLAY_FORMAT);
        pass.dispatch(&self.antialias, frame.size.extend(1));
        result
    }
}
