use std::f32::consts::PI;

use glam::Vec2;

use crate::plan;

/// A part of the plan that reaches out from a point: the shape of a blow, and of its mark on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Area {
    pub origin: Vec2,
    /// Unit length.
    pub direction: Vec2,
    /// It starts this far from the origin, and ends at `reach`.
    pub inner: f32,
    pub reach: f32,
    pub spread: Spread,
}

/// How an [`Area`] extends to either side of its direction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spread {
    Sector { half_angle_radians: f32 },
    Lane { half_width: f32 },
}

impl Area {
    pub fn sector(origin: Vec2, direction: Vec2, reach: f32, half_angle_radians: f32) -> Self {
        Self { origin, direction, inner: 0.0, reach, spread: Spread::Sector { half_angle_radians } }
    }

    pub fn disc(centre: Vec2, radius: f32) -> Self {
        Self::sector(centre, Vec2::X, radius, PI)
    }

    pub fn lane(origin: Vec2, direction: Vec2, reach: f32, half_width: f32) -> Self {
        Self { origin, direction, inner: 0.0, reach, spread: Spread::Lane { half_width } }
    }

    /// Without what is nearer the origin than `inner`.
    pub fn beyond(self, inner: f32) -> Self {
        Self { inner: inner.clamp(0.0, self.reach), ..self }
    }

    /// Of a sector, the part between two shares of the way from its right edge to its left. Of a lane, all.
    pub fn slice(self, from: f32, to: f32) -> Self {
        let Spread::Sector { half_angle_radians } = self.spread else { return self };
        let direction = plan::heading(plan::yaw_radians(self.direction) + half_angle_radians * (from + to - 1.0));
        Self {
            direction,
            spread: Spread::Sector { half_angle_radians: half_angle_radians * (to - from).abs() },
            ..self
        }
    }

    /// No point of it is farther from the origin.
    pub fn bounding_radius(&self) -> f32 {
        match self.spread {
            Spread::Sector { .. } => self.reach,
            Spread::Lane { half_width } => Vec2::new(half_width, self.reach).length(),
        }
    }

    /// Zero inside.
    pub fn distance(&self, point: Vec2) -> f32 {
        let offset = point - self.origin;
        let local = Vec2::new(self.direction.perp_dot(offset).abs(), self.direction.dot(offset));
        let outside = |out: f32| (out - self.reach).max(self.inner - out).max(0.0);
        match self.spread {
            Spread::Lane { half_width } => Vec2::new((local.x - half_width).max(0.0), outside(local.y)).length(),
            Spread::Sector { half_angle_radians } if plan::yaw_radians(local) <= half_angle_radians => {
                outside(local.length())
            }
            Spread::Sector { half_angle_radians } => {
                let edge = plan::heading(half_angle_radians);
                plan::distance_to_segment(edge * self.inner, edge * self.reach, local)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use determinism::Rng;

    use super::*;

    #[test]
    fn distance_agrees_with_a_fine_outline() {
        let mut rng = Rng::new(3, "area");
        for _ in 0..500 {
            let (yaw, half, inner) = (rng.range(-3.0, 3.0), rng.range(0.1, 3.0), rng.range(-1.0, 1.5).max(0.0));
            let (ahead, arc) = (plan::heading(yaw), |step: i32| plan::heading(yaw + half * step as f32 / 60.0));
            let rim = (-60..=60).map(|step| arc(step) * 2.0).chain((-60..=60).rev().map(|step| arc(step) * inner));
            let corners = [(inner, half), (2.0, half), (2.0, -half), (inner, -half)];
            let box_outline = corners.map(|(out, aside)| ahead * out + ahead.perp() * aside).to_vec();
            for (area, outline) in [
                (Area::sector(Vec2::ONE, ahead, 2.0, half), rim.collect()),
                (Area::lane(Vec2::ONE, ahead, 2.0, half), box_outline),
            ] {
                let point = Vec2::new(rng.range(-4.0, 4.0), rng.range(-4.0, 4.0));
                let outside = plan::nearest_on_outline(&outline, point).distance(point);
                let expected = if plan::contains(&outline, point) { 0.0 } else { outside };
                assert!((area.beyond(inner).distance(point + Vec2::ONE) - expected).abs() < 2e-3, "{area:?}");
                assert!(outline.iter().all(|corner| corner.length() <= area.bounding_radius() + 1e-4));
            }
        }
    }

    #[test]
    fn slices_run_from_right_to_left_and_make_up_the_whole() {
        let (whole, mut rng) = (Area::sector(Vec2::ZERO, Vec2::Y, 3.0, 1.9).beyond(1.0), Rng::new(4, "slices"));
        let slices = [0.0, 0.25, 0.5, 0.75].map(|from| whole.slice(from, from + 0.25));
        assert!(slices[0].distance(Vec2::NEG_X * 2.0) == 0.0 && slices[3].distance(Vec2::X * 2.0) == 0.0);
        for point in (0..300).map(|_| Vec2::from(rng.in_disc()) * 4.0) {
            let least = slices.iter().map(|slice| slice.distance(point)).fold(f32::INFINITY, f32::min);
            assert!((least - whole.distance(point)).abs() < 1e-4);
        }
    }
}
