//! Marks laid on whatever ground the G-buffer holds, so that they follow slopes and never float or sink.

use geometry::plan;
use glam::Vec4;
use gpu::{Gpu, Raster, Upload};
use render_graph::{Attachment, Graph, Texture};
use render_resources::{Frame, GBuffer, HDR_FORMAT};
use shader_lib::Library;
use source_text::Fault;

#[derive(Debug)]
pub struct DecalPass {
    pipeline: Raster,
    /// Each is the twin of `Mark` in `shaders/ground_marks.wesl`.
    records: Vec<[Vec4; 4]>,
    marks: Upload,
}

impl DecalPass {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        Ok(Self {
            pipeline: Raster::blending_over(gpu, &shaders.compose("ground_marks", &[])?, HDR_FORMAT),
            records: Vec::new(),
            marks: Upload::new(gpu, "ground marks", wgpu::BufferUsages::STORAGE),
        })
    }

    /// Returns `picture` with the marks on it.
    pub fn add<'a>(
        &'a mut self,
        graph: &mut Graph<'a>,
        frame: Frame<'a>,
        gbuffer: GBuffer,
        picture: Texture,
    ) -> Texture {
        if frame.list.ground_marks.is_empty() {
            return picture;
        }
        let mut pass = graph.pass("decals");
        pass.read(gbuffer.depth);
        pass.read(gbuffer.normal);
        let marked = pass.write(picture);
        pass.raster(&[Attachment::Kept(marked)], None, move |pass, resources| {
            self.records.clear();
            self.records.extend(frame.list.ground_marks.iter().map(|mark| {
                [
                    plan::lift(mark.shape.apex, mark.y).extend(mark.shape.radius),
                    mark.colour.extend(mark.fill),
                    mark.rim_colour.extend(mark.shape.half_angle_radians),
                    mark.shape.direction.extend(0.0).extend(0.0),
                ]
            }));
            self.marks.write(frame.gpu, &self.records);
            let own = [
                ("marks", (&self.marks).into()),
                ("depth_texture", resources.get(gbuffer.depth)),
                ("normal_texture", resources.get(gbuffer.normal)),
            ];
            self.pipeline.bind(pass, &frame.with(&own));
            pass.draw(0..6 * self.records.len() as u32, 0..1);
        });
        marked
    }
}
