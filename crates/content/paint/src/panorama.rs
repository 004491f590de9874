//! Reads an image by areas, as the texels of a cube map cover a panorama.

use glam::{Vec2, Vec4};
use model::{ColourSpace, Image};

/// Returns the mean light over a box, whose centre and size are fractions of the image.
/// The box is at least a pixel large, and is cut off at the edges.
pub(crate) fn mean(image: &Image, centre: Vec2, size: Vec2) -> Vec4 {
    let pixels = image.size().as_vec2();
    let half = (size * pixels).max(Vec2::ONE) * 0.5;
    let from = (centre * pixels - half).max(Vec2::ZERO);
    let to = (centre * pixels + half).min(pixels);
    let overlap = |at: u32, from: f32, to: f32| to.min(at as f32 + 1.0) - from.max(at as f32);
    let mut sum = Vec4::ZERO;
    let mut total = 0.0;
    for row in from.y as u32..to.y.ceil() as u32 {
        for column in from.x as u32..to.x.ceil() as u32 {
            let weight = overlap(row, from.y, to.y) * overlap(column, from.x, to.x);
            sum += ColourSpace::Srgb.decode(image.pixel(column, row)) * weight;
            total += weight;
        }
    }
    sum / total.max(1e-9)
}
