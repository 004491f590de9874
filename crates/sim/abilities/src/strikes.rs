//! Blows on an area: all at once, swept across it, or carried by a joint.

use ::components::{Delivery, Seen, Toucher};
use geometry::plan;
use glam::Vec2;

use crate::{Field, Layout};

/// A collider's path in one tick is followed in this many straight pieces.
const PIECES: u8 = 4;
/// Hit-stop can lengthen a sweep by up to this much, and it must not then hit anew. A repeat may.
const HELD_SLACK_TICKS: u32 = 30;

pub(crate) fn strike(field: &mut Field<'_>, caster: &Seen, layout: &Layout<'_>, is_pulse: bool) {
    let (ability, sweeps) = (layout.ability, layout.ability.sweeps());
    let area = if sweeps { layout.swept(false) } else { layout.strike().filter(|_| is_pulse) };
    let (Some(area), Some(strike)) = (area, &ability.strike) else { return };
    // Without the joint, as in a model that lacks the clip, the whole area is hit.
    let collider = strike.follows.as_ref().and_then(|collider| {
        let ([from, to], mut path) = (layout.span(), [Vec2::ZERO; PIECES as usize + 1]);
        for (piece, point) in (0..=PIECES).zip(&mut path) {
            *point = layout.joint(&collider.joint, from + (to - from) * f32::from(piece) / f32::from(PIECES))?;
        }
        Some((path, collider.radius.0))
    });

    let (by, prey) = (caster.as_attacker(), ability.feed.as_ref().map(|feed| feed.on.kind()));
    let mut victims = std::mem::take(field.victims);
    for area in [area].iter().chain(&layout.splash().filter(|_| is_pulse)) {
        field.census.touching(area, layout.origin.y, |victim| victims.push(*victim));
    }
    victims.sort_unstable_by_key(|victim| victim.id);
    victims.dedup_by_key(|victim| victim.id);
    for victim in
        victims.drain(..).filter(|victim| by.is_foe_of(victim) || (Some(victim.kind) == prey && victim.id != by.id))
    {
        let (victim, at) = (&victim, victim.body.in_plan());
        let is_touched = collider.as_ref().is_none_or(|(path, radius)| {
            path.windows(2).any(|piece| plan::distance_to_segment(piece[0], piece[1], at) <= radius + victim.radius)
        });
        let toucher = Toucher::Entity(caster.id, layout.cast.started);
        let ticks_left = ability.wind_up.0 + ability.active.0 - layout.cast.elapsed;
        if is_touched
            && field.setup.is_in_sight(
                if layout.cast.course.is_some() && sweeps { caster.body.position() } else { layout.feet() },
                victim.body.position(),
            )
            && (!sweeps
                || field.touches.take(
                    toucher,
                    victim,
                    field.clock,
                    ticks_left + if ability.repeats { 0 } else { HELD_SLACK_TICKS },
                ))
        {
            let direction = (at - plan::of(layout.feet())).normalize_or(layout.cast.aim);
            field.hit(by, victim, (ability.blow, Delivery::Swing(layout.cast.ability)), direction);
        }
    }
    *field.victims = victims;
}
