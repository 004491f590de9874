//! Fills the G-buffer. It knows nothing of light.
//!
//! Rasterising only finds the triangle at each pixel. Materials then run in compute, once a pixel, so neither
//! overdraw nor small triangles multiply their cost, and every material shares the same few pipelines.

use draw_list::Hole;
use geometry::{Aabb, Ray};
use glam::Vec3;
use gpu::{Compute, Gpu};
use render_graph::{Attachment, Graph};
use render_resources::{DEPTH_FORMAT, Feature, Frame, GBuffer, ID_FORMAT};
use render_scene::{Among, MeshDraws, MeshPipeline, Placed, Scene, Style};
use shader_lib::Library;
use source_text::Fault;

/// These go by variant. Only what is punched, burnt or cut out pays for a shader that can discard.
const VARIANTS: [&[&str]; 4] = [&[], &["punched", "cutout"], &["displaced"], &["displaced", "punched", "cutout"]];

#[derive(Debug)]
pub struct GBufferPass {
    visibility: Vec<MeshPipeline>,
    fill: Compute,
    found: Vec<u32>,
    draws: MeshDraws,
}

impl GBufferPass {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        Ok(Self {
            visibility: VARIANTS
                .iter()
                .map(|flags| MeshPipeline::visibility(gpu, shaders, flags))
                .collect::<Result<_, _>>()?,
            fill: Compute::new(gpu, &shaders.compose("gbuffer", &[])?, "fill"),
            found: Vec::new(),
            draws: MeshDraws::new(gpu),
        })
    }

    pub fn add<'a>(&'a mut self, graph: &mut Graph<'a>, frame: &Frame<'a>, scene: &'a Scene) -> GBuffer {
        self.cull(frame, scene);
        let (Self { visibility, fill, draws, .. }, size) = (&*self, frame.size);

        let mut pass = graph.pass("visibility");
        let (ids, depth) =
            (pass.create_target("ids", size, ID_FORMAT), pass.create_target("depth", size, DEPTH_FORMAT));
        pass.offer("mesh_views", draws.views());
        // Ids mean nothing where the depth is clear, and clearing whole numbers is slow.
        pass.raster(&[Attachment::Kept(ids)], Some(Attachment::Cleared(depth)), |pass, bound| {
            draws.draw(pass, scene, visibility, bound.all());
        });

        let mut pass = graph.pass("gbuffer");
        let gbuffer = GBuffer::create(&mut pass, size, depth, ids);
        gbuffer.bind_geometry(&mut pass);
        pass.dispatch(fill, size.extend(1));
        gbuffer
    }

    fn cull(&mut self, frame: &Frame<'_>, scene: &Scene) {
        puffin::profile_scope!("cull and batch");
        let (tolerance_m, may_displace) = (frame.tolerance_m(), frame.is_on(Feature::Displacement));
        let (eye, hole) = (frame.list.camera.eye, frame.list.hole.filter(|_| frame.is_on(Feature::HolePunch)));
        let style = |placed: &Placed| {
            let is_punched =
                placed.is_burning || placed.is_punchable && hole.is_some_and(|hole| may_hide(placed.bounds, hole, eye));
            Style {
                tolerance_m: tolerance_m(placed.bounds),
                may_displace: may_displace && !placed.is_burning,
                variant: u8::from(is_punched) * Style::DISCARDING,
                ..Style::default()
            }
        };
        scene.find(Among::All, |bounds| frame.frustum.touches_box(bounds), &mut self.found);
        self.draws.clear();
        self.draws.add_view(scene, (frame.clip_from_world(), None), self.found.iter().copied(), style);
        self.draws.upload(frame.gpu);
    }
}

fn may_hide(bounds: Aabb, hole: Hole, eye: Vec3) -> bool {
    Ray::new(hole.centre, eye - hole.centre).hit_box(bounds.grown(hole.radius_m * 1.5)).is_some()
}
