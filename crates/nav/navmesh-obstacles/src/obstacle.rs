//! An upright box, as the planes that bound the floor which it blocks.

use geometry::plan;
use glam::{DVec3, Vec2, Vec3};
use navmesh_core::MAX_COORDINATE_M;

/// A box blocks the floor from this far below its foot up to its top.
pub const HEADROOM_M: f32 = 1.0;
/// A floor that is level with the top of a box, or this little lower, lies on it.
const ON_TOP_M: f32 = 0.005;

/// A box that is turned about the vertical.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Obstacle {
    centre: Vec3,
    size: Vec3,
    /// Where its own +Z points.
    facing: Vec2,
}

/// A side of the box. Offsets are positive outside.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plane {
    normal: DVec3,
    distance_m: f64,
}

impl Plane {
    pub(crate) fn offset_m(&self, point: DVec3) -> f64 {
        self.normal.dot(point) - self.distance_m
    }
}

impl Obstacle {
    /// `size` is its width, height and depth. It turns about +Y, right-handed.
    pub fn new(centre: Vec3, size: Vec3, yaw_radians: f32) -> Self {
        Self { centre, size, facing: plan::heading(yaw_radians) }
    }

    pub(crate) fn is_sound(&self) -> bool {
        let is_in_range = |vector: Vec3| vector.abs().cmple(Vec3::splat(MAX_COORDINATE_M)).all();
        is_in_range(self.centre) && is_in_range(self.size) && self.size.min_element() >= 0.01 && self.facing.is_finite()
    }

    /// The four sides, then the top and the bottom.
    pub(crate) fn planes(&self) -> [Plane; 6] {
        let ([ahead, aside], half) =
            ([self.facing, self.facing.perp()].map(|way| plan::lift(way, 0.0)), self.size * 0.5);
        let (top, bottom) = ((Vec3::Y, half.y - ON_TOP_M), (Vec3::NEG_Y, half.y + HEADROOM_M));
        [(ahead, half.z), (-ahead, half.z), (aside, half.x), (-aside, half.x), top, bottom].map(|(normal, out_m)| {
            let normal = normal.as_dvec3();
            Plane { normal, distance_m: normal.dot(self.centre.as_dvec3()) + f64::from(out_m) }
        })
    }

    pub(crate) fn blocks(&self, point: DVec3) -> bool {
        self.planes().iter().all(|plane| plane.offset_m(point) < 0.0)
    }
}
