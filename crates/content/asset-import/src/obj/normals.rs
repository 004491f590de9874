//! Normals for the corners that have none.

use glam::Vec3;
use rayon::prelude::*;
use wavefront::Obj;

/// Without smoothing groups, faces that meet more sharply than 50 degrees are not shaded as one.
const CREASE_COSINE: f32 = 0.64;
/// A corner is smoothed with no more than this many others.
const MOST_AROUND: usize = 256;

/// Returns a unit normal for each corner of each triangle: the file's own, or else one from the faces round it.
pub(super) fn of_corners(obj: &Obj) -> Vec<Vec3> {
    let corner = |index: usize| obj.triangles[index / 3].corners[index % 3];
    let corners = || (0..obj.triangles.len() * 3).into_par_iter();
    let mut normals: Vec<Vec3> =
        corners().map(|index| obj.normals[corner(index).normal as usize].normalize_or_zero()).collect();
    if !normals.contains(&Vec3::ZERO) {
        return normals;
    }

    // Each corner gets its face's normal, and the angle that the face has there.
    let position = |index: usize| obj.positions[corner(index).position as usize];
    let face = |index: usize| {
        let [own, next, last] = [0, 1, 2].map(|step| position(index / 3 * 3 + (index + step) % 3));
        let normal = (next - own).cross(last - own).normalize_or_zero();
        (normal, if normal == Vec3::ZERO { 0.0 } else { (next - own).angle_between(last - own) })
    };
    let faces: Vec<(Vec3, f32)> = corners().map(face).collect();
    let place = |index: usize| {
        let smoothing = obj.styles[obj.triangles[index / 3].style as usize].smoothing;
        (((position(index) + 0.0).to_array().map(f32::to_bits), smoothing), index as u32)
    };
    let mut places: Vec<_> = corners().map(place).collect();
    places.par_sort_unstable();
    for around in places.chunk_by(|a, b| a.0 == b.0).flat_map(|around| around.chunks(MOST_AROUND)) {
        for &((_, smoothing), index) in around {
            if normals[index as usize] != Vec3::ZERO {
                continue;
            }
            let own = faces[index as usize].0;
            let others = around.iter().map(|&(_, other)| faces[other as usize]);
            let is_smooth =
                |&(other, _): &(Vec3, f32)| smoothing.map_or(own.dot(other) > CREASE_COSINE, |group| group > 0);
            let sum: Vec3 = others.filter(is_smooth).map(|(normal, angle)| normal * angle).sum();
            normals[index as usize] = sum.normalize_or(own.normalize_or(Vec3::Y));
        }
    }
    normals
}
