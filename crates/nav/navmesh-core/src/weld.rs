//! From a soup of triangles to shared vertices and one winding.

use std::collections::BTreeSet;

use geometry::plan;
use glam::Vec3;
use spatial::PointGrid;

use crate::{Dropped, Error, MAX_COORDINATE_M};

pub(crate) fn validate(positions: &[Vec3], triangles: &[[u32; 3]], weld_m: f32) -> Result<(), Error> {
    if !(weld_m.is_finite() && weld_m >= 0.0) {
        return Err(Error::BadWeld(weld_m));
    }
    if let Some(vertex) = positions.iter().position(|point| !point.abs().cmple(Vec3::splat(MAX_COORDINATE_M)).all()) {
        return Err(Error::BadPosition { vertex, position: positions[vertex] });
    }
    for (triangle, corners) in triangles.iter().enumerate() {
        if let Some(&vertex) = corners.iter().find(|&&vertex| vertex as usize >= positions.len()) {
            return Err(Error::MissingVertex { triangle, vertex });
        }
    }
    Ok(())
}

/// The distinct positions, and the index among them of each that was given.
pub(crate) fn weld(positions: &[Vec3], weld_m: f32) -> (Vec<Vec3>, Vec<u32>) {
    let mut grid = PointGrid::default();
    grid.rebuild(weld_m.max(0.01) * 4.0, positions.iter().map(|&point| plan::of(point)));
    let mut kept: Vec<Vec3> = Vec::new();
    let mut welded: Vec<u32> = Vec::with_capacity(positions.len());
    for &point in positions {
        let mut earliest = kept.len() as u32;
        grid.within(plan::of(point), weld_m, |other| {
            // Measured to the kept vertex, so that a chain of near points does not collapse into one.
            if let Some(&vertex) = welded.get(other)
                && kept[vertex as usize].distance(point) <= weld_m
            {
                earliest = earliest.min(vertex);
            }
        });
        if earliest as usize == kept.len() {
            kept.push(point);
        }
        welded.push(earliest);
    }
    (kept, welded)
}

/// The distinct faces that have area in the plan once `welded`, with their insides on the `perp` side.
pub(crate) fn tidy(positions: &[Vec3], triangles: &[[u32; 3]], welded: &[u32], dropped: &mut Dropped) -> Vec<[u32; 3]> {
    let wound = triangles.iter().filter_map(|corners| wind(positions, corners.map(|vertex| welded[vertex as usize])));
    let (mut faces, mut seen): (Vec<_>, _) = (wound.collect(), BTreeSet::new());
    let with_area = faces.len();
    faces.retain(|&(mut face)| {
        face.sort_unstable();
        seen.insert(face)
    });
    dropped.flat += triangles.len() - with_area;
    dropped.repeated += with_area - faces.len();
    faces
}

pub(crate) fn wind(positions: &[Vec3], [i, j, k]: [u32; 3]) -> Option<[u32; 3]> {
    let [a, b, c] = [i, j, k].map(|vertex| positions[vertex as usize].as_dvec3());
    let normal = (c - a).cross(b - a);
    let longest_m = a.distance(b).max(b.distance(c)).max(c.distance(a));
    // A sliver's normal is noise, yet it joins its neighbours, so only a face of some breadth counts as upright.
    let is_upright = normal.y.abs() < 0.01 * normal.length() && normal.length() > 0.01 * longest_m;
    (normal.y != 0.0 && !is_upright).then_some(if normal.y > 0.0 { [i, j, k] } else { [i, k, j] })
}
