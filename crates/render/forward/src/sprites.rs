use draw_list::{Sprite, SpriteShape};
use glam::Vec4;
use gpu::{Gpu, Quads, Raster};
use render_graph::{Graph, Texture};
use render_resources::{Frame, GBuffer, HDR_FORMAT};
use shader_lib::Library;
use source_text::Fault;

/// The world's sprites and then the screen's, in one draw. The world's fade where they meet the scene.
#[derive(Debug)]
pub struct SpritePass {
    order: Vec<(f32, u32)>,
    sprites: Quads<[Vec4; 4]>,
}

impl SpritePass {
    pub fn new(gpu: &Gpu, shaders: &Library) -> Result<Self, Fault> {
        let pipeline = Raster::blending_over(gpu, &shaders.compose("sprites", &[])?, HDR_FORMAT);
        Ok(Self { order: Vec::new(), sprites: Quads::new(gpu, "sprites", pipeline) })
    }

    /// Returns `picture` with the sprites on it.
    pub fn add<'a>(
        &'a mut self,
        graph: &mut Graph<'a>,
        frame: &Frame<'a>,
        gbuffer: GBuffer,
        picture: Texture,
    ) -> Texture {
        let (list, forward) = (frame.list, frame.list.viewpoint().forward());
        self.order.clear();
        self.order.extend(list.sprites.iter().map(|sprite| forward.dot(sprite.centre)).zip(0..));
        crate::sort_far_to_near(&mut self.order);
        let in_world = self.order.iter().map(|&(_, index)| record(&list.sprites[index as usize], false));
        if !self.sprites.fill(frame.gpu, in_world.chain(list.screen_sprites.iter().map(|sprite| record(sprite, true))))
        {
            return picture;
        }
        let mut pass = graph.pass("sprites");
        gbuffer.bind_geometry(&mut pass);
        pass.blend(&self.sprites, picture)
    }
}

/// The twin of `Sprite` in `shaders/sprites.wesl`.
fn record(sprite: &Sprite, is_on_screen: bool) -> [Vec4; 4] {
    let (shape, image) = match sprite.shape {
        SpriteShape::Border => (1.0, 0),
        SpriteShape::Image(texture) => (2.0, texture.0),
        _ => (0.0, 0),
    };
    [
        sprite.centre.extend(shape),
        sprite.right.extend(image as f32),
        sprite.up.extend(is_on_screen.into()),
        sprite.colour,
    ]
}
