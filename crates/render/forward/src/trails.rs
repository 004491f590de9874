use glam::Vec4;
use gpu::{Gpu, Quads, Raster};
use render_graph::{Graph, Texture};
use render_resources::{Frame, GBuffer, HDR_FORMAT};
use shader_lib::Library;
use source_text::Fault;

/// The ribbons behind weapons. They mostly add light, so they are not sorted.
#[derive(Debug)]
pub struct TrailPass {
    /// Each is the twin of `Segment` in `shaders/trails.wesl`.
    segments: Quads<[Vec4; 5]>,
}

impl TrailPass {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        Ok(Self {
            segments: Quads::new(
                gpu,
                "segments",
                Raster::blending_over(gpu, &shaders.compose("trails", &[])?, HDR_FORMAT),
            ),
        })
    }

    /// Returns `picture` with the trails on it.
    pub fn add<'a>(
        &'a mut self,
        graph: &mut Graph<'a>,
        frame: &Frame<'a>,
        gbuffer: GBuffer,
        picture: Texture,
    ) -> Texture {
        let records = frame.list.trails.iter().map(|segment| {
            let [older, newer] = segment.edges.map(|edge| [edge.root.extend(edge.age), edge.tip.extend(edge.age)]);
            [older[0], older[1], newer[0], newer[1], segment.colour.extend(0.0)]
        });
        if !self.segments.fill(frame.gpu, records) {
            return picture;
        }
        let mut pass = graph.pass("trails");
        gbuffer.bind_geometry(&mut pass);
        pass.blend(&self.segments, picture)
    }
}
