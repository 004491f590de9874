//! One level of a texture, stored as the GPU's atlas takes it.

use glam::UVec2;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::Image;

const BLOCK_SIDE: u32 = Mip::BLOCK_SIDE;
const BC7_BLOCK_BYTES: usize = 16;

/// How texels are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TexelFormat {
    Rgba8,
    Bc7,
}

/// A mip carries an *apron*: its first column and row again after its last. Filtering can then wrap round although the
/// mip lies among others in an atlas. With that apron it is padded to whole blocks of four by four texels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mip {
    size: UVec2,
    format: TexelFormat,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

fn padded(size: UVec2) -> UVec2 {
    size.map(|side| (side + 1).next_multiple_of(BLOCK_SIDE))
}

fn compress(size: UVec2, texel: impl Fn(u32, u32) -> [u8; 4] + Sync) -> Vec<u8> {
    let blocks = size / BLOCK_SIDE;
    let row_bytes = blocks.x as usize * BC7_BLOCK_BYTES;
    let mut bytes = vec![0; row_bytes * blocks.y as usize];
    bytes.par_chunks_mut(row_bytes).enumerate().for_each(|(row, compressed)| {
        let top = row as u32 * BLOCK_SIDE;
        let block = |column: u32| -> [[u8; 4]; 16] {
            std::array::from_fn(|at| texel(column * BLOCK_SIDE + at as u32 % BLOCK_SIDE, top + at as u32 / BLOCK_SIDE))
        };
        let texels: Vec<_> = (0..blocks.x).map(block).collect();
        let effort = ctt_bc7f::bindings::cPackBC7FlagDefault;
        ctt_bc7f::compress_blocks_into(bytemuck::cast_slice(&texels), compressed, effort);
    });
    bytes
}

impl Mip {
    /// Texels are compressed in squares of this side.
    pub const BLOCK_SIDE: u32 = 4;

    pub(super) fn new(image: &Image, format: TexelFormat) -> Self {
        let size = image.size();
        let texel = |column: u32, row: u32| image.pixel(column.min(size.x), row.min(size.y));
        let bytes = match format {
            TexelFormat::Rgba8 => Image::from_fn(padded(size), texel).pixels().as_flattened().to_vec(),
            TexelFormat::Bc7 => compress(padded(size), texel),
        };
        Self { size, format, bytes }
    }

    /// Returns its size without the apron.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// Returns the size that [`bytes`](Self::bytes) has.
    pub fn padded_size(&self) -> UVec2 {
        padded(self.size)
    }

    pub fn format(&self) -> TexelFormat {
        self.format
    }

    /// Returns its texels or its blocks, row by row from the top.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Returns the same texels as [`TexelFormat::Rgba8`].
    pub fn decompressed(&self) -> Self {
        if self.format == TexelFormat::Rgba8 {
            return self.clone();
        }
        let size = self.padded_size();
        let pitch = size.x as usize * 4;
        let mut bytes = vec![0; pitch * size.y as usize];
        let block_rows = self.bytes.par_chunks((size.x / BLOCK_SIDE) as usize * BC7_BLOCK_BYTES);
        bytes.par_chunks_mut(pitch * BLOCK_SIDE as usize).zip(block_rows).for_each(|(texels, blocks)| {
            for (column, block) in blocks.chunks_exact(BC7_BLOCK_BYTES).enumerate() {
                bcdec_rs::bc7(block, &mut texels[column * BLOCK_SIDE as usize * 4..], pitch);
            }
        });
        Self { size: self.size, format: TexelFormat::Rgba8, bytes }
    }

    /// Returns its texels without the apron.
    pub fn to_image(&self) -> Image {
        let plain = self.decompressed();
        let texels = plain.bytes.as_chunks().0;
        let width = self.padded_size().x as usize;
        Image::from_fn(self.size, |column, row| texels[row as usize * width + column as usize])
    }
}
