//! Meshes, materials and textures on the CPU, laid out as the GPU reads them.
//!
//! A [`Mesh`] always has at least one level of detail, and its bounds hold every vertex.

mod material;
mod planes;
mod shapes;
mod texture;
mod tube;
mod vertex;

use std::ops::Range;

use geometry::Aabb;
use glam::{Affine3A, Vec3A};
pub use material::{Maps, Material};
use serde::{Deserialize, Serialize};
pub use texture::{CubeMap, Texture};
pub use tube::Tube;
pub use vertex::Vertex;

/// One level of detail.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lod {
    pub indices: Range<u32>,
    /// How far it strays from the full mesh.
    pub error_m: f32,
}

/// Triangles, counter-clockwise from outside, with their materials.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mesh {
    #[serde(with = "planes")]
    vertices: Vec<Vertex>,
    #[serde(with = "planes")]
    indices: Vec<u32>,
    lods: Vec<Lod>,
    materials: Vec<Material>,
    bounds: Aabb,
    /// For each joint, the bounds of the vertices it moves.
    joint_bounds: Vec<Aabb>,
}

impl Mesh {
    pub fn new(mut vertices: Vec<Vertex>, indices: Vec<u32>, materials: Vec<Material>) -> Self {
        vertex::weld(&mut vertices, &materials);
        let mut joint_bounds = Vec::new();
        for vertex in &vertices {
            for (joint, _) in vertex.influences() {
                joint_bounds.resize(joint_bounds.len().max(joint + 1), Aabb::EMPTY);
                joint_bounds[joint] = joint_bounds[joint].union(Aabb::of_points([vertex.position]));
            }
        }
        let bounds = Aabb::of_points(vertices.iter().map(|vertex| vertex.position));
        let lods = vec![Lod { indices: 0..indices.len() as u32, error_m: 0.0 }];
        Self { vertices, indices, lods, materials, bounds, joint_bounds }
    }

    /// Adds a level over the same vertices, coarser than those before it.
    pub fn add_lod(&mut self, indices: &[u32], error_m: f32) {
        let first = self.indices.len() as u32;
        self.indices.extend_from_slice(indices);
        self.lods.push(Lod { indices: first..self.indices.len() as u32, error_m });
    }

    /// Its finest level, moved by a transform that keeps angles. A mirrored mesh still faces out.
    pub fn transformed(&self, new_from_old: &Affine3A) -> Self {
        let moved = |vertex: &Vertex| {
            let normal = new_from_old.transform_vector3(vertex.normal());
            vertex.moved(new_from_old.transform_point3(vertex.position), normal.normalize_or_zero())
        };
        let mut indices = self.indices[..self.triangle_count() * 3].to_vec();
        if new_from_old.matrix3.determinant() < 0.0 {
            indices.chunks_exact_mut(3).for_each(|triangle| triangle.swap(1, 2));
        }
        Self::new(self.vertices.iter().map(moved).collect(), indices, self.materials.clone())
    }

    pub fn vertices(&self) -> &[Vertex] {
        &self.vertices
    }

    /// Those of every level of detail.
    pub fn indices(&self) -> &[u32] {
        &self.indices
    }

    /// Finest first.
    pub fn lods(&self) -> &[Lod] {
        &self.lods
    }

    pub fn triangle_count(&self) -> usize {
        self.lods[0].indices.len() / 3
    }

    pub fn materials(&self) -> &[Material] {
        &self.materials
    }

    pub fn bounds(&self) -> Aabb {
        self.bounds
    }

    /// Empty for a joint that moves nothing; shorter than the rig if its last joints do not.
    pub fn joint_bounds(&self) -> &[Aabb] {
        &self.joint_bounds
    }

    /// Whether it has joints, and each triangle follows one alone, so that they can part without stretching any.
    pub fn is_made_of_pieces(&self) -> bool {
        let is_whole = |corners: &[u32]| {
            let mut joints = corners.iter().flat_map(|&corner| self.vertices[corner as usize].influences());
            joints.next().is_some_and(|(first, _)| joints.all(|(joint, _)| joint == first))
        };
        self.indices[..self.triangle_count() * 3].chunks(3).all(is_whole)
    }

    /// Bounds that hold the mesh once skinned, since a blended vertex lies between its joints' boxes.
    pub fn posed_bounds(&self, skin: &[Affine3A]) -> Aabb {
        let (mut min, mut max) = (Vec3A::INFINITY, Vec3A::NEG_INFINITY);
        for (bounds, joint) in self.joint_bounds.iter().zip(skin).filter(|(bounds, _)| bounds.min.x <= bounds.max.x) {
            let [low, high] = [bounds.min, bounds.max].map(Vec3A::from);
            let centre = joint.transform_point3a((low + high) * 0.5);
            let reach = joint.matrix3.abs() * ((high - low) * 0.5);
            (min, max) = (min.min(centre - reach), max.max(centre + reach));
        }
        Aabb { min: min.into(), max: max.into() }
    }
}

#[cfg(test)]
mod tests {
    use determinism::Rng;
    use glam::{Quat, Vec3};

    use super::*;

    #[test]
    fn bounds_follow_any_pose() {
        let mut rng = Rng::new(1, "pose");
        let mut point = || Vec3::new(rng.range(-2.0, 2.0), rng.range(-2.0, 2.0), rng.range(-2.0, 2.0));
        let vertices: Vec<Vertex> = (0..200_u8)
            .map(|at| Vertex::new(point(), Vec3::Y, 0).skinned(&[(at % 5, 1.0), (at % 3, point().x.abs())]))
            .collect();
        let mesh = Mesh::new(vertices, Vec::new(), Vec::new());
        for _ in 0..30 {
            let skin =
                [(); 5].map(|()| Affine3A::from_rotation_translation(Quat::from_scaled_axis(point()), point() * 4.0));
            let bounds = mesh.posed_bounds(&skin).grown(1e-4);
            for vertex in mesh.vertices() {
                let posed =
                    vertex.influences().map(|(joint, weight)| skin[joint].transform_point3(vertex.position) * weight);
                assert_eq!(bounds.distance_squared(posed.sum()), 0.0);
            }
        }
    }
}
