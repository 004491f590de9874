//! The HUD's frames and icons: models, each drawn to a picture once for the size of the window.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{Color32, ColorImage, Context, Painter, Pos2, Rect, TextureHandle, TextureOptions, pos2, vec2};
use glam::{Affine3A, Vec3};
use model::Mesh;

const POINTS_PER_METRE: f32 = 100.0;

/// With the pixels that it covers about the origin.
type Picture = (TextureHandle, Rect);

#[derive(Default)]
pub(crate) struct Art {
    /// Each with its picture, once it has one.
    pieces: BTreeMap<String, (Arc<Mesh>, Option<Picture>)>,
    /// What the pictures belong to, and their pixels to a point.
    made_for: Option<(Context, f32)>,
}

impl Art {
    pub(crate) fn new<'a>(meshes: impl Iterator<Item = (&'a str, Arc<Mesh>)>) -> Self {
        Self { pieces: meshes.map(|(name, mesh)| (name.to_owned(), (mesh, None))).collect(), made_for: None }
    }

    /// Paints a model with its origin at `at`. One that is not there is left out.
    pub(crate) fn paint(&mut self, painter: &Painter, name: &str, at: Pos2) {
        let (context, scale) = (painter.ctx(), painter.pixels_per_point());
        if self.made_for.as_ref().is_none_or(|made_for| (&made_for.0, made_for.1) != (context, scale)) {
            self.made_for = Some((context.clone(), scale));
            self.pieces.values_mut().for_each(|(_, picture)| *picture = None);
        }
        let Some((mesh, picture)) = self.pieces.get_mut(name) else { return };
        let (texture, pixels) = picture.get_or_insert_with(|| {
            let drawn = portrait::draw(mesh, &Affine3A::from_scale(Vec3::splat(scale * POINTS_PER_METRE)));
            let colours = drawn
                .pixels
                .iter()
                .map(|&[red, green, blue, alpha]| Color32::from_rgba_premultiplied(red, green, blue, alpha));
            let image = ColorImage::new(drawn.size.to_array().map(|side| side as usize), colours.collect());
            let pixels = Rect::from_min_size(
                pos2(drawn.corner.x, drawn.corner.y),
                vec2(drawn.size.x as f32, drawn.size.y as f32),
            );
            (context.load_texture(name, image, TextureOptions::LINEAR), pixels)
        });
        // On whole pixels, so that it stays sharp.
        let (rect, whole) =
            (pixels.translate((at.to_vec2() * scale).round()) / scale, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)));
        painter.image(texture.id(), rect.translate(vec2(0.0, 2.0)), whole, Color32::from_black_alpha(150));
        painter.image(texture.id(), rect, whole, Color32::WHITE);
    }
}
