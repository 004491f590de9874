//! The plainest meshes, for stages and tests.

use glam::{Vec2, Vec3};

use crate::{Material, Mesh, Vertex};

fn face(centre: Vec3, normal: Vec3, side_m: f32) -> [Vertex; 4] {
    let right = if normal.y == 0.0 { Vec3::Y.cross(normal) } else { Vec3::X };
    [Vec2::Y, Vec2::ONE, Vec2::X, Vec2::ZERO].map(|uv| {
        let mut vertex =
            Vertex::new(centre + (right * (uv.x - 0.5) + normal.cross(right) * (0.5 - uv.y)) * side_m, normal, 0);
        vertex.uv = uv;
        vertex
    })
}

impl Mesh {
    /// Level, facing up, and centred on the origin.
    pub fn square(side_m: f32, material: Material) -> Self {
        Self::of_faces(&[face(Vec3::ZERO, Vec3::Y, side_m)], material)
    }

    /// Standing on the origin.
    pub fn cube(side_m: f32, material: Material) -> Self {
        let normals = Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]);
        Self::of_faces(
            &normals.map(|normal| face((normal + Vec3::Y) * side_m * 0.5, normal, side_m)).collect::<Vec<_>>(),
            material,
        )
    }

    fn of_faces(faces: &[[Vertex; 4]], material: Material) -> Self {
        let indices = (0..faces.len() as u32).flat_map(|face| [0, 1, 2, 0, 2, 3].map(|corner| face * 4 + corner));
        Self::new(faces.concat(), indices.collect(), vec![material])
    }
}
