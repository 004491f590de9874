//! Skeletons, clips and poses, and all that moves a creature beyond its clips: gait, planted feet, gaze and springs.
//!
//! A joint always comes after its parent, so one forward pass poses a whole skeleton. Sampling uses only IEEE
//! arithmetic, so play may depend on [`Pose::sample`] and [`Pose::model_from_joint`]. An [`Animator`] is for show.

mod animator;
mod clip;
mod controls;
mod feet;
mod gait;
mod ik;
mod pose;
mod retarget;
mod spring;

use std::collections::BTreeMap;

pub use animator::{Animator, Drive, Moment};
pub use clip::{Clip, Event, Keys, MorphTrack, Track};
pub use controls::{Controls, Gaze, Spring};
pub use gait::measure_stride;
use glam::{Affine3A, Quat, Vec3};
pub use pose::{JointPose, Pose};
pub use retarget::{pair_joints, retarget};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Joint {
    pub name: String,
    pub parent: Option<usize>,
    pub rest: JointPose,
    /// The inverse of where the joint was when the mesh was made.
    pub joint_from_mesh: Affine3A,
}

/// A skeleton and its clips. A model without joints has an empty one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rig {
    joints: Vec<Joint>,
    morph_targets: Vec<String>,
    clips: BTreeMap<String, Clip>,
    pub controls: Controls,
}

impl Rig {
    /// Adds a joint under one added earlier, and returns its index.
    pub fn add_joint(&mut self, name: &str, parent: Option<usize>, mesh_from_joint: Affine3A) -> usize {
        let parent_from_joint = parent.map_or(mesh_from_joint, |at| self.joints[at].joint_from_mesh * mesh_from_joint);
        let (_, rotation, translation) = parent_from_joint.to_scale_rotation_translation();
        let rest = JointPose { rotation, translation, scale: Vec3::ONE };
        self.add_bound_joint(name, parent, rest, mesh_from_joint.inverse())
    }

    /// Adds a joint whose rest within its parent need not be where the mesh was bound to it.
    pub fn add_bound_joint(
        &mut self,
        name: &str,
        parent: Option<usize>,
        rest: JointPose,
        joint_from_mesh: Affine3A,
    ) -> usize {
        self.joints.push(Joint { name: name.to_owned(), parent, rest, joint_from_mesh });
        self.joints.len() - 1
    }

    /// Changes where a joint was when the mesh was bound to it.
    pub fn rebind(&mut self, joint: usize, joint_from_mesh: Affine3A) {
        self.joints[joint].joint_from_mesh = joint_from_mesh;
    }

    /// Adds a morph target that clips may move, and returns its index.
    pub fn add_morph_target(&mut self, name: String) -> usize {
        self.morph_targets.push(name);
        self.morph_targets.len() - 1
    }

    /// Returns the names of the morph targets.
    pub fn morph_targets(&self) -> &[String] {
        &self.morph_targets
    }

    /// Returns how many transforms [`Pose::append_skin`] appends.
    pub fn skin_len(&self) -> usize {
        self.joints.len() + self.morph_targets.len()
    }

    pub fn add_clip(&mut self, name: &str, clip: Clip) {
        self.clips.insert(name.to_owned(), clip);
    }

    pub fn joints(&self) -> &[Joint] {
        &self.joints
    }

    pub fn joint_named(&self, name: &str) -> Option<usize> {
        self.joints.iter().position(|joint| joint.name == name)
    }

    /// `joint`, then its parent, and so on up to the root.
    pub fn lineage(&self, joint: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(joint), |&joint| self.joints[joint].parent)
    }

    /// Hip, knee and `foot`, if it has two joints above it.
    pub fn limb_ending_in(&self, foot: usize) -> Option<[usize; 3]> {
        let knee = self.joints[foot].parent?;
        Some([self.joints[knee].parent?, knee, foot])
    }

    /// Where a joint is when no clip moves it.
    pub fn rest_position(&self, joint: usize) -> Vec3 {
        self.lineage(joint).fold(Vec3::ZERO, |at, up| self.joints[up].rest.carry(at))
    }

    pub fn clip(&self, name: &str) -> Option<&Clip> {
        self.clips.get(name)
    }

    pub fn clip_names(&self) -> impl Iterator<Item = &str> {
        self.clips.keys().map(String::as_str)
    }

    /// Follows a mesh that is scaled, then turned, then moved. The parts of `scale` may differ only in sign.
    /// Call it before setting any controls.
    pub fn transform(&mut self, scale: Vec3, turn: Quat, shift: Vec3) {
        let (signs, old_from_new) =
            (scale.signum(), Affine3A::from_scale_rotation_translation(scale, turn, shift).inverse());
        let rotation = |is_root: bool, old: Quat| {
            let mirrored = Quat::from_vec4((old.xyz() * signs * signs.element_product()).extend(old.w));
            if is_root { turn * mirrored } else { mirrored }
        };
        let translation = |is_root: bool, old: Vec3| if is_root { turn * (old * scale) + shift } else { old * scale };
        for Joint { parent, rest, joint_from_mesh, .. } in &mut self.joints {
            rest.rotation = rotation(parent.is_none(), rest.rotation);
            rest.translation = translation(parent.is_none(), rest.translation);
            *joint_from_mesh = Affine3A::from_scale(scale) * *joint_from_mesh * old_from_new;
        }
        for clip in self.clips.values_mut() {
            clip.stride_m = clip.stride_m.map(|stride_m| stride_m * scale.x.abs());
            for track in &mut clip.tracks {
                let is_root = self.joints[track.joint].parent.is_none();
                track.rotation.0.iter_mut().for_each(|(_, key)| *key = rotation(is_root, *key));
                track.translation.0.iter_mut().for_each(|(_, key)| *key = translation(is_root, *key));
            }
        }
    }
}
