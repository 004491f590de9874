//! Coarser levels of detail over a mesh's own vertices, which keep its silhouette.
//!
//! A level is drawn where its error is under about a pixel. A simplifier's error alone would allow a bar that is a
//! pixel wide to vanish, however long it is. So each connected part is simplified by itself, on any core, and each
//! result is checked: no part of the surface may be lost, and a thin part must keep its area.
//! The same mesh gives the same levels at any thread count.

mod attributes;
mod ladder;
mod lost_surface;
mod patch;
mod proxies;

use attributes::Attributes;
use ladder::Ladder;
use model::{Lod, Material, Mesh, Vertex};
use rayon::prelude::*;

/// The error that the finest level may have, as a fraction of the model's size.
const FIRST_TOLERANCE: f32 = 1.0 / 1024.0;
/// Each step allows this many times the error of the one before.
const TOLERANCE_RATIO: f32 = 1.56;
const STEPS: usize = 11;
/// A level is kept only if it has at most this fraction of the triangles of the one before.
const MAX_KEPT_FRACTION: f32 = 0.75;
/// A level must also save this many triangles.
const MIN_SAVING: usize = 32;
/// Parts that are smaller than the error may be left out, up to this fraction of the model's surface.
/// Beyond that they are its substance, as a tree's leaves are.
const MAX_DROPPED_AREA: f32 = 0.1;
/// At most this many vertices may share a place, on average over all. Simplifying goes with the square of that.
const MAX_HEAP: usize = 100;

/// Whether a mesh's vertex colours are paint that its levels must keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VertexColours {
    Paint,
    /// They are only wear and dirt, which may blur.
    Shading,
}

/// Returns, for each vertex, the first vertex that has the same position.
fn first_in_place(vertices: &[Vertex]) -> Vec<u32> {
    let positions = meshopt::VertexDataAdapter::new(bytemuck::cast_slice(vertices), size_of::<Vertex>(), 0);
    positions.map(|positions| meshopt::generate_position_remap(&positions)).unwrap_or_default()
}

/// Triangles are connected if they have a corner in the same place.
fn group_by_part(triangles: &[[u32; 3]], first_in_place: Vec<u32>) -> Vec<Vec<[u32; 3]>> {
    let mut parts = Vec::new();
    for (&triangle, part) in triangles.iter().zip(geometry::connected_pieces(triangles, first_in_place)) {
        parts.resize_with(parts.len().max(part as usize + 1), Vec::new);
        parts[part as usize].push(triangle);
    }
    parts
}

/// Returns the triangles of each connected part of one level of a mesh.
pub fn connected_parts(mesh: &Mesh, lod: &Lod) -> Vec<Vec<[u32; 3]>> {
    group_by_part(mesh.triangles(lod), first_in_place(mesh.vertices()))
}

fn is_heaped(first_in_place: &[u32]) -> bool {
    let mut counts = vec![0; first_in_place.len()];
    for &first in first_in_place {
        counts[first as usize] += 1;
    }
    counts.iter().map(|count| count * count).sum::<usize>() > first_in_place.len() * MAX_HEAP
}

/// Returns how many of the parts, which are sorted by size, a level leaves out.
fn count_dropped(ladders: &[Ladder], tolerance_m: f32) -> usize {
    let mut area_left = ladders.iter().map(|ladder| ladder.area).sum::<f32>() * MAX_DROPPED_AREA;
    let mut count = 0;
    for ladder in ladders {
        area_left -= ladder.area;
        if ladder.radius_m > tolerance_m || area_left < 0.0 {
            break;
        }
        count += 1;
    }
    count
}

/// Gives a mesh of one level its coarser ones. A displaced mesh gets none, as its surface would jump between them,
/// and nor does a heap of copies.
pub fn add_lods(mesh: &mut Mesh, colours: VertexColours) {
    puffin::profile_function!();
    let is_displaced = mesh.materials().iter().any(Material::is_displaced);
    if mesh.lods().len() > 1 || mesh.triangle_count() < MIN_SAVING || is_displaced {
        return;
    }
    let first_in_place = first_in_place(mesh.vertices());
    if is_heaped(&first_in_place) {
        return;
    }
    let size_m = mesh.bounds().size().max_element().max(1e-6);
    let tolerances_m = std::iter::successors(Some(size_m * FIRST_TOLERANCE), |last| Some(last * TOLERANCE_RATIO));
    let tolerances_m: Vec<f32> = tolerances_m.take(STEPS).collect();
    let describe = || Attributes::new(mesh, &first_in_place, colours, size_m);
    let (attributes, parts) =
        rayon::join(describe, || group_by_part(mesh.triangles(&mesh.lods()[0]), first_in_place.clone()));
    let climb = |triangles: Vec<[u32; 3]>| Ladder::new(triangles, &attributes, &tolerances_m);
    let mut ladders: Vec<Ladder> = parts.into_par_iter().map(climb).collect();
    ladders.sort_by(|a, b| a.radius_m.total_cmp(&b.radius_m));

    let mut finer_count = mesh.triangle_count();
    let mut error_m = 0.0_f32;
    for (step, &tolerance_m) in tolerances_m.iter().enumerate() {
        let (dropped, kept) = ladders.split_at(count_dropped(&ladders, tolerance_m));
        let rungs = || kept.iter().map(|ladder| ladder.rung(step));
        let count: usize = rungs().map(|rung| rung.triangles.len()).sum();
        if count as f32 > finer_count as f32 * MAX_KEPT_FRACTION || count + MIN_SAVING > finer_count {
            continue;
        }
        let errors_m = rungs().map(|rung| rung.error_m).chain(dropped.iter().map(|ladder| ladder.radius_m));
        error_m = errors_m.fold(error_m, f32::max);
        finer_count = count;
        let triangles: Vec<[u32; 3]> = rungs().flat_map(|rung| &rung.triangles).copied().collect();
        mesh.add_lod(triangles.as_flattened(), error_m);
    }
    proxies::add(mesh, size_m);
}

#[cfg(test)]
mod tests;
