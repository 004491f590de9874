//! Finding places on the mesh.

use geometry::{Aabb, Ray, plan};
use glam::{DVec3, Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::NavMesh;

const ON_SURFACE_M: f32 = 0.001;

/// A point on the mesh. The triangle says which floor it is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Location {
    pub position: Vec3,
    pub triangle: u32,
}

impl NavMesh {
    /// The nearest point in space, if one is within `max_distance_m`, which may be infinite.
    pub fn nearest(&self, point: Vec3, max_distance_m: f32) -> Option<Location> {
        if !point.is_finite() || max_distance_m.is_nan() || max_distance_m < 0.0 {
            return None;
        }
        let (triangle, _) = self.tree.least(
            max_distance_m * max_distance_m,
            |bounds| Some(bounds.distance_squared(point)),
            |triangle| Some(self.nearest_on(triangle as u32, point).position.distance_squared(point)),
        )?;
        Some(self.nearest_on(triangle as u32, point))
    }

    /// The highest floor at a plan point.
    pub fn under(&self, point: Vec2) -> Option<Location> {
        let covers = |bounds: Aabb| point.cmpge(plan::of(bounds.min)).all() && point.cmple(plan::of(bounds.max)).all();
        let (triangle, _) = self.tree.least(
            f32::INFINITY,
            |bounds| covers(bounds).then_some(-bounds.max.y),
            |triangle| {
                let position = self.place(triangle as u32, point).position;
                (plan::of(position).distance(point) <= 1e-5).then_some(-position.y)
            },
        )?;
        Some(self.place(triangle as u32, point))
    }

    /// Where the ray first meets the mesh, from either side.
    pub fn pick(&self, ray: &Ray) -> Option<Location> {
        let hit = |triangle: usize| ray.hit_triangle(self.corners(triangle as u32));
        let (triangle, distance_m) = self.tree.least(f32::MAX, |bounds| ray.hit_box(bounds), hit)?;
        Some(self.nearest_on(triangle as u32, ray.at(distance_m)))
    }

    /// Whether the triangle exists and the position is within a millimetre of it.
    pub fn holds(&self, Location { position, triangle }: Location) -> bool {
        (triangle as usize) < self.triangle_count()
            && self.nearest_on(triangle, position).position.distance(position) <= ON_SURFACE_M
    }

    /// The point of one triangle that is nearest in space.
    pub fn nearest_on(&self, triangle: u32, point: Vec3) -> Location {
        let corners = self.corners(triangle).map(|corner| corner.as_dvec3());
        let point = point.as_dvec3();
        let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
        let foot = corners[0] + (point - corners[0]).reject_from_normalized(normal.normalize_or(DVec3::Y));
        let position = lift_inside(corners, foot).unwrap_or_else(|| nearest_on_rim(corners, point, DVec3::ONE));
        Location { position: position.as_vec3(), triangle }
    }

    /// The point of one triangle that is nearest in the plan.
    pub fn place(&self, triangle: u32, point: Vec2) -> Location {
        let corners = self.corners(triangle).map(|corner| corner.as_dvec3());
        let point = plan::lift(point, 0.0).as_dvec3();
        let position =
            lift_inside(corners, point).unwrap_or_else(|| nearest_on_rim(corners, point, DVec3::new(1.0, 0.0, 1.0)));
        Location { position: position.as_vec3(), triangle }
    }
}

/// The point of the triangle straight above or below `point`.
fn lift_inside([a, b, c]: [DVec3; 3], point: DVec3) -> Option<DVec3> {
    let weight = |from: DVec3, to: DVec3| (to - from).xz().perp_dot((point - from).xz());
    let (of_a, of_b, of_c) = (weight(b, c), weight(c, a), weight(a, b));
    let total = of_a + of_b + of_c;
    (of_a >= 0.0 && of_b >= 0.0 && of_c >= 0.0 && total > 0.0 && total.is_finite())
        .then(|| point.with_y(a.y + ((b.y - a.y) * of_b + (c.y - a.y) * of_c) / total))
}

/// Measures only along the axes where `axes` is one. A point that is not a number gives the first corner.
fn nearest_on_rim([a, b, c]: [DVec3; 3], point: DVec3, axes: DVec3) -> DVec3 {
    let mut best = (f64::INFINITY, a);
    for (from, to) in [(a, b), (b, c), (c, a)] {
        let along = (to - from) * axes;
        let on_edge = from + (to - from) * ((point - from).dot(along) / along.length_squared()).clamp(0.0, 1.0);
        let distance_squared = ((on_edge - point) * axes).length_squared();
        if distance_squared < best.0 {
            best = (distance_squared, on_edge);
        }
    }
    best.1
}
