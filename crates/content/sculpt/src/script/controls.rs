//! What the game may do with a rig beyond its clips.

use animation::{Gaze, Spring};

use super::args::{self, Args};
use super::{Draft, Language};
use crate::skeleton::Skeleton;

pub(super) fn define(language: &mut Language) {
    language.define("plant", [1], |args, Draft { skeleton, .. }| {
        let name = args.text()?;
        let (foot, legs) = (skeleton.find(&name)?, &mut skeleton.rig.controls.legs);
        let limb = skeleton.limbs.iter().find(|limb| limb.joints[2] == foot);
        let leg = limb.ok_or_else(|| format!("`{name}` ends no limb"))?.joints;
        legs.retain(|other| *other != leg);
        legs.push(leg);
        Ok(())
    });
    language.define("upper_body", [1], |args, Draft { skeleton, .. }| {
        skeleton.rig.controls.upper_body = Some(skeleton.find(&args.text()?)?);
        Ok(())
    });
    language.define("gaze", [2], |args, Draft { skeleton, .. }| {
        let names = args::list(&args.value()?, 1..=8)?;
        let joints = names.iter().map(|name| skeleton.find(&args::text(name)?)).collect::<Result<_, _>>()?;
        skeleton.rig.controls.gaze = Gaze { joints, limit_radians: args.number(0.0..=120.0)?.to_radians() };
        Ok(())
    });
    language.define("spring", [2, 3], |args, Draft { skeleton, .. }| {
        let (spring, springs) = (spring(args, skeleton)?, &mut skeleton.rig.controls.springs);
        springs.retain(|other| other.joint != spring.joint);
        springs.insert(springs.partition_point(|other| other.joint < spring.joint), spring);
        Ok(())
    });
}

fn spring(args: &mut Args, skeleton: &Skeleton) -> Result<Spring, String> {
    let joint = skeleton.find(&args.text()?)?;
    let mut spring = Spring::new(joint, args.point()? - skeleton.positions[joint]);
    if spring.tip.length() < 1e-3 {
        return Err("the tip must lie away from its joint".to_owned());
    }
    for (name, value) in &args.options()? {
        match name.as_str() {
            "hertz" => spring.hertz = args::number(value, 0.1..=30.0)?,
            "damping" => spring.damping = args::number(value, 0.0..=4.0)?,
            "limit" => spring.limit_radians = args::number(value, 0.0..=150.0)?.to_radians(),
            "guard" => spring.guard = args::direction(value)?,
            _ => return Err(format!("a spring has no `{name}`")),
        }
    }
    Ok(spring)
}
