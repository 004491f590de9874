use gpu::{Gpu, Raster, RasterDescription, Upload};
use render_graph::{Attachment, Graph, Texture};
use render_resources::{Frame, GBuffer};
use shader_lib::Library;
use source_text::Fault;

/// Every line of the draw list, in one draw.
#[derive(Debug)]
pub struct LinePass {
    pipeline: Raster,
    vertices: Upload,
}

impl LinePass {
    pub fn new(gpu: &Gpu, shaders: &Library, target: wgpu::TextureFormat) -> Result<Self, Fault> {
        let attributes = &wgpu::vertex_attr_array![0 => Float32x3, 1 => Unorm8x4];
        let description = RasterDescription {
            discards: false,
            buffers: &[Some(wgpu::VertexBufferLayout {
                array_stride: 16,
                step_mode: wgpu::VertexStepMode::Vertex,
                attributes,
            })],
            primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::LineList, ..Default::default() },
            depth: None,
            targets: &[Some(wgpu::ColorTargetState {
                blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                ..target.into()
            })],
        };
        let pipeline = Raster::new(gpu, &shaders.compose("debug_lines", &[])?, &description);
        Ok(Self { pipeline, vertices: Upload::new(gpu, "debug lines", wgpu::BufferUsages::VERTEX) })
    }

    /// Returns `target` with the lines on it.
    pub fn add<'a>(
        &'a mut self,
        graph: &mut Graph<'a>,
        frame: &Frame<'a>,
        gbuffer: GBuffer,
        target: Texture,
    ) -> Texture {
        let lines = &frame.list.lines;
        if lines.is_empty() {
            return target;
        }
        self.vertices.write(frame.gpu, lines);
        let mut pass = graph.pass("debug-lines");
        gbuffer.bind_geometry(&mut pass);
        let covered = pass.write(target);
        pass.raster(&[Attachment::Kept(covered)], None, |pass, bound| {
            self.pipeline.bind(pass, bound.all());
            pass.set_vertex_buffer(0, self.vertices.buffer().slice(..));
            pass.draw(0..2 * lines.len() as u32, 0..1);
        });
        covered
    }
}
