//! Peoples a level, opens its doors, and decides when it is won.
//!
//! Whether a door or the exit is open is worked out afresh each tick from who is alive, so it cannot stick.

use ::components::{Body, ClosedDoors, Event, Events, Outcome, Progress, Setup, spawn_creature};
use ai::EnemyMind;
use determinism::Rng;
use ecs::Phase;
use flecs_ecs::prelude::*;
use geometry::plan;
use glam::Vec2;
use hero::HeroMind;
use movement::Navigator;
use navmesh_core::Location;
use rules::CreatureKind;

/// The name by which the hero is found.
pub const HERO: &str = "hero";

#[derive(Component)]
pub struct EncountersModule;

impl Module for EncountersModule {
    fn module(world: &World) {
        let setup = Setup::of(world);
        let members = |packs: &[String]| -> Vec<String> {
            setup.level.packs.iter().filter(|pack| packs.contains(&pack.name)).flat_map(|pack| pack.members()).collect()
        };
        let guards = members(&setup.level.exit.guards);
        let keepers: Vec<_> = setup.level.doors.iter().map(|door| members(&door.guards)).collect();
        world.set(closed_doors(&keepers, |_| true));
        ecs::system(world, Phase::Conclude, "open doors", move |world| {
            let now = closed_doors(&keepers, |name| ecs::find_named(world, name).is_some());
            world.get::<&mut ClosedDoors>(|closed| *closed = now);
        });
        world.get::<&mut Progress>(|progress| progress.guards_left = guards.len() as u32);
        ecs::system(world, Phase::Conclude, "watch the exit", move |world| watch_the_exit(world, &setup, &guards));
    }
}

/// `keepers` has the guards of each door.
fn closed_doors(keepers: &[Vec<String>], is_alive: impl Fn(&str) -> bool) -> ClosedDoors {
    let kept = (0..=u8::MAX).zip(keepers).filter(|(_, guards)| guards.iter().any(|name| is_alive(name)));
    ClosedDoors(kept.map(|(door, _)| door).collect())
}

/// Spawns the hero and every pack. A pack of an enemy that the rules lack is left out.
pub fn populate(world: &World) {
    let setup = Setup::of(world).now(world);
    let (rules, start) = (&*setup.rules, &setup.level.start);
    let at = place(&setup, start.at, Vec2::ZERO, CreatureKind::HERO);
    let (_, hero) = spawn_creature(world, rules, HERO, CreatureKind::HERO, at, plan::heading(start.yaw.to_radians()));
    hero.set(Navigator::default()).set(HeroMind::default());

    for (number, pack) in (0..).zip(&setup.level.packs) {
        let Some(kind) = rules.enemy_named(&pack.enemy) else { continue };
        for name in pack.members() {
            let mut rng = Rng::new(setup.seed, &name);
            let at = place(&setup, pack.at, Vec2::from(rng.in_disc()) * pack.radius.0, kind);
            let (_, enemy) =
                spawn_creature(world, rules, &name, kind, at, plan::heading(rng.range(0.0, std::f32::consts::TAU)));
            enemy.set(Navigator::default()).set(EnemyMind::new(number, rng));
        }
    }
}

/// Walks `offset` from `centre`, so that nobody starts behind a wall.
fn place(setup: &Setup, centre: Vec2, offset: Vec2, kind: CreatureKind) -> Location {
    let mesh = setup.navmesh();
    let anywhere = || Location { position: mesh.corners(0)[0], triangle: 0 };
    let centre =
        mesh.under(centre).or_else(|| mesh.nearest(plan::lift(centre, 0.0), f32::INFINITY)).unwrap_or_else(anywhere);
    mesh.slide(centre, offset, setup.rules[kind].radius.0)
}

fn watch_the_exit(world: &World, setup: &Setup, guards: &[String]) {
    let guards_left = guards.iter().filter(|name| ecs::find_named(world, name).is_some()).count() as u32;
    let hero = ecs::find_named(world, HERO).and_then(|id| ecs::find(world, id));
    let exit = &setup.level.exit;
    let is_there = hero.is_some_and(|hero| hero.cloned::<&Body>().in_plan().distance(exit.at) <= exit.radius.0);
    world.get::<(&mut Progress, &mut Events)>(|(progress, events)| {
        if guards_left == 0 && progress.guards_left > 0 {
            events.0.push(Event::ExitOpened);
        }
        progress.guards_left = guards_left;
        if guards_left == 0 && is_there && progress.outcome == Outcome::Playing {
            progress.outcome = Outcome::Won;
        }
    });
}
