//! Damage, hit-stop, knockback, stagger and death.
//!
//! Hit-stop holds only attacker and victim, once a swing, and for a limited share of any creature's time.

use ::components::{Action, Body, Event, Events, Health, Hit, Hits, Kind, Outcome, Progress, Reaction, Setup};
use determinism::Rng;
use ecs::Phase;
use flecs_ecs::prelude::*;
use rules::CreatureKind;
use serde::{Deserialize, Serialize};

/// 150 ms in each second.
const MOST_FROZEN_TICKS_A_SECOND: f32 = 9.0;

/// How many hits there have been, which picks each one's damage.
#[derive(Component, Default, Serialize, Deserialize)]
struct HitCount(u64);

#[derive(Component)]
pub struct CombatModule;

impl Module for CombatModule {
    fn module(world: &World) {
        ecs::saved_singleton::<HitCount>(world);
        let reactions = world.new_query::<&mut Reaction>();
        ecs::system(world, Phase::Resolve, "recover from blows", move |_| reactions.each(recover));
        let setup = Setup::of(world);
        ecs::system(world, Phase::Resolve, "resolve hits", move |world| resolve_hits(world, &setup));
    }
}

fn recover(reaction: &mut Reaction) {
    reaction.frozen_lately = (reaction.frozen_lately - MOST_FROZEN_TICKS_A_SECOND * determinism::TICK_SECONDS).max(0.0);
    match reaction.frozen_ticks {
        0 => reaction.staggered_ticks = reaction.staggered_ticks.saturating_sub(1),
        _ => reaction.frozen_ticks -= 1,
    }
}

fn freeze(reaction: &mut Reaction, ticks: u32) {
    let allowed = (MOST_FROZEN_TICKS_A_SECOND - reaction.frozen_lately) as u32;
    let added = ticks.saturating_sub(reaction.frozen_ticks).min(allowed);
    reaction.frozen_ticks += added;
    reaction.frozen_lately += added as f32;
}

fn resolve_hits(world: &World, setup: &Setup) {
    world.get::<(&mut Hits, &mut HitCount, &mut Events, &mut Progress)>(|(hits, count, events, progress)| {
        for hit in hits.0.drain(..) {
            count.0 += 1;
            let luck = Rng::new(setup.seed, "damage").fork(count.0).range(-1.0, 1.0);
            let damage = (hit.strike.damage.0 * (1.0 + hit.strike.spread.0 * luck)).round();
            if progress.outcome != Outcome::Won
                && hurt(world, setup, &hit, damage, events, progress)
                && let Some(attacker) = ecs::find(world, hit.attacker)
            {
                attacker.get::<&mut Reaction>(|reaction| freeze(reaction, hit.strike.hit_stop.0));
            }
        }
    });
}

/// Returns whether the victim could be hurt.
fn hurt(world: &World, setup: &Setup, hit: &Hit, damage: f32, events: &mut Events, progress: &mut Progress) -> bool {
    let Hit { victim, strike, direction, .. } = *hit;
    let Some(entity) = ecs::find(world, victim) else { return false };
    entity.get::<(&Kind, &Body, &mut Health, &mut Action, &mut Reaction)>(
        |(&Kind(kind), body, health, action, reaction)| {
            if health.0 <= 0.0 || action.0.is_some_and(|cast| cast.dash_speed(&setup.rules).is_some()) {
                return false;
            }
            let (at, is_heavy) = (body.at.position, strike.stagger.0 > 0);
            health.0 = (health.0 - damage).max(0.0);
            freeze(reaction, strike.hit_stop.0);
            reaction.knockback += direction * strike.knockback.0 / setup.rules[kind].mass.0;
            reaction.staggered_ticks = reaction.staggered_ticks.max(strike.stagger.0);
            action.0.take_if(|_| is_heavy || health.0 <= 0.0);
            events.0.push(Event::Hurt { victim, kind, at, direction, damage, is_heavy });

            if health.0 <= 0.0 {
                events.0.push(Event::Died { victim, kind, at, direction, is_heavy });
                if kind == CreatureKind::HERO {
                    progress.outcome = Outcome::Died;
                } else {
                    progress.kills += 1;
                    ecs::remove(world, victim);
                }
            }
            true
        },
    )
}
