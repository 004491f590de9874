//! Coarser levels over the same vertices.

use meshopt::{SimplifyOptions, VertexDataAdapter};
use model::{Maps, Material, Mesh, Vertex};

/// The share of the triangles that each level aims for, and the share of the model's size it may stray by.
const LEVELS: [(f32, f32); 4] = [(0.6, 0.008), (0.35, 0.018), (0.17, 0.04), (0.08, 0.08)];
/// A level must drop at least this many triangles from the one before.
const LEAST_SAVING: usize = 32;
/// The distance that counts as much as turning a normal by a radian.
const NORMAL_WORTH_M: f32 = 0.01;
/// The share of the model's size that counts as much as slipping across a whole texture.
const UV_WORTH: f32 = 0.25;
/// Vertices that share a place, on average over all. Simplifying goes with the square of that.
const THICKEST_HEAP: usize = 100;

fn is_heaped(vertices: &[Vertex]) -> bool {
    let mut places: Vec<_> = vertices.iter().map(|vertex| vertex.position.to_array().map(f32::to_bits)).collect();
    places.sort_unstable();
    places.chunk_by(|a, b| a == b).map(|heap| heap.len() * heap.len()).sum::<usize>() > vertices.len() * THICKEST_HEAP
}

/// Gives a mesh of one level its coarser ones. A displaced mesh gets none, as its surface would jump between them,
/// and nor does a heap of copies.
pub fn add_lods(mesh: &mut Mesh) {
    if mesh.lods().len() > 1 || mesh.materials().iter().any(Material::is_displaced) || is_heaped(mesh.vertices()) {
        return;
    }
    let follows_uvs = |material: &Material| material.tile_m.is_none() && material.maps != Maps::default();
    let options = SimplifyOptions::Prune | SimplifyOptions::ErrorAbsolute | SimplifyOptions::Permissive;
    let uv_worth = if mesh.materials().iter().any(follows_uvs) { UV_WORTH } else { 0.0 };
    let (vertices, indices) = (mesh.vertices().to_vec(), mesh.indices().to_vec());
    let Ok(positions) = VertexDataAdapter::new(meshopt::typed_to_bytes(&vertices), size_of::<Vertex>(), 0) else {
        return;
    };
    let attributes: Vec<f32> =
        vertices.iter().flat_map(|vertex| vertex.normal().to_array().into_iter().chain(vertex.uv.to_array())).collect();
    let size_m = mesh.bounds().size().max_element().max(1e-3);
    let normal_worth = NORMAL_WORTH_M / size_m;
    let mut finer = indices.len();
    for (share, stray) in LEVELS {
        if finer < LEAST_SAVING * 3 {
            return;
        }
        let mut error_m = 0.0;
        let level = meshopt::simplify_with_attributes_and_locks(
            &indices,
            &positions,
            &attributes,
            &[normal_worth, normal_worth, normal_worth, uv_worth, uv_worth],
            size_of::<[f32; 5]>(),
            &vec![false; vertices.len()],
            (indices.len() as f32 * share) as usize / 3 * 3,
            stray * size_m,
            options,
            Some(&mut error_m),
        );
        if !level.is_empty() && level.len() + LEAST_SAVING * 3 <= finer {
            finer = level.len();
            mesh.add_lod(&meshopt::optimize_vertex_cache(&level, vertices.len()), error_m);
        }
    }
}
