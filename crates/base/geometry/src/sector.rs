use glam::Vec2;

use crate::plan;

/// A slice of a disc in the plan: the shape of a swing, and of its mark on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sector {
    pub apex: Vec2,
    /// Unit length.
    pub direction: Vec2,
    pub radius: f32,
    pub half_angle_radians: f32,
}

impl Sector {
    /// Zero inside.
    pub fn distance(&self, point: Vec2) -> f32 {
        let offset = point - self.apex;
        let local = Vec2::new(self.direction.perp_dot(offset).abs(), self.direction.dot(offset));
        if plan::yaw_radians(local) <= self.half_angle_radians {
            (local.length() - self.radius).max(0.0)
        } else {
            plan::distance_to_segment(Vec2::ZERO, plan::heading(self.half_angle_radians) * self.radius, local)
        }
    }
}

#[cfg(test)]
mod tests {
    use determinism::Rng;

    use super::*;

    #[test]
    fn distance_agrees_with_a_fine_outline() {
        let mut rng = Rng::new(3, "sector");
        for _ in 0..500 {
            let (yaw, half) = (rng.range(-3.0, 3.0), rng.range(0.1, 3.0));
            let sector =
                Sector { apex: Vec2::ONE, direction: plan::heading(yaw), radius: 2.0, half_angle_radians: half };
            let rim = (-60..=60).map(|step| Vec2::ONE + plan::heading(yaw + half * step as f32 / 60.0) * 2.0);
            let outline: Vec<Vec2> = rim.chain([Vec2::ONE]).collect();
            let point = Vec2::new(rng.range(-3.0, 5.0), rng.range(-3.0, 5.0));
            let outside = plan::nearest_on_outline(&outline, point).distance(point);
            let expected = if plan::contains(&outline, point) { 0.0 } else { outside };
            assert!((sector.distance(point) - expected).abs() < 2e-3);
        }
    }
}
