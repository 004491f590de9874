//! Feet that stay where they land, follow the ground, and step when the body has left them behind.

use std::f32::consts::PI;

use geometry::smoothstep;
use glam::{Affine3A, Vec3};

use crate::{Pose, Rig};

// Lengths are shares of the leg's.
/// A foot that its clip holds no higher above its rest is on the ground.
const CONTACT: f32 = 0.04;
const SUNK: f32 = 0.1;
/// A planted foot steps once it is this far from where its clip has it; the second holds for a body at rest.
const SLACK: [f32; 2] = [0.3, 0.12];
const STEP_HEIGHT: f32 = 0.12;
/// Ground that lies farther above or below the body's is another floor.
const STEEPEST: f32 = 0.45;
const STEP_SECONDS: f32 = 0.14;
/// How quickly a lifted foot rejoins its clip, and the hips follow the ground, per second.
const REJOIN_RATE: f32 = 22.0;

#[derive(Clone, Copy, Debug)]
enum Foot {
    /// With how far it is from its clip.
    Lifted(Vec3),
    Planted(Vec3),
    /// With where it left, and the share of the step that is done.
    Stepping(Vec3, f32),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Feet {
    /// In the world, each with the place in the model that it is to reach.
    feet: Vec<(Foot, Vec3)>,
    crouch_m: f32,
}

impl Feet {
    pub(crate) fn forget(&mut self) {
        self.feet.clear();
    }

    /// `ground` gives the height under a point of the world.
    pub(crate) fn plant(
        &mut self,
        rig: &Rig,
        pose: &mut Pose,
        world_from_model: Affine3A,
        is_at_rest: bool,
        ground: impl Fn(Vec3) -> Option<f32>,
        seconds: f32,
    ) {
        let (legs, model_from_world) = (&rig.controls.legs, world_from_model.inverse());
        let (left, mut lowest_m) = (1.0 / (1.0 + REJOIN_RATE * seconds), 0.0_f32);
        self.feet.resize(legs.len(), (Foot::Lifted(Vec3::ZERO), Vec3::ZERO));
        for (index, leg) in legs.iter().enumerate() {
            let leg_m: f32 = leg[1..].iter().map(|&joint| rig.joints()[joint].rest.translation.length()).sum();
            let mut in_clip = pose.position(rig, leg[2]);
            let height_m = in_clip.y - rig.rest_position(leg[2]).y;
            let is_down = height_m < CONTACT * leg_m;
            // A little under the ground is an error of blending; deep under it is meant.
            if (-SUNK * leg_m..0.0).contains(&height_m) {
                in_clip.y -= height_m;
            }
            let wanted = world_from_model.transform_point3(in_clip);
            // One foot steps at a time, unless the other would be dragged.
            let must_wait = self.feet.iter().any(|(foot, _)| matches!(foot, Foot::Stepping(..)));
            let slack_m = leg_m * if must_wait { SLACK[0] * 1.4 } else { SLACK[usize::from(is_at_rest)] };
            let is_far = |at: Vec3| (at - wanted).with_y(0.0).length() > slack_m;
            let foot = match self.feet[index].0 {
                Foot::Lifted(off) if is_down => Foot::Planted(wanted + off),
                Foot::Lifted(off) => Foot::Lifted(off * left),
                Foot::Planted(at) if !is_down => Foot::Lifted((at - wanted).with_y(0.0) * left),
                Foot::Planted(at) if is_far(at) => Foot::Stepping(at, seconds / STEP_SECONDS),
                Foot::Stepping(_, done) if done + seconds / STEP_SECONDS >= 1.0 && is_down => Foot::Planted(wanted),
                Foot::Stepping(_, done) if done + seconds / STEP_SECONDS >= 1.0 => Foot::Lifted(Vec3::ZERO),
                Foot::Stepping(from, done) => Foot::Stepping(from, done + seconds / STEP_SECONDS),
                planted => planted,
            };
            let (at, lift_m) = match foot {
                Foot::Lifted(off) => (wanted + off, 0.0),
                Foot::Planted(at) => (at, 0.0),
                Foot::Stepping(from, done) => {
                    (from.lerp(wanted, smoothstep(0.0, 1.0, done)), (done * PI).sin().sqrt() * STEP_HEIGHT * leg_m)
                }
            };
            let rise_m = ground(at).map(|y| y - world_from_model.translation.y);
            let rise_m = rise_m.filter(|rise_m| rise_m.abs() < STEEPEST * leg_m).unwrap_or(0.0);
            lowest_m = lowest_m.min(rise_m);
            self.feet[index] = (foot, model_from_world.transform_point3(at.with_y(wanted.y + rise_m + lift_m)));
        }
        if !legs.is_empty() {
            self.crouch_m = lowest_m + (self.crouch_m - lowest_m) * left;
            pose.joints[0].translation.y += self.crouch_m;
        }
        legs.iter().zip(&self.feet).for_each(|(&leg, &(_, target))| pose.reach(rig, leg, target));
    }
}
