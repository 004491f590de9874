//! The ribbon behind a weapon. It is read back from the clip, so it is a true arc at any frame rate.

use determinism::TICK_SECONDS;
use draw_list::{DrawList, TrailEdge, TrailSegment};
use rules::Rules;

use crate::draw::Scratch;
use crate::look::Look;
use crate::puppet::{Puppet, clip_of};

const SEGMENTS: u8 = 36;
/// The weapon leaves a trail from this many ticks before its blow lands, until as many after the active stage.
const LEAD_TICKS: f32 = 2.0;

pub(crate) fn draw(
    puppet: &Puppet,
    look: &Look,
    rules: &Rules,
    between: f32,
    Scratch { pose, skin, .. }: &mut Scratch,
    list: &mut DrawList,
) {
    let (Some(trail), Some(cast), rig) = (&look.body.trail, puppet.actor.cast, &look.model.rig) else { return };
    let ability = &rules[cast.ability];
    let (Some(_), Some(clip), Some(joint)) =
        (&ability.strike, clip_of(cast.ability, rig, rules), rig.joint_named(&trail.joint))
    else {
        return;
    };
    let (now, fade_ticks, lands) =
        (puppet.ticks_into_cast(between), trail.seconds.0 / TICK_SECONDS, ability.wind_up.0 as f32);
    let (from, to) =
        ((now - fade_ticks).max(lands - LEAD_TICKS), now.min(lands + ability.active.0 as f32 + LEAD_TICKS));
    if from >= to {
        return;
    }
    let (place, colour) = (puppet.world_from_model(between), trail.colour.linear() * trail.glow.0);
    let edges = (0..=SEGMENTS).map(|at| {
        let ticks = from + (to - from) * f32::from(at) / f32::from(SEGMENTS);
        skin.clear();
        pose.sample(rig, Some(clip), clip.seconds_at_progress(ability.progress(ticks)));
        pose.append_skin(rig, skin);
        let [root, tip] = [trail.from, trail.to].map(|point| (place * skin[joint]).transform_point3(point));
        // Its oldest end is always faint, even while the trail is still short.
        TrailEdge {
            root,
            tip,
            age: ((now - ticks) / fade_ticks).max((1.0 - f32::from(at) / f32::from(SEGMENTS)).powi(3)),
        }
    });
    edges.reduce(|older, newer| {
        list.trails.push(TrailSegment::new([older, newer], colour));
        newer
    });
}
