//! Splitting triangles along the planes of a box. An edge is split for both its triangles, so no seam opens.

use std::collections::BTreeMap;

use glam::{DVec3, Vec3};

use crate::obstacle::{Obstacle, Plane};

/// A vertex this near a plane is on it, so that no sliver is too thin for an `f32` to hold.
const ON_PLANE_M: f64 = 0.001;

pub(crate) fn along(obstacle: &Obstacle, positions: &mut Vec<Vec3>, triangles: &mut Vec<[u32; 3]>) {
    let planes = obstacle.planes();
    for plane in &planes {
        // Each edge that crosses the plane, with the vertex that it is split at.
        let mut cuts = BTreeMap::new();
        for &[a, b, c] in triangles.iter() {
            if !overlaps(&planes, [a, b, c].map(|vertex| positions[vertex as usize].as_dvec3())) {
                continue;
            }
            for edge in [[a, b], [b, c], [c, a]].map(sorted) {
                let [from, to] = edge.map(|vertex| positions[vertex as usize].as_dvec3());
                let (before, after) = (plane.offset_m(from), plane.offset_m(to));
                if before.min(after) < -ON_PLANE_M && before.max(after) > ON_PLANE_M {
                    cuts.entry(edge).or_insert_with(|| {
                        positions.push(from.lerp(to, before / (before - after)).as_vec3());
                        positions.len() as u32 - 1
                    });
                }
            }
        }
        // Two splits of one triangle leave an edge between the new vertices, which lies in the plane.
        let mut index = 0;
        while let Some(&[a, b, c]) = triangles.get(index).filter(|_| !cuts.is_empty()) {
            match [[a, b, c], [b, c, a], [c, a, b]]
                .into_iter()
                .find_map(|[a, b, c]| Some(([a, b, c], *cuts.get(&sorted([a, b]))?)))
            {
                Some(([from, to, apex], middle)) => {
                    triangles[index] = [from, middle, apex];
                    triangles.push([middle, to, apex]);
                }
                None => index += 1,
            }
        }
    }
}

fn sorted([a, b]: [u32; 2]) -> [u32; 2] {
    [a.min(b), a.max(b)]
}

/// Whether any of a triangle is left once it is clipped by every plane.
fn overlaps(planes: &[Plane; 6], corners: [DVec3; 3]) -> bool {
    if planes.iter().any(|plane| corners.iter().all(|&corner| plane.offset_m(corner) >= 0.0)) {
        return false;
    }
    let clip = |outline: Vec<DVec3>, plane: &Plane| {
        let mut inside = Vec::new();
        for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            let (before, after) = (plane.offset_m(from), plane.offset_m(to));
            inside.extend((before < 0.0).then_some(from));
            inside.extend(((before < 0.0) != (after < 0.0)).then(|| from.lerp(to, before / (before - after))));
        }
        inside
    };
    !planes.iter().fold(corners.to_vec(), clip).is_empty()
}
