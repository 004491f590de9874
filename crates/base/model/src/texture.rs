use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// A square RGBA image with all its mips. All are one size, so that they can be layers of one array.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Texture {
    /// Largest first, each row by row from the top.
    mips: Vec<Vec<u8>>,
}

impl Texture {
    pub const SIDE: u32 = 512;
    pub const MIPS: u32 = Self::SIDE.ilog2() + 1;

    /// `texel` is given a column and a row. The colours of an `is_srgb` image are averaged as light.
    pub fn from_fn(is_srgb: bool, mut texel: impl FnMut(u32, u32) -> [u8; 4]) -> Self {
        let mut mips = vec![
            (0..Self::SIDE * Self::SIDE).flat_map(|at| texel(at % Self::SIDE, at / Self::SIDE)).collect::<Vec<u8>>(),
        ];
        for side in (1..Self::MIPS).map(|mip| (Self::SIDE >> mip) as usize) {
            let larger = &mips[mips.len() - 1];
            let shrink = |at: usize| {
                let (channel, first) = (at % 4, (at / 4 / side * side * 4 + at / 4 % side * 2) * 4);
                let four = [0, 4, side * 8, side * 8 + 4].map(|offset| f32::from(larger[first + offset + channel]));
                // Squaring is near enough to sRGB for an average.
                let mean = if is_srgb && channel < 3 {
                    (four.map(|x| x * x).iter().sum::<f32>() / 4.0).sqrt()
                } else {
                    four.iter().sum::<f32>() / 4.0
                };
                mean.round() as u8
            };
            mips.push((0..side * side * 4).map(shrink).collect());
        }
        Self { mips }
    }

    /// Magenta checks, which stand for one that is missing.
    pub fn placeholder() -> Self {
        let is_even = |x: u32, y: u32| (x * 4 / Self::SIDE + y * 4 / Self::SIDE).is_multiple_of(2);
        Self::from_fn(true, |x, y| if is_even(x, y) { [255, 0, 255, 255] } else { [30, 30, 30, 255] })
    }

    /// Of the largest mip. Columns and rows wrap round.
    pub fn texel(&self, column: u32, row: u32) -> [u8; 4] {
        self.mips[0].as_chunks().0[(row % Self::SIDE * Self::SIDE + column % Self::SIDE) as usize]
    }

    pub fn mips(&self) -> &[Vec<u8>] {
        &self.mips
    }
}

/// Light from every direction, blurred more in each mip: as a mirror sees it in the first,
/// for a roughness of `mip / (MIPS - 2)` in the next ones, and as a matte surface does in the last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CubeMap {
    /// Each holds the faces +X, -X, +Y, -Y, +Z and -Z, row by row. Linear.
    mips: Vec<Vec<Vec3>>,
}

impl CubeMap {
    pub const SIDE: u32 = 128;
    pub const MIPS: u32 = 6;

    /// `light` is given a mip and a unit direction.
    pub fn from_fn(mut light: impl FnMut(u32, Vec3) -> Vec3) -> Self {
        Self {
            mips: (0..Self::MIPS)
                .map(|mip| Self::directions(mip).map(|direction| light(mip, direction)).collect())
                .collect(),
        }
    }

    /// The unit direction of each texel of a mip, in order.
    pub fn directions(mip: u32) -> impl Iterator<Item = Vec3> {
        let side = Self::SIDE >> mip;
        (0..6 * side * side).map(move |at| {
            let Vec2 { x: u, y: v } =
                (Vec2::new((at % side) as f32, (at / side % side) as f32) + 0.5) / side as f32 * 2.0 - 1.0;
            let faces = [[1.0, -v, -u], [-1.0, -v, u], [u, 1.0, v], [u, -1.0, -v], [u, -v, 1.0], [-u, -v, -1.0]];
            Vec3::from(faces[(at / side / side) as usize]).normalize()
        })
    }

    pub fn mips(&self) -> &[Vec<Vec3>] {
        &self.mips
    }
}
