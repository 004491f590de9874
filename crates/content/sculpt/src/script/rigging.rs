//! Joints, limbs, binding and clips.

use animation::{Clip, Event};
use rhai::Dynamic;

use super::args::{self, Args, POSITIVE, SHARE};
use super::{Draft, Language, numbers};
use crate::motion::{self, Channel, Ease, KeyPose};
use crate::shape::{Binding, Change, Node, Shape};
use crate::skeleton::Skeleton;

const MAX_CLIPS: usize = 64;
const MAX_KEYS: usize = 64;
/// The least share of a clip between two keys.
const KEY_GAP: f32 = 1e-3;

pub(super) fn define(language: &mut Language) {
    language.define("joint", [3], |args, draft| draft.skeleton.add_joint(&args.text()?, &args.text()?, args.point()?));
    language.define("joint_pair", [3], |args, Draft { skeleton, .. }| {
        let (name, parent, at) = (args.text()?, args.text()?, args.point()?);
        [("_l", at), ("_r", at.with_x(-at.x))].into_iter().try_for_each(|(side, at)| {
            let sided = format!("{parent}{side}");
            skeleton.add_joint(
                &format!("{name}{side}"),
                if skeleton.find(&sided).is_ok() { &sided } else { &parent },
                at,
            )
        })
    });
    language.define("at", [1], |args, Draft { skeleton, .. }| {
        Ok(numbers::to_list(skeleton.positions[skeleton.find(&args.text()?)?].to_array()))
    });
    language.define("limb", [2, 3], |args, Draft { skeleton, .. }| {
        let (end, bend) = (args.text()?, args::direction(&args.value()?)?);
        let carrier = if args.left() > 0 { Some(skeleton.find(&args.text()?)?) } else { None };
        skeleton.add_limb(&end, bend, carrier)
    });
    language.define("bind", [2], |args, draft| {
        let (shape, joints) = (args.shape()?, vec![draft.skeleton.find(&args.text()?)? as u8]);
        Shape::new(Node::Changed(shape, Change::Bind(Binding { joints, blend_m: 1.0 })))
    });
    language.define("skin", [3], |args, draft| {
        let (shape, names) = (args.shape()?, args::list(&args.value()?, 1..=32)?);
        let find = |name| Ok(draft.skeleton.find(&args::text(name)?)? as u8);
        let joints = names.iter().map(find).collect::<Result<_, String>>()?;
        Shape::new(Node::Changed(shape, Change::Bind(Binding { joints, blend_m: args.number(POSITIVE)? })))
    });
    language.define("clip", [3, 4], |args, draft| clip(args, &mut draft.skeleton));
}

fn clip(args: &mut Args, skeleton: &mut Skeleton) -> Result<(), String> {
    let (name, mut clip) = (args.text()?, Clip::new(args.number(0.01..=60.0)?));
    if skeleton.rig.clip(&name).is_some() {
        return Err(format!("there is already a clip `{name}`"));
    }
    if skeleton.rig.clip_names().count() == MAX_CLIPS {
        return Err(format!("a model may have at most {MAX_CLIPS} clips"));
    }
    let options = if args.left() > 1 { args::map(&args.value()?)? } else { rhai::Map::new() };
    for (option, value) in &options {
        match option.as_str() {
            "looped" => clip.looped = args::cast(value, "true or false")?,
            "stride_m" => clip.stride_m = Some(args::number(value, POSITIVE)?),
            "strike" => match args::numbers(value, 2..=2)?[..] {
                [start, end] if 0.0 <= start && start < end && end <= 1.0 => clip.strike = [start, end],
                _ => return Err("`strike` is two rising shares from 0 to 1".to_owned()),
            },
            "events" => {
                let events = args::list(value, 0..=MAX_KEYS)?;
                clip.events = events.iter().map(|value| event(value, skeleton)).collect::<Result<_, _>>()?;
            }
            _ => return Err(format!("a clip has no `{option}`")),
        }
    }
    let keys = args::list(&args.value()?, 1..=MAX_KEYS)?;
    let keys = keys.iter().map(|key| key_pose(key, skeleton)).collect::<Result<Vec<_>, _>>()?;
    if keys.windows(2).any(|pair| pair[1].share - pair[0].share < KEY_GAP) {
        return Err("each key must come later than the one before".to_owned());
    }
    if clip.looped && keys[keys.len() - 1].share > 1.0 - KEY_GAP {
        return Err("a looped clip returns to its first key by itself; its last must come before 1".to_owned());
    }
    motion::bake(&mut clip, &keys, skeleton);
    skeleton.rig.add_clip(&name, clip);
    Ok(())
}

fn event(value: &Dynamic, skeleton: &Skeleton) -> Result<Event, String> {
    let parts = args::list(value, 2..=3)?;
    let joint = parts.get(2).map(|name| skeleton.find(&args::text(name)?)).transpose()?;
    Ok(Event::new(args::number(&parts[0], SHARE)?, &args::text(&parts[1])?, joint))
}

fn key_pose(key: &Dynamic, skeleton: &Skeleton) -> Result<KeyPose, String> {
    let key = args::list(key, 2..=3)?;
    let ease = match key.get(2).map(args::text).transpose()?.as_deref() {
        None | Some("smooth") => Ease::Smooth,
        Some("linear") => Ease::Linear,
        Some("in") => Ease::In,
        Some("out") => Ease::Out,
        Some(other) => return Err(format!("`{other}` is not an ease; use smooth, linear, in or out")),
    };
    let values = args::map(&key[1])?
        .iter()
        .map(|(name, value)| {
            Ok((channel(name, skeleton)?, args::point(value).map_err(|why| format!("{name}: {why}"))?))
        })
        .collect::<Result<_, String>>()?;
    Ok(KeyPose { share: args::number(&key[0], SHARE)?, values, ease })
}

fn channel(name: &str, skeleton: &Skeleton) -> Result<Channel, String> {
    let limb = |end: &str| {
        let joint = skeleton.find(end)?;
        skeleton.limbs.iter().position(|limb| limb.joints[2] == joint).ok_or_else(|| format!("`{end}` ends no limb"))
    };
    match (skeleton.find(name), name.rsplit_once('_')) {
        (Err(_), _) if name == "shift" && !skeleton.positions.is_empty() => Ok(Channel::Shift(0)),
        (Err(_), Some((joint, "shift"))) => skeleton.find(joint).map(Channel::Shift),
        (Err(_), Some((joint, "scale"))) => skeleton.find(joint).map(Channel::Scale),
        (Err(_), Some((end, "at"))) => limb(end).map(Channel::Target),
        (Err(_), Some((end, "bend"))) => limb(end).map(Channel::Bend),
        (joint, _) => joint.map(Channel::Turn),
    }
}
