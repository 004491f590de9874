//! The joints and limbs of a recipe. At rest no joint is turned, so a pose's angles read in the model's axes.

use animation::Rig;
use glam::{Affine3A, Vec3};

const MAX_JOINTS: usize = 128;

/// The segment that a joint's skin gathers around.
pub(crate) type Bone = [Vec3; 2];

/// Three joints in a row whose end a pose may place directly.
#[derive(Clone, Copy)]
pub(crate) struct Limb {
    /// Shoulder, elbow and hand, or hip, knee and foot.
    pub joints: [usize; 3],
    /// The way the middle joint points.
    pub bend: Vec3,
    /// The joint that carries its targets; without one they stand in the model.
    pub carrier: Option<usize>,
}

#[derive(Default)]
pub(crate) struct Skeleton {
    pub rig: Rig,
    /// Of each joint at rest, in the model.
    pub positions: Vec<Vec3>,
    pub limbs: Vec<Limb>,
}

impl Skeleton {
    pub(crate) fn find(&self, name: &str) -> Result<usize, String> {
        self.rig.joint_named(name).ok_or_else(|| format!("there is no joint `{name}`"))
    }

    pub(crate) fn parent(&self, joint: usize) -> Option<usize> {
        self.rig.joints()[joint].parent
    }

    /// The first joint is the root, and has `""` for a parent.
    pub(crate) fn add_joint(&mut self, name: &str, parent: &str, position: Vec3) -> Result<(), String> {
        if self.find(name).is_ok() {
            return Err(format!("there is already a joint `{name}`"));
        }
        if self.positions.len() == MAX_JOINTS {
            return Err(format!("a model may have at most {MAX_JOINTS} joints"));
        }
        let parent = if self.positions.is_empty() && parent.is_empty() { None } else { Some(self.find(parent)?) };
        self.rig.add_joint(name, parent, Affine3A::from_translation(position));
        self.positions.push(position);
        Ok(())
    }

    pub(crate) fn add_limb(&mut self, end: &str, bend: Vec3, carrier: Option<usize>) -> Result<(), String> {
        let last = self.find(end)?;
        let above = |joint| {
            let apart = |&parent: &usize| self.positions[parent].distance(self.positions[joint]) > 1e-3;
            self.parent(joint).filter(apart).ok_or_else(|| format!("`{end}` needs two bones above it to end a limb"))
        };
        let joints = [above(above(last)?)?, above(last)?, last];
        self.limbs.retain(|limb| limb.joints != joints);
        self.limbs.push(Limb { joints, bend, carrier });
        Ok(())
    }

    /// For each joint, the one whose name trades `_l` and `_r` with it, or else itself.
    pub(crate) fn twins(&self) -> Vec<u8> {
        let twin = |name: &str| {
            let trade = |from, to| self.rig.joint_named(&format!("{}{to}", name.strip_suffix(from)?));
            trade("_l", "_r").or_else(|| trade("_r", "_l"))
        };
        self.rig.joints().iter().enumerate().map(|(index, joint)| twin(&joint.name).unwrap_or(index) as u8).collect()
    }

    /// Each runs to the joint's first child, or without one carries on the way it came.
    pub(crate) fn bones(&self) -> Vec<Bone> {
        let bone = |(joint, &start): (usize, &Vec3)| {
            let child = (0..self.positions.len()).find(|&other| self.parent(other) == Some(joint));
            let onward = self.parent(joint).map_or(start, |parent| start * 2.0 - self.positions[parent]);
            [start, child.map_or(onward, |child| self.positions[child])]
        };
        self.positions.iter().enumerate().map(bone).collect()
    }
}
