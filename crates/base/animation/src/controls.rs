//! What a rig offers an [`Animator`](crate::Animator) beside its clips.

use glam::Vec3;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Controls {
    /// Hip, knee and foot of each leg that is planted on the ground.
    pub legs: Vec<[usize; 3]>,
    /// From this joint up, the body may face another way and play another clip than the legs.
    pub upper_body: Option<usize>,
    pub gaze: Gaze,
    /// In the order of their joints.
    pub springs: Vec<Spring>,
}

/// Joints that share the turn toward what a creature looks at.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Gaze {
    pub joints: Vec<usize>,
    pub limit_radians: f32,
}

/// A joint that swings after the pose that its clip gives it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Spring {
    pub joint: usize,
    /// The end of its bone, in the joint's own space.
    pub tip: Vec3,
    pub hertz: f32,
    /// 1 just stops it from swinging past.
    pub damping: f32,
    pub limit_radians: f32,
    /// A unit direction in the joint's own space in which the tip never leads its clip, or zero.
    pub guard: Vec3,
}

impl Spring {
    pub fn new(joint: usize, tip: Vec3) -> Self {
        Self { joint, tip, hertz: 2.5, damping: 0.4, limit_radians: 0.8, guard: Vec3::ZERO }
    }
}
