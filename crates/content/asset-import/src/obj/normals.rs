//! Normals for the corners that have none.

use glam::Vec3;

use super::Corner;

/// Without smoothing groups, faces that meet more sharply than 50 degrees are not shaded as one.
const CREASE_COSINE: f32 = 0.64;
/// A corner is smoothed with no more than this many others.
const MOST_AROUND: usize = 256;

pub(super) fn fill_in(corners: &mut [Corner]) {
    // For each corner: its face's normal, and the angle that the face has there.
    let face = |at: usize| {
        let [own, next, last] = [0, 1, 2].map(|step| corners[at / 3 * 3 + (at + step) % 3].position);
        let normal = (next - own).cross(last - own).normalize_or_zero();
        (normal, if normal == Vec3::ZERO { 0.0 } else { (next - own).angle_between(last - own) })
    };
    let faces: Vec<(Vec3, f32)> = (0..corners.len()).map(face).collect();
    let place = |corner: &Corner| ((corner.position + 0.0).to_array().map(f32::to_bits), corner.smoothing);
    let mut places: Vec<_> = corners.iter().map(place).zip(0..).collect();
    places.sort_unstable();
    for around in places.chunk_by(|a, b| a.0 == b.0).flat_map(|around| around.chunks(MOST_AROUND)) {
        for &((_, smoothing), at) in around {
            let (own, others): (Vec3, _) = (faces[at].0, around.iter().map(|&(_, other): &(_, usize)| faces[other]));
            let is_smooth =
                |&(other, _): &(Vec3, f32)| smoothing.map_or(own.dot(other) > CREASE_COSINE, |group| group > 0);
            if corners[at].normal == Vec3::ZERO {
                let sum: Vec3 = others.filter(is_smooth).map(|(normal, angle)| normal * angle).sum();
                corners[at].normal = sum.normalize_or(own.normalize_or(Vec3::Y));
            }
        }
    }
}
