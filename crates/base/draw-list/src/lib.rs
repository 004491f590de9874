//! One frame as plain data: all that the renderer is told, with no word of what anything means.
//!
//! Colours are linear, and may exceed 1.

mod camera;
mod effects;
mod environment;
mod light;
mod marks;
mod scenery;
mod sprite;

use std::sync::Arc;

pub use camera::Camera;
use debug_lines::Line;
pub use effect::DecalKind;
pub use effects::{Particles, Shattering, TrailEdge, TrailSegment};
pub use environment::Environment;
use glam::{Affine3A, Vec3};
pub use light::{Beam, Light};
pub use marks::{Decal, GroundMark};
pub use scenery::{Instance, MeshHandle, Probe, Scenery, TextureHandle};
pub use sprite::{Sprite, SpriteShape};

/// A sphere that must be seen. Instances that allow it open where they stand between it and the camera.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Hole {
    pub centre: Vec3,
    pub radius_m: f32,
}

impl Hole {
    pub fn new(centre: Vec3, radius_m: f32) -> Self {
        Self { centre, radius_m }
    }
}

/// A level ring that bends what is seen through it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Shockwave {
    pub centre: Vec3,
    pub radius_m: f32,
    pub width_m: f32,
    /// How far it seems to shift things.
    pub shift_m: f32,
}

impl Shockwave {
    pub fn new(centre: Vec3, radius_m: f32, width_m: f32, shift_m: f32) -> Self {
        Self { centre, radius_m, width_m, shift_m }
    }
}

/// One frame. Keep it and [`clear`](Self::clear) it, so that frames allocate nothing.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct DrawList {
    pub camera: Camera,
    /// If given, the picture is taken from here, but still holds only what `camera` would have been sent.
    pub observer: Option<Camera>,
    pub environment: Environment,
    /// Drives what moves by itself, such as flames.
    pub seconds: f32,
    pub scenery: Arc<Scenery>,
    /// Those of its instances that are left out, in order. A change draws still shadows and probes again.
    pub hidden: Vec<u32>,
    /// Instances for this frame only.
    pub instances: Vec<Instance>,
    pub skins: Vec<Affine3A>,
    pub shatterings: Vec<Shattering>,
    pub particles: Particles,
    pub trails: Vec<TrailSegment>,
    pub lights: Vec<Light>,
    pub decals: Vec<Decal>,
    pub ground_marks: Vec<GroundMark>,
    pub sprites: Vec<Sprite>,
    /// Drawn in order over the others. Their X and Y run from -1 to 1 across the picture, with Y up.
    pub screen_sprites: Vec<Sprite>,
    pub hole: Option<Hole>,
    pub shockwaves: Vec<Shockwave>,
    pub lines: Vec<Line>,
}

impl DrawList {
    /// Empties what belongs to one frame.
    pub fn clear(&mut self) {
        (self.observer, self.hole) = (None, None);
        self.hidden.clear();
        self.instances.clear();
        self.skins.clear();
        self.shatterings.clear();
        self.particles.emitters.clear();
        self.particles.spawns.clear();
        self.particles.cpu.clear();
        (self.particles.epoch, self.particles.step) = (0, 0);
        self.trails.clear();
        self.lights.clear();
        self.decals.clear();
        self.ground_marks.clear();
        self.sprites.clear();
        self.screen_sprites.clear();
        self.shockwaves.clear();
        self.lines.clear();
    }

    /// The camera that the picture is taken from.
    pub fn viewpoint(&self) -> &Camera {
        self.observer.as_ref().unwrap_or(&self.camera)
    }
}
