//! What enters and leaves a tick.

use determinism::StableId;
use flecs_ecs::prelude::*;
use geometry::Sector;
use glam::{Vec2, Vec3};
use rules::{AbilityKind, CreatureKind, Strike};
use serde::{Deserialize, Serialize};

/// All that a player can ask. A held button sends its command on every tick.
///
/// Replays store these by position, so new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Command {
    /// Run there, or as near as can be.
    MoveTo(Vec3),
    /// Run to that enemy and strike once.
    Attack(StableId),
    /// Strike toward that point without moving.
    Swing(Vec3),
    /// Dash toward that point.
    Dash(Vec3),
    Stop,
    /// Once dead, start again from the last checkpoint.
    Retry,
}

#[derive(Component, Debug, Default)]
pub struct Commands(pub Vec<Command>);

/// Something that happened in a tick, for picture and sound.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A blow fell, whether or not it hit.
    Struck {
        by: StableId,
        ability: AbilityKind,
        shape: Sector,
        splash: Option<Sector>,
        y: f32,
    },
    Hurt {
        victim: StableId,
        kind: CreatureKind,
        at: Vec3,
        direction: Vec2,
        damage: f32,
        is_heavy: bool,
    },
    Died {
        victim: StableId,
        kind: CreatureKind,
        at: Vec3,
        direction: Vec2,
        is_heavy: bool,
    },
    /// One of [`Setup::breakables`](crate::Setup::breakables) broke.
    Broke {
        index: usize,
        at: Vec3,
        direction: Vec2,
    },
    ExitOpened,
    /// The world jumped back to a checkpoint: nothing seen before leads up to what is seen now.
    Restarted,
}

#[derive(Component, Debug, Default)]
pub struct Events(pub Vec<Event>);

/// A blow that reached someone, and is yet to be resolved.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub attacker: StableId,
    pub victim: StableId,
    pub strike: Strike,
    /// Unit length, away from the attacker.
    pub direction: Vec2,
}

#[derive(Component, Debug, Default)]
pub struct Hits(pub Vec<Hit>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    #[default]
    Playing,
    Won,
    Died,
}

/// How the level stands.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Progress {
    pub outcome: Outcome,
    pub kills: u32,
    /// The exit is open once this is zero.
    pub guards_left: u32,
}
