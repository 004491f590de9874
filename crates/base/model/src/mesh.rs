//! Triangles with their materials, their levels of detail and all that deforms them.

use std::borrow::Cow;
use std::ops::Range;

use geometry::Aabb;
use glam::{Affine3A, Vec3, Vec3A};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{Material, MorphDelta, Vertex, VertexExtras, morph, planes, vertex};

/// One level of detail.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lod {
    pub indices: Range<u32>,
    /// How far it strays from the full mesh.
    pub error_m: f32,
}

/// All that a [`Mesh`] is made from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MeshData {
    #[serde(with = "planes")]
    pub vertices: Vec<Vertex>,
    /// There is one for each vertex, or there are none.
    #[serde(with = "planes")]
    pub extras: Vec<VertexExtras>,
    /// They are in the order of their vertices.
    #[serde(with = "planes")]
    pub morph_deltas: Vec<MorphDelta>,
    #[serde(with = "planes")]
    pub indices: Vec<u32>,
    pub materials: Vec<Material>,
    /// This skin poses the mesh when nothing else does. It is empty if the vertices already lie as they rest.
    pub rest_skin: Vec<Affine3A>,
}

/// Triangles, counter-clockwise from outside, with their materials.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mesh {
    /// Its indices are those of every level of detail.
    data: MeshData,
    lods: Vec<Lod>,
    proxies: Vec<Lod>,
    bounds: Aabb,
    /// This holds, for each joint, the bounds of the vertices that it moves.
    joint_bounds: Vec<Aabb>,
    morph_reaches: Vec<(usize, Vec3)>,
}

impl From<MeshData> for Mesh {
    fn from(mut data: MeshData) -> Self {
        vertex::weld(&mut data.vertices, &data.materials);
        let lods = vec![Lod { indices: 0..data.indices.len() as u32, error_m: 0.0 }];
        let morph_reaches = morph::reaches(&data.morph_deltas);
        let mut mesh =
            Self { data, lods, proxies: Vec::new(), bounds: Aabb::EMPTY, joint_bounds: Vec::new(), morph_reaches };
        mesh.joint_bounds = mesh.measure_joint_bounds();
        mesh.bounds = Aabb::of_points((0..mesh.vertices().len()).map(|vertex| mesh.rest_position(vertex)));
        mesh
    }
}

impl Mesh {
    pub fn new(vertices: Vec<Vertex>, indices: Vec<u32>, materials: Vec<Material>) -> Self {
        MeshData { vertices, indices, materials, ..MeshData::default() }.into()
    }

    fn measure_joint_bounds(&self) -> Vec<Aabb> {
        let mut joint_bounds = Vec::new();
        for (index, vertex) in self.vertices().iter().enumerate() {
            for (joint, _) in self.influences(index) {
                joint_bounds.resize(joint_bounds.len().max(joint + 1), Aabb::EMPTY);
                joint_bounds[joint] = joint_bounds[joint].union(Aabb::of_points([vertex.position]));
            }
        }
        joint_bounds
    }

    /// Adds a level over the same vertices, coarser than those before it.
    pub fn add_lod(&mut self, indices: &[u32], error_m: f32) {
        let indices = self.add_indices(indices);
        self.lods.push(Lod { indices, error_m });
    }

    /// Adds a [proxy](Self::proxies), coarser than those before it.
    pub fn add_proxy(&mut self, indices: &[u32], error_m: f32) {
        let indices = self.add_indices(indices);
        self.proxies.push(Lod { indices, error_m });
    }

    fn add_indices(&mut self, indices: &[u32]) -> Range<u32> {
        let first = self.data.indices.len() as u32;
        self.data.indices.extend_from_slice(indices);
        first..self.data.indices.len() as u32
    }

    /// Returns its finest level, moved by a transform that keeps angles. A mirrored mesh still faces out.
    pub fn transformed(mut self, new_from_old: &Affine3A) -> Self {
        self.data.indices.truncate(self.triangle_count() * 3);
        let mut data = self.data;
        let turn = new_from_old.matrix3 / new_from_old.matrix3.x_axis.length();
        let handedness = turn.determinant().signum();
        data.vertices.par_iter_mut().for_each(|vertex| {
            *vertex = vertex.moved(new_from_old.transform_point3(vertex.position), turn * vertex.normal());
        });
        for extras in &mut data.extras {
            let tangent = extras.tangent().unwrap_or_default();
            extras.set_tangent((turn * tangent.truncate()).extend(tangent.w * handedness));
        }
        for delta in &mut data.morph_deltas {
            delta.position = new_from_old.transform_vector3(delta.position);
            delta.normal = turn * delta.normal;
        }
        // The weights of morph targets come after the joints, and stay as they are.
        let old_from_new = new_from_old.inverse();
        for joint in data.rest_skin.iter_mut().take(self.joint_bounds.len()) {
            *joint = *new_from_old * *joint * old_from_new;
        }
        if handedness < 0.0 {
            data.indices.chunks_exact_mut(3).for_each(|triangle| triangle.swap(1, 2));
        }
        data.into()
    }

    pub fn vertices(&self) -> &[Vertex] {
        &self.data.vertices
    }

    /// Returns one for each vertex, or none at all.
    pub fn extras(&self) -> &[VertexExtras] {
        &self.data.extras
    }

    /// Returns the deltas of all morph targets, in the order of their vertices.
    pub fn morph_deltas(&self) -> &[MorphDelta] {
        &self.data.morph_deltas
    }

    /// Returns where the deltas of one vertex lie among them.
    pub fn morph_deltas_of(&self, vertex: usize) -> Range<usize> {
        let before = |vertex: usize| self.morph_deltas().partition_point(|delta| (delta.vertex as usize) < vertex);
        before(vertex)..before(vertex + 1)
    }

    /// Returns the indices of every level of detail.
    pub fn indices(&self) -> &[u32] {
        &self.data.indices
    }

    /// Returns the levels of detail, finest first.
    pub fn lods(&self) -> &[Lod] {
        &self.lods
    }

    /// Returns rough stand-ins, finest first. They have lost what is thinner than their error, so they serve only where
    /// that would not show, as in the blurred shadow of something that moves.
    pub fn proxies(&self) -> &[Lod] {
        &self.proxies
    }

    /// Returns the triangles of one level of detail.
    pub fn triangles(&self, lod: &Lod) -> &[[u32; 3]] {
        self.indices()[lod.indices.start as usize..lod.indices.end as usize].as_chunks().0
    }

    pub fn triangle_count(&self) -> usize {
        self.lods[0].indices.len() / 3
    }

    pub fn materials(&self) -> &[Material] {
        &self.data.materials
    }

    /// Returns the material of a triangle.
    pub fn material_of(&self, triangle: [u32; 3]) -> &Material {
        &self.materials()[self.vertices()[triangle[0] as usize].material()]
    }

    /// Returns the names of the textures that its materials use. A name may come several times.
    pub fn texture_names(&self) -> impl Iterator<Item = &str> {
        self.materials().iter().flat_map(|material| material.maps.textures())
    }

    pub fn bounds(&self) -> Aabb {
        self.bounds
    }

    /// A joint that moves nothing has empty bounds. The list is shorter than the rig if its last joints move nothing.
    pub fn joint_bounds(&self) -> &[Aabb] {
        &self.joint_bounds
    }

    /// Returns the skin that poses the mesh when nothing else does. Most meshes need none.
    pub fn rest_skin(&self) -> &[Affine3A] {
        &self.data.rest_skin
    }

    /// Returns each joint that moves a vertex, with its weight.
    pub fn influences(&self, vertex: usize) -> impl Iterator<Item = (usize, f32)> {
        let further = self.extras().get(vertex).into_iter().flat_map(VertexExtras::influences);
        self.vertices()[vertex].influences().chain(further)
    }

    /// Returns where a skin puts a vertex. An empty skin leaves it where it was made.
    pub fn posed_position(&self, vertex: usize, skin: &[Affine3A]) -> Vec3 {
        let mut position = self.vertices()[vertex].position;
        if skin.is_empty() {
            return position;
        }
        for delta in &self.morph_deltas()[self.morph_deltas_of(vertex)] {
            position += delta.position * morph::weight(skin, delta.slot as usize);
        }
        let parts = self.influences(vertex).map(|(joint, weight)| skin[joint].transform_point3(position) * weight);
        parts.reduce(|sum, part| sum + part).unwrap_or(position)
    }

    /// Returns where a vertex is seen when nothing poses the mesh.
    pub fn rest_position(&self, vertex: usize) -> Vec3 {
        self.posed_position(vertex, self.rest_skin())
    }

    /// Returns the vertices as they are seen when nothing poses the mesh.
    pub fn rest_vertices(&self) -> Cow<'_, [Vertex]> {
        let mut vertices = Cow::Borrowed(self.vertices());
        if !self.rest_skin().is_empty() {
            for (index, vertex) in vertices.to_mut().iter_mut().enumerate() {
                vertex.position = self.rest_position(index);
            }
        }
        vertices
    }

    /// Whether it has joints, and each triangle follows one alone, so that they can part without stretching any.
    pub fn is_made_of_pieces(&self) -> bool {
        let is_whole = |corners: &[u32; 3]| {
            let mut joints = corners.iter().flat_map(|&corner| self.influences(corner as usize));
            joints.next().is_some_and(|(first, _)| joints.all(|(joint, _)| joint == first))
        };
        self.morph_deltas().is_empty() && self.triangles(&self.lods[0]).iter().all(is_whole)
    }

    /// Returns bounds that hold the mesh once it is skinned, since a blended vertex lies between its joints' boxes.
    pub fn posed_bounds(&self, skin: &[Affine3A]) -> Aabb {
        let reaches = self.morph_reaches.iter().map(|&(slot, reach)| reach * morph::weight(skin, slot).abs());
        let morph_reach = Vec3A::from(reaches.sum::<Vec3>());
        let mut min = Vec3A::INFINITY;
        let mut max = Vec3A::NEG_INFINITY;
        for (bounds, joint) in self.joint_bounds.iter().zip(skin).filter(|(bounds, _)| bounds.min.x <= bounds.max.x) {
            let [low, high] = [bounds.min, bounds.max].map(Vec3A::from);
            let centre = joint.transform_point3a((low + high) * 0.5);
            let reach = joint.matrix3.abs() * ((high - low) * 0.5 + morph_reach);
            min = min.min(centre - reach);
            max = max.max(centre + reach);
        }
        Aabb { min: min.into(), max: max.into() }
    }
}

#[cfg(test)]
mod tests {
    use determinism::Rng;
    use glam::Quat;

    use super::*;

    const JOINTS: u16 = 9;

    #[test]
    fn bounds_follow_any_pose_of_eight_joints_and_two_morph_targets() {
        let mut rng = Rng::new(1, "pose");
        let mut point = || Vec3::new(rng.range(-2.0, 2.0), rng.range(-2.0, 2.0), rng.range(-2.0, 2.0));
        let mut data = MeshData::default();
        for index in 0..200 {
            let mut vertex = Vertex::new(point(), Vec3::Y, 0);
            let mut extras = VertexExtras::default();
            let influences = Vec::from_iter((0..=index % 8).map(|slot| ((index + slot) % JOINTS, point().x.abs())));
            vertex.bind(&mut extras, &influences);
            data.vertices.push(vertex);
            data.extras.push(extras);
            let slot = u32::from(JOINTS + index % 2);
            data.morph_deltas.push(MorphDelta { position: point(), slot, normal: Vec3::ZERO, vertex: index.into() });
        }
        let mesh = Mesh::from(data);
        for _ in 0..30 {
            let skin = [(); JOINTS as usize + 2]
                .map(|()| Affine3A::from_rotation_translation(Quat::from_scaled_axis(point()), point() * 4.0));
            let bounds = mesh.posed_bounds(&skin).grown(1e-4);
            for vertex in 0..mesh.vertices().len() {
                assert!((mesh.influences(vertex).map(|(_, weight)| weight).sum::<f32>() - 1.0).abs() < 1e-5);
                assert_eq!(bounds.distance_squared(mesh.posed_position(vertex, &skin)), 0.0);
            }
        }
    }
}
