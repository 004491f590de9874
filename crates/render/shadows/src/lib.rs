//! The sun's shadow map.
//!
//! Its texels are fixed to the world, so a still scene's shadows stay still as the camera moves or zooms.

mod sun_view;

use geometry::Frustum;
use glam::UVec2;
use gpu::{Gpu, Upload};
use render_graph::{Attachment, Graph};
use render_resources::{DEPTH_FORMAT, Frame, SunShadow};
use render_scene::{MeshView, Scene, Selection};
use shader_lib::Library;
use source_text::Fault;
use sun_view::{MAP_SIDE, SunView};

/// A caster's level of detail may stray by this many texels.
const LOD_TOLERANCE_TEXELS: f32 = 1.5;

#[derive(Debug)]
pub struct ShadowPass {
    casters: MeshView,
    view: Upload,
    /// One texel at the farthest depth.
    empty: wgpu::TextureView,
}

impl ShadowPass {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        // Negative, since farther is less.
        let bias = wgpu::DepthBiasState { constant: 0, slope_scale: -1.5, clamp: 0.0 };
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::RENDER_ATTACHMENT;
        Ok(Self {
            casters: MeshView::new(gpu, &shaders.compose("shadow", &[])?, &[], bias),
            view: Upload::new(gpu, "sun view", wgpu::BufferUsages::UNIFORM),
            empty: gpu.create_texture("no shadow", UVec2::ONE, DEPTH_FORMAT, usage).create_view(&Default::default()),
        })
    }

    /// Returns the sun's shadow, then one in which nothing casts.
    pub fn add<'a>(&'a mut self, graph: &mut Graph<'a>, frame: Frame<'a>, scene: &'a Scene) -> [SunShadow<'a>; 2] {
        let sun = SunView::new(&frame.list.camera, frame.size.as_vec2(), frame.list.environment.toward_sun());
        self.view.write(frame.gpu, &[sun]);
        let (casters, view) = (&mut self.casters, &self.view);
        let mut pass = graph.pass("shadows");
        let map = pass.create_target(UVec2::splat(MAP_SIDE), DEPTH_FORMAT);
        pass.raster(&[], Some(Attachment::Cleared(map)), move |pass, _| {
            let frustum = Frustum::new(sun.clip_from_world);
            casters.cull(frame.gpu, scene, &frustum, Selection::ShadowCasters, |_| sun.texel_m * LOD_TOLERANCE_TEXELS);
            casters.draw(pass, frame, scene, &[("sun_view", view.into())]);
        });
        [map, graph.import(self.empty.clone())].map(|map| SunShadow { map, view })
    }
}
