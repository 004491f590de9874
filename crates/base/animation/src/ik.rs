//! Two-bone inverse kinematics.

use glam::{Quat, Vec3};

use crate::{Pose, Rig};

/// The shortest turn from one direction to another, of any lengths. It keeps its precision for the smallest turns.
pub(crate) fn arc(from: Vec3, to: Vec3) -> Quat {
    let halfway = from.cross(to).extend((from.length_squared() * to.length_squared()).sqrt() + from.dot(to));
    halfway.try_normalize().map_or(Quat::IDENTITY, Quat::from_vec4)
}

impl Pose {
    /// Folds a limb so that its end is at `target` in the model, or as near as it reaches.
    /// The middle joint points the way that it did, and the end keeps its turn in the model.
    pub fn reach(&mut self, rig: &Rig, limb: [usize; 3], target: Vec3) {
        let [hip, knee, foot] = limb.map(|joint| self.position(rig, joint));
        let (upper, lower) = (hip.distance(knee), knee.distance(foot));
        if upper.min(lower) < 1e-5 || foot.distance_squared(target) < 1e-10 {
            return;
        }
        let (was_along, foot_turn) = ((foot - hip).normalize_or(Vec3::NEG_Y), self.rotation(rig, Some(limb[2])));
        let along = (target - hip).normalize_or(was_along);
        // A straight leg has no way of its own to fold, so it folds forward.
        let bend = arc(was_along, along) * (knee - hip + Vec3::Z * upper * 1e-3).reject_from_normalized(was_along);
        let span = hip.distance(target).min((upper + lower) * 0.9999).max((upper - lower).abs() + 1e-5);
        let ahead = (span * span + upper * upper - lower * lower) / (2.0 * span);
        let thigh = along * ahead + bend.normalize_or_zero() * (upper * upper - ahead * ahead).max(0.0).sqrt();

        let swing = arc(knee - hip, thigh);
        self.turn(rig, limb[0], swing);
        self.turn(rig, limb[1], arc(swing * (foot - knee), along * span - thigh));
        self.joints[limb[2]].rotation = (self.rotation(rig, Some(limb[1])).inverse() * foot_turn).normalize();
    }
}
