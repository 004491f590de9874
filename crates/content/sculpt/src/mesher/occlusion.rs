//! How open each vertex is to the sky, by rays against the model and the ground.
//!
//! Rays start across the faces around a vertex and not at it, and those that start buried are not counted,
//! so a beam sunk into a wall is not black along its length.

use std::cell::Cell;

use geometry::{Aabb, Ray};
use glam::Vec3;
use rayon::prelude::*;
use source_text::Fault;
use spatial::BoxTree;

use super::surface::Point;

/// How much of the light the ground stops, as some comes back off it.
const GROUND_SHADE: f32 = 0.6;
const LIFT_M: f32 = 0.001;
/// Of rays against boxes, in all. It is foreseen from one corner in so many.
const MOST_TESTS: u64 = 1_000_000_000;
const SAMPLED_EVERY: usize = 251;

struct Scene {
    triangles: Vec<[Vec3; 3]>,
    tree: BoxTree,
    /// Nothing farther away shades a point.
    reach_m: f32,
    ground_y: f32,
}

/// From 0 in a crevice to 1 in the open, for each point.
pub(super) fn bake(points: &[Point], indices: &[u32], ground_y: f32) -> Result<Vec<f32>, Fault> {
    puffin::profile_function!();
    let position = |index: u32| points[index as usize].position;
    let triangles: Vec<[Vec3; 3]> = indices.as_chunks().0.iter().map(|corners| corners.map(position)).collect();
    let tree = BoxTree::new(triangles.iter().map(|&corners| Aabb::of_points(corners)));
    let size_m = Aabb::of_points(points.iter().map(|point| point.position)).size().max_element();
    let scene = Scene { triangles, tree, reach_m: (size_m * 0.18).clamp(0.1, 1.0), ground_y };

    let tests = Cell::new(0);
    for corner in (0..indices.len()).step_by(SAMPLED_EVERY) {
        scene.gather(corner, &tests);
        if tests.get() > MOST_TESTS / SAMPLED_EVERY as u64 {
            return Err(Fault::new("its parts lie so thickly over each other that shading them would take too long"));
        }
    }
    let corners: Vec<_> =
        (0..indices.len()).into_par_iter().map(|corner| scene.gather(corner, &Cell::new(0))).collect();
    let mut sums = vec![(0.0, 0.0); points.len()];
    for (&index, (light, weight)) in indices.iter().zip(corners) {
        let sum = &mut sums[index as usize];
        *sum = (sum.0 + light, sum.1 + weight);
    }
    Ok(sums.into_iter().map(|(light, weight)| if weight > 0.0 { light / weight } else { 0.4 }).collect())
}

impl Scene {
    /// The light that reaches one corner of one triangle, and the weight of the rays that found it.
    fn gather(&self, corner: usize, tests: &Cell<u64>) -> (f32, f32) {
        let [own, next, last] = [0, 1, 2].map(|step| self.triangles[corner / 3][(corner + step) % 3]);
        let (normal, area) = (next - own).cross(last - own).normalize_and_length();
        let (east, north) = normal.any_orthonormal_pair();
        let rays = (area.sqrt() / self.reach_m * 50.0).clamp(6.0, 32.0) as u32;
        let (mut light, mut counted) = (0.0, 0.0);
        for ray in 0..rays {
            // Irrational steps spread the rays evenly, whatever their number.
            let spread = |step: f32| ((ray as f32 + 0.5) * step + (corner / 3) as f32 * 0.377).fract();
            let (sine, cosine) = libm::sincosf(spread(0.618_034) * std::f32::consts::TAU);
            let lean = (ray as f32 + 0.5) / rays as f32;
            let direction = (east * cosine + north * sine) * lean.sqrt() + normal * (1.0 - lean).sqrt();
            let start = own + (next - own) * (spread(0.754_878) * 0.5) + (last - own) * (spread(0.569_84) * 0.5);
            if let Some(open) = self.light_along(Ray::new(start + normal * LIFT_M, direction), tests) {
                (light, counted) = (light + open, counted + 1.0);
            }
        }
        let weight = area.sqrt() / rays as f32;
        (light * weight, counted * weight)
    }

    /// `None` for a ray that starts underground or inside something.
    fn light_along(&self, ray: Ray, tests: &Cell<u64>) -> Option<f32> {
        if ray.origin().y < self.ground_y {
            return None;
        }
        let falloff = |distance: f32| (distance / self.reach_m).min(1.0).powi(2);
        let hit_box = |bounds| {
            tests.set(tests.get() + 1);
            ray.hit_box(bounds)
        };
        let hit = self.tree.least(self.reach_m, hit_box, |at| ray.hit_triangle(self.triangles[at]));
        let past_ground =
            ray.hit_level(self.ground_y).map_or(1.0, |distance| 1.0 - GROUND_SHADE * (1.0 - falloff(distance)));
        let Some((triangle, distance)) = hit else { return Some(past_ground) };
        let [a, b, c] = self.triangles[triangle];
        ((b - a).cross(c - a).dot(ray.direction()) < 0.0).then(|| falloff(distance).min(past_ground))
    }
}
