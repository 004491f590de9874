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
    farthest_squared: f32,
}

impl Surface {
    fn is_within_limit(&mut self, point: Vec3) -> bool {
        let cost = |triangle: usize| Some(squared_distance_to_triangle(point, *self.triangles.get(triangle)?));
        let near_enough_squared = (self.limit_m * NEAR_ENOUGH).powi(2).max(self.farthest_squared);
        if let Some(squared) = cost(self.last_nearest).filter(|&squared| squared <= near_enough_squared) {
            self.farthest_squared = self.farthest_squared.max(squared);
            return true;
        }
        let nearest = self.tree.least(self.limit_m.powi(2), |bounds| Some(bounds.distance_squared(point)), cost);
        let Some((triangle, squared)) = nearest else { return false };
        self.last_nearest = triangle;
        self.farthest_squared = self.farthest_squared.max(squared);
        true
    }
}

/// Measures from the corners and the middles of the triangles `before` to the triangles `after`.
pub(crate) fn measure(positions: &[Vec3], before: &[[u32; 3]], after: &[[u32; 3]], limit_m: f32) -> Stray {
    let corners = |triangle: &[u32; 3]| triangle.map(|vertex| positions[vertex as usize]);
    let triangles: Vec<[Vec3; 3]> = after.iter().map(corners).collect();
    let tree = BoxTree::new(triangles.iter().map(|&corners| Aabb::of_points(corners)));
    let mut surface = Surface { triangles, tree, limit_m, last_nearest: 0, farthest_squared: 0.0 };

    let mut is_measured = vec![false; positions.len()];
    for &vertex in after.as_flattened() {
        is_measured[vertex as usize] = true;
    }
    let mut lost_vertices = Vec::new();
    for triangle in before {
        for &vertex in triangle {
            let is_new = !std::mem::replace(&mut is_measured[vertex as usize], true);
            if is_new && !surface.is_within_limit(positions[vertex as usize]) {
                lost_vertices.push(vertex);
            }
        }
        // The middle of a small triangle says no more than its corners, but that of a long one may be all of a bar.
        let [a, b, c] = corners(triangle);
        let is_long = a.distance_squared(b).max(a.distance_squared(c)) > limit_m * limit_m;
        if is_long && !surface.is_within_limit((a + b + c) / 3.0) {
            lost_vertices.extend(triangle);
        }
    }
    Stray { lost_vertices, farthest_m: surface.farthest_squared.sqrt() }
}
