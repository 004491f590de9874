//! A clip of one skeleton, played by another.

use glam::{Quat, Vec3};

use crate::ik::arc;
use crate::{Clip, Event, MorphTrack, Pose, Rig, Track};

const FRAMES_PER_SECOND: f32 = 60.0;
const MOST_FRAMES: f32 = 1200.0;
/// A bone shorter than this share of the hips' height says nothing of how its joint lies.
const SHORTEST_BONE: f32 = 0.15;

/// A map for [`retarget`]: joints of one name follow each other, unless `pairs` gives the follower another partner.
pub fn pair_joints(from: &Rig, to: &Rig, pairs: impl IntoIterator<Item = (usize, usize)>) -> Vec<(usize, usize)> {
    let named = from.joints().iter().enumerate().filter(|(_, joint)| !joint.name.is_empty());
    let alike = named.filter_map(|(theirs, joint)| Some((theirs, to.joint_named(&joint.name)?)));
    let map: std::collections::BTreeMap<_, _> = alike.chain(pairs).map(|(theirs, ours)| (ours, theirs)).collect();
    map.into_iter().map(|(ours, theirs)| (theirs, ours)).collect()
}

/// Makes `clip`, which is `from`'s, over for `to`. `map` pairs joints of `from` with those of `to` that follow them.
///
/// Each turns in the model as its partner does, so the rigs may differ in their joints' axes, in their number, and
/// in their rest poses. Travel and stride scale with the height of the hips, and planted feet keep to the ground.
pub fn retarget(clip: &Clip, from: &Rig, to: &Rig, map: &[(usize, usize)]) -> Clip {
    let partner = |joint: usize| map.iter().find(|&&(_, ours)| ours == joint).map(|&(theirs, _)| theirs);
    let mapped_above = |joint: usize| to.lineage(joint).skip(1).find(|&up| partner(up).is_some());
    let (mut their_rest, mut our_rest) = (Pose::default(), Pose::default());
    their_rest.sample(from, None, 0.0);
    our_rest.sample(to, None, 0.0);
    // The hips are the first joint that stands above the ground. It and those before it travel.
    let stands = |joint: usize| {
        let heights = [from.rest_position(partner(joint)?).y, to.rest_position(joint).y];
        heights.iter().all(|&height| height > 1e-3).then_some((joint, heights))
    };
    let (hips, [their_height, our_height]) = (0..to.joints().len()).find_map(stands).unwrap_or((0, [1.0; 2]));
    let size = our_height / their_height;

    // For each joint, the turn that lays its bone along its partner's at rest.
    let mut alignments: Vec<Quat> = Vec::new();
    for joint in 0..to.joints().len() {
        let mut children = map.iter().filter(|&&(_, ours)| mapped_above(ours) == Some(joint));
        let inherited = to.joints()[joint].parent.map_or(Quat::IDENTITY, |parent| alignments[parent]);
        alignments.push(match (partner(joint), children.next(), children.next()) {
            (Some(theirs), Some(&(their_child, child)), None) => {
                let bone = to.rest_position(child) - to.rest_position(joint);
                let is_telling = bone.length() > SHORTEST_BONE * our_height;
                if is_telling {
                    arc(bone, from.rest_position(their_child) - from.rest_position(theirs))
                } else {
                    inherited
                }
            }
            _ => inherited,
        });
    }
    // A foot lies flat in any rest pose.
    to.controls.legs.iter().for_each(|leg| alignments[leg[2]] = Quat::IDENTITY);

    let frames = (clip.seconds * FRAMES_PER_SECOND).ceil().clamp(1.0, MOST_FRAMES);
    let (mut theirs, mut ours) = (Pose::default(), Pose::default());
    let mut tracks: Vec<Track> = (0..to.joints().len()).map(Track::new).collect();
    for seconds in (0..=frames as u32).map(|frame| clip.seconds * frame as f32 / frames) {
        theirs.sample(from, Some(clip), seconds);
        ours.copy(&our_rest);
        let travel = |leader: usize| (theirs.position(from, leader) - from.rest_position(leader)) * size;
        for (joint, leader) in (0..to.joints().len()).filter_map(|joint| Some((joint, partner(joint)?))) {
            let parent = to.joints()[joint].parent;
            let turned = theirs.rotation(from, Some(leader)) * their_rest.rotation(from, Some(leader)).inverse();
            let in_model = turned * alignments[joint] * our_rest.rotation(to, Some(joint));
            ours.joints[joint].rotation = (ours.rotation(to, parent).inverse() * in_model).normalize();
            if joint <= hips {
                let place = to.rest_position(joint) + travel(leader);
                ours.joints[joint].translation =
                    parent.map_or(place, |parent| ours.model_from_joint(to, parent).inverse().transform_point3(place));
            }
        }
        for (&leg, leader) in to.controls.legs.iter().filter_map(|leg| Some((leg, partner(leg[2])?))) {
            let level = Vec3::new(size, 0.0, size) * from.rest_position(leader) + Vec3::Y * to.rest_position(leg[2]).y;
            ours.reach(to, leg, level + travel(leader));
        }
        for (track, joint) in tracks.iter_mut().zip(&ours.joints) {
            track.rotation.0.push((seconds, joint.rotation));
            track.translation.0.push((seconds, joint.translation));
        }
    }
    tracks.retain_mut(|track| track.tidy(&to.joints()[track.joint].rest));
    let follower = |leader: usize| map.iter().find(|&&(theirs, _)| theirs == leader).map(|&(_, ours)| ours);
    let events = clip.events.iter().map(|event| Event { joint: event.joint.and_then(follower), ..event.clone() });
    let namesake = |track: &MorphTrack| {
        let target = to.morph_targets().iter().position(|name| *name == from.morph_targets()[track.target])?;
        Some(MorphTrack { target, weight: track.weight.clone() })
    };
    let morph_tracks = clip.morph_tracks.iter().filter_map(namesake).collect();
    Clip {
        tracks,
        morph_tracks,
        events: events.collect(),
        stride_m: clip.stride_m.map(|stride_m| stride_m * size),
        ..*clip
    }
}
