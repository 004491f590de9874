use glam::{Affine3A, Quat, Vec3};
use serde::{Deserialize, Serialize};

use crate::{Clip, Rig};

/// A joint relative to its parent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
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

/// Every joint of one rig at one moment. Reuse it: no method allocates once it has its size.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pose(pub(crate) Vec<JointPose>);

impl Pose {
    /// Takes the pose of `clip` at `seconds`, or the rest pose without one.
    pub fn sample(&mut self, rig: &Rig, clip: Option<&Clip>, seconds: f32) {
        self.0.clear();
        self.0.extend(rig.joints().iter().map(|joint| joint.rest));
        let Some(clip) = clip else { return };
        let seconds = if clip.looped { seconds.rem_euclid(clip.seconds) } else { seconds };
        for track in &clip.tracks {
            let joint = &mut self.0[track.joint];
            joint.rotation = track.rotation.sample(seconds, Quat::lerp).unwrap_or(joint.rotation);
            joint.translation = track.translation.sample(seconds, Vec3::lerp).unwrap_or(joint.translation);
            joint.scale = track.scale.sample(seconds, Vec3::lerp).unwrap_or(joint.scale);
        }
    }

    pub fn copy(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }

    /// Moves `share` of the way to `other`.
    pub fn blend(&mut self, other: &Self, share: f32) {
        self.0.iter_mut().zip(&other.0).for_each(|(joint, target)| joint.blend(target, share));
    }

    /// The same, for `top` and the joints under it alone.
    pub fn layer(&mut self, rig: &Rig, top: usize, other: &Self, share: f32) {
        for joint in (top..self.0.len()).filter(|&joint| rig.lineage(joint).any(|up| up == top)) {
            self.0[joint].blend(&other.0[joint], share);
        }
    }

    /// Adds `share` of what sets `other` apart from `reference`.
    pub fn add(&mut self, other: &Self, reference: &Self, share: f32) {
        for ((joint, to), from) in self.0.iter_mut().zip(&other.0).zip(&reference.0) {
            let turn = Quat::IDENTITY.lerp(from.rotation.inverse() * to.rotation, share);
            joint.rotation = (joint.rotation * turn).normalize();
            joint.translation += (to.translation - from.translation) * share;
            joint.scale += (to.scale - from.scale) * share;
        }
    }

    /// Where any joint is, and how it lies.
    pub fn model_from_joint(&self, rig: &Rig, joint: usize) -> Affine3A {
        rig.lineage(joint).fold(Affine3A::IDENTITY, |below, up| self.0[up].parent_from_joint() * below)
    }

    /// Where any joint is, in the model.
    pub fn position(&self, rig: &Rig, joint: usize) -> Vec3 {
        rig.lineage(joint).fold(Vec3::ZERO, |at, up| self.0[up].carry(at))
    }

    /// That of a joint in the model; of no joint, none.
    pub(crate) fn rotation(&self, rig: &Rig, joint: Option<usize>) -> Quat {
        joint.iter().flat_map(|&joint| rig.lineage(joint)).fold(Quat::IDENTITY, |below, up| self.0[up].rotation * below)
    }

    /// Turns a joint about its own place, by a turn in the model's axes.
    pub(crate) fn turn(&mut self, rig: &Rig, joint: usize, turn: Quat) {
        let parent = self.rotation(rig, rig.joints()[joint].parent);
        self.0[joint].rotation = (parent.inverse() * turn * parent * self.0[joint].rotation).normalize();
    }

    /// Appends, for each joint, the transform that carries its vertices from the mesh into this pose.
    pub fn append_skin(&self, rig: &Rig, skin: &mut Vec<Affine3A>) {
        let first = skin.len();
        for (pose, joint) in self.0.iter().zip(rig.joints()) {
            let parent_from_joint = pose.parent_from_joint();
            skin.push(joint.parent.map_or(parent_from_joint, |parent| skin[first + parent] * parent_from_joint));
        }
        for (model_from_joint, joint) in skin[first..].iter_mut().zip(rig.joints()) {
            *model_from_joint *= joint.joint_from_mesh;
        }
    }
}
