//! Some triangles of a mesh with a copy of just their vertices, and one checked step of simplifying them.

use geometry::Aabb;
use glam::Vec3;
use meshopt::{SimplifyOptions, SimplifyVertex, VertexDataAdapter};

use crate::attributes::Attributes;
use crate::lost_surface;

/// The simplifier's error is a mean over an area. Single points may stray this many times as far.
const MAX_STRAY: f32 = 2.5;
/// The simplifier runs at most this often in one step, each time with what it lost locked in place.
const MAX_ATTEMPTS: usize = 4;

/// Triangles over the mesh's own vertices, and how far they stray from those that they were made from.
#[derive(Clone, Debug)]
pub(crate) struct Simplified {
    pub triangles: Vec<[u32; 3]>,
    pub error_m: f32,
}

pub(crate) struct Patch {
    /// This holds the index in the mesh of each of its vertices.
    originals: Vec<u32>,
    positions: Vec<Vec3>,
    attributes: Vec<f32>,
    flags: Vec<SimplifyVertex>,
    triangles: Vec<[u32; 3]>,
}

impl Patch {
    pub(crate) fn new(triangles: &[[u32; 3]], attributes: &Attributes<'_>) -> Self {
        // Sorting the corners by vertex brings those together that share one.
        let mut corners: Vec<u64> =
            (0..).zip(triangles.as_flattened()).map(|(corner, &vertex)| u64::from(vertex) << 32 | corner).collect();
        corners.sort_unstable();
        let mut patch = Self {
            originals: Vec::new(),
            positions: Vec::new(),
            attributes: Vec::new(),
            flags: Vec::new(),
            triangles: vec![[0; 3]; triangles.len()],
        };
        for shared in corners.chunk_by(|a, b| a >> 32 == b >> 32) {
            let original = (shared[0] >> 32) as u32;
            for &corner in shared {
                patch.triangles.as_flattened_mut()[corner as u32 as usize] = patch.originals.len() as u32;
            }
            patch.originals.push(original);
            patch.positions.push(attributes.mesh.vertices()[original as usize].position);
            patch.flags.push(attributes.flags(original));
            attributes.append(original, &mut patch.attributes);
        }
        patch
    }

    pub(crate) fn triangle_count(&self) -> usize {
        self.triangles.len()
    }

    fn in_mesh(&self, indices: &[u32], error_m: f32) -> Simplified {
        let triangles =
            indices.as_chunks::<3>().0.iter().map(|triangle| triangle.map(|vertex| self.originals[vertex as usize]));
        Simplified { triangles: triangles.collect(), error_m }
    }

    /// Simplifies as far as `tolerance_m` allows, down to about `min_triangles`.
    /// Returns `None` if that cannot be done without losing surface.
    pub(crate) fn simplify(
        &self,
        tolerance_m: f32,
        min_triangles: usize,
        options: SimplifyOptions,
    ) -> Option<Simplified> {
        let positions = VertexDataAdapter::new(bytemuck::cast_slice(&self.positions), size_of::<Vec3>(), 0).ok()?;
        let attribute_count = self.attributes.len() / self.positions.len();
        // The simplifier measures positions as fractions of their extent, and the attributes are in metres.
        let extent_m = Aabb::of_points(self.positions.iter().copied()).size().max_element().max(1e-12);
        let weights = vec![extent_m.recip(); attribute_count];
        let mut flags = self.flags.clone();
        for attempt in 0..MAX_ATTEMPTS {
            let mut error_m = 0.0;
            let indices = meshopt::simplify_with_attributes_and_locks(
                self.triangles.as_flattened(),
                &positions,
                &self.attributes,
                &weights,
                attribute_count * size_of::<f32>(),
                &flags,
                min_triangles * 3,
                tolerance_m,
                options | SimplifyOptions::ErrorAbsolute | SimplifyOptions::Permissive,
                Some(&mut error_m),
            );
            if indices.is_empty() {
                return None;
            } else if indices.len() == self.triangles.len() * 3 {
                return (attempt == 0).then(|| self.in_mesh(self.triangles.as_flattened(), 0.0));
            }
            let stray =
                lost_surface::measure(&self.positions, &self.triangles, indices.as_chunks().0, tolerance_m * MAX_STRAY);
            if stray.lost_vertices.is_empty() {
                let indices = meshopt::optimize_vertex_cache(&indices, self.positions.len());
                return Some(self.in_mesh(&indices, error_m.max(stray.farthest_m / MAX_STRAY).min(tolerance_m)));
            }
            for vertex in stray.lost_vertices {
                flags[vertex as usize] |= SimplifyVertex::Lock;
            }
        }
        None
    }
}
