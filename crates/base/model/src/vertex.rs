//! A vertex, and the attributes that only some meshes have.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};
use rayon::prelude::*;

use crate::Material;

/// This many joints may move one vertex: four in the [`Vertex`], and four more in its [`VertexExtras`].
pub const MAX_INFLUENCES: usize = 8;

/// One vertex of a still or a skinned mesh.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Vertex {
    pub position: Vec3,
    /// It is folded onto an octahedron.
    pub(crate) normal: [i16; 2],
    /// This holds a factor on the material's colour, as the root of a quarter of it, and then the openness to ambient light.
    pub(crate) shade: [u8; 4],
    /// The heaviest comes first. With those of its extras they sum to 255, or to 0 for a vertex that no joint moves.
    pub(crate) weights: [u8; 4],
    pub(crate) joints: [u16; 4],
    /// It counts from the top left of a texture.
    pub uv: Vec2,
    /// This is the mean normal of all vertices in this place. Moving them along it opens no crack.
    pub(crate) bulge: [i16; 2],
    /// This is an index into the mesh's materials. The vertices of a triangle agree on it.
    material: u16,
    /// This is 1 where the vertices in this place disagree about the height map, so that displacement must fade out.
    pub(crate) is_pinned: u16,
}

/// The attributes that few meshes need. A mesh has them for all of its vertices or for none.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct VertexExtras {
    pub second_uv: Vec2,
    joints: [u16; 4],
    weights: [u8; 4],
    /// It is folded onto an octahedron.
    tangent: [i16; 2],
    /// The bitangent is the normal crossed with the tangent, times this. It is 0 where there is no tangent.
    handedness: f32,
    /// This is a factor on the material's alpha.
    pub alpha: f32,
}

fn fold(normal: Vec3) -> [i16; 2] {
    let on_octahedron = normal / normal.abs().element_sum().max(1e-20);
    let flat = Vec2::new(on_octahedron.x, on_octahedron.z);
    let folded = if normal.y >= 0.0 { flat } else { (1.0 - Vec2::new(flat.y, flat.x).abs()) * flat.signum() };
    (folded * 32767.0).round().to_array().map(|value| value as i16)
}

fn unfold(folded: [i16; 2]) -> Vec3 {
    let folded = Vec2::from(folded.map(f32::from)) / 32767.0;
    let y = 1.0 - folded.abs().element_sum();
    let flat = if y >= 0.0 { folded } else { (1.0 - Vec2::new(folded.y, folded.x).abs()) * folded.signum() };
    Vec3::new(flat.x, y, flat.y).normalize()
}

fn unpack_influences(joints: [u16; 4], weights: [u8; 4]) -> impl Iterator<Item = (usize, f32)> {
    let pairs = joints.into_iter().zip(weights).filter(|&(_, weight)| weight > 0);
    pairs.map(|(joint, weight)| (usize::from(joint), f32::from(weight) / 255.0))
}

/// Makes the vertices in each place agree on how they may move.
pub(crate) fn weld(vertices: &mut [Vertex], materials: &[Material]) {
    let place_of =
        |(index, vertex): (usize, &Vertex)| ((vertex.position * 4096.0).round().as_ivec3().to_array(), index as u32);
    let mut places: Vec<([i32; 3], u32)> = vertices.par_iter().enumerate().map(place_of).collect();
    places.par_sort_unstable();
    for place in places.chunk_by(|a, b| a.0 == b.0) {
        let first = vertices[place[0].1 as usize];
        let together = || place.iter().map(|&(_, index)| vertices[index as usize]);
        let uvs_matter = materials
            .get(first.material())
            .is_some_and(|material| material.tile_m.is_none() && material.maps.height.is_some());
        let agree = together().all(|other| other.material == first.material && (!uvs_matter || other.uv == first.uv));
        let bulge = if place.len() == 1 { first.normal } else { fold(together().map(|vertex| vertex.normal()).sum()) };
        for &(_, index) in place {
            vertices[index as usize].bulge = bulge;
            vertices[index as usize].is_pinned = u16::from(!agree);
        }
    }
}

impl Vertex {
    /// A mesh may have this many materials.
    pub const MAX_MATERIALS: usize = u16::MAX as usize;

    pub fn new(position: Vec3, normal: Vec3, material: u32) -> Self {
        let material = u16::try_from(material).unwrap_or(u16::MAX);
        Self { position, normal: fold(normal), material, shade: [128, 128, 128, 255], ..Self::zeroed() }
    }

    pub fn normal(&self) -> Vec3 {
        unfold(self.normal)
    }

    pub fn material(&self) -> usize {
        usize::from(self.material)
    }

    /// `tint` multiplies the material's colour, by up to 4. `openness` is 0 in a crevice and 1 in the open.
    pub fn shaded(self, tint: Vec3, openness: f32) -> Self {
        let shade = (tint.max(Vec3::ZERO) * 0.25).map(f32::sqrt).extend(openness);
        Self { shade: shade.to_array().map(|value| (value * 255.0).round() as u8), ..self }
    }

    /// Returns what [`shaded`](Self::shaded) was given: the tint, and the openness.
    pub fn shade(&self) -> (Vec3, f32) {
        let [red, green, blue, openness] = self.shade.map(|byte| f32::from(byte) / 255.0);
        (Vec3::new(red, green, blue).map(|root| root * root * 4.0), openness)
    }

    /// Returns the same vertex in another place, facing another way.
    pub fn moved(self, position: Vec3, normal: Vec3) -> Self {
        Self { position, normal: fold(normal), ..self }
    }

    /// Binds the vertex to up to four joints, the heaviest first. Weights are relative.
    pub fn skinned(mut self, influences: &[(u16, f32)]) -> Self {
        self.bind(&mut VertexExtras::default(), &influences[..influences.len().min(4)]);
        self
    }

    /// Binds the vertex to up to eight joints, the heaviest first. Those after the fourth go into `extras`.
    pub fn bind(&mut self, extras: &mut VertexExtras, influences: &[(u16, f32)]) {
        let influences = &influences[..influences.len().min(MAX_INFLUENCES)];
        let total: f32 = influences.iter().map(|&(_, weight)| weight).sum();
        let mut joints = [0; MAX_INFLUENCES];
        let mut weights = [0; MAX_INFLUENCES];
        // The running sum is rounded, and not each weight, so that the errors do not add up.
        let mut running_sum = 0.0;
        let mut given_out = 0;
        for (slot, &(joint, weight)) in influences.iter().enumerate().rev() {
            running_sum += weight;
            let rounded = if slot == 0 { 255 } else { (running_sum / total * 255.0 + 0.5) as u8 };
            joints[slot] = joint;
            weights[slot] = rounded.saturating_sub(given_out);
            given_out = rounded;
        }
        [self.joints, extras.joints] = bytemuck::cast(joints);
        [self.weights, extras.weights] = bytemuck::cast(weights);
    }

    /// Returns the first four joints that move the vertex, each with its weight. [`Mesh::influences`] has all.
    ///
    /// [`Mesh::influences`]: crate::Mesh::influences
    pub fn influences(&self) -> impl Iterator<Item = (usize, f32)> + use<> {
        unpack_influences(self.joints, self.weights)
    }
}

impl Default for VertexExtras {
    fn default() -> Self {
        Self { alpha: 1.0, ..Self::zeroed() }
    }
}

impl VertexExtras {
    /// Returns the tangent as glTF gives it: a direction, and then the sign of the bitangent.
    pub fn tangent(&self) -> Option<Vec4> {
        (self.handedness != 0.0).then(|| unfold(self.tangent).extend(self.handedness))
    }

    /// Sets the tangent. One of no length leaves the vertex without.
    pub fn set_tangent(&mut self, tangent: Vec4) {
        let direction = tangent.truncate().try_normalize();
        self.tangent = direction.map_or([0; 2], fold);
        self.handedness = direction.map_or(0.0, |_| tangent.w.signum());
    }

    pub(crate) fn influences(&self) -> impl Iterator<Item = (usize, f32)> + use<> {
        unpack_influences(self.joints, self.weights)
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
        for (materials, uv, is_pinned) in [
            ([0, 0], Vec2::ZERO, 0),
            ([0, 0], Vec2::X, 1),
            ([1, 1], Vec2::X, 0),
            ([1, 0], Vec2::ZERO, 1),
            ([2, 2], Vec2::X, 0),
        ] {
            let [first, apart, second] = welded(materials, uv);
            assert_eq!((first.bulge, first.is_pinned), (second.bulge, second.is_pinned));
            assert_eq!((first.is_pinned, apart.is_pinned, apart.bulge), (is_pinned, 0, apart.normal));
            let bulge = Vertex { normal: first.bulge, ..first }.normal();
            assert!(bulge.abs_diff_eq(Vec3::new(1.0, 1.0, 0.0).normalize(), 1e-3));
        }
    }
}
