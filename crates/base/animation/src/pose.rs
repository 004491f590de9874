use glam::{Affine3A, Quat, Vec3};
use serde::{Deserialize, Serialize};

use crate::{Clip, Rig};

/// A joint relative to its parent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct JointPose {
    pub rotation: Quat,
    pub translation: Vec3,
}

/// Every joint of one rig at one moment. Reuse it: no method allocates once it has its size.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pose(Vec<JointPose>);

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
        }
    }

    /// Moves `share` of the way to `other`.
    pub fn blend(&mut self, other: &Self, share: f32) {
        for (joint, target) in self.0.iter_mut().zip(&other.0) {
            joint.rotation = joint.rotation.lerp(target.rotation, share);
            joint.translation = joint.translation.lerp(target.translation, share);
        }
    }

    /// Appends, for each joint, the transform that carries its vertices from the mesh into this pose.
    pub fn append_skin(&self, rig: &Rig, skin: &mut Vec<Affine3A>) {
        let first = skin.len();
        for (pose, joint) in self.0.iter().zip(rig.joints()) {
            let parent_from_joint = Affine3A::from_rotation_translation(pose.rotation, pose.translation);
            skin.push(joint.parent.map_or(parent_from_joint, |parent| skin[first + parent] * parent_from_joint));
        }
        for (model_from_joint, joint) in skin[first..].iter_mut().zip(rig.joints()) {
            *model_from_joint *= joint.joint_from_mesh;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::FRAC_PI_2;

    use super::*;
    use crate::{Keys, Track};

    /// Where the tip of a two-metre upright arm is while its elbow bends a quarter turn in one second.
    fn tip(looped: bool, seconds: f32) -> Vec3 {
        let mut rig = Rig::default();
        let shoulder = rig.add_joint("shoulder", None, Affine3A::IDENTITY);
        let elbow = rig.add_joint("elbow", Some(shoulder), Affine3A::from_translation(Vec3::Y));
        let rotation = Keys(vec![(0.0, Quat::IDENTITY), (1.0, Quat::from_rotation_x(FRAC_PI_2))]);
        let clip = Clip {
            looped,
            tracks: vec![Track { joint: elbow, rotation, translation: Keys::default() }],
            ..Clip::new(1.0)
        };
        let (mut pose, mut skin) = (Pose::default(), vec![Affine3A::ZERO]);
        pose.sample(&rig, Some(&clip), seconds);
        pose.append_skin(&rig, &mut skin);
        skin[1 + elbow].transform_point3(Vec3::Y * 2.0)
    }

    #[test]
    fn a_joint_turns_about_its_own_place() {
        let halfway = Vec3::new(0.0, 1.0 + 0.5_f32.sqrt(), 0.5_f32.sqrt());
        assert!(tip(false, -1.0).abs_diff_eq(Vec3::Y * 2.0, 1e-5));
        assert!(tip(false, 0.5).abs_diff_eq(halfway, 1e-5));
        assert!(tip(false, 3.5).abs_diff_eq(Vec3::new(0.0, 1.0, 1.0), 1e-5));
        assert!(tip(true, 3.5).abs_diff_eq(halfway, 1e-5));
    }

    #[test]
    fn action_phases_land_on_the_strike_marks() {
        let clip = Clip { strike: [0.25, 0.5], ..Clip::new(2.0) };
        assert_eq!(
            [0.0, 1.0, 1.5, 2.0, 3.0].map(|progress| clip.seconds_at_progress(progress)),
            [0.0, 0.5, 0.75, 1.0, 2.0]
        );
    }
}
