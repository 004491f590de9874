use glam::{Affine3A, FloatExt, Quat, Vec3};
use serde::{Deserialize, Serialize};

use crate::{Clip, Rig};

/// A joint relative to its parent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct JointPose {
    pub rotation: Quat,
    pub translation: Vec3,
    pub scale: Vec3,
}

impl JointPose {
    /// Takes a point from the joint's space into its parent's.
    pub(crate) fn carry(&self, point: Vec3) -> Vec3 {
        self.rotation * (point * self.scale) + self.translation
    }

    fn parent_from_joint(&self) -> Affine3A {
        Affine3A::from_scale_rotation_translation(self.scale, self.rotation, self.translation)
    }

    fn blend(&mut self, other: &Self, share: f32) {
        self.rotation = self.rotation.lerp(other.rotation, share);
        self.translation = self.translation.lerp(other.translation, share);
        self.scale = self.scale.lerp(other.scale, share);
    }
}

/// Every joint and morph target of one rig at one moment. Reuse it: no method allocates once it has its size.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pose {
    pub(crate) joints: Vec<JointPose>,
    morph_weights: Vec<f32>,
}

impl Pose {
    /// Takes the pose of `clip` at `seconds`, or the rest pose without one.
    pub fn sample(&mut self, rig: &Rig, clip: Option<&Clip>, seconds: f32) {
        self.joints.clear();
        self.joints.extend(rig.joints().iter().map(|joint| joint.rest));
        self.morph_weights.clear();
        self.morph_weights.resize(rig.morph_targets().len(), 0.0);
        let Some(clip) = clip else { return };
        let seconds = if clip.looped { seconds.rem_euclid(clip.seconds) } else { seconds };
        for track in &clip.tracks {
            let joint = &mut self.joints[track.joint];
            joint.rotation = track.rotation.sample(seconds, Quat::lerp).unwrap_or(joint.rotation);
            joint.translation = track.translation.sample(seconds, Vec3::lerp).unwrap_or(joint.translation);
            joint.scale = track.scale.sample(seconds, Vec3::lerp).unwrap_or(joint.scale);
        }
        for track in &clip.morph_tracks {
            self.morph_weights[track.target] = track.weight.sample(seconds, f32::lerp).unwrap_or(0.0);
        }
    }

    pub fn copy(&mut self, other: &Self) {
        self.joints.clone_from(&other.joints);
        self.morph_weights.clone_from(&other.morph_weights);
    }

    /// Moves `share` of the way to `other`.
    pub fn blend(&mut self, other: &Self, share: f32) {
        self.joints.iter_mut().zip(&other.joints).for_each(|(joint, target)| joint.blend(target, share));
        for (weight, target) in self.morph_weights.iter_mut().zip(&other.morph_weights) {
            *weight = weight.lerp(*target, share);
        }
    }

    /// Blends in the same way, but only `top`, the joints under it, and the morph targets that `other` moves.
    pub fn layer(&mut self, rig: &Rig, top: usize, other: &Self, share: f32) {
        for joint in (top..self.joints.len()).filter(|&joint| rig.lineage(joint).any(|up| up == top)) {
            self.joints[joint].blend(&other.joints[joint], share);
        }
        for (weight, target) in
            self.morph_weights.iter_mut().zip(&other.morph_weights).filter(|(_, target)| **target != 0.0)
        {
            *weight = weight.lerp(*target, share);
        }
    }

    /// Adds `share` of what sets `other` apart from `reference`.
    pub fn add(&mut self, other: &Self, reference: &Self, share: f32) {
        for ((joint, to), from) in self.joints.iter_mut().zip(&other.joints).zip(&reference.joints) {
            let turn = Quat::IDENTITY.lerp(from.rotation.inverse() * to.rotation, share);
            joint.rotation = (joint.rotation * turn).normalize();
            joint.translation += (to.translation - from.translation) * share;
            joint.scale += (to.scale - from.scale) * share;
        }
        for ((weight, to), from) in
            self.morph_weights.iter_mut().zip(&other.morph_weights).zip(&reference.morph_weights)
        {
            *weight += (to - from) * share;
        }
    }

    /// Where any joint is, and how it lies.
    pub fn model_from_joint(&self, rig: &Rig, joint: usize) -> Affine3A {
        rig.lineage(joint).fold(Affine3A::IDENTITY, |below, up| self.joints[up].parent_from_joint() * below)
    }

    /// Where any joint is, in the model.
    pub fn position(&self, rig: &Rig, joint: usize) -> Vec3 {
        rig.lineage(joint).fold(Vec3::ZERO, |at, up| self.joints[up].carry(at))
    }

    /// That of a joint in the model; of no joint, none.
    pub(crate) fn rotation(&self, rig: &Rig, joint: Option<usize>) -> Quat {
        joint
            .iter()
            .flat_map(|&joint| rig.lineage(joint))
            .fold(Quat::IDENTITY, |below, up| self.joints[up].rotation * below)
    }

    /// Turns a joint about its own place, by a turn in the model's axes.
    pub(crate) fn turn(&mut self, rig: &Rig, joint: usize, turn: Quat) {
        let parent = self.rotation(rig, rig.joints()[joint].parent);
        self.joints[joint].rotation = (parent.inverse() * turn * parent * self.joints[joint].rotation).normalize();
    }

    /// Appends, for each joint, the transform that carries its vertices from the mesh into this pose.
    /// After those comes one for each morph target, whose translation along X is that target's weight.
    pub fn append_skin(&self, rig: &Rig, skin: &mut Vec<Affine3A>) {
        let first = skin.len();
        for (pose, joint) in self.joints.iter().zip(rig.joints()) {
            let parent_from_joint = pose.parent_from_joint();
            skin.push(joint.parent.map_or(parent_from_joint, |parent| skin[first + parent] * parent_from_joint));
        }
        for (model_from_joint, joint) in skin[first..].iter_mut().zip(rig.joints()) {
            *model_from_joint *= joint.joint_from_mesh;
        }
        skin.extend(self.morph_weights.iter().map(|&weight| Affine3A::from_translation(Vec3::X * weight)));
    }
}
