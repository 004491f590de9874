//! PNG and JPEG files, at any size.

use geometry::Colour;
use glam::{UVec2, Vec2, Vec4};
use image::RgbaImage;
use model::Texture;
use rayon::prelude::*;
use source_text::Fault;

/// Of a square. Any shape with no more pixels will do.
const LARGEST_SIDE: u32 = 8192;

pub(crate) fn to_srgb(light: f32) -> f32 {
    if light <= 0.003_130_8 { light * 12.92 } else { 1.055 * libm::powf(light, 1.0 / 2.4) - 0.055 }
}

pub(crate) fn bytes(value: Vec4) -> [u8; 4] {
    value.to_array().map(|channel| (channel * 255.0 + 0.5) as u8)
}

pub(crate) struct Picture {
    image: RgbaImage,
    /// What each byte of colour stands for.
    values: [f32; 256],
}

impl Picture {
    pub(crate) fn decode(file: &[u8], is_srgb: bool) -> Result<Self, Fault> {
        let broken = |error: &dyn std::error::Error| Fault::new(format!("is not a whole PNG or JPEG image: {error}"));
        let open =
            || image::ImageReader::new(std::io::Cursor::new(file)).with_guessed_format().map_err(|it| broken(&it));
        let (width, height) = open()?.into_dimensions().map_err(|error| broken(&error))?;
        if u64::from(width) * u64::from(height) > u64::from(LARGEST_SIDE).pow(2) {
            let most = format!("as many as {LARGEST_SIDE}x{LARGEST_SIDE}");
            return Err(Fault::new(format!("has {width}x{height} pixels, and an image may have {most}")));
        }
        let image = open()?.decode().map_err(|error| broken(&error))?;
        let value = |byte: usize| if is_srgb { Colour([byte as u8; 3]).linear().x } else { byte as f32 / 255.0 };
        Ok(Self { image: image.into_rgba8(), values: std::array::from_fn(value) })
    }

    /// The mean over a box, both in shares of the image, that is at least a pixel large and is cut off at the edges.
    pub(crate) fn mean(&self, centre: Vec2, size: Vec2) -> Vec4 {
        let pixels = UVec2::from(self.image.dimensions()).as_vec2();
        let half = (size * pixels).max(Vec2::ONE) * 0.5;
        let (from, to) = ((centre * pixels - half).max(Vec2::ZERO), (centre * pixels + half).min(pixels));
        let overlap = |at: u32, from: f32, to: f32| to.min(at as f32 + 1.0) - from.max(at as f32);
        let (mut sum, mut total) = (Vec4::ZERO, 0.0);
        for row in from.y as u32..(to.y.ceil() as u32).min(self.image.height()) {
            for column in from.x as u32..(to.x.ceil() as u32).min(self.image.width()) {
                let [colour @ .., alpha] = self.image.get_pixel(column, row).0;
                let [red, green, blue] = colour.map(|byte| self.values[usize::from(byte)]);
                let weight = overlap(row, from.y, to.y) * overlap(column, from.x, to.x);
                sum += Vec4::new(red, green, blue, f32::from(alpha) / 255.0) * weight;
                total += weight;
            }
        }
        sum / total.max(1e-9)
    }
}

/// Resamples a PNG or JPEG image of any size.
pub fn texture_from_image(file: &[u8], is_srgb: bool) -> Result<Texture, Fault> {
    puffin::profile_function!();
    let (picture, side) = (Picture::decode(file, is_srgb)?, Texture::SIDE);
    let size = Vec2::splat(1.0 / side as f32);
    let texel = |at: u32| {
        let mean = picture.mean((UVec2::new(at % side, at / side).as_vec2() + 0.5) * size, size);
        bytes(if is_srgb { mean.truncate().map(to_srgb).extend(mean.w) } else { mean })
    };
    let texels: Vec<[u8; 4]> = (0..side * side).into_par_iter().map(texel).collect();
    Ok(Texture::from_fn(is_srgb, |column, row| texels[(row * side + column) as usize]))
}
