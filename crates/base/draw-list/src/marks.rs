//! What is laid on the ground.

use effect::DecalKind;
use geometry::Area;
use glam::Vec3;

/// A glowing shape over whatever ground lies under it, and over every effect.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GroundMark {
    pub shape: Area,
    /// The height of the ground at the shape's origin.
    pub y: f32,
    pub colour: Vec3,
    pub rim_colour: Vec3,
    /// The share of its reach that is filled, from its inner edge out.
    pub fill: f32,
}

impl GroundMark {
    pub fn new(shape: Area, y: f32, colour: Vec3, rim_colour: Vec3, fill: f32) -> Self {
        Self { shape, y, colour, rim_colour, fill }
    }

    /// In the colours that every warning has, and that nothing else may.
    pub fn warning(shape: Area, y: f32, fill: f32) -> Self {
        Self::new(shape, y, Vec3::new(1.6, 0.02, 0.13), Vec3::new(3.2, 0.55, 0.7), fill)
    }
}

/// A change to the ground's own surface, which is then lit like the rest.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Decal {
    pub kind: DecalKind,
    pub centre: Vec3,
    pub radius_m: f32,
    pub colour: Vec3,
    pub opacity: f32,
    /// From 0 to 1; it picks the pattern.
    pub variation: f32,
}

impl Decal {
    pub fn new(kind: DecalKind, centre: Vec3, radius_m: f32, colour: Vec3, variation: f32) -> Self {
        Self { kind, centre, radius_m, colour, opacity: 1.0, variation }
    }
}
