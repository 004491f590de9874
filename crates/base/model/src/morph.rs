//! Morph targets: other shapes of a mesh, which a pose mixes in by weight.

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Vec3};

/// What one target does to one vertex at a weight of 1.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct MorphDelta {
    pub position: Vec3,
    /// This is the index of the target's weight in a skin.
    pub slot: u32,
    pub normal: Vec3,
    pub vertex: u32,
}

/// Reads a weight from a skin. After its joints, a skin has one transform for each morph target, whose translation
/// along X is the weight. Whatever carries a pose to the GPU therefore carries the weights too.
pub(crate) fn weight(skin: &[Affine3A], slot: usize) -> f32 {
    skin.get(slot).map_or(0.0, |transform| transform.translation.x)
}

/// Returns, for each slot of a skin that is a target, how far that target moves any vertex along each axis.
pub(crate) fn reaches(deltas: &[MorphDelta]) -> Vec<(usize, Vec3)> {
    let mut reaches = std::collections::BTreeMap::<usize, Vec3>::new();
    for delta in deltas {
        let reach = reaches.entry(delta.slot as usize).or_default();
        *reach = reach.max(delta.position.abs());
    }
    reaches.into_iter().collect()
}
