//! One frame as plain data: all that the renderer is told, with no word of what anything means.
//!
//! Colours are linear, and may exceed 1.

mod camera;
mod environment;

use std::ops::Range;
use std::sync::Arc;

pub use camera::Camera;
pub use environment::Environment;
use geometry::Sector;
use glam::{Affine3A, Vec3, Vec4};
use model::Mesh;

/// An index into [`Scenery::meshes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MeshHandle(pub u32);

/// What stays the same from frame to frame. The renderer uploads it when it is handed a different `Arc`.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Scenery {
    pub meshes: Vec<Arc<Mesh>>,
    /// Instances that never move.
    pub instances: Vec<Instance>,
}

impl Scenery {
    pub fn add_mesh(&mut self, mesh: Arc<Mesh>) -> MeshHandle {
        self.meshes.push(mesh);
        MeshHandle(self.meshes.len() as u32 - 1)
    }
}

/// One copy of a mesh.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Instance {
    pub mesh: MeshHandle,
    pub world_from_model: Affine3A,
    /// Its joints in [`DrawList::skins`]; empty to draw the mesh as it was made.
    pub skin: Range<usize>,
    /// Light added to the whole surface, as when it is hit.
    pub flash: Vec3,
    /// An actor takes a rim light, and no ground marks.
    pub is_actor: bool,
    pub casts_shadow: bool,
}

impl Instance {
    pub fn new(mesh: MeshHandle, world_from_model: Affine3A) -> Self {
        Self { mesh, world_from_model, skin: 0..0, flash: Vec3::ZERO, is_actor: false, casts_shadow: true }
    }
}

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PointLight {
    pub position: Vec3,
    /// What it gives a white surface that faces it from one metre.
    pub colour: Vec3,
    /// It fades to nothing here.
    pub range_m: f32,
}

impl PointLight {
    pub fn new(position: Vec3, colour: Vec3, range_m: f32) -> Self {
        Self { position, colour, range_m }
    }
}

/// A glowing shape laid on whatever ground lies under it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GroundMark {
    pub shape: Sector,
    /// The height of the ground at the shape's apex.
    pub y: f32,
    pub colour: Vec3,
    pub rim_colour: Vec3,
    /// The share of the radius that is filled, from the apex out.
    pub fill: f32,
}

impl GroundMark {
    pub fn new(shape: Sector, y: f32, colour: Vec3, rim_colour: Vec3, fill: f32) -> Self {
        Self { shape, y, colour, rim_colour, fill }
    }
}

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
}

/// A transparent, unlit quad in the world.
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

/// One frame. Keep it and [`clear`](Self::clear) it, so that frames allocate nothing.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct DrawList {
    pub camera: Camera,
    pub environment: Environment,
    /// Drives what moves by itself, such as flames.
    pub seconds: f32,
    pub scenery: Arc<Scenery>,
    /// Instances for this frame only.
    pub instances: Vec<Instance>,
    pub skins: Vec<Affine3A>,
    pub lights: Vec<PointLight>,
    pub ground_marks: Vec<GroundMark>,
    pub sprites: Vec<Sprite>,
}

impl DrawList {
    /// Empties what belongs to one frame.
    pub fn clear(&mut self) {
        self.instances.clear();
        self.skins.clear();
        self.lights.clear();
        self.ground_marks.clear();
        self.sprites.clear();
    }
}
