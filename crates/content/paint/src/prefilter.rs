//! Blurs a sky for rough surfaces.
//!
//! Each texel sums the whole sky under a GGX lobe, taking far parts in larger patches. Nothing is sampled at
//! random, so a small bright moon leaves no speckles.

use glam::Vec3;
use model::CubeMap;
use rayon::prelude::*;
use source_text::Fault;

const LUMINANCE: Vec3 = Vec3::new(0.2126, 0.7152, 0.0722);
/// The square of the largest width of a patch, relative to its distance from the middle of the lobe.
const COARSENESS: f32 = 0.1;

#[derive(Clone, Copy)]
struct Patch {
    direction: Vec3,
    area: f32,
    light: Vec3,
}

/// The four patches that make up one of the next coarser level, which has this `side`.
fn quarters(at: usize, side: usize) -> [usize; 4] {
    let first = at / side * side * 4 + at % side * 2;
    [first, first + 1, first + side * 2, first + side * 2 + 1]
}

struct Lobe<'a> {
    /// From one patch a face to the finest.
    levels: &'a [Vec<Patch>],
    direction: Vec3,
    alpha_squared: f32,
    light: Vec3,
    weight: f32,
}

impl Lobe<'_> {
    fn gather(&mut self, level: usize, at: usize) {
        let patch = &self.levels[level][at];
        let cosine = patch.direction.dot(self.direction);
        let reach_squared = (2.0 * (1.0 - cosine + self.alpha_squared)).min(2.0);
        // A small mip can afford to be exact, and a broad lobe needs it.
        let coarseness = if self.alpha_squared > 0.01 { COARSENESS * 0.2 } else { COARSENESS };
        if cosine < 0.0 && cosine * cosine > patch.area {
            return;
        }
        if level + 1 < self.levels.len() && patch.area > coarseness * reach_squared {
            quarters(at, 1 << level).into_iter().for_each(|quarter| self.gather(level + 1, quarter));
        } else {
            let falloff = (1.0 + cosine) * 0.5 * (self.alpha_squared - 1.0) + 1.0;
            let weight = cosine.max(0.0) * patch.area / (falloff * falloff);
            self.light += patch.light * weight;
            self.weight += weight;
        }
    }
}

/// The light of each unit direction, scaled to a mean luminance of 1 and blurred.
pub(crate) fn cube_map(light: impl Fn(Vec3) -> Vec3 + Sync) -> Result<CubeMap, Fault> {
    let directions = |mip| CubeMap::directions(mip).collect::<Vec<_>>().into_par_iter();
    let patch = |direction: Vec3| {
        let (facing, width) = (direction.abs().max_element(), 2.0 / CubeMap::SIDE as f32);
        Patch { direction, area: facing * facing * facing * width * width, light: light(direction) }
    };
    let mut levels: Vec<Vec<Patch>> = vec![directions(0).map(patch).collect()];
    for side in (0..CubeMap::SIDE.ilog2()).rev().map(|level| 1 << level) {
        let merged = (0..6 * side * side).map(|at| merge(&quarters(at, side).map(|quarter| levels[0][quarter])));
        levels.insert(0, merged.collect());
    }
    let mean = merge(&levels[0]).light.dot(LUMINANCE);
    if mean < 1e-6 {
        return Err(Fault::new("the sky is black; dim it with the level's ambient colours instead"));
    }
    let mut texels: Vec<Vec3> = levels[levels.len() - 1].iter().map(|patch| patch.light).collect();
    for mip in 1..CubeMap::MIPS {
        // At a roughness of 1 the lobe is a plain cosine, which is the matte one too.
        let roughness = (mip as f32 / (CubeMap::MIPS - 2) as f32).min(1.0);
        let alpha_squared = (roughness * roughness) * (roughness * roughness);
        texels.par_extend(directions(mip).map(|direction| {
            let mut lobe = Lobe { levels: &levels, direction, alpha_squared, light: Vec3::ZERO, weight: 0.0 };
            (0..6).for_each(|face| lobe.gather(0, face));
            lobe.light / lobe.weight
        }));
    }
    let mut texels = texels.into_iter();
    Ok(CubeMap::from_fn(|_, _| texels.next().unwrap_or_default() / mean))
}

fn merge(patches: &[Patch]) -> Patch {
    let area: f32 = patches.iter().map(|patch| patch.area).sum();
    let mean = |of: fn(&Patch) -> Vec3| -> Vec3 { patches.iter().map(|patch| of(patch) * (patch.area / area)).sum() };
    Patch { direction: mean(|patch| patch.direction).normalize_or_zero(), area, light: mean(|patch| patch.light) }
}
