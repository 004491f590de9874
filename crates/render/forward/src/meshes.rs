use gpu::Gpu;
use render_graph::{Attachment, Graph, Texture};
use render_resources::{Frame, HDR_FORMAT, Lighting};
use render_scene::{Faces, MeshDraws, MeshPipeline, MeshPipelineDescription, Scene, Style};
use shader_lib::Library;
use source_text::Fault;

/// What is faint may stray further, down to this opacity.
const FAINTEST: f32 = 0.25;

/// Draws blended materials, and instances whose opacity is below 1, with the same materials, lights and shadows as the rest.
#[derive(Debug)]
pub struct TransparentPass {
    pipeline: [MeshPipeline; 1],
    found: Vec<u32>,
    order: Vec<(f32, u32)>,
    draws: MeshDraws,
}

impl TransparentPass {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        let target =
            wgpu::ColorTargetState { blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING), ..HDR_FORMAT.into() };
        let description = MeshPipelineDescription { targets: &[Some(target)], keeps_depth: true, ..Default::default() };
        let pipeline = [MeshPipeline::new(gpu, &shaders.compose("transparent", &[])?, &description)];
        Ok(Self { pipeline, found: Vec::new(), order: Vec::new(), draws: MeshDraws::new(gpu) })
    }

    /// Returns `picture` with the meshes on it.
    pub fn add<'a>(
        &'a mut self,
        graph: &mut Graph<'a>,
        frame: &Frame<'a>,
        (scene, lighting): (&'a Scene, Lighting<'a>),
        depth: Texture,
        picture: Texture,
    ) -> Texture {
        let camera = frame.list.viewpoint();
        let forward = camera.forward();
        let tolerance_m = frame.tolerance_m();
        scene.find_transparent(|bounds| frame.frustum.touches_box(bounds), &mut self.found);
        self.order.clear();
        self.order.extend(self.found.iter().map(|&number| (forward.dot(scene.placed(number).bounds.centre()), number)));
        if self.order.is_empty() {
            return picture;
        }
        crate::sort_far_to_near(&mut self.order);
        self.draws.clear();
        let numbers = self.order.iter().map(|&(_, number)| number);
        self.draws.add_ordered_view(scene, frame.clip_from_world(), numbers, |placed| {
            let faces = if placed.opacity < 1.0 { Faces::Overlaid } else { Faces::Blended { eye: camera.eye } };
            Style { faces, ..Style::within(tolerance_m(placed.bounds) / placed.opacity.clamp(FAINTEST, 1.0)) }
        });
        self.draws.upload(frame.gpu);

        let (Self { pipeline, draws, .. }, mut pass) = (&*self, graph.pass("transparency"));
        lighting.bind(&mut pass);
        pass.offer("mesh_views", draws.views());
        pass.read(depth);
        let covered = pass.write(picture);
        pass.raster(&[Attachment::Kept(covered)], Some(Attachment::Kept(depth)), |pass, bound| {
            draws.draw(pass, scene, pipeline, bound.all());
        });
        covered
    }
}
