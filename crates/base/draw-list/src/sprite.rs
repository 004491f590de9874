use glam::{Vec3, Vec4};

use crate::TextureHandle;

/// The pattern of a [`Sprite`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SpriteShape {
    /// A soft spot.
    Glow,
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
}

impl Sprite {
    pub fn new(shape: SpriteShape, centre: Vec3, [right, up]: [Vec3; 2], colour: Vec4) -> Self {
        Self { shape, centre, right, up, colour }
    }
}
