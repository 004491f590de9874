use draw_list::DecalKind;
use glam::Vec4;
use gpu::{Gpu, Quads, Raster, RasterDescription};
use render_graph::Graph;
use render_resources::{Frame, GBuffer};
use shader_lib::Library;
use source_text::Fault;
use wgpu::{BlendComponent, BlendFactor, BlendOperation, BlendState, ColorTargetState, ColorWrites};

/// Stains, scorches and shade, in the G-buffer.
#[derive(Debug)]
pub struct DecalPass {
    /// Each is the twin of `Decal` in `shaders/decals.wesl`.
    decals: Quads<[Vec4; 3]>,
}

impl DecalPass {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        let extreme =
            |operation| BlendComponent { src_factor: BlendFactor::One, dst_factor: BlendFactor::One, operation };
        // Colour is laid over, roughness can only fall, and emission can only rise.
        let targets = &[
            (BlendComponent::OVER, ColorWrites::COLOR),
            (extreme(BlendOperation::Min), ColorWrites::ALPHA),
            (extreme(BlendOperation::Max), ColorWrites::COLOR),
        ]
        .map(|(both, write_mask)| {
            Some(ColorTargetState {
                format: GBuffer::FORMAT,
                blend: Some(BlendState { color: both, alpha: both }),
                write_mask,
            })
        });
        let pipeline =
            Raster::new(gpu, &shaders.compose("decals", &[])?, &RasterDescription { targets, ..Default::default() });
        Ok(Self { decals: Quads::new(gpu, "decals", pipeline) })
    }

    /// Returns `gbuffer` with the decals in it.
    pub fn add<'a>(&'a mut self, graph: &mut Graph<'a>, frame: &Frame<'a>, gbuffer: GBuffer) -> GBuffer {
        let seen = frame
            .list
            .decals
            .iter()
            .filter(|decal| frame.frustum.touches_sphere(decal.centre, decal.radius_m * 1.5 + 0.5));
        let records = seen.map(|decal| {
            let is = |kind| f32::from(decal.kind == kind);
            let pattern = Vec4::new(decal.variation, is(DecalKind::Scorch), is(DecalKind::Shade), 0.0);
            [decal.centre.extend(decal.radius_m), decal.colour.extend(decal.opacity), pattern]
        });
        if !self.decals.fill(frame.gpu, records) {
            return gbuffer;
        }
        let mut pass = graph.pass("decals");
        gbuffer.bind_geometry(&mut pass);
        let [albedo, normal, emission] = pass.blend(&self.decals, [gbuffer.albedo, gbuffer.normal, gbuffer.emission]);
        GBuffer { albedo, normal, emission, ..gbuffer }
    }
}
