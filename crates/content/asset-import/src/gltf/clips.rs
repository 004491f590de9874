//! Animations to clips, whose keys are joined by straight lines.

use std::collections::BTreeMap;

use animation::{Clip, Keys, MorphTrack, Track};
use glam::Quat;
use gltf::animation::{Channel, Interpolation, Property, Sampler};

use super::scene;
use super::skeleton::{JointSpace, Skeleton};
use super::source::Source;

const CUBIC_KEYS_PER_SECOND: f32 = 30.0;
/// A straight line between rotations that lie no farther apart is as good as an arc.
const MAX_KEY_RADIANS: f32 = 0.4;

pub(super) fn add(source: &Source, skeleton: &mut Skeleton) -> Result<(), String> {
    for animation in source.document.animations() {
        let mut clip = Clip::new(1e-3);
        clip.looped = true;
        let mut tracks = BTreeMap::new();
        for channel in animation.channels() {
            let Some(&space) = skeleton.joint_spaces.get(&channel.target().node().index()) else { continue };
            let times = source.items::<1>(&channel.sampler().input())?.into_flattened();
            clip.seconds = times.last().map_or(clip.seconds, |last| clip.seconds.max(*last));
            if channel.target().property() == Property::MorphTargetWeights {
                clip.morph_tracks.extend(morph_tracks(source, &channel, &times, skeleton)?);
            } else {
                let track = tracks.entry(space.joint).or_insert(Track::new(space.joint));
                fill_track(source, &channel, &times, space, track)?;
            }
        }
        tracks.retain(|&joint, track| track.tidy(&skeleton.rig.joints()[joint].rest));
        clip.tracks = tracks.into_values().collect();
        let name = animation.name().filter(|name| !name.is_empty() && skeleton.rig.clip(name).is_none());
        skeleton.rig.add_clip(&name.map_or_else(|| format!("clip-{}", animation.index()), str::to_owned), clip);
    }
    Ok(())
}

fn fill_track(
    source: &Source,
    channel: &Channel<'_>,
    times: &[f32],
    space: JointSpace,
    track: &mut Track,
) -> Result<(), String> {
    let sampler = channel.sampler();
    let output = sampler.output();
    if channel.target().property() == Property::Rotation {
        let keys =
            keys(source, &sampler, times, &source.items(&output)?, |value| space.rotation(scene::rotation(value)))?;
        track.rotation = along_arcs(&keys);
    } else if channel.target().property() == Property::Translation {
        track.translation =
            keys(source, &sampler, times, &source.items::<3>(&output)?, |value| space.translation(value.into()))?;
    } else {
        track.scale = keys(source, &sampler, times, &source.items::<3>(&output)?, |value| space.scale(value.into()))?;
    }
    Ok(())
}

/// Adds keys where a rotation turns far in one step, so that it turns at an even pace.
fn along_arcs(keys: &Keys<Quat>) -> Keys<Quat> {
    let mut fine = Vec::from_iter(keys.0.first().copied());
    for (&(start, from), &(end, to)) in keys.0.iter().zip(keys.0.iter().skip(1)) {
        let steps = if end > start { (from.angle_between(to) / MAX_KEY_RADIANS).ceil() } else { 1.0 };
        let fractions = (1..steps as u32).map(|step| step as f32 / steps);
        fine.extend(fractions.map(|fraction| (start + (end - start) * fraction, from.slerp(to, fraction))));
        fine.push((end, to));
    }
    Keys(fine)
}

/// Returns a track for each morph target that the channel moves from its default weight, which the mesh has in it.
fn morph_tracks(
    source: &Source,
    channel: &Channel<'_>,
    times: &[f32],
    skeleton: &mut Skeleton,
) -> Result<Vec<MorphTrack>, String> {
    let node = channel.target().node();
    let Some(mesh) = node.mesh() else { return Ok(Vec::new()) };
    let target_count = mesh.primitives().map(|primitive| primitive.morph_targets().len()).max().unwrap_or(0);
    let sampler = channel.sampler();
    let weights = source.items::<1>(&sampler.output())?;
    let mut tracks = Vec::new();
    for target in 0..target_count {
        let own: Vec<[f32; 1]> = weights.iter().skip(target).step_by(target_count).copied().collect();
        let default = scene::default_weight(&node, target);
        let weight = keys(source, &sampler, times, &own, |[weight]| weight - default)?;
        if weight.0.iter().all(|&(_, weight)| weight == 0.0) {
            continue;
        }
        let given_name = source.json["meshes"][mesh.index()]["extras"]["targetNames"][target].as_str();
        let name = given_name.map_or_else(|| format!("node-{}-target-{target}", node.index()), str::to_owned);
        let known = skeleton.morph_targets.entry((node.index(), target));
        tracks.push(MorphTrack { target: *known.or_insert_with(|| skeleton.rig.add_morph_target(name)), weight });
    }
    Ok(tracks)
}

fn keys<const N: usize, T>(
    source: &Source,
    sampler: &Sampler<'_>,
    times: &[f32],
    values: &[[f32; N]],
    convert: impl Fn([f32; N]) -> T,
) -> Result<Keys<T>, String> {
    let per_key = if sampler.interpolation() == Interpolation::CubicSpline { 3 } else { 1 };
    if values.len() != times.len() * per_key || !times.is_sorted() {
        return Err(format!(
            "the keys of animation {} do not match their times, or are out of order",
            sampler.animation().index()
        ));
    }
    let mut keys = Vec::new();
    for (at, &time) in times.iter().enumerate() {
        match sampler.interpolation() {
            Interpolation::Step if at > 0 => keys.push((time, values[at - 1])),
            Interpolation::CubicSpline if at > 0 => {
                let span = time - times[at - 1];
                let steps = (span * CUBIC_KEYS_PER_SECOND).ceil().min(64.0);
                source.spend(steps as usize)?;
                let [from, leaving, arriving, to] = [0, 1, 2, 3].map(|offset| values[at * 3 - 2 + offset]);
                for share in (1..steps as u32).map(|step| step as f32 / steps) {
                    let rest = 1.0 - share;
                    let eased = share * share * (3.0 - 2.0 * share);
                    let hermite = |part: usize| {
                        let bow = (leaving[part] * rest - arriving[part] * share) * span * share * rest;
                        from[part] + (to[part] - from[part]) * eased + bow
                    };
                    keys.push((times[at - 1] + span * share, std::array::from_fn(hermite)));
                }
            }
            _ => {}
        }
        keys.push((time, values[at * per_key + per_key / 2]));
    }
    Ok(Keys(keys.into_iter().map(|(time, value)| (time, convert(value))).collect()))
}
