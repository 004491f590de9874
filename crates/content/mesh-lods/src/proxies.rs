//! Makes proxies: rough stand-ins for a mesh that keep only its bulk. Moving shadows and shattering draw them.

use meshopt::{SimplifyOptions, VertexDataAdapter};
use model::{AlphaMode, Mesh, Vertex};

/// Each holds the fraction of the triangles that a proxy aims for, and the fraction of the model's size that it may stray by.
const PROXIES: [(f32, f32); 3] = [(0.35, 0.018), (0.17, 0.04), (0.08, 0.08)];
/// Proxies are made from the finest level that has no more triangles than this, or else from the coarsest.
const MAX_SOURCE_TRIANGLES: usize = 20_000;
/// A proxy is kept only if it has at most this fraction of the triangles of anything else that strays as little.
const MAX_KEPT_FRACTION: f32 = 0.8;

/// A mesh with alpha gets none, since its shadow depends on its UVs and materials, which a proxy does not keep.
pub(crate) fn add(mesh: &mut Mesh, size_m: f32) {
    if mesh.materials().iter().any(|material| material.alpha_mode != AlphaMode::Opaque) {
        return;
    }
    let lods = mesh.lods();
    let source =
        lods.iter().find(|lod| lod.indices.len() / 3 <= MAX_SOURCE_TRIANGLES).unwrap_or(&lods[lods.len() - 1]).clone();
    for (triangle_fraction, error_fraction) in PROXIES {
        let Ok(positions) = VertexDataAdapter::new(bytemuck::cast_slice(mesh.vertices()), size_of::<Vertex>(), 0)
        else {
            return;
        };
        let indices = mesh.triangles(&source).as_flattened();
        let target = (indices.len() as f32 * triangle_fraction) as usize / 3 * 3;
        let options = SimplifyOptions::Prune
            | SimplifyOptions::Permissive
            | SimplifyOptions::ErrorAbsolute
            | SimplifyOptions::Sparse;
        let mut error_m = 0.0;
        let proxy =
            meshopt::simplify(indices, &positions, target, error_fraction * size_m, options, Some(&mut error_m));
        let error_m = error_m.max(source.error_m);
        let rivals = mesh.lods().iter().filter(|lod| lod.error_m <= error_m).chain(mesh.proxies());
        let fewest = rivals.map(|rival| rival.indices.len()).min().unwrap_or(0);
        if !proxy.is_empty() && proxy.len() as f32 <= fewest as f32 * MAX_KEPT_FRACTION {
            mesh.add_proxy(&proxy, error_m);
        }
    }
}
