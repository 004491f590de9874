//! The simulation: commands in, views and events out, sixty times a second.
//!
//! The same [`Setup`] and commands give the same [`hash`](Sim::hash) at any thread count, in any build profile,
//! and across a [`snapshot`](Sim::snapshot) and [`restore`](Sim::restore).

mod carry_over;
mod goals;
mod resume;
mod view;

pub use ::components::{Cast, Command, Doing, Event, Mood, Outcome, Patch, Progress, Resume, Rock, RockState, Setup};
use ::components::{Commands, Events};
pub use abilities::{Missile, Ring, Warning};
pub use carry_over::ReloadState;
use determinism::{Hash, StableId};
use ecs::Ecs;
pub use encounters::Story;
use flecs_ecs::prelude::*;
pub use goals::Goal;
pub use hero::{Globe, Kit};
pub use items::{Loot, obey_bag_commands};
use serde::{Deserialize, Serialize};
use store::Format;
use view::Viewer;
pub use view::{Actor, Condition, View};

const SNAPSHOT: Format = Format { name: "snapshot", kind: *b"SNAP", version: 1 };

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    #[error(transparent)]
    Format(#[from] store::Error),
    #[error(transparent)]
    World(#[from] ecs::Damaged),
    #[error("the snapshot was taken with another level, other rules or another seed")]
    OtherSetup,
}

/// Returns a digest of all that play depends on, apart from the seed and the commands.
pub fn fingerprint(setup: &Setup) -> Hash {
    // Every field is named, so that a new one does not compile until it is hashed or left out here.
    let Setup {
        rules,
        level,
        roadmap,
        rigs,
        breakables,
        fixtures,
        blockers,
        gear,
        resume,
        nobody_dies,
        seed: _,
        // The rules have been scaled by this.
        difficulty: _,
        // This follows from the gear.
        outfit: _,
    } = setup;
    let mut navmesh = roadmap.mesh().clone();
    navmesh.set_closed_doors(Default::default());
    let parts = (rules, level.gameplay(), navmesh, rigs, breakables, fixtures, blockers, gear, resume, nobody_dies);
    Hash::of(&postcard::to_stdvec(&parts).expect("a setup has a known length"))
}

/// The state that a retry does not turn back.
#[derive(Clone, Serialize, Deserialize)]
struct Run {
    setup: Hash,
    tick: u64,
    retries: u32,
    checkpoint: Vec<u8>,
}

pub struct Sim {
    /// Before `ecs`, so that its queries are dropped first.
    viewer: Viewer,
    ecs: Ecs,
    setup: Setup,
    run: Run,
    view: View,
    events: Vec<Event>,
}

impl Sim {
    pub fn new(mut setup: Setup) -> Self {
        setup.outfit = gear::Outfit::of(&setup.gear, &setup.rules);
        puffin::profile_scope!("start the simulation");
        let ecs = Ecs::new(|world| {
            world.set(setup.clone());
            world.import::<::components::ComponentsModule>();
            world.import::<encounters::EncountersModule>();
            world.import::<hero::HeroModule>();
            world.import::<ai::AiModule>();
            world.import::<boss::BossModule>();
            world.import::<abilities::AbilitiesModule>();
            world.import::<hazards::HazardsModule>();
            world.import::<combat::CombatModule>();
            world.import::<movement::MovementModule>();
            world.import::<items::ItemsModule>();
        });
        encounters::populate(ecs.world());
        let digest = fingerprint(&setup).then(&setup.seed.to_le_bytes());
        let run = Run { setup: digest, tick: 0, retries: 0, checkpoint: ecs.snapshot() };
        let mut sim =
            Self { viewer: Viewer::new(ecs.world()), ecs, setup, run, view: View::default(), events: Vec::new() };
        sim.look();
        sim
    }

    /// Plays one tick.
    pub fn step(&mut self, commands: &[Command]) {
        puffin::profile_scope!("tick");
        self.events.clear();
        self.run.tick += 1;
        let wants_retry = self.view.progress.outcome == Outcome::Died && commands.contains(&Command::Retry);
        if wants_retry && self.return_to_checkpoint() {
            self.run.retries = self.run.retries.saturating_add(1);
            self.events.push(Event::Restarted);
        } else {
            self.ecs.world().get::<&mut Commands>(|held| commands.clone_into(&mut held.0));
            self.ecs.tick();
            self.ecs.world().get::<&mut Events>(|events| self.events.append(&mut events.0));
            if self.events.contains(&Event::Checkpoint) {
                self.run.checkpoint = self.ecs.snapshot();
            }
        }
        self.look();
    }

    /// She keeps what she has found. Returns whether it could be done.
    fn return_to_checkpoint(&mut self) -> bool {
        let kept = self.ecs.world().cloned::<&items::Belongings>();
        let is_restored = self.ecs.restore(&self.run.checkpoint).is_ok();
        self.ecs.world().set(kept);
        is_restored
    }

    /// Its doors and her outfit are as they are after the latest tick.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The world after the latest tick.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// What happened in the latest tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Every entity in order of id, with its name.
    pub fn entities(&self) -> Vec<(StableId, String)> {
        ecs::entities(self.ecs.world())
    }

    /// The name and value of each component of an entity, for people. Empty if there is no such entity.
    pub fn describe(&self, id: StableId) -> Vec<(&'static str, String)> {
        ecs::describe(self.ecs.world(), id)
    }

    /// The way that a creature means to go, for people. Empty if it stands.
    pub fn way_of(&self, id: StableId) -> Vec<glam::Vec3> {
        let Some(entity) = ecs::find(self.ecs.world(), id).filter(|_| self.view.actor(id).is_some()) else {
            return Vec::new();
        };
        let (body, intent, kind) = entity.cloned::<(&::components::Body, &::components::Intent, &::components::Kind)>();
        movement::way(&self.setup, (kind.0, &body), intent.motion, self.view.hero().position)
    }

    pub fn snapshot(&self) -> Vec<u8> {
        SNAPSHOT.encode(&(&self.run, self.ecs.snapshot()))
    }

    /// Returns to a snapshot taken with the same setup. On an error nothing changes.
    pub fn restore(&mut self, snapshot: &[u8]) -> Result<(), RestoreError> {
        let (run, world): (Run, Vec<u8>) = SNAPSHOT.decode(snapshot)?;
        if run.setup != self.run.setup {
            return Err(RestoreError::OtherSetup);
        }
        self.ecs.restore(&world)?;
        self.run = run;
        self.events = vec![Event::Restarted];
        self.look();
        Ok(())
    }

    /// A digest of the state of play.
    pub fn hash(&self) -> Hash {
        puffin::profile_scope!("hash the state");
        Hash::of(&self.ecs.snapshot()).then(&self.run.tick.to_le_bytes()).then(&self.run.retries.to_le_bytes())
    }

    fn look(&mut self) {
        (self.view.tick, self.view.retries) = (self.run.tick, self.run.retries);
        self.view.closed_doors = self.ecs.world().get::<&::components::ClosedDoors>(|closed| closed.0);
        self.setup.roadmap.set_closed_doors(self.view.closed_doors);
        self.setup.outfit = self.ecs.world().get::<&::components::Worn>(|worn| worn.0);
        self.viewer.fill(self.ecs.world(), &self.setup, &mut self.view);
    }
}
