//! Data that two or more simulation crates share, and the census through which creatures see each other.
//!
//! Reading another entity during a query can panic in flecs, so systems read others only from the [`Census`].

mod census;
mod creature;
mod exchange;

use std::sync::Arc;

use animation::Rig;
pub use census::{Census, Seen};
pub use creature::{Action, Body, Cast, Health, Intent, Kind, Motion, Reaction, spawn_creature};
use ecs::{Id, Phase};
pub use exchange::{Command, Commands, Event, Events, Hit, Hits, Outcome, Progress};
use flecs_ecs::prelude::*;
use glam::Vec3;
use level::Level;
use navmesh_core::{Doors, NavMesh};
use navmesh_search::Roadmap;
use rules::Rules;

/// All that a run depends on, apart from its commands. It never changes.
#[derive(Component, Clone, Debug)]
#[non_exhaustive]
pub struct Setup {
    pub rules: Arc<Rules>,
    pub level: Arc<Level>,
    pub roadmap: Roadmap,
    /// By kind of creature, for the blows that follow a joint. One that is missing or empty has no such blows.
    pub rigs: Arc<[Rig]>,
    /// The foot and the radius of each prop that breaks.
    pub breakables: Arc<[(Vec3, f32)]>,
    pub seed: u64,
}

impl Setup {
    pub fn new(rules: Arc<Rules>, level: Arc<Level>, roadmap: Roadmap, seed: u64) -> Self {
        Self { rules, level, roadmap, rigs: Arc::default(), breakables: Arc::default(), seed }
    }

    /// That of `world`, for a module to keep.
    pub fn of(world: &World) -> Self {
        world.get::<&Self>(Self::clone)
    }

    /// The same, with its doors as they are in `world` at this moment.
    pub fn now(&self, world: &World) -> Self {
        let mut setup = self.clone();
        setup.roadmap.set_closed_doors(world.get::<&ClosedDoors>(|closed| closed.0));
        setup
    }

    pub fn navmesh(&self) -> &NavMesh {
        self.roadmap.mesh()
    }
}

/// Numbered as the level lists them.
#[derive(Component, Default, serde::Serialize, serde::Deserialize)]
pub struct ClosedDoors(pub Doors);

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
        ecs::saved_singleton::<Progress>(world);
        ecs::saved_singleton::<ClosedDoors>(world);
        world.set(Commands::default());
        world.set(Events::default());
        world.set(Hits::default());
        world.set(Census::default());

        let (setup, creatures) = (Setup::of(world), world.new_query::<(&Id, &Kind, &Body, &Health)>());
        ecs::system(world, Phase::Sense, "take the census", move |world| {
            world.get::<&mut Census>(|census| census.take(&setup.rules, &creatures));
        });
    }
}
