use geometry::{Spread, plan};
use glam::Vec4;
use gpu::{Gpu, Quads, Raster};
use render_graph::{Graph, Texture};
use render_resources::{Frame, GBuffer, HDR_FORMAT};
use shader_lib::Library;
use source_text::Fault;

/// Each pixel of a mark looks at this many others.
const MOST_MERGED: usize = 32;

/// Glowing marks, over the lit picture.
#[derive(Debug)]
pub struct MarkPass {
    /// Each is the twin of `Mark` in `shaders/ground_marks.wesl`.
    marks: Quads<[Vec4; 5]>,
}

impl MarkPass {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        Ok(Self {
            marks: Quads::new(
                gpu,
                "marks",
                Raster::blending_over(gpu, &shaders.compose("ground_marks", &[])?, HDR_FORMAT),
            ),
        })
    }

    /// Returns `picture` with the marks on it.
    pub fn add<'a>(
        &'a mut self,
        graph: &mut Graph<'a>,
        frame: &Frame<'a>,
        gbuffer: GBuffer,
        picture: Texture,
    ) -> Texture {
        let records = frame.list.ground_marks.iter().map(|mark| {
            let (half_angle, half_width) = match mark.shape.spread {
                Spread::Sector { half_angle_radians } => (half_angle_radians, 0.0),
                Spread::Lane { half_width } => (0.0, half_width),
            };
            [
                plan::lift(mark.shape.origin, mark.y).extend(mark.shape.reach),
                mark.colour.extend(mark.fill),
                mark.rim_colour.extend(half_angle),
                mark.shape.direction.extend(mark.shape.inner).extend(half_width),
                Vec4::splat(frame.list.ground_marks.len().min(MOST_MERGED) as f32),
            ]
        });
        if !self.marks.fill(frame.gpu, records) {
            return picture;
        }
        let mut pass = graph.pass("ground-marks");
        gbuffer.bind(&mut pass);
        pass.blend(&self.marks, picture)
    }
}
