use glam::{Vec3, Vec4};

use crate::TextureHandle;

/// The pattern of a [`Sprite`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SpriteShape {
    /// A soft spot; long and thin, a spark.
    Glow,
    /// A tongue of fire, licking along `up`.
    Flame,
    /// A ragged puff that erodes with age.
    Smoke,
    /// The trail of a swing about the centre, whose head passes `up` at middle age.
    Crescent,
    /// Clear in the middle and ragged toward the edges.
    Border,
    Image(TextureHandle),
}

/// A transparent, unlit quad. It is a billboard if its axes are the camera's.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Sprite {
    pub shape: SpriteShape,
    pub centre: Vec3,
    /// From the centre to the middle of the right and top edges.
    pub right: Vec3,
    pub up: Vec3,
    /// The light it adds, then how much of what lies behind it hides.
    pub colour: Vec4,
    /// From 0 to 1.
    pub age: f32,
    /// Picks one of the shape's variations; for a crescent, half its angle in radians.
    pub variation: f32,
}

impl Sprite {
    pub fn new(shape: SpriteShape, centre: Vec3, [right, up]: [Vec3; 2], colour: Vec4) -> Self {
        Self { shape, centre, right, up, colour, age: 0.0, variation: 0.0 }
    }

    pub fn aged(self, age: f32, variation: f32) -> Self {
        Self { age, variation, ..self }
    }
}
