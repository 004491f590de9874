//! Particles, trails and meshes that fly apart.

use effect::{EmitterState, Particle, Shatter, Spawn};
use glam::Vec3;

use crate::Instance;

/// The processor's particles as they are now, and what the GPU's need to get there.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Particles {
    /// The GPU's particles are thrown away when this changes.
    pub epoch: u64,
    /// When this changes they are moved on to `seconds`, and `spawns` are born. It is never 0 in use.
    pub step: u64,
    pub seconds: f64,
    /// By slot. Their styles are those of the scenery's effects.
    pub emitters: Vec<EmitterState>,
    pub spawns: Vec<Spawn>,
    pub cpu: Vec<Particle>,
    /// How many of the processor's were never born because a pool was full.
    pub dropped: u64,
}

/// Where a weapon was at one moment.
#[derive(Clone, Copy, Debug)]
pub struct TrailEdge {
    pub root: Vec3,
    pub tip: Vec3,
    /// From 0 now to 1 when it has faded.
    pub age: f32,
}

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TrailSegment {
    /// The older first.
    pub edges: [TrailEdge; 2],
    pub colour: Vec3,
}

impl TrailSegment {
    pub fn new(edges: [TrailEdge; 2], colour: Vec3) -> Self {
        Self { edges, colour }
    }
}

/// An instance that broke `seconds` ago, in the place and the pose that it had then.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Shattering {
    pub instance: Instance,
    pub how: Shatter,
    pub seconds: f32,
    /// A velocity that all the pieces share, more or less.
    pub push: Vec3,
    /// The height at which they land.
    pub floor: f32,
}

impl Shattering {
    pub fn new(instance: Instance, how: Shatter, seconds: f32) -> Self {
        Self { floor: instance.world_from_model.translation.y, instance, how, seconds, push: Vec3::ZERO }
    }
}
