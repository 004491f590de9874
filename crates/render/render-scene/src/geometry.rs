//! Lays meshes out for the GPU.
//!
//! An index does not name a vertex. It names a triangle and stands for that triangle's first vertex, and each
//! triangle is drawn starting with its own index. A fragment so learns its triangle from a flat varying, on any
//! adapter, while neighbours still share most of their vertices.

use std::ops::Range;

use model::{Material, Mesh, Vertex};
use render_resources::Frame;

/// The most parts that displacement cuts an edge into. `shaders/lib/displacement.wesl` has its twin.
const FINEST: u32 = 8;

/// One level of detail of one mesh, as it lies in the shared buffers.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub(crate) indices: Range<u32>,
    pub(crate) first_triangle: u32,
    pub(crate) error_m: f32,
}

/// Both ranges are of parts, finest first.
#[derive(Clone, Debug)]
pub(crate) struct ResidentMesh {
    pub(crate) levels: Range<usize>,
    /// Empty unless the mesh is displaced.
    pub(crate) subdivisions: Range<usize>,
    /// How far displacement may move it.
    pub(crate) margin_m: f32,
}

#[derive(Debug, Default)]
pub(crate) struct Geometry {
    pub(crate) vertices: Vec<Vertex>,
    /// Three vertices and a material.
    pub(crate) triangles: Vec<[u32; 4]>,
    pub(crate) indices: Vec<u32>,
    pub(crate) parts: Vec<Part>,
    material_count: u32,
}

impl Geometry {
    pub(crate) fn add(&mut self, mesh: &Mesh) -> ResidentMesh {
        let (first_part, first_triangle) = (self.parts.len(), self.triangles.len());
        for lod in mesh.lods() {
            self.add_level(mesh, &mesh.indices()[lod.indices.start as usize..lod.indices.end as usize], lod.error_m);
        }
        self.vertices.extend(mesh.vertices());
        let levels = first_part..self.parts.len();
        let displaced = mesh.materials().iter().filter(|material| material.is_displaced());
        let margin_m = displaced.map(|material| material.displacement_m * 0.8).fold(0.0, f32::max);
        if margin_m > 0.0 {
            self.add_subdivisions(mesh.materials(), first_triangle..first_triangle + mesh.triangle_count());
        }
        self.material_count += mesh.materials().len() as u32;
        ResidentMesh { subdivisions: levels.end..self.parts.len(), levels, margin_m }
    }

    fn add_level(&mut self, mesh: &Mesh, indices: &[u32], error_m: f32) {
        let (first_vertex, first_triangle, first_index) =
            (self.vertices.len() as u32, self.triangles.len(), self.indices.len() as u32);
        let material_of = |vertex: u32| self.material_count + mesh.vertices()[vertex as usize].material() as u32;
        // For each vertex, a triangle that starts with it.
        let mut led = vec![None; mesh.vertices().len()];
        for corners in indices.chunks_exact(3) {
            let lead = corners.iter().position(|&vertex| led[vertex as usize].is_none()).unwrap_or(0);
            led[corners[lead] as usize].get_or_insert(self.triangles.len() as u32);
            let [a, b, c] = [0, 1, 2].map(|turn| first_vertex + corners[(lead + turn) % 3]);
            self.triangles.push([a, b, c, material_of(corners[0])]);
        }
        for number in first_triangle..self.triangles.len() {
            let [_, b, c, material] = self.triangles[number];
            self.indices.push(number as u32);
            for vertex in [b, c] {
                // A vertex that starts no triangle gets one that is never drawn.
                self.indices.push(*led[(vertex - first_vertex) as usize].get_or_insert_with(|| {
                    self.triangles.push([vertex, vertex, vertex, material]);
                    self.triangles.len() as u32 - 1
                }));
            }
        }
        self.parts.push(Part {
            indices: first_index..self.indices.len() as u32,
            first_triangle: first_triangle as u32,
            error_m,
        });
    }

    /// Here an index holds a triangle's number, then four bits each for a point `(a, b)` on it.
    fn add_subdivisions(&mut self, materials: &[Material], triangles: Range<usize>) {
        let is_displaced =
            |&[.., material]: &[u32; 4]| materials[(material - self.material_count) as usize].is_displaced();
        let position = |vertex: u32| self.vertices[vertex as usize].position;
        let edges = self.triangles[triangles.clone()].iter().filter(|triangle| is_displaced(triangle));
        let edges = edges.flat_map(|&[a, b, c, _]| [(a, b), (b, c), (c, a)]);
        let longest_m = edges.map(|(from, to)| position(from).distance(position(to))).fold(0.0, f32::max);
        for parts in (0..=FINEST.ilog2()).rev().map(|power| 1 << power) {
            let first_index = self.indices.len() as u32;
            for number in triangles.clone() {
                let parts = if is_displaced(&self.triangles[number]) { parts } else { 1 };
                let index =
                    |(a, b): (u32, u32)| (number as u32) << 8 | (a * FINEST / parts) << 4 | (b * FINEST / parts);
                for (a, b) in (0..parts).flat_map(|a| (0..=a).map(move |b| (a, b))) {
                    self.indices.extend([(a, b), (a + 1, b), (a + 1, b + 1)].map(index));
                    if b < a {
                        self.indices.extend([(a, b), (a + 1, b + 1), (a, b + 1)].map(index));
                    }
                }
            }
            let error_m = longest_m / parts as f32 / Frame::EDGE_PER_TOLERANCE;
            self.parts.push(Part {
                indices: first_index..self.indices.len() as u32,
                first_triangle: triangles.start as u32,
                error_m,
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use determinism::Rng;
    use glam::Vec3;

    use super::*;

    #[test]
    fn any_mesh_keeps_its_triangles_and_each_starts_with_its_own_number() {
        let (mut rng, mut geometry) = (Rng::new(1, "triangles"), Geometry::default());
        for (vertex_count, triangle_count) in [(3, 1), (5, 40), (90, 20), (200, 400)] {
            let vertices = (0..vertex_count).map(|at| Vertex::new(Vec3::X * at as f32, Vec3::Y, 0)).collect();
            let indices: Vec<u32> = (0..triangle_count * 3).map(|_| rng.below(vertex_count) as u32).collect();
            let first_vertex = geometry.vertices.len() as u32;
            let resident = geometry.add(&Mesh::new(vertices, indices.clone(), vec![Material::matte(Vec3::ONE)]));
            let range = geometry.parts[resident.levels.start].indices.clone();
            let drawn = &geometry.indices[range.start as usize..range.end as usize];
            assert_eq!(drawn.len(), indices.len());
            for (drawn, given) in drawn.chunks(3).zip(indices.chunks(3)) {
                let corners = [0, 1, 2].map(|at| geometry.triangles[drawn[at] as usize][0]);
                assert_eq!(geometry.triangles[drawn[0] as usize][..3], corners);
                assert!((0..3).any(|turn| (0..3).all(|at| corners[at] == first_vertex + given[(at + turn) % 3])));
            }
        }
    }
}
