//! Peoples a level, spawns what is summoned, works its doors, and decides when it is won.
//!
//! Whether a door or the exit is open is worked out afresh each tick from who is alive, so it cannot stick.

mod spawning;

use ::components::{Body, ClosedDoors, Event, Events, Mood, Outcome, Progress, Setup};
use ecs::Phase;
use flecs_ecs::prelude::*;
use geometry::plan;
use glam::Vec2;
use level::Door;
use rules::CreatureKind;
pub use spawning::populate;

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
        world.set(ClosedDoors(
            numbered(&setup, &keepers)
                .filter(|(_, door, guards)| !door.seals && !guards.is_empty())
                .map(|(number, ..)| number)
                .collect(),
        ));
        let own = setup.clone();
        ecs::system(world, Phase::Conclude, "spawn the summoned", move |world| spawning::answer_summonses(world, &own));
        let own = setup.clone();
        ecs::system(world, Phase::Conclude, "work doors", move |world| {
            let now = numbered(&own, &keepers)
                .filter(|(_, door, guards)| is_closed(world, &own, door, guards))
                .map(|(number, ..)| number)
                .collect();
            world.get::<&mut ClosedDoors>(|closed| closed.0 = now);
        });
        world.get::<&mut Progress>(|progress| progress.guards_left = guards.len() as u32);
        ecs::system(world, Phase::Conclude, "watch the exit", move |world| watch_the_exit(world, &setup, &guards));
    }
}

/// Each door with its number and the names of its guards.
fn numbered<'a>(setup: &'a Setup, keepers: &'a [Vec<String>]) -> impl Iterator<Item = (u8, &'a Door, &'a [String])> {
    (0..=u8::MAX).zip(&setup.level.doors).zip(keepers).map(|((number, door), guards)| (number, door, guards.as_slice()))
}

fn find<'w>(world: &'w World, name: &str) -> Option<EntityView<'w>> {
    ecs::find(world, ecs::find_named(world, name)?)
}

/// One that seals closes only behind her, so it can never shut her out of the fight.
fn is_closed(world: &World, setup: &Setup, door: &Door, guards: &[String]) -> bool {
    let mut living = guards.iter().filter_map(|name| find(world, name));
    if !door.seals {
        return living.next().is_some();
    }
    let beyond = |at: Vec2| (at - door.at).dot(plan::heading(door.yaw.to_radians()));
    let inward = setup
        .level
        .packs
        .iter()
        .find(|pack| door.guards.contains(&pack.name))
        .map_or(1.0, |pack| beyond(pack.at).signum());
    let clear = (door.depth.0 + setup.rules[CreatureKind::HERO].radius.0) * 0.5;
    let is_inside = |entity: EntityView<'_>| beyond(entity.cloned::<&Body>().in_plan()) * inward > clear;
    find(world, HERO).is_some_and(is_inside) && living.any(|guard| guard.cloned::<&Mood>().is_alert && is_inside(guard))
}

fn watch_the_exit(world: &World, setup: &Setup, guards: &[String]) {
    let guards_left = guards.iter().filter(|name| ecs::find_named(world, name).is_some()).count() as u32;
    let hero = find(world, HERO);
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
