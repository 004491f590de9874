//! Skeletons, clips, poses and blending.
//!
//! A joint always comes after its parent, so one forward pass poses a whole skeleton.

mod clip;
mod pose;

use std::collections::BTreeMap;

pub use clip::{Clip, Keys, Track};
use glam::{Affine3A, Quat, Vec3};
pub use pose::{JointPose, Pose};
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
    clips: BTreeMap<String, Clip>,
}

impl Rig {
    /// Adds a joint under one added earlier, and returns its index.
    pub fn add_joint(&mut self, name: &str, parent: Option<usize>, mesh_from_joint: Affine3A) -> usize {
        let parent_from_joint = parent.map_or(mesh_from_joint, |at| self.joints[at].joint_from_mesh * mesh_from_joint);
        let (_, rotation, translation) = parent_from_joint.to_scale_rotation_translation();
        self.add_bound_joint(name, parent, (rotation, translation), mesh_from_joint.inverse())
    }

    /// The same for a joint whose rest within its parent need not be where the mesh was bound to it.
    pub fn add_bound_joint(
        &mut self,
        name: &str,
        parent: Option<usize>,
        (rotation, translation): (Quat, Vec3),
        joint_from_mesh: Affine3A,
    ) -> usize {
        let rest = JointPose { rotation, translation };
        self.joints.push(Joint { name: name.to_owned(), parent, rest, joint_from_mesh });
        self.joints.len() - 1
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

    pub fn clip(&self, name: &str) -> Option<&Clip> {
        self.clips.get(name)
    }

    pub fn clip_names(&self) -> impl Iterator<Item = &str> {
        self.clips.keys().map(String::as_str)
    }
}
