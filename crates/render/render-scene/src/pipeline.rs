use gpu::{Gpu, Raster, RasterDescription};
use render_resources::{DEPTH_FORMAT, ID_FORMAT};
use shader_lib::{Library, Shader};
use source_text::Fault;
use wgpu::{FrontFace, VertexBufferLayout, VertexStepMode};

/// The fixed state of a [`MeshPipeline`].
#[derive(Clone, Debug, Default)]
pub struct MeshPipelineDescription<'a> {
    pub targets: &'a [Option<wgpu::ColorTargetState>],
    pub bias: wgpu::DepthBiasState,
    /// It tests depth, but leaves it as it is.
    pub keeps_depth: bool,
    /// It draws with no depth attachment at all.
    pub lacks_depth: bool,
}

/// Draws meshes with a shader that imports `lib/scene.wesl`.
#[derive(Debug)]
pub struct MeshPipeline {
    /// For plain instances, then for mirrored ones, whose triangles wind the other way.
    pub(crate) sides: [Raster; 2],
}

impl MeshPipeline {
    pub fn new(gpu: &Gpu, shader: &Shader, description: &MeshPipelineDescription<'_>) -> Self {
        // A vertex buffer, because `instance_index` does not include the first instance on every backend.
        let attributes = &wgpu::vertex_attr_array![0 => Uint32];
        let buffers = &[Some(VertexBufferLayout { array_stride: 4, step_mode: VertexStepMode::Instance, attributes })];
        let depth = wgpu::DepthStencilState {
            format: DEPTH_FORMAT,
            depth_write_enabled: Some(!description.keeps_depth),
            depth_compare: Some(wgpu::CompareFunction::Greater),
            stencil: Default::default(),
            bias: description.bias,
        };
        let sides = [FrontFace::Ccw, FrontFace::Cw].map(|front_face| {
            let primitive =
                wgpu::PrimitiveState { front_face, cull_mode: Some(wgpu::Face::Back), ..Default::default() };
            Raster::new(
                gpu,
                shader,
                &RasterDescription {
                    buffers,
                    primitive,
                    depth: (!description.lacks_depth).then(|| depth.clone()),
                    targets: description.targets,
                },
            )
        });
        Self { sides }
    }

    /// One variant of the pipeline that writes depth and ids.
    pub fn visibility(gpu: &Gpu, shaders: &Library, flags: &[&str]) -> Result<Self, Fault> {
        let description = MeshPipelineDescription { targets: &[Some(ID_FORMAT.into())], ..Default::default() };
        Ok(Self::new(gpu, &shaders.compose("visibility", flags)?, &description))
    }
}
