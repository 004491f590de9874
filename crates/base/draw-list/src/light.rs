use glam::Vec3;

/// Which way a light shines. Each direction is a unit vector, along which the light travels.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Beam {
    Point,
    /// A cone with a soft edge, of up to [`Light::WIDEST_SPOT_RADIANS`] from its axis.
    Spot {
        direction: Vec3,
        half_angle_radians: f32,
    },
    /// The same everywhere: position and range do not matter, and it casts no shadow.
    Directional {
        direction: Vec3,
    },
}

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Light {
    pub beam: Beam,
    pub position: Vec3,
    /// What it gives a white surface that faces it from one metre.
    pub colour: Vec3,
    /// It fades to nothing here.
    pub range_m: f32,
    /// Whether it may be given a shadow. One that keeps its place, range and beam is the cheapest to give.
    pub casts_shadow: bool,
    /// Nothing nearer casts a shadow, so that a lantern or a brazier does not hide its own light.
    pub housing_m: f32,
}

impl Light {
    pub const WIDEST_SPOT_RADIANS: f32 = 1.3;

    pub fn point(position: Vec3, colour: Vec3, range_m: f32) -> Self {
        Self { beam: Beam::Point, position, colour, range_m, casts_shadow: false, housing_m: 0.3 }
    }

    pub fn spot(position: Vec3, colour: Vec3, range_m: f32, direction: Vec3, half_angle_radians: f32) -> Self {
        let (direction, half_angle_radians) =
            (direction.normalize_or(Vec3::NEG_Y), half_angle_radians.clamp(0.01, Self::WIDEST_SPOT_RADIANS));
        Self { beam: Beam::Spot { direction, half_angle_radians }, ..Self::point(position, colour, range_m) }
    }

    pub fn directional(direction: Vec3, colour: Vec3) -> Self {
        let beam = Beam::Directional { direction: direction.normalize_or(Vec3::NEG_Y) };
        Self { beam, ..Self::point(Vec3::ZERO, colour, 1.0) }
    }

    pub fn with_shadow(self, casts_shadow: bool) -> Self {
        Self { casts_shadow, ..self }
    }

    /// Whether it gives any light that can be added up.
    pub fn is_sound(&self) -> bool {
        self.range_m > 0.0 && self.range_m.is_finite() && self.colour.is_finite() && self.position.is_finite()
    }
}
