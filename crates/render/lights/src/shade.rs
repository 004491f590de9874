use gpu::{Compute, Gpu};
use render_graph::{Graph, Texture};
use render_resources::{Frame, GBuffer, HDR_FORMAT, Lighting};
use shader_lib::Library;
use source_text::Fault;

/// Lights each pixel of the G-buffer: emission, sky or probe, sun and lights, then fog.
#[derive(Debug)]
pub struct ShadePass {
    pipeline: Compute,
}

impl ShadePass {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        Ok(Self { pipeline: Compute::new(gpu, &shaders.compose("shade", &[])?, "shade") })
    }

    /// Returns the lit picture.
    pub fn add<'a>(
        &'a self,
        graph: &mut Graph<'a>,
        frame: &Frame<'a>,
        gbuffer: GBuffer,
        occlusion: Texture,
        lighting: Lighting<'a>,
    ) -> Texture {
        let mut pass = graph.pass("lighting");
        gbuffer.bind(&mut pass);
        lighting.bind(&mut pass);
        pass.bind("occlusion", occlusion);
        let lit = pass.create_bound_storage("light", "lit", frame.size, HDR_FORMAT);
        pass.dispatch(&self.pipeline, frame.size.extend(1));
        lit
    }
}
