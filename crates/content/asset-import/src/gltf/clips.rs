//! Animations to clips, whose keys are joined by straight lines.

use std::collections::BTreeMap;

use animation::{Clip, Keys, Track};
use glam::Vec3;
use gltf::animation::{Interpolation, Property, Sampler};

use super::scene;
use super::skeleton::Skeleton;
use super::source::Source;

const LARGEST_SCALE: Vec3 = Vec3::splat(1e3);
const CUBIC_KEYS_PER_SECOND: f32 = 30.0;

pub(super) fn add(source: &Source, skeleton: &mut Skeleton) -> Result<(), String> {
    for animation in source.document.animations() {
        let (mut tracks, mut seconds) = (BTreeMap::new(), 1e-3_f32);
        for channel in animation.channels() {
            let Some(&(joint, inherited, rest_scale)) = skeleton.joint_of_node.get(&channel.target().node().index())
            else {
                continue;
            };
            let (sampler, still) = (channel.sampler(), Track::new(joint));
            seconds = source.items(&sampler.input())?.last().map_or(seconds, |&[last]| seconds.max(last));
            match channel.target().property() {
                Property::Rotation => {
                    let keys = keys(source, &sampler, |value| inherited.rotation(scene::rotation(value)))?;
                    tracks.entry(joint).or_insert(still).rotation = keys;
                }
                Property::Translation => {
                    let keys = keys(source, &sampler, |value: [f32; 3]| inherited.translation(value.into()))?;
                    tracks.entry(joint).or_insert(still).translation = keys;
                }
                Property::Scale => {
                    let relative =
                        |value: [f32; 3]| (Vec3::from(value) / rest_scale).clamp(-LARGEST_SCALE, LARGEST_SCALE);
                    tracks.entry(joint).or_insert(still).scale = keys(source, &sampler, relative)?;
                }
                Property::MorphTargetWeights => source.warn("morph targets are not supported"),
            }
        }
        tracks.retain(|&joint, track| track.tidy(&skeleton.rig.joints()[joint].rest));
        let mut clip = Clip::new(seconds);
        (clip.looped, clip.tracks) = (true, tracks.into_values().collect());
        let name = animation.name().filter(|name| !name.is_empty() && skeleton.rig.clip(name).is_none());
        skeleton.rig.add_clip(&name.map_or_else(|| format!("clip-{}", animation.index()), str::to_owned), clip);
    }
    Ok(())
}

fn keys<const N: usize, T>(
    source: &Source,
    sampler: &Sampler<'_>,
    convert: impl Fn([f32; N]) -> T,
) -> Result<Keys<T>, String> {
    let (times, values) =
        (source.items::<1>(&sampler.input())?.into_flattened(), source.items::<N>(&sampler.output())?);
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
                    let (rest, eased) = (1.0 - share, share * share * (3.0 - 2.0 * share));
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
