use gpu::{Gpu, Raster, RasterDescription};
use render_resources::{DEPTH_FORMAT, ID_FORMAT};
use shader_lib::{Library, Shader};
use source_text::Fault;
use wgpu::{Face, VertexBufferLayout, VertexStepMode};

/// The fixed state of a [`MeshPipeline`].
#[derive(Clone, Debug, Default)]
pub struct MeshPipelineDescription<'a> {
    pub targets: &'a [Option<wgpu::ColorTargetState>],
    pub bias: wgpu::DepthBiasState,
    /// It tests depth, but leaves it as it is.
    pub keeps_depth: bool,
    /// It draws with no depth attachment at all.
    pub lacks_depth: bool,
    /// Its fragment stage runs although it has no targets, in order to discard.
    pub discards: bool,
}

/// Draws meshes with a shader that imports `lib/scene.wesl`.
#[derive(Debug)]
pub struct MeshPipeline {
    /// These go by [`Sides`]. A pipeline that writes no depth lacks the last, and draws the two sides in turn.
    pub(crate) by_sides: Vec<Raster>,
}

/// Which triangles a pipeline draws, by how they wind on the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Sides {
    CounterClockwise,
    Clockwise,
    Both,
}

impl Sides {
    pub(crate) const COUNT: u8 = 3;

    /// The fronts of a mirrored instance wind the other way.
    pub(crate) fn fronts(is_mirrored: bool) -> Self {
        if is_mirrored { Self::Clockwise } else { Self::CounterClockwise }
    }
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
        let build = |cull_mode: Option<Face>| {
            let raster = RasterDescription {
                buffers,
                primitive: wgpu::PrimitiveState { cull_mode, ..Default::default() },
                depth: (!description.lacks_depth).then(|| depth.clone()),
                targets: description.targets,
                discards: description.discards,
            };
            Raster::new(gpu, shader, &raster)
        };
        let mut by_sides = vec![build(Some(Face::Back)), build(Some(Face::Front))];
        if !description.keeps_depth && !description.lacks_depth {
            by_sides.push(build(None));
        }
        Self { by_sides }
    }

    /// One variant of the pipeline that writes depth and ids.
    pub fn visibility(gpu: &Gpu, shaders: &Library, flags: &[&str]) -> Result<Self, Fault> {
        let description = MeshPipelineDescription { targets: &[Some(ID_FORMAT.into())], ..Default::default() };
        Ok(Self::new(gpu, &shaders.compose("visibility", flags)?, &description))
    }
}
