//! Damage, statuses, hit-stop, knockback, poise and death, of creatures and of props.
//!
//! Hit-stop holds only attacker and victim, once a swing, and for a limited share of any creature's time.

mod breakables;
mod lasting;
mod wounds;

use ::components::{Action, Corpse, Delivery, Event, Events, Hit, Hits, Outcome, Progress, Reaction, Setup};
pub use breakables::Broken;
use determinism::Rng;
use ecs::{Phase, Rows};
use flecs_ecs::prelude::*;
use rules::CreatureKind;
use serde::{Deserialize, Serialize};
use wounds::Wound;

/// How many hits there have been, which picks each one's luck.
#[derive(Component, Default, Serialize, Deserialize)]
struct HitCount(u64);

#[derive(Component)]
pub struct CombatModule;

impl Module for CombatModule {
    fn module(world: &World) {
        ecs::saved_singleton::<HitCount>(world);
        let (setup, sufferers) = (Setup::of(world), world.new_query::<lasting::Sufferers<'_>>());
        ecs::system(world, Phase::Resolve, "wear off statuses", move |world| {
            lasting::wear_off(world, &setup.rules, &sufferers)
        });
        let mut corpses = Rows::<Corpse>::new(world);
        ecs::system(world, Phase::Resolve, "rot corpses", move |world| {
            corpses.update(world, |_, corpse| {
                corpse.ticks_left = corpse.ticks_left.saturating_sub(1);
                corpse.ticks_left > 0
            });
        });
        let setup = Setup::of(world);
        ecs::system(world, Phase::Resolve, "resolve hits", move |world| resolve_hits(world, &setup.now(world)));
        ecs::saved_singleton::<Broken>(world);
        let setup = Setup::of(world);
        ecs::system(world, Phase::Resolve, "break props", move |world| breakables::break_props(world, &setup));
    }
}

fn resolve_hits(world: &World, setup: &Setup) {
    world.get::<(&mut Hits, &mut HitCount, &mut Events, &mut Progress)>(|(hits, count, events, progress)| {
        for hit in hits.0.drain(..) {
            count.0 += 1;
            if progress.outcome == Outcome::Won {
                continue;
            }
            let Some(wound) = wounds::deal(world, setup, &hit, Rng::new(setup.seed, "damage").fork(count.0), events)
            else {
                continue;
            };
            answer(world, setup, &hit, wound, events);
            progress.damage_taken += if wound.kind == CreatureKind::HERO { wound.damage } else { 0.0 };
            if wound.is_fatal {
                bury(world, setup, &hit, wound, progress);
            }
        }
    });
}

/// What a swing that hit does for the one who swung.
fn answer(world: &World, setup: &Setup, hit: &Hit, wound: Wound, events: &mut Events) {
    let (Some(by), Delivery::Swing(ability), rules) = (hit.by, hit.delivery, &*setup.rules) else { return };
    let Some(attacker) = ecs::find(world, by.id) else { return };
    let is_great_kill = wound.is_fatal && (rules[wound.kind].elite || rules.boss(wound.kind).is_some());
    attacker.get::<(&mut Action, &mut Reaction)>(|(action, reaction)| {
        let is_first = action.0.as_mut().is_some_and(|cast| !std::mem::replace(&mut cast.has_hit, true));
        if is_first {
            events.0.push(Event::Connected { by: by.id, ability });
            lasting::hold(reaction, hit.blow.hit_stop.0);
        }
        if is_great_kill && by.kind == CreatureKind::HERO {
            lasting::hold(reaction, rules.hero().elite_hit_stop.0);
        }
    });
    if let Some(feed) = rules[ability].feed.as_ref().filter(|feed| wound.is_fatal && feed.on.kind() == wound.kind) {
        ::components::heal(world, setup, (by.id, feed.heals.0), events);
    }
}

fn bury(
    world: &World,
    setup: &Setup,
    hit: &Hit,
    Wound { kind, at, leaves_remains, .. }: Wound,
    progress: &mut Progress,
) {
    if kind == CreatureKind::HERO {
        return progress.outcome = Outcome::Died;
    }
    let creature = &setup.rules[kind];
    let is_hers = !creature.harmless && hit.by.is_some_and(|by| by.kind == CreatureKind::HERO);
    progress.kills = progress.kills.saturating_add(is_hers.into());
    ecs::remove(world, hit.victim);
    if creature.corpse.0 > 0 && leaves_remains {
        ecs::spawn(world, Some("corpse")).1.set(Corpse { of: hit.victim, kind, at, ticks_left: creature.corpse.0 });
    }
}
