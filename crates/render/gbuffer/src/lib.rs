//! Draws opaque meshes into the G-buffer. It knows nothing of light.

use geometry::{Aabb, Frustum};
use gpu::Gpu;
use render_graph::{Attachment, Graph};
use render_resources::{DEPTH_FORMAT, Frame, GBuffer};
use render_scene::{MeshView, Scene, Selection};
use shader_lib::Library;
use source_text::Fault;

/// A level of detail may stray by this many pixels.
const LOD_TOLERANCE_PIXELS: f32 = 1.0;

#[derive(Debug)]
pub struct GBufferPass {
    view: MeshView,
}

impl GBufferPass {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        let targets = GBuffer::FORMATS.map(|format| Some(format.into()));
        Ok(Self {
            view: MeshView::new(gpu, &shaders.compose("gbuffer", &[])?, &targets, wgpu::DepthBiasState::default()),
        })
    }

    pub fn add<'a>(&'a mut self, graph: &mut Graph<'a>, frame: Frame<'a>, scene: &'a Scene) -> GBuffer {
        let mut pass = graph.pass("gbuffer");
        let [albedo, normal, emission] = GBuffer::FORMATS.map(|format| pass.create_target(frame.size, format));
        let depth = pass.create_target(frame.size, DEPTH_FORMAT);
        pass.raster(
            &[albedo, normal, emission].map(Attachment::Cleared),
            Some(Attachment::Cleared(depth)),
            move |pass, _| {
                let (camera, size) = (frame.list.camera, frame.size.as_vec2());
                let tolerance_per_metre = LOD_TOLERANCE_PIXELS * 2.0 * camera.half_extent(size).y / size.y;
                let tolerance_m = |bounds: Aabb| bounds.distance_squared(camera.eye).sqrt() * tolerance_per_metre;
                self.view.cull(
                    frame.gpu,
                    scene,
                    &Frustum::new(camera.clip_from_world(size)),
                    Selection::All,
                    tolerance_m,
                );
                self.view.draw(pass, frame, scene, &[]);
            },
        );
        GBuffer { albedo, normal, emission, depth }
    }
}
