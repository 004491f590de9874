//! Key poses to clips: eased between the keys, limbs solved on every frame, and baked to linear tracks.

use std::collections::{BTreeMap, BTreeSet};

use animation::{Clip, Track};
use glam::{Affine3A, EulerRot, Mat3, Quat, Vec3};

use crate::skeleton::{Limb, Skeleton};

const FRAMES_PER_SECOND: f32 = 60.0;
const MOST_FRAMES: f32 = 120.0;

/// Three numbers that a pose may set.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Channel {
    /// Of a joint, in degrees.
    Turn(usize),
    /// Of a joint from where it rests.
    Shift(usize),
    /// Of a joint, along its axes.
    Scale(usize),
    /// Where a limb ends.
    Target(usize),
    /// The way a limb's middle points.
    Bend(usize),
}

/// How a key is reached from the one before.
#[derive(Clone, Copy)]
pub(crate) enum Ease {
    /// Flows through a key that lies on the way, and rests at one that is a turning point.
    Smooth,
    Linear,
    /// Starts at rest and arrives fast.
    In,
    /// Starts fast and arrives at rest.
    Out,
}

pub(crate) struct KeyPose {
    /// Of the clip's length; rises from key to key.
    pub share: f32,
    pub values: BTreeMap<Channel, Vec3>,
    pub ease: Ease,
}

/// Roll about Z, then pitch about X, then yaw about Y.
pub(crate) fn rotation(degrees: Vec3) -> Quat {
    Quat::from_euler(EulerRot::YXZ, degrees.y.to_radians(), degrees.x.to_radians(), degrees.z.to_radians())
}

/// Fills in the tracks of `clip` from at least one key. A looped clip's keys lie less than a whole cycle apart.
pub(crate) fn bake(clip: &mut Clip, keys: &[KeyPose], skeleton: &Skeleton) {
    let channels: BTreeSet<Channel> = keys.iter().flat_map(|key| key.values.keys().copied()).collect();
    let frames = (clip.seconds * FRAMES_PER_SECOND).clamp(24.0, MOST_FRAMES).ceil();
    let mut tracks: Vec<Track> = (0..skeleton.positions.len()).map(Track::new).collect();
    for share in (0..=frames as u32).map(|frame| frame as f32 / frames) {
        let value = |&channel: &Channel| (channel, sample(keys, clip.looped, share, channel, rest(skeleton, channel)));
        for (track, (turn, offset)) in tracks.iter_mut().zip(pose(skeleton, &channels.iter().map(value).collect())) {
            track.rotation.0.push((share * clip.seconds, turn));
            track.translation.0.push((share * clip.seconds, offset));
            track.scale.0.push((share * clip.seconds, value(&Channel::Scale(track.joint)).1));
        }
    }
    tracks.retain_mut(|track| track.tidy(&skeleton.rig.joints()[track.joint].rest));
    clip.tracks = tracks;
}

fn rest(skeleton: &Skeleton, channel: Channel) -> Vec3 {
    match channel {
        Channel::Turn(_) | Channel::Shift(_) => Vec3::ZERO,
        Channel::Scale(_) => Vec3::ONE,
        Channel::Target(limb) => skeleton.positions[skeleton.limbs[limb].joints[2]],
        Channel::Bend(limb) => skeleton.limbs[limb].bend,
    }
}

/// A cubic through the keys that never overshoots them, so that a planted foot stays put.
fn sample(keys: &[KeyPose], looped: bool, share: f32, channel: Channel, rest: Vec3) -> Vec3 {
    let count = keys.len() as isize;
    let key = |index: isize| {
        let at = if looped { index.rem_euclid(count) } else { index.clamp(0, count - 1) };
        let key = &keys[at as usize];
        let laps = if looped { index.div_euclid(count) } else { index - at };
        (key.share + laps as f32, key.values.get(&channel).copied().unwrap_or(rest), key.ease)
    };
    let slope = |index: isize| (key(index + 1).1 - key(index).1) / (key(index + 1).0 - key(index).0);
    let speed = |index: isize| {
        let (before, after) = (slope(index - 1), slope(index));
        Vec3::select((before * after).cmpgt(Vec3::ZERO), 2.0 * before * after / (before + after), Vec3::ZERO)
    };
    let next = keys.partition_point(|key| key.share <= share) as isize;
    let ((start, from, _), (end, to, ease)) = (key(next - 1), key(next));
    let (t, change) = ((share - start) / (end - start), to - from);
    let (leaving, arriving) = match ease {
        Ease::Smooth => (speed(next - 1) * (end - start), speed(next) * (end - start)),
        Ease::Linear => (change, change),
        Ease::In => (Vec3::ZERO, change * 2.0),
        Ease::Out => (change * 2.5, Vec3::ZERO),
    };
    from + change * (t * t * (3.0 - 2.0 * t)) + (leaving * (1.0 - t) - arriving * t) * (t * (1.0 - t))
}

/// Each joint's turn and offset within its parent.
fn pose(skeleton: &Skeleton, values: &BTreeMap<Channel, Vec3>) -> Vec<(Quat, Vec3)> {
    let value = |channel| values.get(&channel).copied().unwrap_or_else(|| rest(skeleton, channel));
    let mut locals: Vec<(Quat, Vec3)> = (skeleton.rig.joints().iter().enumerate())
        .map(|(at, joint)| (rotation(value(Channel::Turn(at))), joint.rest.translation + value(Channel::Shift(at))))
        .collect();
    for (index, &Limb { joints, bend, carrier }) in skeleton.limbs.iter().enumerate() {
        let Some(&target) = values.get(&Channel::Target(index)) else { continue };
        let in_model = |joint: Option<usize>| {
            std::iter::successors(joint, |&joint| skeleton.parent(joint))
                .fold((Quat::IDENTITY, Vec3::ZERO), |(turn, at), up| {
                    (locals[up].0 * turn, locals[up].1 + locals[up].0 * at)
                })
        };
        let carried = carrier.map_or(Affine3A::IDENTITY, |joint| {
            let (turn, at) = in_model(Some(joint));
            Affine3A::from_rotation_translation(turn, at - turn * skeleton.positions[joint])
        });
        let parent_turn = in_model(skeleton.parent(joints[0])).0;
        let reach = carried.transform_point3(target) - in_model(Some(joints[0])).1;
        let bends = [bend, parent_turn * value(Channel::Bend(index))];
        let [upper, lower] = solve_limb(joints.map(|joint| skeleton.positions[joint]), reach, bends);
        locals[joints[0]].0 = (parent_turn.inverse() * upper).normalize();
        locals[joints[1]].0 = (upper.inverse() * lower).normalize();
        locals[joints[2]].0 = (lower.inverse() * locals[joints[2]].0).normalize();
    }
    locals
}

/// The turns, in the model, that make two bones span `reach`. `bends` is the way they fold at rest, and now.
fn solve_limb([start, middle, end]: [Vec3; 3], reach: Vec3, bends: [Vec3; 2]) -> [Quat; 2] {
    let (upper, lower) = (start.distance(middle), middle.distance(end));
    let span = reach.length().max((upper - lower).abs() + 1e-4).min((upper + lower) * 0.999);
    let hinge = |along: Vec3, bend: Vec3| along.cross(bend).normalize_or(along.any_orthonormal_vector());
    let along = reach.normalize_or(Vec3::NEG_Y);
    let (rest_hinge, posed_hinge) = (hinge((end - start).normalize_or(along), bends[0]), hinge(along, bends[1]));
    let ahead = (span * span + upper * upper - lower * lower) / (2.0 * span);
    let elbow = along * ahead + posed_hinge.cross(along) * (upper * upper - ahead * ahead).max(0.0).sqrt();
    let frame = |bone: Vec3, axis: Vec3| {
        let bone = bone.normalize_or(Vec3::NEG_Y);
        let across = hinge(bone, axis);
        Quat::from_mat3(&Mat3::from_cols(bone, across, bone.cross(across)))
    };
    [(middle - start, elbow), (end - middle, along * span - elbow)]
        .map(|(rest, posed)| frame(posed, posed_hinge) * frame(rest, rest_hinge).inverse())
}
