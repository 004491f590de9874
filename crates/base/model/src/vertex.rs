use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// 32 bytes, the same for still and skinned meshes, so that all share one buffer.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable, Serialize, Deserialize)]
pub struct Vertex {
    pub position: Vec3,
    /// Folded onto an octahedron.
    normal: [i16; 2],
    /// A factor on the material's colour, stored as the root of a quarter of it; then openness to ambient light.
    shade: [u8; 4],
    joints: [u8; 4],
    /// Sum to 255, or to 0 for a vertex that no joint moves.
    weights: [u8; 4],
    /// An index into the mesh's materials. A triangle takes that of its first vertex.
    material: u32,
}

impl Vertex {
    pub fn new(position: Vec3, normal: Vec3, material: u32) -> Self {
        let on_octahedron = normal / normal.abs().element_sum().max(1e-20);
        let flat = Vec2::new(on_octahedron.x, on_octahedron.z);
        let folded = if normal.y >= 0.0 { flat } else { (1.0 - Vec2::new(flat.y, flat.x).abs()) * flat.signum() };
        let normal = folded.to_array().map(|value| (value * 32767.0).round() as i16);
        Self { position, normal, shade: [0; 4], joints: [0; 4], weights: [0; 4], material }.shaded(Vec3::ONE, 1.0)
    }

    /// `tint` multiplies the material's colour, by up to 4. `openness` is 0 in a crevice and 1 in the open.
    pub fn shaded(self, tint: Vec3, openness: f32) -> Self {
        let shade = (tint.max(Vec3::ZERO) * 0.25).map(f32::sqrt).extend(openness);
        Self { shade: shade.to_array().map(|value| (value * 255.0).round() as u8), ..self }
    }

    /// Binds the vertex to up to four joints, the weightiest first. Weights are relative.
    pub fn skinned(mut self, influences: &[(u8, f32)]) -> Self {
        let influences = &influences[..influences.len().min(4)];
        let total: f32 = influences.iter().map(|&(_, weight)| weight).sum();
        for (slot, &(joint, weight)) in influences.iter().enumerate() {
            (self.joints[slot], self.weights[slot]) = (joint, (weight / total * 255.0) as u8);
        }
        self.weights[0] = 255 - self.weights[1..].iter().sum::<u8>();
        self
    }

    /// Each joint that moves the vertex, with its share.
    pub fn influences(&self) -> impl Iterator<Item = (usize, f32)> + use<> {
        let pairs = self.joints.into_iter().zip(self.weights).filter(|&(_, weight)| weight > 0);
        pairs.map(|(joint, weight)| (usize::from(joint), f32::from(weight) / 255.0))
    }
}
