use draw_list::DecalKind;
use glam::Vec4;
use gpu::{Gpu, Upload};
use gpu_tiles::Tiles;
use render_graph::Graph;
use render_resources::{Frame, GBuffer};
use shader_lib::Library;
use source_text::Fault;

/// Stains, scorches and shade, in the G-buffer.
#[derive(Debug)]
pub struct DecalPass {
    /// Each is the twin of `Decal` in `shaders/decals.wesl`.
    records: Vec<[Vec4; 3]>,
    decals: Upload,
    tiles: Tiles,
}

impl DecalPass {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        let decals = Upload::new(gpu, "decals", wgpu::BufferUsages::STORAGE);
        Ok(Self { records: Vec::new(), decals, tiles: Tiles::new(gpu, shaders, "decals")? })
    }

    /// Returns `gbuffer` with the decals in it.
    pub fn add<'a>(&'a mut self, graph: &mut Graph<'a>, frame: &Frame<'a>, gbuffer: GBuffer) -> GBuffer {
        let seen = frame
            .list
            .decals
            .iter()
            .filter(|decal| frame.frustum.touches_sphere(decal.centre, decal.radius_m * 1.5 + 0.5));
        let records = seen.map(|decal| {
            let is = |kind| f32::from(decal.kind == kind);
            let pattern = Vec4::new(decal.variation, is(DecalKind::Scorch), is(DecalKind::Shade), 0.0);
            [decal.centre.extend(decal.radius_m), decal.colour.extend(decal.opacity), pattern]
        });
        self.records.clear();
        self.records.extend(records);
        if self.records.is_empty() {
            return gbuffer;
        }
        self.decals.write(frame.gpu, &self.records);
        let mut pass = graph.pass("decals");
        gbuffer.bind(&mut pass);
        pass.offer("decals", &self.decals);
        let stained = GBuffer::create(&mut pass, frame.size, gbuffer.depth, gbuffer.ids);
        self.tiles.lay(frame.gpu, pass, frame.size, self.records.len() as u32);
        stained
    }
}
