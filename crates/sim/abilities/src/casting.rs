//! The course of a cast: its start, its stages and what follows it.

use ::components::{Action, Cast, Cooldowns, Course, Event, Intent, Order, Reaction, Seen};
use ecs::Id;
use flecs_ecs::prelude::*;
use geometry::plan;
use glam::Vec2;
use navmesh_core::Location;
use rules::{Stage, Travel, TravelKind};

use crate::{Acting, Field};

/// An enemy that teleports tries this many places.
const TELEPORT_TRIES: u8 = 10;

pub(crate) type Casters<'a> = (&'a Id, &'a Intent, &'a mut Reaction, &'a mut Action, &'a mut Cooldowns);

pub(crate) fn advance(field: &mut Field<'_>, casters: &Query<Casters<'_>>) {
    let (rules, first_event, mut cowering) = (&*field.setup.rules, field.events.0.len(), Vec::new());
    field.world.get::<&mut Acting>(|acting| {
        acting.0.clear();
        casters.each(|(id, intent, reaction, action, cooldowns)| {
            if reaction.held_ticks > 0 || (action.0.is_none() && intent.cast.is_none()) {
                return;
            }
            let Some(caster) = field.census.find(id.0) else { return };
            let continued =
                action.0.filter(|_| !intent.cancel).and_then(|cast| go_on(field, &caster, cast, intent, reaction));
            let is_over = continued.is_some_and(|cast| cast.elapsed >= rules[cast.ability].ticks());
            let order = intent.cast.or_else(|| sequel(field, &caster, continued.filter(|_| is_over)?));
            action.0 = order.map(|order| begin(field, &caster, order, cooldowns)).or(continued.filter(|_| !is_over));
            if let Some(Order { ability, .. }) = order.filter(|order| rules[order.ability].feed.is_some()) {
                cowering.push((caster, ability, action.0.map_or(Vec2::X, |cast| cast.aim)));
            }
            acting.0.extend(action.0.filter(|cast| cast.stage(rules) == Stage::Active).map(|cast| (id.0, cast)));
        });
        acting.0.sort_unstable_by_key(|&(id, _)| id);
    });
    field.events.0[first_event..].sort_by_key(|event| match *event {
        Event::Began { by, .. } | Event::Teleported { by, .. } | Event::Crashed { by, .. } => Some(by),
        _ => None,
    });
    // Prey that is about to be fed on waits for the blow.
    for (caster, ability, aim) in cowering {
        let ability = &rules[ability];
        let Some((feed, strike)) = ability.feed.as_ref().zip(ability.strike.as_ref()) else { continue };
        let area = strike.area(caster.body.in_plan() + aim * ability.ahead.0, aim);
        field.census.touching(&area, caster.body.at.position.y, |prey| {
            if let Some(entity) =
                ecs::find(field.world, prey.id).filter(|_| prey.kind == feed.on.kind() && prey.id != caster.id)
            {
                entity.get::<(&mut Reaction, &mut Action)>(|(reaction, action)| {
                    reaction.stunned_ticks = reaction.stunned_ticks.max(ability.wind_up.0 + 2);
                    action.0.take_if(|cast| cast.course.is_none());
                });
            }
        });
    }
}

/// The cast one tick on, unless it has crashed.
fn go_on(
    field: &mut Field<'_>,
    caster: &Seen,
    mut cast: Cast,
    intent: &Intent,
    reaction: &mut Reaction,
) -> Option<Cast> {
    let (rules, by) = (&*field.setup.rules, caster.id);
    let ability = &rules[cast.ability];
    let recovery = ability.wind_up.0 + ability.active.0;
    let has_arrived = cast.travelling(rules) == Some(TravelKind::Charge) && cast.travelled(rules, cast.elapsed) >= 1.0;
    cast.elapsed = if has_arrived { recovery } else { cast.elapsed + 1 };
    if cast.elapsed == recovery && intent.repeat {
        (cast.elapsed, cast.has_hit) = (ability.wind_up.0, false);
    }
    let Some((course, travel)) = cast.course.zip(ability.travel) else { return Some(cast) };
    if has_arrived && course.ends_at_wall && travel.dazed.0 > 0 {
        reaction.stunned_ticks = travel.dazed.0;
        field.events.0.push(Event::Crashed {
            by,
            ability: cast.ability,
            at: course.landing.position,
            direction: cast.aim,
        });
        return None;
    }
    announce_teleport(field, caster, &cast);
    Some(cast)
}

fn announce_teleport(field: &mut Field<'_>, caster: &Seen, cast: &Cast) {
    let ability = &field.setup.rules[cast.ability];
    if let Some(course) =
        ability.travels_by(TravelKind::Teleport).and(cast.course).filter(|_| cast.elapsed == ability.wind_up.0)
    {
        let (from, to) = (caster.body.position(), course.landing.position);
        field.events.0.push(Event::Teleported { by: caster.id, ability: cast.ability, from, to });
    }
}

/// What an enemy does straight after `cast`. It does not attack unseen.
fn sequel(field: &Field<'_>, caster: &Seen, cast: Cast) -> Option<Order> {
    let (rules, hero) = (&*field.setup.rules, field.census.hero().filter(|_| !caster.is_hero)?);
    let (ability, target) = (rules[cast.ability].next.as_ref()?.kind(), hero.body.position());
    let is_seen = || {
        rules.hero().in_view.holds(caster.body.in_plan() - hero.body.in_plan())
            && field.setup.is_in_sight(caster.body.position(), target)
    };
    (!rules[ability].is_attack() || rules.boss(caster.kind).is_some() || is_seen()).then_some(Order { ability, target })
}

fn begin(field: &mut Field<'_>, caster: &Seen, order: Order, cooldowns: &mut Cooldowns) -> Cast {
    let ability = &field.setup.rules[order.ability];
    let mut cast = Cast::new(order, caster.body.aim_at(order.target), field.clock);
    cast.course = ability.travel.and_then(|travel| plot(field, caster, &cast, travel));
    if ability.cooldown.0 > 0 && caster.is_hero {
        let rules = &*field.setup.rules;
        let ticks = field.setup.outfit.cooldown_ticks(order.ability, rules);
        cooldowns.start(rules.button_of(order.ability), field.clock.0 + ticks);
    } else if ability.cooldown.0 > 0 {
        cooldowns.start(order.ability, field.clock.0 + ability.cooldown.0);
    }
    field.events.0.push(Event::Began {
        by: caster.id,
        ability: order.ability,
        at: caster.body.position(),
        direction: cast.aim,
    });
    announce_teleport(field, caster, &cast);
    cast
}

fn plot(field: &Field<'_>, caster: &Seen, cast: &Cast, travel: Travel) -> Option<Course> {
    let (from, radius) = (caster.body.position(), field.setup.rules[caster.kind].radius.0);
    let toward = |distance: f32| field.setup.landing(caster.body.at, caster.body.adrift + cast.aim * distance, radius);
    // What lands ahead of it lands on the target.
    let to_target = (plan::of(cast.target - from).length() - field.setup.rules[cast.ability].ahead.0).max(0.0);
    let (landing, ends_at_wall) = match (travel.kind, field.census.hero()) {
        (TravelKind::Dash, _) => return None,
        (TravelKind::Charge, _) => toward(travel.distance.0),
        (TravelKind::Teleport, Some(hero)) if !caster.is_hero => {
            (vantage(field, caster, &hero, travel.distance.0), false)
        }
        _ => toward(to_target.min(travel.distance.0)),
    };
    Some(Course { from, landing, ends_at_wall })
}

/// A place in the hero's sight and view: as far from her as is asked, and well away from where the caster is.
fn vantage(field: &Field<'_>, caster: &Seen, hero: &Seen, distance: f32) -> Location {
    let (mut luck, rules) = (field.luck(caster, "teleport"), &*field.setup.rules);
    let places = (0..TELEPORT_TRIES).map(|_| {
        let step = plan::heading(luck.range(0.0, std::f32::consts::TAU)) * distance;
        field.setup.landing(hero.body.at, step, rules[caster.kind].radius.0).0
    });
    let worth = |place: &Location| {
        let offset = plan::of(place.position) - hero.body.in_plan();
        let moved = place.position.distance(caster.body.position()).min(distance);
        offset.length() + moved * 0.4 + if rules.hero().in_view.holds(offset * 1.1) { distance } else { 0.0 }
    };
    places.max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(caster.body.at)
}
