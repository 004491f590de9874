//! What wears off with time.

use ::components::{Body, Clock, Delivery, Event, Events, Hit, Hits, Kind, Mood, Reaction, Status};
use determinism::TICK_SECONDS;
use ecs::Id;
use flecs_ecs::prelude::*;
use rules::{Blow, CreatureKind, Rules};

/// 150 ms in each second.
const MOST_HELD_TICKS_A_SECOND: f32 = 9.0;
const TICKS_BETWEEN_BURNS: u32 = 30;
/// The share of its poise that a creature regains in a second.
const POISE_REGAINED: f32 = 0.04;

pub(crate) type Sufferers<'a> = (&'a Id, &'a Kind, &'a Body, &'a Mood, &'a mut Reaction, &'a mut Status);

/// Holds it for up to `ticks`, as far as its allowance goes.
pub(crate) fn hold(reaction: &mut Reaction, ticks: u32) {
    let allowed = (MOST_HELD_TICKS_A_SECOND - reaction.held_lately) as u32;
    let added = ticks.saturating_sub(reaction.held_ticks).min(allowed);
    reaction.held_ticks += added;
    reaction.held_lately += added as f32;
}

pub(crate) fn wear_off(world: &World, rules: &Rules, sufferers: &Query<Sufferers<'_>>) {
    world.get::<(&Clock, &mut Hits, &mut Events)>(|(clock, hits, events)| {
        let (first_burn, first_thaw) = (hits.0.len(), events.0.len());
        sufferers.each(|(&Id(id), &Kind(kind), body, mood, reaction, status)| {
            if status.burn.amount() > 0.0 && (clock.0 + id.0).is_multiple_of(TICKS_BETWEEN_BURNS) {
                let mut blow = Blow::default();
                blow.damage.0 = status.burn.amount() * TICKS_BETWEEN_BURNS as f32 * TICK_SECONDS;
                hits.0.push(Hit {
                    by: status.burnt_by,
                    victim: id,
                    blow,
                    delivery: Delivery::Lingering,
                    direction: -body.facing,
                });
            }
            [&mut status.burn, &mut status.chill, &mut status.guard].into_iter().for_each(|timed| timed.count_down());
            reaction.strain = (reaction.strain - rules[kind].poise.0 * POISE_REGAINED * TICK_SECONDS).max(0.0);
            reaction.held_lately = (reaction.held_lately - MOST_HELD_TICKS_A_SECOND * TICK_SECONDS).max(0.0);
            if reaction.held_ticks > 0 {
                return reaction.held_ticks -= 1;
            }
            reaction.staggered_ticks = reaction.staggered_ticks.saturating_sub(1);
            reaction.stunned_ticks = reaction.stunned_ticks.saturating_sub(1);
            // One that was frozen from the start waits for the hero.
            if reaction.frozen_ticks > 0 && (mood.is_alert || kind == CreatureKind::HERO) {
                reaction.frozen_ticks -= 1;
                events.0.extend((reaction.frozen_ticks == 0).then(|| Event::Thawed { id, kind, at: body.position() }));
            }
        });
        hits.0[first_burn..].sort_unstable_by_key(|hit| hit.victim);
        events.0[first_thaw..].sort_by_key(|event| if let &Event::Thawed { id, .. } = event { Some(id) } else { None });
    });
}
