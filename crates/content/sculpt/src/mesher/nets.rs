//! Solids to triangles, by surface nets and simplification.

use fast_surface_nets::ndshape::RuntimeShape;
use fast_surface_nets::{SurfaceNetsBuffer, surface_nets};
use glam::{UVec3, Vec3};
use meshopt::SimplifyOptions;
use rayon::prelude::*;

use super::surface::{Face, Surface};
use crate::form::{MARGIN_CELLS, grid_size};
use crate::solid::Solid;

/// Cells along each side of a brick. One query settles a brick that is far from the surface.
const BRICK: u32 = 4;

/// `None` if no cell lies inside the solid.
pub(super) fn mesh(solid: &Solid, cell_m: f32, triangles: usize) -> Option<Surface> {
    let (size, origin) = (grid_size(solid, cell_m), solid.bounds.min - MARGIN_CELLS * cell_m);
    let mut net = SurfaceNetsBuffer::default();
    let grid = RuntimeShape::<u32, 3>::new(size.to_array());
    surface_nets(&sample(solid, size, origin, cell_m), &grid, [0; 3], (size - 1).to_array(), &mut net);
    if net.indices.is_empty() {
        return None;
    }
    let settle = |&at: &[f32; 3]| onto_surface(solid, origin + Vec3::from(at) * cell_m, cell_m).to_array();
    let positions: Vec<[f32; 3]> = net.positions.par_iter().map(settle).collect();
    let mut indices =
        meshopt::simplify_decoder(&net.indices, &positions, triangles * 3, 1.0, SimplifyOptions::None, None);
    if indices.len() > triangles * 3 {
        indices = meshopt::simplify_sloppy_decoder(&indices, &positions, triangles * 3, 1.0, None);
    }
    if indices.is_empty() {
        return None;
    }
    let positions: Vec<Vec3> =
        meshopt::optimize_vertex_fetch(&mut indices, &positions).into_iter().map(Vec3::from).collect();
    let face = |corners: &[u32; 3]| Face { corners: corners.map(|corner| corner as usize), bevel: false };
    Some(Surface {
        ridges: positions.iter().map(|&at| ridge(solid, at, cell_m * 1.5)).collect(),
        faces: indices.as_chunks().0.iter().map(face).collect(),
        positions,
    })
}

/// Distances with X running fastest. The outermost are always outside, so the surface closes.
fn sample(solid: &Solid, size: UVec3, origin: Vec3, cell_m: f32) -> Vec<f32> {
    let mut distances = vec![cell_m; size.element_product() as usize];
    distances.par_chunks_mut((size.x * size.y * BRICK) as usize).enumerate().for_each(|(layer, slab)| {
        for brick in cells(UVec3::new(size.x.div_ceil(BRICK), size.y.div_ceil(BRICK), 1)) {
            let low = brick.with_z(layer as u32) * BRICK;
            let middle = solid.distance(origin + (low.as_vec3() + (BRICK - 1) as f32 * 0.5) * cell_m);
            let far = middle.abs() > cell_m * BRICK as f32 * 1.6;
            for cell in cells(UVec3::splat(BRICK)).map(|cell| cell + low) {
                if cell.min_element() > 0 && cell.cmplt(size - 1).all() {
                    let distance = if far { middle } else { solid.distance(origin + cell.as_vec3() * cell_m) };
                    let index = cell.x + size.x * (cell.y + size.y * (cell.z - low.z));
                    slab[index as usize] = if distance.is_finite() { distance } else { cell_m };
                }
            }
        }
    });
    distances
}

fn cells(size: UVec3) -> impl Iterator<Item = UVec3> {
    (0..size.element_product()).map(move |at| UVec3::new(at % size.x, at / size.x % size.y, at / (size.x * size.y)))
}

/// One step down the gradient, which wins back the corners that the net rounds off.
fn onto_surface(solid: &Solid, at: Vec3, cell_m: f32) -> Vec3 {
    let (distance, step) = (solid.distance(at), cell_m * 0.1);
    let gradient = (Vec3::from(Vec3::AXES.map(|axis| solid.distance(at + axis * step))) - distance) / step;
    let shift = gradient * (distance / gradient.length_squared());
    if shift.is_finite() { at - shift.clamp_length_max(cell_m * 0.4) } else { at }
}

/// The field's Laplacian over `reach_m`: about 1 on a sharp ridge, and negative in a groove.
fn ridge(solid: &Solid, at: Vec3, reach_m: f32) -> f32 {
    let pair = |axis: Vec3| solid.distance(at + axis * reach_m) + solid.distance(at - axis * reach_m);
    let bulge = (Vec3::AXES.map(pair).iter().sum::<f32>() - 6.0 * solid.distance(at)) / reach_m;
    if bulge.is_finite() { bulge.clamp(-0.3, 1.0) } else { 0.0 }
}
