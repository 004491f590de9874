//! Ground that hurts or slides: the level's pools, the patches that abilities leave, and the touch of some creatures.
//!
//! Pools of one hazard never add up where they overlap. The level's own harm only the hero.

use ::components::{
    Attacker, Census, Clock, Delivery, Event, Events, Hit, Hits, Patch, Seen, Setup, Status, Toucher, Touches,
};
use ecs::{Phase, Rows};
use flecs_ecs::prelude::*;
use geometry::Area;
use glam::Vec2;
use rules::{HazardKind, Rules};

/// A creature on a hazard.
struct Contact {
    hazard: HazardKind,
    by: Option<Attacker>,
    victim: Seen,
    /// The middle of the hazard.
    from: Vec2,
}

#[derive(Component)]
pub struct HazardsModule;

impl Module for HazardsModule {
    fn module(world: &World) {
        let (setup, mut patches, mut contacts) = (Setup::of(world), Rows::new(world), Vec::new());
        let pools: Vec<_> = (setup.level.hazards.iter())
            .filter_map(|pool| {
                Some((
                    setup.rules.hazard_named(&pool.kind)?,
                    pool.clone(),
                    setup.locate(*pool.outline.first()?).position.y,
                ))
            })
            .collect();
        ecs::system(world, Phase::Act, "work hazards", move |world| {
            world.get::<(&Census, &mut Events)>(|(census, events)| {
                patches.update(world, |_, patch| age(patch, &setup.rules, census, (&mut contacts, events)));
                let Some(hero) = census.hero() else { return };
                let (at, is_aloft) = (hero.body.in_plan(), is_aloft(world, &hero, &setup.rules));
                for (hazard, pool, y) in pools.iter().filter(|_| !is_aloft) {
                    if pool.distance(at) == 0.0 && (hero.body.at.position.y - y).abs() < SAME_FLOOR_M {
                        contacts.push(Contact { hazard: *hazard, by: None, victim: hero, from: at });
                    }
                }
                census.touching(&Area::disc(at, hero.radius), hero.body.at.position.y, |other| {
                    let hazard =
                        setup.rules[other.kind].touch.as_ref().filter(|_| !other.is_hero).map(rules::Link::kind);
                    let (by, from) = (Some(other.as_attacker()), other.body.in_plan());
                    contacts.extend(hazard.map(|hazard| Contact { hazard, by, victim: hero, from }));
                });
                if let Some(entity) = ecs::find(world, hero.id) {
                    let slides = contacts
                        .iter()
                        .filter(|contact| contact.victim.is_hero)
                        .map(|contact| setup.rules[contact.hazard].slide.0);
                    entity.get::<&mut Status>(|status| status.slide_ticks = slides.max().unwrap_or(0));
                }
            });
            hurt(world, &setup.rules, &mut contacts);
        });
    }
}

/// A pool that is farther above or below is on another floor.
const SAME_FLOOR_M: f32 = 2.0;

fn is_aloft(world: &World, hero: &Seen, rules: &Rules) -> bool {
    let cast = ecs::find(world, hero.id).and_then(|entity| entity.cloned::<&::components::Action>().0);
    cast.is_some_and(|cast| cast.travelling(rules) == Some(rules::TravelKind::Leap))
}

/// Returns whether it lasts.
fn age(
    patch: &mut Patch,
    rules: &Rules,
    census: &Census,
    (contacts, events): (&mut Vec<Contact>, &mut Events),
) -> bool {
    let (hazard, area) = (&rules[patch.hazard], patch.area(rules));
    let since = patch.age_ticks.checked_sub(hazard.delay.0);
    patch.age_ticks += 1;
    if since == Some(0) {
        events.0.push(Event::Erupted { hazard: patch.hazard, at: patch.at });
    }
    if since.is_some_and(|since| since == 0 || hazard.every.0 > 0 || hazard.blow.is_none()) {
        census.touching(&area, patch.at.y, |victim| {
            let contact = Contact { hazard: patch.hazard, by: Some(patch.by), victim: *victim, from: area.origin };
            contacts.extend(patch.by.is_foe_of(victim).then_some(contact));
        });
    }
    since.is_none_or(|since| since < hazard.lasts.0)
}

fn hurt(world: &World, rules: &Rules, contacts: &mut Vec<Contact>) {
    // Of those that overlap, the strongest counts.
    contacts.sort_by(|a, b| b.by.map_or(1.0, |by| by.power).total_cmp(&a.by.map_or(1.0, |by| by.power)));
    world.get::<(&Clock, &mut Touches, &mut Hits)>(|(&clock, touches, hits)| {
        for Contact { hazard, by, victim, from } in contacts.drain(..) {
            let (every, direction) =
                (rules[hazard].every.0, (victim.body.in_plan() - from).normalize_or(-victim.body.facing));
            if let Some(blow) =
                rules[hazard].blow.filter(|_| touches.take(Toucher::Ground(hazard), &victim, clock, every))
            {
                let delivery = if every > 0 { Delivery::Lingering } else { Delivery::Thrown };
                hits.0.push(Hit { by, victim: victim.id, blow, delivery, direction });
            }
        }
    });
}
