use gpu::Gpu;
use render_graph::{Attachment, Graph, Texture};
use render_resources::{Frame, GBuffer, HDR_FORMAT};
use render_scene::{Faces, MeshDraws, MeshPipeline, MeshPipelineDescription, Scene, Style};
use shader_lib::Library;
use source_text::Fault;

/// The hidden parts of the instances that show through.
#[derive(Debug)]
pub struct SilhouettePass {
    pipeline: [MeshPipeline; 1],
    draws: MeshDraws,
}

impl SilhouettePass {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        let target =
            wgpu::ColorTargetState { blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING), ..HDR_FORMAT.into() };
        let description = MeshPipelineDescription { targets: &[Some(target)], lacks_depth: true, ..Default::default() };
        Ok(Self {
            pipeline: [MeshPipeline::new(gpu, &shaders.compose("silhouette", &[])?, &description)],
            draws: MeshDraws::new(gpu),
        })
    }

    /// Returns `picture` with the silhouettes on it.
    pub fn add<'a>(
        &'a mut self,
        graph: &mut Graph<'a>,
        frame: &Frame<'a>,
        scene: &'a Scene,
        gbuffer: GBuffer,
        picture: Texture,
    ) -> Texture {
        let shown = scene
            .moving()
            .zip(&frame.list.instances)
            .filter(|(_, instance)| instance.shows_through)
            .map(|((number, _), _)| number);
        let tolerance_m = frame.tolerance_m();
        self.draws.clear();
        self.draws.add_ordered_view(scene, frame.clip_from_world(), shown, |placed| Style {
            faces: Faces::Overlaid,
            ..Style::within(tolerance_m(placed.bounds))
        });
        if self.draws.is_empty() {
            return picture;
        }
        self.draws.upload(frame.gpu);
        let (Self { pipeline, draws }, mut pass) = (&*self, graph.pass("silhouette"));
        gbuffer.bind_geometry(&mut pass);
        pass.offer("mesh_views", draws.views());
        let covered = pass.write(picture);
        pass.raster(&[Attachment::Kept(covered)], None, |pass, bound| draws.draw(pass, scene, pipeline, bound.all()));
        covered
    }
}
