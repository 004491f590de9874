//! Meshes that fly apart, one solid pyramid for each triangle. They go into the G-buffer, and are lit like the rest.
//!
//! It keeps nothing between frames: a piece's place is a function of the time.

use bytemuck::{Pod, Zeroable};
use glam::Vec3;
use gpu::{Gpu, Raster, RasterDescription, Upload};
use render_graph::{Attachment, Graph};
use render_resources::{DEPTH_FORMAT, Frame, GBuffer, ID_FORMAT};
use render_scene::Scene;
use shader_lib::Library;
use source_text::Fault;

const VERTICES_PER_PIECE: u32 = 12;
/// The closed form of a flight divides by the drag.
const LEAST_DRAG: f32 = 0.05;
/// No piece is thrown faster than this many times the force and the push.
const FASTEST: f32 = 2.8;

/// The twin of `Shattering` in `shaders/shatter.wesl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
struct Record {
    centre: Vec3,
    seconds: f32,
    push: Vec3,
    force: f32,
    gravity: f32,
    drag: f32,
    life: f32,
    floor: f32,
    along_normals: u32,
    instance: u32,
    first_triangle: u32,
    before: u32,
}

#[derive(Debug)]
pub struct ShatterPass {
    pipeline: Raster,
    records: Vec<Record>,
    upload: Upload,
}

impl ShatterPass {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        let description = RasterDescription {
            primitive: wgpu::PrimitiveState { cull_mode: Some(wgpu::Face::Back), ..Default::default() },
            depth: Some(wgpu::DepthStencilState {
                format: DEPTH_FORMAT,
                depth_write_enabled: Some(true),
                depth_compare: Some(wgpu::CompareFunction::Greater),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            targets: &[GBuffer::FORMAT, GBuffer::FORMAT, GBuffer::FORMAT, ID_FORMAT].map(|format| Some(format.into())),
            ..Default::default()
        };
        let pipeline = Raster::new(gpu, &shaders.compose("shatter", &[])?, &description);
        Ok(Self { pipeline, records: Vec::new(), upload: Upload::new(gpu, "shatterings", wgpu::BufferUsages::STORAGE) })
    }

    /// Returns `gbuffer` with the pieces in it.
    pub fn add<'a>(&'a mut self, graph: &mut Graph<'a>, frame: &Frame<'a>, scene: &Scene, gbuffer: GBuffer) -> GBuffer {
        let mut pieces = 0;
        self.records.clear();
        for ((number, placed), shattering) in scene.shattering().zip(&frame.list.shatterings) {
            let (how, seconds) = (shattering.how, shattering.seconds.max(0.0));
            let mut reach = placed.bounds.grown((how.force.0 + shattering.push.length()) * FASTEST * seconds + 0.2);
            reach.min.y = reach.min.y.min(shattering.floor);
            if seconds < how.seconds.0 && frame.frustum.touches_box(reach) {
                let triangles = scene.triangles_of(placed, how.pieces);
                self.records.push(Record {
                    centre: placed.bounds.centre(),
                    seconds,
                    push: shattering.push,
                    force: how.force.0,
                    gravity: how.gravity.0,
                    drag: how.drag.0.max(LEAST_DRAG),
                    life: how.seconds.0,
                    floor: shattering.floor,
                    along_normals: how.along_normals.into(),
                    instance: number,
                    first_triangle: triangles.start,
                    before: pieces,
                });
                pieces += triangles.len() as u32;
            }
        }
        if pieces == 0 {
            return gbuffer;
        }
        self.records.push(Record { before: u32::MAX, ..Record::zeroed() });
        self.upload.write(frame.gpu, &self.records);

        let (Self { pipeline, upload, .. }, mut pass) = (&*self, graph.pass("shatter"));
        pass.offer("shatterings", upload);
        let [albedo, normal, emission, ids, depth] =
            [gbuffer.albedo, gbuffer.normal, gbuffer.emission, gbuffer.ids, gbuffer.depth]
                .map(|texture| pass.write(texture));
        pass.raster(
            &[albedo, normal, emission, ids].map(Attachment::Kept),
            Some(Attachment::Kept(depth)),
            move |pass, bound| {
                pipeline.bind(pass, bound.all());
                pass.draw(0..pieces * VERTICES_PER_PIECE, 0..1);
            },
        );
        GBuffer { albedo, normal, emission, depth, ids }
    }
}
