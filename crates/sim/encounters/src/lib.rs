//! Peoples a level, follows its signals, works its doors, and decides when it is won.
//!
//! Whether a door or the exit is open is worked out afresh each tick from the signals, so it cannot stick.

mod doors;
mod spawning;
mod story;

use ::components::{Census, Event, Events, Outcome, Progress, Setup};
use ecs::Phase;
use flecs_ecs::prelude::*;
use level::Wiring;
pub use spawning::Member;
pub use story::Story;

/// The name by which the hero is found.
pub const HERO: &str = "hero";

#[derive(Component)]
pub struct EncountersModule;

impl Module for EncountersModule {
    fn module(world: &World) {
        ecs::saved_component::<Member>(world);
        ecs::saved_singleton::<Story>(world);
        let setup = Setup::of(world);
        ecs::system(world, Phase::Conclude, "spawn the summoned", move |world| {
            spawning::answer_summonses(world, &setup)
        });
        let (setup, members) = (Setup::of(world), world.new_query::<story::Members<'_>>());
        let (wiring, mut packs) = (setup.level.wiring(), Vec::new());
        ecs::system(world, Phase::Conclude, "follow signals and work doors", move |world| {
            let setup = setup.now(world);
            story::count(&setup, &members, &mut packs);
            let risen = story::follow(world, &setup, &wiring, &mut packs);
            doors::work(world, &setup, &wiring, (&members, &risen));
            watch_the_exit(world, &setup, &wiring, &packs);
        });
    }
}

/// Spawns the hero and every pack that is there at the start, or where the setup resumes.
pub fn populate(world: &World) {
    let (setup, mut packs) = (Setup::of(world), Vec::new());
    let (wiring, story) = (setup.level.wiring(), Story::at_start(&setup));
    world.set(story.clone());
    world.set(::components::ClosedDoors(doors::at_start(&setup, &wiring, &story)));
    spawning::populate(world, &setup.now(world), &story);
    story::count(&setup, &world.new_query::<story::Members<'_>>(), &mut packs);
    world.get::<&mut Progress>(|progress| {
        (progress.guards_left, progress.kills) =
            (guards_left(&story, &wiring, &packs), setup.resume.as_ref().map_or(0, |resume| resume.kills));
    });
}

/// A living enemy counts as one, and so does any other signal.
fn guards_left(story: &Story, wiring: &Wiring, packs: &[u32]) -> u32 {
    wiring
        .exit
        .iter()
        .filter(|&&signal| !story.done[signal])
        .map(|&signal| packs.get(signal).map_or(1, |&alive| alive.max(1)))
        .sum()
}

fn watch_the_exit(world: &World, setup: &Setup, wiring: &Wiring, packs: &[u32]) {
    world.get::<(&Story, &Census, &mut Progress, &mut Events)>(|(story, census, progress, events)| {
        let (exit, guards_left) = (&setup.level.exit, guards_left(story, wiring, packs));
        if guards_left == 0 && progress.guards_left > 0 {
            events.0.push(Event::ExitOpened);
        }
        progress.guards_left = guards_left;
        let is_there = census.hero().is_some_and(|hero| hero.body.in_plan().distance(exit.at) <= exit.radius.0);
        if guards_left == 0 && is_there && progress.outcome == Outcome::Playing {
            progress.outcome = Outcome::Won;
        }
    });
}
