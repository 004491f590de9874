//! What one hit does to its victim.

use ::components::{Action, Body, Delivery, Event, Events, Health, Hit, Kind, Reaction, Setup, Status};
use determinism::Rng;
use flecs_ecs::prelude::*;
use glam::Vec3;
use rules::{Creature, CreatureKind, Stat};

use crate::lasting::hold;

#[derive(Clone, Copy)]
pub(crate) struct Wound {
    pub(crate) kind: CreatureKind,
    pub(crate) at: Vec3,
    pub(crate) damage: f32,
    pub(crate) is_fatal: bool,
    /// It did not shatter.
    pub(crate) leaves_remains: bool,
}

/// What her blows light, and how long they chill, with the gear for that.
const ON_HIT_TICKS: u32 = 180;
const MOST_CHILL: f32 = 0.7;

/// With whether it is critical.
fn damage(
    hit: &Hit,
    setup: &Setup,
    (kind, status, reaction): (CreatureKind, &Status, &Reaction),
    mut luck: Rng,
) -> (f32, bool) {
    let (rules, is_hers) = (&*setup.rules, hit.by.is_some_and(|by| by.kind == CreatureKind::HERO));
    let hers = |stat, holds: bool| if is_hers && holds { setup.outfit[stat] } else { 0.0 };
    let rolled =
        hit.blow.damage.0 * (1.0 + hit.blow.spread.0 * luck.range(-1.0, 1.0)) * hit.by.map_or(1.0, |by| by.power);
    let against = hers(Stat::AgainstBurning, status.burn.amount() > 0.0)
        + hers(Stat::AgainstChilled, status.chill.amount() > 0.0)
        + hers(Stat::AgainstHelpless, reaction.is_helpless());
    let critical = hit.by.and_then(|by| rules[by.kind].critical).filter(|_| hit.delivery != Delivery::Lingering);
    let critical = critical.filter(|critical| luck.chance(critical.chance.0 + hers(Stat::CriticalChance, true)));
    let factor = critical.map_or(1.0, |critical| critical.factor.0 + hers(Stat::CriticalDamage, true));
    let armour = rules[kind].armour.0 + if kind == CreatureKind::HERO { setup.outfit[Stat::Armour] } else { 0.0 };
    let lessened = rolled * (1.0 + against) * factor * (1.0 - status.guard.amount()) / (1.0 + armour / 100.0);
    (lessened.round() + hit.blow.share.0 * setup.full_health(kind), critical.is_some())
}

/// Whether a heavy blow gets through its poise.
fn gives_way(victim: &Creature, reaction: &mut Reaction, damage: f32) -> bool {
    reaction.strain += damage;
    let gives_way = reaction.strain >= victim.poise.0;
    if gives_way {
        reaction.strain = 0.0;
    }
    gives_way
}

/// `None` if the victim could not be hurt.
pub(crate) fn deal(world: &World, setup: &Setup, hit: &Hit, luck: Rng, events: &mut Events) -> Option<Wound> {
    let (&Hit { victim, blow, direction, .. }, rules) = (hit, &*setup.rules);
    let is_lingering = hit.delivery == Delivery::Lingering;
    ecs::find(world, victim)?.get::<(&Kind, &Body, &mut Health, &mut Action, &mut Reaction, &mut Status)>(
        |(&Kind(kind), body, health, action, reaction, status)| {
            let (creature, at) = (&rules[kind], body.position());
            if health.0 <= 0.0 || action.0.is_some_and(|cast| cast.dash_speed(rules).is_some()) {
                return None;
            }
            if status.is_shielded {
                events.0.extend((!is_lingering).then_some(Event::Deflected { victim, kind, at, direction }));
                return None;
            }
            let (mut damage, is_critical) = damage(hit, setup, (kind, status, reaction), luck);
            let was_frozen = reaction.frozen_ticks > 0;
            if was_frozen && !is_lingering && rules.behaviour(kind).is_some() {
                damage = damage.max(health.0.ceil());
            }
            let least = if setup.nobody_dies { 1.0 } else { status.least_health };
            health.0 = (health.0 - damage).max(least.min(health.0));
            let (is_fatal, is_heavy) = (health.0 <= 0.0, blow.is_heavy());

            hold(reaction, blow.hit_stop.0);
            let is_under_way = action.0.is_some_and(|cast| cast.travelling(rules).is_some());
            if is_heavy && !is_under_way && gives_way(creature, reaction, damage) {
                reaction.staggered_ticks = reaction.staggered_ticks.max(blow.stagger.0);
                reaction.stunned_ticks = reaction.stunned_ticks.max(blow.stun.0);
                reaction.frozen_ticks = reaction.frozen_ticks.max(blow.freeze.0);
                action.0 = None;
            }
            if !creature.is_rooted() && action.0.is_none_or(|cast| cast.course.is_none()) {
                reaction.knockback += direction * blow.knockback.0 / (creature.mass.0 * status.size);
            }
            if let Some(burn) = blow.burn {
                status.burn.renew(burn.per_second.0, burn.lasts.0);
                status.burnt_by = hit.by;
            }
            blow.chill.iter().for_each(|chill| status.chill.renew(chill.slows.0, chill.lasts.0));

            let is_hers = hit.by.is_some_and(|by| by.kind == CreatureKind::HERO);
            let [burn, chill] = [Stat::BurnOnHit, Stat::ChillOnHit]
                .map(|stat| if is_hers && !is_lingering { setup.outfit[stat] } else { 0.0 });
            if burn > 0.0 {
                status.burn.renew(burn, ON_HIT_TICKS);
                status.burnt_by = hit.by;
            }
            if chill > 0.0 {
                status.chill.renew(chill.min(MOST_CHILL), ON_HIT_TICKS);
            }

            let by = hit.by.map(|attacker| (attacker.id, attacker.kind));
            events.0.push(Event::Hurt { victim, by, kind, at, direction, damage, is_heavy, is_critical, is_lingering });
            if is_fatal {
                (action.0, reaction.frozen_ticks, *status) = (None, 0, Status::default());
                events.0.push(Event::Died { victim, kind, at, direction, is_heavy, was_frozen, is_her_kill: is_hers });
            }
            Some(Wound { kind, at: body.at.position, damage, is_fatal, leaves_remains: !was_frozen })
        },
    )
}
