//! A tube that follows a chain of joints.

use std::f32::consts::TAU;

use geometry::plan;
use glam::{Affine3A, Quat, Vec2, Vec3};

use crate::{Material, Mesh, Vertex};

/// It is made straight along +Y with a joint for each ring, and bent by skinning. So it is drawn, lit and shadowed
/// as any other mesh is, and its UVs and materials hold to its skin.
#[derive(Clone, Copy, Debug)]
pub struct Tube {
    rings: u8,
    length_m: f32,
}

impl Tube {
    pub fn new(rings: u8, length_m: f32) -> Self {
        Self { rings: rings.max(2), length_m }
    }

    fn share_of(&self, ring: u8) -> f32 {
        f32::from(ring) / f32::from(self.rings - 1)
    }

    /// `radius_m` is given the share of the way along; an end is closed where it is 0. U runs once round the tube,
    /// and V along it at the scale that U has where it is widest.
    pub fn mesh(&self, sides: u8, radius_m: impl Fn(f32) -> f32, material: Material) -> Mesh {
        let (sides, mut vertices, mut indices) = (u32::from(sides.max(3)), Vec::new(), Vec::new());
        let girth_m = (0..self.rings).map(|ring| radius_m(self.share_of(ring))).fold(1e-3, f32::max) * TAU;
        for ring in 0..self.rings {
            let [before, share, after] = [ring.saturating_sub(1), ring, ring.saturating_add(1).min(self.rings - 1)]
                .map(|ring| self.share_of(ring));
            let narrowing = (radius_m(before) - radius_m(after)) / ((after - before) * self.length_m);
            vertices.extend((0..=sides).map(|side| {
                let out = plan::heading((side % sides) as f32 / sides as f32 * TAU);
                let mut vertex = Vertex::new(
                    plan::lift(out * radius_m(share), share * self.length_m),
                    plan::lift(out, narrowing),
                    0,
                );
                vertex.uv = Vec2::new(side as f32 / sides as f32, (1.0 - share) * self.length_m / girth_m);
                vertex.skinned(&[(ring.into(), 1.0)])
            }));
        }
        for first in
            (0..u32::from(self.rings - 1)).flat_map(|ring| (0..sides).map(move |side| ring * (sides + 1) + side))
        {
            indices.extend([0, 1, sides + 2, 0, sides + 2, sides + 1].map(|corner| first + corner));
        }
        Mesh::new(vertices, indices, vec![material])
    }

    /// Appends the joints that lay its mesh along Bézier curves through `chain`. `start` says how its root is rolled.
    pub fn append_skin(&self, chain: &[Vec3], start: Quat, skin: &mut Vec<Affine3A>) {
        let frames = geometry::frames_along(chain, start, self.rings.into());
        skin.extend((0..self.rings).zip(frames).map(|(ring, frame)| {
            frame * Affine3A::from_translation(Vec3::NEG_Y * self.share_of(ring) * self.length_m)
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bent_tube_keeps_its_radius_and_its_normals_agree_with_its_faces() {
        let (tube, mut skin) = (Tube::new(41, 4.0), Vec::new());
        let mesh = tube.mesh(10, |share| 0.2 - 0.1 * share, Material::matte(Vec3::ONE));
        let chain = [Vec3::ZERO, Vec3::Y, Vec3::new(1.0, 1.6, 0.0), Vec3::new(1.6, 1.6, 1.0), Vec3::new(1.6, 0.6, 1.6)];
        tube.append_skin(&chain, Quat::IDENTITY, &mut skin);
        let joint = |vertex: &Vertex| skin[vertex.influences().next().unwrap().0];
        let posed = |vertex: &Vertex| joint(vertex).transform_point3(vertex.position);
        for (point, ring) in chain.iter().zip(mesh.vertices().chunks(11).step_by(10)) {
            assert!(
                ring.iter()
                    .all(|vertex| (posed(vertex).distance(*point) - plan::of(vertex.position).length()).abs() < 1e-4)
            );
            assert!(posed(&ring[0]) == posed(&ring[10]) && ring[10].uv - ring[0].uv == Vec2::X);
        }
        for corners in mesh.indices().chunks(3) {
            let [a, b, c] = [0, 1, 2].map(|at| &mesh.vertices()[corners[at] as usize]);
            assert!(
                (posed(b) - posed(a))
                    .cross(posed(c) - posed(a))
                    .normalize()
                    .dot(joint(a).transform_vector3(a.normal()))
                    > 0.85
            );
        }
    }
}
