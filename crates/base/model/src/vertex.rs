use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

use crate::Material;

/// 48 bytes, the same for still and skinned meshes, so that all share one buffer.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Vertex {
    pub position: Vec3,
    /// Folded onto an octahedron.
    normal: [i16; 2],
    /// A factor on the material's colour, stored as the root of a quarter of it; then openness to ambient light.
    shade: [u8; 4],
    joints: [u8; 4],
    /// Sum to 255, or to 0 for a vertex that no joint moves.
    weights: [u8; 4],
    /// An index into the mesh's materials. The vertices of a triangle agree on it.
    material: u32,
    /// From the top left of a texture.
    pub uv: Vec2,
    /// The mean normal of all vertices in this place. Moving them along it opens no crack.
    bulge: [i16; 2],
    /// 0 where the vertices in this place disagree about the height map, so that displacement must fade out; else 1.
    freedom: f32,
}

fn fold(normal: Vec3) -> [i16; 2] {
    let on_octahedron = normal / normal.abs().element_sum().max(1e-20);
    let flat = Vec2::new(on_octahedron.x, on_octahedron.z);
    let folded = if normal.y >= 0.0 { flat } else { (1.0 - Vec2::new(flat.y, flat.x).abs()) * flat.signum() };
    folded.to_array().map(|value| (value * 32767.0).round() as i16)
}

/// Makes the vertices in each place agree on how they may move.
pub(crate) fn weld(vertices: &mut [Vertex], materials: &[Material]) {
    let mut places: Vec<([i32; 3], usize)> =
        vertices.iter().map(|vertex| (vertex.position * 4096.0).round().as_ivec3().to_array()).zip(0..).collect();
    places.sort_unstable();
    for place in places.chunk_by(|a, b| a.0 == b.0) {
        let (first, together) = (vertices[place[0].1], || place.iter().map(|&(_, index)| vertices[index]));
        let uvs_matter = materials
            .get(first.material())
            .is_some_and(|material| material.tile_m.is_none() && material.maps.height.is_some());
        let agree = together().all(|other| other.material == first.material && (!uvs_matter || other.uv == first.uv));
        let bulge = fold(together().map(|vertex| vertex.normal()).sum());
        for &(_, index) in place {
            (vertices[index].bulge, vertices[index].freedom) = (bulge, f32::from(agree));
        }
    }
}

impl Vertex {
    pub fn new(position: Vec3, normal: Vec3, material: u32) -> Self {
        Self { position, normal: fold(normal), material, ..Self::zeroed() }.shaded(Vec3::ONE, 1.0)
    }

    pub fn normal(&self) -> Vec3 {
        let folded = Vec2::from(self.normal.map(|value| f32::from(value) / 32767.0));
        let y = 1.0 - folded.abs().element_sum();
        let flat = if y >= 0.0 { folded } else { (1.0 - Vec2::new(folded.y, folded.x).abs()) * folded.signum() };
        Vec3::new(flat.x, y, flat.y).normalize()
    }

    pub fn material(&self) -> usize {
        self.material as usize
    }

    /// `tint` multiplies the material's colour, by up to 4. `openness` is 0 in a crevice and 1 in the open.
    pub fn shaded(self, tint: Vec3, openness: f32) -> Self {
        let shade = (tint.max(Vec3::ZERO) * 0.25).map(f32::sqrt).extend(openness);
        Self { shade: shade.to_array().map(|value| (value * 255.0).round() as u8), ..self }
    }

    /// What [`shaded`](Self::shaded) was given: the tint, and the openness.
    pub fn shade(&self) -> (Vec3, f32) {
        let [red, green, blue, openness] = self.shade.map(|byte| f32::from(byte) / 255.0);
        (Vec3::new(red, green, blue).map(|root| root * root * 4.0), openness)
    }

    /// The same vertex in another place, facing another way.
    pub fn moved(self, position: Vec3, normal: Vec3) -> Self {
        Self { position, normal: fold(normal), ..self }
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Two vertices on either side of a hard edge, and one elsewhere. Material 1 is projected, and 2 has no maps.
    fn welded(materials: [u32; 2], second_uv: Vec2) -> [Vertex; 3] {
        let mut vertices = [
            Vertex::new(Vec3::ONE, Vec3::X, materials[0]),
            Vertex::new(Vec3::ZERO, Vec3::Z, 0),
            Vertex { uv: second_uv, ..Vertex::new(Vec3::ONE + 1e-6, Vec3::Y, materials[1]) },
        ];
        let plain = Material::matte(Vec3::ONE);
        let mapped = Material { maps: crate::Maps::of_set("set"), ..plain.clone() };
        weld(&mut vertices, &[mapped.clone(), Material { tile_m: Some(1.0), ..mapped }, plain]);
        vertices
    }

    #[test]
    fn vertices_in_one_place_move_together_or_not_at_all() {
        for (materials, uv, freedom) in [
            ([0, 0], Vec2::ZERO, 1.0),
            ([0, 0], Vec2::X, 0.0),
            ([1, 1], Vec2::X, 1.0),
            ([1, 0], Vec2::ZERO, 0.0),
            ([2, 2], Vec2::X, 1.0),
        ] {
            let [first, apart, second] = welded(materials, uv);
            assert_eq!((first.bulge, first.freedom), (second.bulge, second.freedom));
            assert_eq!((first.freedom, apart.freedom, apart.bulge), (freedom, 1.0, apart.normal));
            let bulge = Vertex { normal: first.bulge, ..first }.normal();
            assert!(bulge.abs_diff_eq(Vec3::new(1.0, 1.0, 0.0).normalize(), 1e-3));
        }
    }
}
