//! Lays meshes out for the GPU.
//!
//! An index does not name a vertex. It names a triangle and stands for that triangle's first vertex, and each
//! triangle is drawn starting with its own index. A fragment so learns its triangle from a flat varying, on any
//! adapter, while neighbours still share most of their vertices.

use std::ops::Range;

use glam::{Affine3A, Vec3};
use model::{AlphaMode, GpuExtras, GpuVertex, Lod, Material, Mesh, MorphDelta};
use render_resources::Frame;

use crate::blend_order::{self, Blended};

/// The most parts that displacement cuts an edge into. `shaders/lib/displacement.wesl` has its twin.
const FINEST: u32 = 8;

/// What the materials of some triangles need of the pipeline that draws them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Needs {
    pub(crate) is_cutout: bool,
    pub(crate) is_two_sided: bool,
}

impl Needs {
    fn of(material: &Material) -> Self {
        Self { is_cutout: material.alpha_mode != AlphaMode::Opaque, is_two_sided: material.is_two_sided }
    }
}

/// Triangles that one draw takes.
#[derive(Clone, Debug)]
pub(crate) struct Batch {
    pub(crate) indices: Range<u32>,
    pub(crate) needs: Needs,
}

/// One level of detail of one mesh, as it lies in the shared buffers.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    /// Together these hold each of its triangles once.
    pub(crate) batches: Range<usize>,
    /// These hold its blended triangles again, from far to near for each octant. It is empty if there are none.
    pub(crate) blend_orders: Range<usize>,
    pub(crate) triangles: Range<u32>,
    pub(crate) error_m: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct ResidentMesh {
    /// These are parts, finest first.
    pub(crate) levels: Range<usize>,
    /// These are parts too, and follow the levels directly.
    pub(crate) proxies: Range<usize>,
    /// These are parts too. There are none unless the mesh is displaced.
    pub(crate) subdivisions: Range<usize>,
    /// This is how far displacement may move it.
    pub(crate) margin_m: f32,
    /// This is where its rest skin starts among the joints, if it has one.
    pub(crate) rest_skin: Option<u32>,
    pub(crate) is_blended: bool,
}

#[derive(Debug)]
pub(crate) struct Geometry {
    pub(crate) vertices: Vec<GpuVertex>,
    /// The first serves all the vertices that have none.
    pub(crate) extras: Vec<GpuExtras>,
    pub(crate) morph_deltas: Vec<MorphDelta>,
    /// Each holds three vertices and a material.
    pub(crate) triangles: Vec<[u32; 4]>,
    pub(crate) indices: Vec<u32>,
    pub(crate) batches: Vec<Batch>,
    pub(crate) parts: Vec<Part>,
    pub(crate) rest_skins: Vec<Affine3A>,
    material_count: u32,
}

impl Default for Geometry {
    fn default() -> Self {
        Self {
            vertices: Vec::new(),
            extras: vec![GpuExtras::default()],
            morph_deltas: Vec::new(),
            triangles: Vec::new(),
            indices: Vec::new(),
            batches: Vec::new(),
            parts: Vec::new(),
            rest_skins: Vec::new(),
            material_count: 0,
        }
    }
}

impl Geometry {
    pub(crate) fn add(&mut self, mesh: &Mesh) -> ResidentMesh {
        let first_part = self.parts.len();
        for lod in mesh.lods().iter().chain(mesh.proxies()) {
            self.add_level(mesh, lod);
        }
        self.add_vertices(mesh);
        let levels = first_part..first_part + mesh.lods().len();
        let proxies = levels.end..self.parts.len();
        let displaced = mesh.materials().iter().filter(|material| material.is_displaced());
        let margin_m = displaced.map(|material| material.displacement_m * 0.8).fold(0.0, f32::max);
        if margin_m > 0.0 {
            self.add_subdivisions(mesh.materials(), self.parts[first_part].clone());
        }
        self.material_count += mesh.materials().len() as u32;
        let rest_skin = (!mesh.rest_skin().is_empty()).then_some(self.rest_skins.len() as u32);
        self.rest_skins.extend(mesh.rest_skin());
        let is_blended = !self.parts[first_part].blend_orders.is_empty();
        ResidentMesh { subdivisions: proxies.end..self.parts.len(), levels, proxies, margin_m, rest_skin, is_blended }
    }

    /// Returns how many bytes its buffers take.
    pub(crate) fn bytes(&self) -> u64 {
        let of_vertices =
            size_of_val(&self.vertices[..]) + size_of_val(&self.extras[..]) + size_of_val(&self.morph_deltas[..]);
        (of_vertices + size_of_val(&self.triangles[..]) + size_of_val(&self.indices[..])) as u64
    }

    fn add_vertices(&mut self, mesh: &Mesh) {
        if mesh.extras().is_empty() && mesh.morph_deltas().is_empty() {
            return self.vertices.extend(mesh.vertices().iter().map(|vertex| GpuVertex::new(vertex, 0)));
        }
        for (index, vertex) in mesh.vertices().iter().enumerate() {
            let deltas = mesh.morph_deltas_of(index);
            self.vertices.push(GpuVertex::new(vertex, self.extras.len() as u32));
            self.extras.push(GpuExtras {
                extras: mesh.extras().get(index).copied().unwrap_or_default(),
                first_delta: (self.morph_deltas.len() + deltas.start) as u32,
                delta_count: deltas.len() as u32,
            });
        }
        self.morph_deltas.extend(mesh.morph_deltas());
    }

    fn add_level(&mut self, mesh: &Mesh, lod: &Lod) {
        let needs_of = |triangle: &[u32; 3]| Needs::of(mesh.material_of(*triangle));
        let mut sorted = mesh.triangles(lod).to_vec();
        sorted.sort_by_key(needs_of);
        let first_triangle = self.triangles.len() as u32;
        let first_index = self.indices.len();
        self.add_triangles(mesh, &sorted);

        let first_batch = self.batches.len();
        let mut start = first_index as u32;
        for alike in sorted.chunk_by(|a, b| needs_of(a) == needs_of(b)) {
            let end = start + alike.len() as u32 * 3;
            self.batches.push(Batch { indices: start..end, needs: needs_of(&alike[0]) });
            start = end;
        }
        let batches = first_batch..self.batches.len();
        self.add_blend_orders(mesh, &sorted, first_index);
        let triangles = first_triangle..first_triangle + sorted.len() as u32;
        self.parts.push(Part {
            blend_orders: batches.end..self.batches.len(),
            batches,
            triangles,
            error_m: lod.error_m,
        });
    }

    fn add_triangles(&mut self, mesh: &Mesh, triangles: &[[u32; 3]]) {
        let first_vertex = self.vertices.len() as u32;
        let first_triangle = self.triangles.len();
        let material_of = |vertex: u32| self.material_count + mesh.vertices()[vertex as usize].material() as u32;
        // This holds, for each vertex, a triangle that starts with it.
        let mut led = vec![None; mesh.vertices().len()];
        for corners in triangles {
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
    }

    /// The indices of `triangles` have been added, from `first_index` on.
    fn add_blend_orders(&mut self, mesh: &Mesh, triangles: &[[u32; 3]], first_index: usize) {
        let is_blended = |material: &Material| material.alpha_mode == AlphaMode::Blend;
        if !mesh.materials().iter().any(is_blended) {
            return;
        }
        let drawn = triangles.iter().zip(self.indices[first_index..].as_chunks().0);
        let (triangles, drawn): (Vec<[u32; 3]>, Vec<[u32; 3]>) =
            drawn.filter(|(triangle, _)| is_blended(mesh.material_of(**triangle))).unzip();
        let pieces = ::geometry::connected_pieces(&triangles, (0..mesh.vertices().len() as u32).collect());
        let describe = |index: usize| Blended {
            indices: drawn[index],
            centre: triangles[index].iter().map(|&vertex| mesh.rest_position(vertex as usize)).sum::<Vec3>() / 3.0,
            piece: pieces[index] as usize,
            is_two_sided: mesh.material_of(triangles[index]).is_two_sided,
        };
        let blended: Vec<Blended> = (0..triangles.len()).map(describe).collect();
        if blended.is_empty() {
            return;
        }
        let orders = blend_order::append_orders(&blended, &mut self.indices);
        let needs = Needs { is_cutout: false, is_two_sided: false };
        self.batches.extend(orders.into_iter().map(|indices| Batch { indices, needs }));
    }

    /// Adds a part for each fineness of displacement. `whole` is the part that they divide.
    fn add_subdivisions(&mut self, materials: &[Material], whole: Part) {
        let is_displaced =
            |&[.., material]: &[u32; 4]| materials[(material - self.material_count) as usize].is_displaced();
        let position = |vertex: u32| self.vertices[vertex as usize].position;
        let triangles = &self.triangles[whole.triangles.start as usize..whole.triangles.end as usize];
        let edges = triangles.iter().filter(|triangle| is_displaced(triangle));
        let edges = edges.flat_map(|&[a, b, c, _]| [(a, b), (b, c), (c, a)]);
        let longest_m = edges.map(|(from, to)| position(from).distance(position(to))).fold(0.0, f32::max);
        for parts in (0..=FINEST.ilog2()).rev().map(|power| 1 << power) {
            let first_batch = self.batches.len();
            for batch in whole.batches.clone() {
                let Batch { indices, needs } = self.batches[batch].clone();
                let first_index = self.indices.len() as u32;
                for number in indices.step_by(3).map(|index| self.indices[index as usize]).collect::<Vec<_>>() {
                    let parts = if is_displaced(&self.triangles[number as usize]) { parts } else { 1 };
                    subdivide(number, parts, &mut self.indices);
                }
                self.batches.push(Batch { indices: first_index..self.indices.len() as u32, needs });
            }
            let error_m = longest_m / parts as f32 / Frame::EDGE_PER_TOLERANCE;
            self.parts.push(Part { batches: first_batch..self.batches.len(), error_m, ..whole.clone() });
        }
    }
}

/// Appends the indices of a triangle whose edges are cut into `parts`.
/// Here an index holds the triangle's number, and then four bits each for a point `(a, b)` on it.
fn subdivide(triangle: u32, parts: u32, indices: &mut Vec<u32>) {
    let index = |(a, b): (u32, u32)| triangle << 8 | (a * FINEST / parts) << 4 | (b * FINEST / parts);
    for (a, b) in (0..parts).flat_map(|a| (0..=a).map(move |b| (a, b))) {
        indices.extend([(a, b), (a + 1, b), (a + 1, b + 1)].map(index));
        if b < a {
            indices.extend([(a, b), (a + 1, b + 1), (a, b + 1)].map(index));
        }
    }
}

#[cfg(test)]
mod tests {
    use determinism::Rng;
    use model::Vertex;

    use super::*;

    #[test]
    fn any_mesh_keeps_its_triangles_and_each_starts_with_its_own_number() {
        let (mut rng, mut geometry) = (Rng::new(1, "triangles"), Geometry::default());
        for (vertex_count, triangle_count) in [(3, 1), (5, 40), (90, 20), (200, 400)] {
            let vertices = (0..vertex_count).map(|at| Vertex::new(Vec3::X * at as f32, Vec3::Y, 0)).collect();
            let indices: Vec<u32> = (0..triangle_count * 3).map(|_| rng.below(vertex_count) as u32).collect();
            let first_vertex = geometry.vertices.len() as u32;
            let resident = geometry.add(&Mesh::new(vertices, indices.clone(), vec![Material::matte(Vec3::ONE)]));
            let range = geometry.batches[geometry.parts[resident.levels.start].batches.start].indices.clone();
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
