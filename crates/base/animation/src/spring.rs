//! Capes, tails and gear that swing after the body.

use std::f32::consts::TAU;

use glam::{Affine3A, Quat, Vec3};

use crate::ik::arc;
use crate::{Pose, Rig};

/// The share of the damping that acts against the air and not against the body, so that a cape trails a runner.
const DRAG: f32 = 0.35;

/// In the world.
#[derive(Clone, Copy, Debug)]
struct Tip {
    at: Vec3,
    velocity: Vec3,
    /// Where its clip had it a step ago.
    led_to: Vec3,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Swings(Vec<Tip>);

impl Swings {
    pub(crate) fn forget(&mut self) {
        self.0.clear();
    }

    pub(crate) fn swing(&mut self, rig: &Rig, pose: &mut Pose, world_from_model: Affine3A, seconds: f32) {
        for (index, spring) in rig.controls.springs.iter().enumerate() {
            let world_from_joint = world_from_model * pose.model_from_joint(rig, spring.joint);
            let lead = world_from_joint.transform_point3(spring.tip);
            if index == self.0.len() {
                self.0.push(Tip { at: lead, velocity: Vec3::ZERO, led_to: lead });
            }
            let (tip, rate) = (&mut self.0[index], spring.hertz * TAU);
            let (friction, carried) = (2.0 * spring.damping * rate, (lead - tip.led_to) / seconds * (1.0 - DRAG));
            // Implicit, so that no stiffness makes it blow up.
            let velocity = (tip.velocity + ((lead - tip.at) * rate * rate + carried * friction) * seconds)
                / (1.0 + (friction + rate * rate * seconds) * seconds);

            let free = world_from_joint.inverse().transform_point3(tip.at + velocity * seconds);
            let guarded = free - spring.guard * (free - spring.tip).dot(spring.guard).max(0.0);
            let turn = Quat::IDENTITY.rotate_towards(arc(spring.tip, guarded), spring.limit_radians);
            let at = world_from_joint.transform_point3(turn * spring.tip);
            *tip = Tip { at, velocity: (at - tip.at) / seconds, led_to: lead };
            pose.joints[spring.joint].rotation = (pose.joints[spring.joint].rotation * turn).normalize();
        }
    }
}
