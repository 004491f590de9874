use geometry::{Aabb, Frustum};
use gpu::{Gpu, Raster, RasterDescription, Resource, Upload};
use model::Vertex;
use render_resources::{DEPTH_FORMAT, Frame};
use shader_lib::Shader;
use wgpu::{FrontFace, VertexBufferLayout, VertexStepMode};

use crate::Scene;

/// Which instances a view wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    All,
    ShadowCasters,
}

/// Draws the scene's meshes from one point of view, with one shader that imports `lib/scene.wesl`.
#[derive(Debug)]
pub struct MeshView {
    /// For plain instances, then for mirrored ones, whose triangles wind the other way.
    pipelines: [Raster; 2],
    /// `(batch, instance)`. A batch is a part, plus the number of parts if it is mirrored.
    seen: Vec<(u32, u32)>,
    /// Where each batch starts in `sorted`, and one more for the end.
    starts: Vec<u32>,
    sorted: Vec<u32>,
    /// `sorted`, read as a vertex buffer: `instance_index` does not include the first instance on every backend.
    instance_numbers: Upload,
}

impl MeshView {
    pub fn new(
        gpu: &Gpu,
        shader: &Shader,
        targets: &[Option<wgpu::ColorTargetState>],
        bias: wgpu::DepthBiasState,
    ) -> Self {
        let vertex = wgpu::vertex_attr_array![0 => Float32x3, 1 => Snorm16x2, 2 => Unorm8x4, 3 => Uint8x4, 4 => Unorm8x4, 5 => Uint32];
        let instance = wgpu::vertex_attr_array![6 => Uint32];
        let buffers = &[
            Some(VertexBufferLayout {
                array_stride: size_of::<Vertex>() as u64,
                step_mode: VertexStepMode::Vertex,
                attributes: &vertex,
            }),
            Some(VertexBufferLayout { array_stride: 4, step_mode: VertexStepMode::Instance, attributes: &instance }),
        ];
        let depth = wgpu::DepthStencilState {
            format: DEPTH_FORMAT,
            depth_write_enabled: Some(true),
            depth_compare: Some(wgpu::CompareFunction::Greater),
            stencil: Default::default(),
            bias,
        };
        let pipelines = [FrontFace::Ccw, FrontFace::Cw].map(|front_face| {
            let primitive =
                wgpu::PrimitiveState { front_face, cull_mode: Some(wgpu::Face::Back), ..Default::default() };
            Raster::new(gpu, shader, &RasterDescription { buffers, primitive, depth: Some(depth.clone()), targets })
        });
        let instance_numbers = Upload::new(gpu, "visible instances", wgpu::BufferUsages::VERTEX);
        Self { pipelines, seen: Vec::new(), starts: Vec::new(), sorted: Vec::new(), instance_numbers }
    }

    /// Finds what is in view, each at the coarsest level whose error is within `tolerance_m` of its bounds.
    pub fn cull(
        &mut self,
        gpu: &Gpu,
        scene: &Scene,
        frustum: &Frustum,
        selection: Selection,
        tolerance_m: impl Fn(Aabb) -> f32,
    ) {
        puffin::profile_scope!("cull and batch");
        self.seen.clear();
        self.starts.clear();
        self.starts.resize(scene.parts.len() * 2 + 1, 0);
        scene.cull(frustum, |index, placed| {
            if selection == Selection::All || placed.casts_shadow {
                let allowed = tolerance_m(placed.bounds) / placed.scale;
                let part = placed
                    .parts
                    .clone()
                    .rfind(|&part| scene.parts[part].error_m <= allowed)
                    .unwrap_or(placed.parts.start);
                let batch = part + usize::from(placed.is_mirrored) * scene.parts.len();
                self.starts[batch] += 1;
                self.seen.push((batch as u32, index));
            }
        });
        for batch in 1..self.starts.len() {
            self.starts[batch] += self.starts[batch - 1];
        }
        self.sorted.resize(self.seen.len(), 0);
        for &(batch, index) in &self.seen {
            self.starts[batch as usize] -= 1;
            self.sorted[self.starts[batch as usize] as usize] = index;
        }
        self.instance_numbers.write(gpu, &self.sorted);
    }

    /// Draws what the latest [`cull`](Self::cull) found.
    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>, frame: Frame<'_>, scene: &Scene, own: &[(&str, Resource<'_>)]) {
        let mut resources = frame.with(own);
        resources.extend(
            [("instances", &scene.instances), ("joints", &scene.joints), ("materials", &scene.materials)]
                .map(|(name, upload)| (name, upload.into())),
        );
        pass.set_vertex_buffer(0, scene.vertices.buffer().slice(..));
        pass.set_vertex_buffer(1, self.instance_numbers.buffer().slice(..));
        pass.set_index_buffer(scene.indices.buffer().slice(..), wgpu::IndexFormat::Uint32);
        for (side, pipeline) in self.pipelines.iter().enumerate() {
            let starts = &self.starts[side * scene.parts.len()..][..=scene.parts.len()];
            if starts.first() != starts.last() {
                pipeline.bind(pass, &resources);
            }
            for (part, batch) in scene.parts.iter().zip(starts.windows(2)).filter(|(_, batch)| batch[0] < batch[1]) {
                pass.draw_indexed(part.indices.clone(), part.first_vertex, batch[0]..batch[1]);
            }
        }
    }
}
