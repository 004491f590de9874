use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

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
