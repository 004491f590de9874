//! Bloom, tone mapping, anti-aliasing and presenting.
//!
//! All but the last copy run in compute. Whatever comes in, what goes out is finite.

use glam::UVec2;
use gpu::{Compute, Gpu, Raster, RasterDescription};
use render_graph::{Attachment, Graph, Texture};
use render_resources::{Frame, HDR_FORMAT};
use shader_lib::Library;
use source_text::Fault;
use wgpu::TextureFormat;

/// Holds sRGB-encoded values.
const DISPLAY_FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
/// Bloom halves the picture until it is about this tall, so that its spread is the same at any resolution.
const SMALLEST_BLOOM_ROWS: u32 = 24;

#[derive(Debug)]
pub struct PostPasses {
    shrink: Compute,
    widen: Compute,
    tone_map: Compute,
    antialias: Compute,
    present: Raster,
}

impl PostPasses {
    /// `target` takes sRGB-encoded values as they are, so it is not an sRGB format.
    pub fn new(gpu: &Gpu, shaders: &Library, target: TextureFormat) -> Result<Self, Fault> {
        let bloom = shaders.compose("bloom", &[])?;
        let present = RasterDescription { targets: &[Some(target.into())], ..Default::default() };
        Ok(Self {
            shrink: Compute::new(gpu, &bloom, "shrink"),
            widen: Compute::new(gpu, &bloom, "widen"),
            tone_map: Compute::new(gpu, &shaders.compose("tone_map", &[])?, "tone_map"),
            antialias: Compute::new(gpu, &shaders.compose("antialias", &[])?, "antialias"),
            present: Raster::new(gpu, &shaders.compose("present", &[])?, &present),
        })
    }

    /// Returns a widely blurred copy of `picture`.
    pub fn add_bloom<'a>(&'a self, graph: &mut Graph<'a>, frame: Frame<'a>, picture: Texture) -> Texture {
        let mut pass = graph.pass("bloom");
        pass.read(picture);
        let levels = (frame.size.y / SMALLEST_BLOOM_ROWS).max(2).ilog2();
        let size_at = |level: u32| (frame.size >> level).max(UVec2::ONE);
        // Each step is (pipeline, size, source, the sharper level to mix in, result).
        let mut steps = Vec::new();
        let mut latest = picture;
        for level in 1..=levels {
            let result = pass.create_storage(size_at(level), HDR_FORMAT);
            steps.push((&self.shrink, size_at(level), latest, latest, result));
            latest = result;
        }
        for level in (1..levels).rev() {
            let result = pass.create_storage(size_at(level), HDR_FORMAT);
            steps.push((&self.widen, size_at(level), latest, steps[level as usize - 1].4, result));
            latest = result;
        }
        pass.compute(move |pass, resources| {
            for (pipeline, size, source, sharper, result) in steps {
                let own = [("source", source), ("sharper", sharper), ("result", result)];
                pipeline.dispatch(
                    pass,
                    size.extend(1),
                    &frame.with(&own.map(|(name, texture)| (name, resources.get(texture)))),
                );
            }
        });
        latest
    }

    /// Mixes in `glow`, and returns the picture as a display shows it.
    pub fn add_tone_map<'a>(
        &'a self,
        graph: &mut Graph<'a>,
        frame: Frame<'a>,
        picture: Texture,
        glow: Texture,
    ) -> Texture {
        filter(graph, "tone-map", &self.tone_map, frame, [("source", picture), ("glow", glow)])
    }

    pub fn add_antialiasing<'a>(&'a self, graph: &mut Graph<'a>, frame: Frame<'a>, picture: Texture) -> Texture {
        filter(graph, "antialiasing", &self.antialias, frame, [("source", picture)])
    }

    /// Copies `picture` into `target`, which a compute shader may not be able to write.
    pub fn add_present<'a>(&'a self, graph: &mut Graph<'a>, picture: Texture, target: Texture) -> Texture {
        let mut pass = graph.pass("copy-out");
        pass.read(picture);
        let shown = pass.write(target);
        pass.raster(&[Attachment::Cleared(shown)], None, move |pass, resources| {
            self.present.bind(pass, &[("source", resources.get(picture))]);
            pass.draw(0..3, 0..1);
        });
        shown
    }
}

/// A pass of one thread a pixel.
#[track_caller]
fn filter<'a, const N: usize>(
    graph: &mut Graph<'a>,
    name: &'static str,
    pipeline: &'a Compute,
    frame: Frame<'a>,
    inputs: [(&'static str, Texture); N],
) -> Texture {
    let mut pass = graph.pass(name);
    inputs.iter().for_each(|&(_, texture)| pass.read(texture));
    let result = pass.create_storage(frame.size, DISPLAY_FORMAT);
    pass.compute(move |pass, resources| {
        let mut bound = frame.with(&inputs.map(|(name, texture)| (name, resources.get(texture))));
        bound.push(("result", resources.get(result)));
        pipeline.dispatch(pass, frame.size.extend(1), &bound);
    });
    result
}
