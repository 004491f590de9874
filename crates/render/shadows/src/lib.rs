//! Shadow maps for the sun, and in an atlas for the point and spot lights that matter most.
//!
//! What stands still is drawn once and kept until its view changes; only what moves is drawn every frame. The
//! picture is the same as if nothing were kept. The sun's texels are fixed to the world, so a still scene's shadows
//! stay still as the camera moves or zooms.

mod lamps;
mod maps;
mod sun;
mod windows;

use gpu::{Gpu, Raster, RasterDescription};
use lamps::Lamps;
use maps::{Maps, Names, Pipelines};
use render_graph::{Graph, Texture};
use render_resources::{DEPTH_FORMAT, Feature, Frame, Shadows};
use render_scene::{MeshPipeline, MeshPipelineDescription, Scene};
use shader_lib::Library;
use source_text::Fault;

#[derive(Debug)]
pub struct ShadowPass {
    pipelines: Pipelines,
    sun: Maps,
    atlas: Maps,
    lamps: Lamps,
}

impl ShadowPass {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        // Negative, since farther is less.
        let bias = wgpu::DepthBiasState { constant: 0, slope_scale: -1.5, clamp: 0.0 };
        let caster = |flags: &[&str]| {
            let description = MeshPipelineDescription { bias, discards: !flags.is_empty(), ..Default::default() };
            shaders.compose("shadow", flags).map(|shader| MeshPipeline::new(gpu, &shader, &description))
        };
        let casters = [caster(&[])?, caster(&["cutout"])?];
        let depth = Some(wgpu::DepthStencilState {
            format: DEPTH_FORMAT,
            depth_write_enabled: Some(true),
            depth_compare: Some(wgpu::CompareFunction::Always),
            stencil: Default::default(),
            bias: Default::default(),
        });
        let wipe =
            Raster::new(gpu, &shaders.compose("shadow_wipe", &[])?, &RasterDescription { depth, ..Default::default() });
        Ok(Self {
            pipelines: Pipelines { casters, wipe },
            sun: Maps::new(gpu, Names { still: "sun-still", moving: "sun-moving" }),
            atlas: Maps::new(gpu, Names { still: "lamps-still", moving: "lamps-moving" }),
            lamps: Lamps::default(),
        })
    }

    /// `no_depth` stands in for a map that has nothing in it.
    pub fn add<'a>(
        &'a mut self,
        graph: &mut Graph<'a>,
        frame: &Frame<'a>,
        scene: &'a Scene,
        no_depth: Texture,
    ) -> Shadows<'a> {
        puffin::profile_scope!("choose and cull shadows");
        let Self { pipelines, sun, atlas, lamps } = self;
        let (is_on, air) = (frame.is_on(Feature::Shadows), &frame.list.environment);
        let side = frame.budget.sun_map_side;
        sun.begin(frame, scene, glam::UVec2::splat(side));
        if is_on && air.sun_strength.0 > 0.0 {
            let view = sun::view(&frame.list.camera, frame.size.as_vec2(), air.toward_sun(), side);
            sun.add_views(frame, scene, &[view], None);
        }
        lamps.choose(frame, if is_on { frame.budget.lamp_shadows } else { 0 });
        atlas.begin(frame, scene, lamps.atlas_size());
        lamps.add_views(frame, scene, atlas);
        Shadows {
            sun: sun.add(graph, frame, (scene, pipelines), no_depth),
            lamps: atlas.add(graph, frame, (scene, pipelines), no_depth),
            first_views: lamps.first_views(),
        }
    }
}
