//! Textures of any size and proportions, with their mips, block-compressed.

mod coverage;
mod image;
mod mip;

use glam::UVec2;
pub use image::{ColourSpace, Image};
pub use mip::{Mip, TexelFormat};
use serde::{Deserialize, Serialize};

/// An image with no more pixels is not compressed. It may be a palette, where no two neighbours are alike.
const MAX_UNCOMPRESSED_PIXELS: u32 = 256 * 256;
/// Pixel art is kept exact up to this many pixels.
const MAX_PIXEL_ART_PIXELS: u32 = 1024 * 1024;

/// What an image's alpha is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AlphaUse {
    Ignored,
    Blended,
    /// Texels below this alpha are cut out.
    Cutoff(f32),
}

/// How an image will be used, which decides how it is filtered and stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextureUse {
    pub space: ColourSpace,
    pub alpha: AlphaUse,
    /// Whether each texel is shown as a sharp square.
    pub is_pixel_art: bool,
}

impl TextureUse {
    /// An opaque picture.
    pub const COLOUR: Self = Self { space: ColourSpace::Srgb, alpha: AlphaUse::Ignored, is_pixel_art: false };
    /// A picture with alpha.
    pub const SPRITE: Self = Self { alpha: AlphaUse::Blended, ..Self::COLOUR };
    /// Normals, roughness or heights.
    pub const DATA: Self = Self { space: ColourSpace::Linear, ..Self::COLOUR };

    fn format_for(self, size: UVec2) -> TexelFormat {
        let max_exact = if self.is_pixel_art { MAX_PIXEL_ART_PIXELS } else { MAX_UNCOMPRESSED_PIXELS };
        if size.element_product() <= max_exact { TexelFormat::Rgba8 } else { TexelFormat::Bc7 }
    }
}

/// An image with all its mips, down to one texel. They all have one format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Texture {
    mips: Vec<Mip>,
}

impl Texture {
    /// A larger image is shrunk to this, and keeps its proportions.
    pub const MAX_SIDE: u32 = 4096;

    pub fn new(mut image: Image, usage: TextureUse) -> Self {
        let has_alpha = usage.alpha != AlphaUse::Ignored;
        if !has_alpha {
            image.pixels_mut().iter_mut().for_each(|pixel| pixel[3] = 255);
        }
        let longest = image.size().max_element();
        if longest > Self::MAX_SIDE {
            let size = (image.size().as_dvec2() * f64::from(Self::MAX_SIDE) / f64::from(longest)).round();
            image = image.shrunk(size.as_uvec2().max(UVec2::ONE), usage.space, has_alpha);
        }
        let format = usage.format_for(image.size());
        let cutout = match usage.alpha {
            AlphaUse::Cutoff(cutoff) if cutoff > 0.0 && cutoff <= 1.0 => {
                Some((cutoff, coverage::measure(&image, cutoff)))
            }
            _ => None,
        };

        let mut mips = vec![Mip::new(&image, format)];
        while image.size() != UVec2::ONE {
            image = image.shrunk((image.size() / 2).max(UVec2::ONE), usage.space, has_alpha);
            let mut stored = image.clone();
            if let Some((cutoff, coverage)) = cutout {
                coverage::restore(&mut stored, cutoff, coverage);
            }
            mips.push(Mip::new(&stored, format));
        }
        Self { mips }
    }

    /// Returns magenta checks, which stand for a texture that is missing.
    pub fn placeholder() -> Self {
        const SIDE: u32 = 64;
        let is_even = |column: u32, row: u32| (column * 4 / SIDE + row * 4 / SIDE).is_multiple_of(2);
        let check = |column, row| if is_even(column, row) { [255, 0, 255, 255] } else { [30, 30, 30, 255] };
        Self::new(Image::from_fn(UVec2::splat(SIDE), check), TextureUse::COLOUR)
    }

    pub fn size(&self) -> UVec2 {
        self.mips[0].size()
    }

    /// Returns the mips, largest first. Each is half the size of the one before, rounded down.
    pub fn mips(&self) -> &[Mip] {
        &self.mips
    }

    /// Returns the largest mip, decompressed.
    pub fn to_image(&self) -> Image {
        self.mips[0].to_image()
    }
}

#[cfg(test)]
mod tests;
