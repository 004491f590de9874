//! Uncompressed pixels, and the filter that shrinks them.

use std::sync::LazyLock;

use geometry::Colour;
use glam::{UVec2, Vec4};
use rayon::prelude::*;

/// The table that turns light back into sRGB has this many steps, which tell the darkest bytes apart.
const LIGHT_STEPS: usize = 1 << 14;

static LIGHT_OF_SRGB: LazyLock<[f32; 256]> =
    LazyLock::new(|| std::array::from_fn(|byte| Colour([byte as u8; 3]).linear().x));

static SRGB_OF_LIGHT: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let encode = |step: usize| Colour::of_linear(glam::Vec3::splat(step as f32 / LIGHT_STEPS as f32)).0[0];
    (0..=LIGHT_STEPS).map(encode).collect()
});

/// How the bytes of a pixel's colour stand for values. Alpha is always linear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourSpace {
    Linear,
    Srgb,
}

impl ColourSpace {
    /// Returns the values, from 0 to 1, that a pixel stands for.
    pub fn decode(self, pixel: [u8; 4]) -> Vec4 {
        match self {
            Self::Linear => Vec4::from(pixel.map(f32::from)) / 255.0,
            Self::Srgb => {
                let table = &*LIGHT_OF_SRGB;
                let [red, green, blue, _] = pixel.map(|byte| table[usize::from(byte)]);
                Vec4::new(red, green, blue, f32::from(pixel[3]) / 255.0)
            }
        }
    }

    /// Returns the pixel that comes nearest to some values.
    pub fn encode(self, values: Vec4) -> [u8; 4] {
        let bytes = (values * 255.0 + 0.5).to_array().map(|value| value as u8);
        match self {
            Self::Linear => bytes,
            Self::Srgb => {
                let table = &*SRGB_OF_LIGHT;
                let steps = (values * LIGHT_STEPS as f32 + 0.5).to_array();
                let [red, green, blue, _] = steps.map(|step| table[(step as usize).min(LIGHT_STEPS)]);
                [red, green, blue, bytes[3]]
            }
        }
    }
}

/// An RGBA picture of at least one pixel. Its alpha is not multiplied in.
#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    size: UVec2,
    /// The pixels run row by row from the top.
    pixels: Vec<[u8; 4]>,
}

/// The pixels of a row or a column that one pixel of a smaller image covers, each with its weight.
type Footprint = Vec<(usize, f32)>;

fn footprints(from: u32, to: u32) -> Vec<Footprint> {
    let ratio = f64::from(from) / f64::from(to);
    let footprint = |index: u32| {
        let start = f64::from(index) * ratio;
        let end = (start + ratio).min(f64::from(from));
        let overlap = |pixel: usize| end.min(pixel as f64 + 1.0) - start.max(pixel as f64);
        (start as usize..end.ceil() as usize).map(|pixel| (pixel, (overlap(pixel) / ratio) as f32)).collect()
    };
    (0..to).map(footprint).collect()
}

impl Image {
    /// Takes four bytes for each pixel. Returns `None` if there are no pixels, or if their number does not fit `size`.
    pub fn from_rgba(size: UVec2, bytes: Vec<u8>) -> Option<Self> {
        let count = size.x as usize * size.y as usize;
        let fits = count > 0 && bytes.len() / 4 == count;
        fits.then(|| Self { size, pixels: bytes.as_chunks().0.to_vec() })
    }

    /// `pixel` is given a column and a row, on any thread.
    pub fn from_fn(size: UVec2, pixel: impl Fn(u32, u32) -> [u8; 4] + Sync) -> Self {
        let size = size.max(UVec2::ONE);
        let mut pixels = vec![[0; 4]; size.x as usize * size.y as usize];
        pixels.par_chunks_mut(size.x as usize).enumerate().for_each(|(row, pixels)| {
            for (column, slot) in (0..).zip(pixels) {
                *slot = pixel(column, row as u32);
            }
        });
        Self { size, pixels }
    }

    pub fn size(&self) -> UVec2 {
        self.size
    }

    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }

    pub fn pixels_mut(&mut self) -> &mut [[u8; 4]] {
        &mut self.pixels
    }

    /// Returns one pixel. Columns and rows wrap round.
    pub fn pixel(&self, column: u32, row: u32) -> [u8; 4] {
        let wrap = |index: u32, side: u32| if index < side { index } else { index % side } as usize;
        self.pixels[wrap(row, self.size.y) * self.size.x as usize + wrap(column, self.size.x)]
    }

    /// Returns the pixel that lies where the given one would if this image were stretched to `size`.
    pub fn stretched_pixel(&self, size: UVec2, column: u32, row: u32) -> [u8; 4] {
        let place = UVec2::new(column, row).as_u64vec2() * self.size.as_u64vec2() / size.as_u64vec2();
        self.pixel(place.x as u32, place.y as u32)
    }

    /// Returns a smaller image, each of whose pixels is the mean of the area that it covers.
    /// With `weighs_by_alpha`, the colours that hide in clear pixels do not seep into the others.
    pub(super) fn shrunk(&self, size: UVec2, space: ColourSpace, weighs_by_alpha: bool) -> Self {
        let columns = footprints(self.size.x, size.x);
        let rows = footprints(self.size.y, size.y);
        Self::from_fn(size, |column, row| {
            let mut colour_sum = Vec4::ZERO;
            let mut alpha = 0.0;
            for &(y, row_weight) in &rows[row as usize] {
                for &(x, column_weight) in &columns[column as usize] {
                    let values = space.decode(self.pixels[y * self.size.x as usize + x]);
                    let area = row_weight * column_weight;
                    // Clear pixels keep a little weight, so that a wholly clear area still has a colour.
                    let weight = if weighs_by_alpha { area * (values.w + 1e-3) } else { area };
                    colour_sum += values.with_w(1.0) * weight;
                    alpha += values.w * area;
                }
            }
            space.encode((colour_sum / colour_sum.w).with_w(alpha))
        })
    }
}
