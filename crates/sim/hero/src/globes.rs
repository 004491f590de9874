//! Health globes: they fall from the dead, and wait until the hero needs them.

use ::components::{Census, Clock, Event, Events, Health, Setup};
use determinism::{Rng, TICK_SECONDS};
use ecs::Rows;
use flecs_ecs::prelude::*;
use glam::{Vec2, Vec3};
use rules::CreatureKind;
use serde::{Deserialize, Serialize};

/// Within this it comes to her, at this speed, and this near it is hers.
const DRAWN_M: f32 = 2.2;
const DRAWN_SPEED: f32 = 9.0;
const TAKEN_M: f32 = 0.5;
/// Those of a boss fall this far from her.
const BOSS_THROW_M: f32 = 4.5;

#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Globe {
    /// On ground that she can reach.
    pub at: Vec3,
}

pub(crate) fn tend(world: &World, setup: &Setup, globes: &mut Rows<Globe>) {
    let (rules, mesh) = (&*setup.rules, setup.navmesh());
    world.get::<(&Census, &Clock, &mut Events)>(|(census, clock, events)| {
        let Some(hero) = census.hero() else { return };
        let (mut luck, radius) = (Rng::new(setup.seed, "globes").fork(clock.0.into()), hero.radius);
        let leave = |at: Vec3| {
            ecs::spawn(world, Some("globe")).1.set(Globe { at });
        };
        for event in &events.0 {
            match *event {
                Event::Died { victim, kind, .. } if luck.chance(rules[kind].globe.0) => {
                    census
                        .find(victim)
                        .into_iter()
                        .for_each(|dead| leave(mesh.slide(dead.body.at, Vec2::X * 0.01, radius).position));
                }
                Event::PhaseBegan { kind, phase, .. } => {
                    for _ in 0..rules.boss(kind).map_or(0, |boss| boss.phases[phase].globes) {
                        let step = geometry::plan::heading(luck.range(0.0, std::f32::consts::TAU)) * BOSS_THROW_M;
                        leave(mesh.slide(hero.body.at, step, radius).position);
                    }
                }
                _ => {}
            }
        }
        globes.update(world, |_, globe| {
            let (here, full) = (hero.body.position(), setup.full_health(CreatureKind::HERO));
            let is_hurt = || {
                ecs::find(world, hero.id)
                    .map(|entity| entity.cloned::<&Health>().0)
                    .is_some_and(|health| health > 0.0 && health < full)
            };
            if globe.at.distance(here) > DRAWN_M || !is_hurt() || !setup.is_in_sight(globe.at, here) {
                return true;
            }
            globe.at = globe.at.move_towards(here, DRAWN_SPEED * TICK_SECONDS);
            let is_taken = globe.at.distance(here) < TAKEN_M;
            if is_taken {
                ::components::heal(world, setup, (hero.id, rules.hero().globe_heals.0), events);
            }
            !is_taken
        });
    });
}
