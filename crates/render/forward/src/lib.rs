//! Transparent sprites, drawn far to near over the lit picture in one draw. They fade where they meet the scene.

use glam::Vec4;
use gpu::{Gpu, Raster, Upload};
use render_graph::{Attachment, Graph, Texture};
use render_resources::{Frame, HDR_FORMAT};
use shader_lib::Library;
use source_text::Fault;

#[derive(Debug)]
pub struct SpritePass {
    pipeline: Raster,
    /// Distance along the camera's axis, and index.
    order: Vec<(f32, usize)>,
    /// Each is the twin of `Sprite` in `shaders/sprites.wesl`.
    records: Vec<[Vec4; 4]>,
    sprites: Upload,
}

impl SpritePass {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        Ok(Self {
            pipeline: Raster::blending_over(gpu, &shaders.compose("sprites", &[])?, HDR_FORMAT),
            order: Vec::new(),
            records: Vec::new(),
            sprites: Upload::new(gpu, "sprites", wgpu::BufferUsages::STORAGE),
        })
    }

    /// Returns `picture` with the sprites on it.
    pub fn add<'a>(&'a mut self, graph: &mut Graph<'a>, frame: Frame<'a>, depth: Texture, picture: Texture) -> Texture {
        if frame.list.sprites.is_empty() {
            return picture;
        }
        let mut pass = graph.pass("sprites");
        pass.read(depth);
        let covered = pass.write(picture);
        pass.raster(&[Attachment::Kept(covered)], None, move |pass, resources| {
            self.upload(frame);
            self.pipeline.bind(
                pass,
                &frame.with(&[("sprites", (&self.sprites).into()), ("depth_texture", resources.get(depth))]),
            );
            pass.draw(0..6 * self.records.len() as u32, 0..1);
        });
        covered
    }

    fn upload(&mut self, frame: Frame<'_>) {
        let (sprites, forward) = (&frame.list.sprites, frame.list.camera.forward());
        self.order.clear();
        self.order.extend(sprites.iter().map(|sprite| forward.dot(sprite.centre)).zip(0..));
        self.order.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        self.records.clear();
        self.records.extend(self.order.iter().map(|&(_, index)| &sprites[index]).map(|sprite| {
            let shape = f32::from(sprite.shape as u8);
            [
                sprite.centre.extend(shape),
                sprite.right.extend(sprite.age),
                sprite.up.extend(sprite.variation),
                sprite.colour,
            ]
        }));
        self.sprites.write(frame.gpu, &self.records);
    }
}
