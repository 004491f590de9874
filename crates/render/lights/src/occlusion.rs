use gpu::{Compute, Gpu};
use render_graph::{Graph, Texture};
use render_resources::{DISPLAY_FORMAT, Frame, GBuffer, HDR_FORMAT};
use shader_lib::Library;
use source_text::Fault;

/// Screen-space ambient occlusion, at half resolution and from this frame alone.
#[derive(Debug)]
pub struct OcclusionPass {
    occlude: Compute,
    blur: Compute,
}

impl OcclusionPass {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        let shader = shaders.compose("ssao", &[])?;
        Ok(Self { occlude: Compute::new(gpu, &shader, "occlude"), blur: Compute::new(gpu, &shader, "blur") })
    }

    /// Returns how much of the ambient light is kept out.
    pub fn add<'a>(&'a self, graph: &mut Graph<'a>, frame: &Frame<'a>, gbuffer: GBuffer) -> Texture {
        let (mut pass, size) = (graph.pass("ssao"), (frame.size + 1) / 2);
        gbuffer.bind(&mut pass);
        let noisy = pass.create_bound_storage("noisy occlusion", "new_noisy", size, HDR_FORMAT);
        let occlusion = pass.create_bound_storage("occlusion", "new_occlusion", size, DISPLAY_FORMAT);
        pass.bind("noisy", noisy);
        pass.compute(move |pass, bound| {
            self.occlude.dispatch(pass, size.extend(1), bound.all());
            self.blur.dispatch(pass, size.extend(1), bound.all());
        });
        occlusion
    }
}
