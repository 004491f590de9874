//! Lines around what can be seen of an instance, and a silhouette of what cannot.
//!
//! Lines come from the ids, so no mesh is drawn again for them.

mod silhouette;

use bytemuck::{Pod, Zeroable};
use glam::Vec3;
use gpu::{Gpu, Quads, Raster};
use render_graph::{Graph, Texture};
use render_resources::{Frame, GBuffer, HDR_FORMAT};
use render_scene::Scene;
use shader_lib::Library;
pub use silhouette::SilhouettePass;
use source_text::Fault;

/// As a share of the picture's height.
const WIDTH: f32 = 2.6 / 1080.0;

/// The twin of `Outline` in `shaders/outline.wesl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
struct Outline {
    centre: Vec3,
    instance: u32,
    half_size: Vec3,
    width_pixels: f32,
    colour: [f32; 4],
}

#[derive(Debug)]
pub struct OutlinePass {
    outlines: Quads<Outline>,
}

impl OutlinePass {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        Ok(Self {
            outlines: Quads::new(
                gpu,
                "outlines",
                Raster::blending_over(gpu, &shaders.compose("outline", &[])?, HDR_FORMAT),
            ),
        })
    }

    /// Returns `picture` with the outlines on it.
    pub fn add<'a>(
        &'a mut self,
        graph: &mut Graph<'a>,
        frame: &Frame<'a>,
        scene: &Scene,
        gbuffer: GBuffer,
        picture: Texture,
    ) -> Texture {
        let records = scene.moving().zip(&frame.list.instances).filter_map(|((number, placed), instance)| {
            Some(Outline {
                colour: instance.outline.filter(|_| frame.frustum.touches_box(placed.bounds))?.extend(1.0).into(),
                centre: placed.bounds.centre(),
                instance: number,
                half_size: placed.bounds.size() * 0.5,
                width_pixels: (frame.size.y as f32 * WIDTH).max(1.2),
            })
        });
        if !self.outlines.fill(frame.gpu, records) {
            return picture;
        }
        let mut pass = graph.pass("outline");
        gbuffer.bind_geometry(&mut pass);
        pass.blend(&self.outlines, picture)
    }
}
