//! Sorts the blended triangles of a mesh from far to near, once for each of eight directions of view.
//!
//! Connected pieces are sorted as wholes first, so two panes never cross. A frame then only picks a direction.

use std::ops::Range;

use glam::{BVec3, Vec3};

/// This many orders are made, one for each octant that the direction of view may lie in.
const OCTANTS: u32 = 8;
/// With more triangles, one order serves every direction, since eight would take too much room.
const MAX_SORTED_TRIANGLES: usize = 200_000;

/// Returns the octant of a direction in the mesh's own space.
pub(crate) fn octant_of(direction: Vec3) -> u32 {
    direction.is_negative_bitmask()
}

/// One blended triangle.
pub(crate) struct Blended {
    /// These are its indices as it is drawn.
    pub indices: [u32; 3],
    pub centre: Vec3,
    /// This numbers the connected piece that it is part of.
    pub piece: usize,
    pub is_two_sided: bool,
}

/// Appends lists of indices, and returns where the list for each octant lies. A two-sided triangle comes once for each side.
pub(crate) fn append_orders(triangles: &[Blended], indices: &mut Vec<u32>) -> Vec<Range<u32>> {
    let piece_count = triangles.iter().map(|triangle| triangle.piece + 1).max().unwrap_or(0);
    let mut piece_sums = vec![glam::Vec4::ZERO; piece_count];
    for triangle in triangles {
        piece_sums[triangle.piece] += triangle.centre.extend(1.0);
    }
    let mut order: Vec<&Blended> = triangles.iter().collect();
    let mut ranges = Vec::new();
    for octant in 0..OCTANTS {
        if triangles.len() > MAX_SORTED_TRIANGLES && octant > 0 {
            ranges.extend(ranges.first().cloned());
            continue;
        }
        let start = indices.len() as u32;
        let is_negative = BVec3::new(octant & 1 != 0, octant & 2 != 0, octant & 4 != 0);
        let away = Vec3::select(is_negative, Vec3::NEG_ONE, Vec3::ONE);
        let piece_depths: Vec<f32> = piece_sums.iter().map(|sum| sum.truncate().dot(away) / sum.w).collect();
        order.sort_by(|a, b| {
            let by_piece = piece_depths[b.piece].total_cmp(&piece_depths[a.piece]).then(a.piece.cmp(&b.piece));
            by_piece.then(b.centre.dot(away).total_cmp(&a.centre.dot(away)))
        });
        for triangle in &order {
            let [first, second, third] = triangle.indices;
            indices.extend([first, second, third]);
            if triangle.is_two_sided {
                indices.extend([first, third, second]);
            }
        }
        ranges.push(start..indices.len() as u32);
    }
    ranges
}
