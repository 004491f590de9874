use glam::Vec3;

use crate::Aabb;

/// A half-line. Each hit is given as the distance along it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    origin: Vec3,
    direction: Vec3,
    inverse_direction: Vec3,
}

impl Ray {
    /// `direction` may have any length; a zero one points down.
    pub fn new(origin: Vec3, direction: Vec3) -> Self {
        let direction = direction.normalize_or(Vec3::NEG_Y);
        // Kept finite, so that a ray lying in a box's face gives 0 and not NaN.
        Self { origin, direction, inverse_direction: direction.recip().clamp(Vec3::splat(-1e30), Vec3::splat(1e30)) }
    }

    pub fn origin(&self) -> Vec3 {
        self.origin
    }

    pub fn direction(&self) -> Vec3 {
        self.direction
    }

    pub fn at(&self, distance: f32) -> Vec3 {
        self.origin + self.direction * distance
    }

    /// Hits either face. Edges are a hair wide, so no ray slips between two neighbours.
    #[inline]
    pub fn hit_triangle(&self, [a, b, c]: [Vec3; 3]) -> Option<f32> {
        const HAIR: f32 = 1e-5;
        let (ab, ac, from_a) = (b - a, c - a, self.origin - a);
        let across = self.direction.cross(ac);
        let determinant = ab.dot(across);
        if determinant.abs() < 1e-12 {
            return None;
        }
        let lifted = from_a.cross(ab);
        let [u, v, distance] =
            [from_a.dot(across), self.direction.dot(lifted), ac.dot(lifted)].map(|x| x / determinant);
        (u >= -HAIR && v >= -HAIR && u + v <= 1.0 + HAIR && distance >= 0.0).then_some(distance)
    }

    /// Zero from inside.
    #[inline]
    pub fn hit_box(&self, bounds: Aabb) -> Option<f32> {
        let low = (bounds.min - self.origin) * self.inverse_direction;
        let high = (bounds.max - self.origin) * self.inverse_direction;
        let enter = low.min(high).max_element().max(0.0);
        (enter <= low.max(high).min_element()).then_some(enter)
    }

    /// Hits the level plane at height `y`.
    pub fn hit_level(&self, y: f32) -> Option<f32> {
        let distance = (y - self.origin.y) / self.direction.y;
        (distance.is_finite() && distance >= 0.0).then_some(distance)
    }

    /// How near the ray passes to the segment from `a` to `b`.
    pub fn distance_to_segment(&self, a: Vec3, b: Vec3) -> f32 {
        let [a, b] = [a, b].map(|point| (point - self.origin).reject_from_normalized(self.direction));
        let along = b - a;
        (a + along * (-a.dot(along) / along.length_squared().max(1e-12)).clamp(0.0, 1.0)).length()
    }
}
