//! Data that two or more simulation crates share, and the census through which creatures see each other.
//!
//! Reading another entity during a query can panic in flecs, so systems read others only from the [`Census`].

mod cast;
mod census;
mod creature;
mod exchange;
mod hits;
mod progress;
mod setup;
mod status;
mod things;

pub use cast::{Action, Cast, Cooldowns, Course, Order};
pub use census::{Census, Seen};
pub use creature::{Body, Doing, Health, Intent, Kind, Mood, Motion, Summoned, heal, spawn_creature};
use ecs::Phase;
pub use exchange::{Command, Commands, Event, Events, Summons, Summonses};
use flecs_ecs::prelude::*;
pub use hits::{Attacker, Delivery, Hit, Hits, Toucher, Touches};
use navmesh_core::Doors;
pub use progress::{Clock, Outcome, Progress};
pub use setup::{Resume, Setup};
pub use status::{Reaction, Status, Timed};
pub use things::{Corpse, Patch, Rock, RockState};

/// Numbered as the level lists them.
#[derive(Component, Default, serde::Serialize, serde::Deserialize)]
pub struct ClosedDoors(pub Doors);

/// What the hero's gear adds up to.
#[derive(Component, Default, serde::Serialize, serde::Deserialize)]
pub struct Worn(pub gear::Outfit);

/// Import it first, into a world that has its [`Setup`].
#[derive(Component)]
pub struct ComponentsModule;

impl Module for ComponentsModule {
    fn module(world: &World) {
        ecs::saved_component::<Kind>(world);
        ecs::saved_component::<Body>(world);
        ecs::saved_component::<Health>(world);
        ecs::saved_component::<Action>(world);
        ecs::saved_component::<Reaction>(world);
        ecs::saved_component::<Intent>(world);
        ecs::saved_component::<Status>(world);
        ecs::saved_component::<Cooldowns>(world);
        ecs::saved_component::<Mood>(world);
        ecs::saved_component::<Summoned>(world);
        ecs::saved_component::<Patch>(world);
        ecs::saved_component::<Rock>(world);
        ecs::saved_component::<Corpse>(world);
        ecs::saved_singleton::<Clock>(world);
        ecs::saved_singleton::<Touches>(world);
        ecs::saved_singleton::<Progress>(world);
        ecs::saved_singleton::<ClosedDoors>(world);
        ecs::saved_singleton::<Worn>(world);
        world.set(Worn(Setup::of(world).outfit));
        world.set(Commands::default());
        world.set(Events::default());
        world.set(Hits::default());
        world.set(Summonses::default());
        world.set(Census::default());

        let (setup, creatures) = (Setup::of(world), world.new_query::<census::Counted<'_>>());
        ecs::system(world, Phase::Sense, "wind the clock", |world| {
            world.get::<(&mut Clock, &mut Touches)>(|(clock, touches)| {
                clock.0 += 1;
                touches.expire(*clock);
            });
        });
        ecs::system(world, Phase::Sense, "take the census", move |world| {
            world.get::<&mut Census>(|census| census.take(&setup.rules, &creatures));
        });
    }
}
