//! Keeps the meshes of a level within their share of the GPU's memory. Textures need no check, since they drop mips.

use asset_id::ModelId;
use model::{GpuExtras, GpuVertex, Mesh};

/// With the least that textures get, and a frame's targets, this keeps a level under 1 GB.
pub(crate) const MAX_MESH_BYTES: usize = 630_000_000;
/// On the GPU a triangle has three indices, and a record of its vertices and its material.
const BYTES_PER_TRIANGLE: usize = 28;

fn gpu_bytes(mesh: &Mesh) -> usize {
    let has_extras = !mesh.extras().is_empty() || !mesh.morph_deltas().is_empty();
    let bytes_per_vertex = size_of::<GpuVertex>() + if has_extras { size_of::<GpuExtras>() } else { 0 };
    let triangle_count = mesh.indices().len() / 3;
    mesh.vertices().len() * bytes_per_vertex + triangle_count * BYTES_PER_TRIANGLE + size_of_val(mesh.morph_deltas())
}

/// Returns the largest model and the cause, if the meshes together take more than `max_bytes`.
pub(crate) fn excess<'a>(
    meshes: impl Iterator<Item = (&'a ModelId, &'a Mesh)>,
    max_bytes: usize,
) -> Option<(&'a ModelId, String)> {
    let sizes: Vec<(usize, &ModelId)> = meshes.map(|(name, mesh)| (gpu_bytes(mesh), name)).collect();
    let total_bytes: usize = sizes.iter().map(|(bytes, _)| bytes).sum();
    if total_bytes <= max_bytes {
        return None;
    }
    let (largest_bytes, largest) = sizes.into_iter().max()?;
    let [total_mb, max_mb, largest_mb] = [total_bytes, max_bytes, largest_bytes].map(|bytes| bytes / 1_000_000);
    let cause = format!(
        "its meshes need {total_mb} MB on the GPU, and at most {max_mb} fit; the largest, `{largest}`, needs {largest_mb}"
    );
    Some((largest, cause))
}

#[cfg(test)]
mod tests {
    use glam::Vec3;
    use model::{Material, Vertex};

    use super::*;

    fn mesh_of(triangle_count: u32) -> Mesh {
        let vertices = vec![Vertex::new(Vec3::ZERO, Vec3::Y, 0); triangle_count as usize * 3];
        Mesh::new(vertices, (0..triangle_count * 3).collect(), vec![Material::matte(Vec3::ONE)])
    }

    #[test]
    fn meshes_that_only_fit_one_by_one_are_refused_with_the_name_of_the_largest() {
        let models =
            [(ModelId::new("crate").unwrap(), mesh_of(10_000)), (ModelId::new("statue").unwrap(), mesh_of(20_000))];
        let meshes = || models.iter().map(|(name, mesh)| (name, mesh));
        assert_eq!(excess(meshes(), 5_000_000), None);
        let (_, cause) = excess(meshes(), 4_000_000).unwrap();
        assert_eq!(cause, "its meshes need 4 MB on the GPU, and at most 4 fit; the largest, `statue`, needs 3");
    }
}
