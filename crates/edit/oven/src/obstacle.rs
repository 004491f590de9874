//! The triangles that a model gives to the baking of a navmesh.

use glam::{Affine3A, Vec3};
use model::Mesh;
use navmesh_build::Soup;

/// A model counts by its coarsest level that strays no more than this.
const DETAIL_M: f32 = 0.05;

#[derive(Default)]
pub(crate) struct Obstacle {
    positions: Vec<Vec3>,
    /// These can be walked on only where their front is up.
    one_sided: Vec<[u32; 3]>,
    /// These can be walked on whichever side is up.
    two_sided: Vec<[u32; 3]>,
}

/// Tells whether triangles enclose a volume. Their areas, as vectors, then cancel out.
fn is_solid(triangles: &[[u32; 3]], positions: &[Vec3]) -> bool {
    let origin = positions[triangles[0][0] as usize];
    let mut net_area = Vec3::ZERO;
    let mut area = 0.0;
    let mut volume = 0.0;
    for triangle in triangles {
        let [a, b, c] = triangle.map(|vertex| positions[vertex as usize] - origin);
        let facing = (b - a).cross(c - a);
        net_area += facing;
        area += facing.length();
        volume += facing.dot(a);
    }
    net_area.length() < area * 1e-3 && volume > area * 1e-3
}

impl Obstacle {
    pub(crate) fn of(mesh: &Mesh) -> Self {
        let positions = mesh.rest_vertices().iter().map(|vertex| vertex.position).collect();
        let mut obstacle = Self { positions, ..Self::default() };
        let lod = mesh.lods().iter().rfind(|lod| lod.error_m <= DETAIL_M).unwrap_or(&mesh.lods()[0]);
        for part in mesh_lods::connected_parts(mesh, lod) {
            // Blender marks every material as two-sided, but the inside of a block is no floor.
            let is_solid = is_solid(&part, &obstacle.positions);
            for triangle in part {
                let is_two_sided = !is_solid && mesh.material_of(triangle).is_two_sided;
                let list = if is_two_sided { &mut obstacle.two_sided } else { &mut obstacle.one_sided };
                list.push(triangle);
            }
        }
        obstacle
    }

    pub(crate) fn add_to(&self, soup: &mut Soup, world_from_model: &Affine3A) {
        let first = soup.positions.len() as u32;
        soup.positions.extend(self.positions.iter().map(|&position| world_from_model.transform_point3(position)));
        let in_soup = |[a, b, c]: [u32; 3], is_reversed: bool| {
            if is_reversed { [a, c, b] } else { [a, b, c] }.map(|vertex| first + vertex)
        };
        let is_mirrored = world_from_model.matrix3.determinant() < 0.0;
        soup.triangles.extend(self.one_sided.iter().map(|&triangle| in_soup(triangle, is_mirrored)));
        for &triangle in &self.two_sided {
            let [a, b, c] = triangle.map(|vertex| soup.positions[(first + vertex) as usize]);
            soup.triangles.push(in_soup(triangle, (b - a).cross(c - a).y < 0.0));
        }
    }
}
