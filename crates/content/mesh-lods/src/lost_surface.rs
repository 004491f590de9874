//! Finds what a simplified surface has lost: tips, blades and bars that no triangle comes near any more.

use geometry::Aabb;
use glam::Vec3;
use spatial::BoxTree;

/// A point that lies within this fraction of the limit is not measured exactly.
const NEAR_ENOUGH: f32 = 0.4;

pub(crate) struct Stray {
    /// These must be kept for the lost surface to return.
    pub lost_vertices: Vec<u32>,
    /// This is how far the rest lies from the simplified surface at most.
    pub farthest_m: f32,
}

fn squared_distance_to_segment(point: Vec3, from: Vec3, to: Vec3) -> f32 {
    let fraction = (point - from).dot(to - from) / from.distance_squared(to).max(f32::MIN_POSITIVE);
    point.distance_squared(from.lerp(to, fraction.clamp(0.0, 1.0)))
}

fn squared_distance_to_triangle(point: Vec3, [a, b, c]: [Vec3; 3]) -> f32 {
    let edges = [(a, b), (b, c), (c, a)];
    if let Some(normal) = (b - a).cross(c - a).try_normalize()
        && edges.iter().all(|&(from, to)| (to - from).cross(point - from).dot(normal) >= 0.0)
    {
        return (point - a).dot(normal).powi(2);
    }
    edges.iter().map(|&(from, to)| squared_distance_to_segment(point, from, to)).fold(f32::MAX, f32::min)
}

/// Measures distances to a surface, from points that mostly lie close to the one before.
struct Surface {
    triangles: Vec<[Vec3; 3]>,
    tree: BoxTree,
    limit_m: f32,
    last_nearest: usize,
}

impl Surface {
    /// Returns the squared distance to the surface, or a little more, unless that is beyond the limit.
    fn squared_distance(&mut self, point: Vec3) -> Option<f32> {
        let cost = |triangle: usize| Some(squared_distance_to_triangle(point, *self.triangles.get(triangle)?));
        if let Some(squared) =
            cost(self.last_nearest).filter(|&squared| squared <= (self.limit_m * NEAR_ENOUGH).powi(2))
        {
            return Some(squared);
        }
        let (triangle, squared) =
            self.tree.least(self.limit_m.powi(2), |bounds| Some(bounds.distance_squared(point)), cost)?;
        self.last_nearest = triangle;
        Some(squared)
    }
}

/// Measures from the corners and the middles of the triangles `before` to the triangles `after`.
pub(crate) fn measure(positions: &[Vec3], before: &[[u32; 3]], after: &[[u32; 3]], limit_m: f32) -> Stray {
    let corners = |triangle: &[u32; 3]| triangle.map(|vertex| positions[vertex as usize]);
    let triangles: Vec<[Vec3; 3]> = after.iter().map(corners).collect();
    let tree = BoxTree::new(triangles.iter().map(|&corners| Aabb::of_points(corners)));
    let mut surface = Surface { triangles, tree, limit_m, last_nearest: 0 };

    let mut is_measured = vec![false; positions.len()];
    for &vertex in after.as_flattened() {
        is_measured[vertex as usize] = true;
    }
    let mut lost_vertices = Vec::new();
    let mut farthest_squared = 0.0_f32;
    let mut measure = |point: Vec3, vertices: &[u32]| match surface.squared_distance(point) {
        Some(squared) => farthest_squared = farthest_squared.max(squared),
        None => lost_vertices.extend(vertices),
    };
    for triangle in before {
        for &vertex in triangle {
            if !is_measured[vertex as usize] {
                is_measured[vertex as usize] = true;
                measure(positions[vertex as usize], &[vertex]);
            }
        }
        // The middle of a small triangle says no more than its corners, but that of a long one may be all of a bar.
        let [a, b, c] = corners(triangle);
        if a.distance_squared(b).max(a.distance_squared(c)) > limit_m * limit_m {
            measure((a + b + c) / 3.0, triangle);
        }
    }
    Stray { lost_vertices, farthest_m: farthest_squared.sqrt() }
}
