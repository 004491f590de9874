//! What enters and leaves a tick.

use determinism::StableId;
use flecs_ecs::prelude::*;
use geometry::Area;
use glam::{Vec2, Vec3};
use rules::{AbilityKind, CreatureKind, HazardKind};
use serde::{Deserialize, Serialize};

/// All that a player can ask. A held button sends its command on every tick.
///
/// Replays store these by position, so new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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
    /// Go that way in this tick, at the vector's length as a share of full speed.
    Walk(Vec2),
    /// Use the skill in that slot on that point.
    Skill(u8, Vec3),
    /// Drink a potion.
    Drink,
    /// Wear the item at that place in the bag.
    Equip(u16),
    /// Turn it into souls. Several of these in a row, in one tick, are one step to undo.
    Salvage(u16),
    /// Have the items of the latest salvage back.
    UndoSalvage,
}

#[derive(Component, Debug, Default)]
pub struct Commands(pub Vec<Command>);

/// Something that happened in a tick, for picture and sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// An ability started.
    Began {
        by: StableId,
        ability: AbilityKind,
        at: Vec3,
        direction: Vec2,
    },
    /// An ability pulsed at its origin, whether or not it hit.
    Struck {
        by: StableId,
        ability: AbilityKind,
        at: Vec3,
        direction: Vec2,
        shape: Option<Area>,
        splash: Option<Area>,
    },
    /// A swing hit its first victim.
    Connected {
        by: StableId,
        ability: AbilityKind,
    },
    ShotEnded {
        ability: AbilityKind,
        at: Vec3,
        direction: Vec2,
    },
    /// A patch's delay is over.
    Erupted {
        hazard: HazardKind,
        at: Vec3,
    },
    Teleported {
        by: StableId,
        ability: AbilityKind,
        from: Vec3,
        to: Vec3,
    },
    /// A charge met a wall.
    Crashed {
        by: StableId,
        ability: AbilityKind,
        at: Vec3,
        direction: Vec2,
    },
    Summoned {
        id: StableId,
        kind: CreatureKind,
        at: Vec3,
    },
    /// `corpse` is the id that the dead creature had.
    Swallowed {
        by: StableId,
        corpse: StableId,
        at: Vec3,
    },
    Healed {
        id: StableId,
        kind: CreatureKind,
        at: Vec3,
        amount: f32,
    },
    Thawed {
        id: StableId,
        kind: CreatureKind,
        at: Vec3,
    },
    /// A blow glanced off a shield.
    Deflected {
        victim: StableId,
        kind: CreatureKind,
        at: Vec3,
        direction: Vec2,
    },
    /// A boss's phase started, counted from 0. It has the body `kind` from now on.
    PhaseBegan {
        boss: StableId,
        kind: CreatureKind,
        phase: usize,
        from: Vec3,
        at: Vec3,
    },
    Hurt {
        victim: StableId,
        /// Who dealt the hit, with its kind. There is none if the level's own ground did.
        by: Option<(StableId, CreatureKind)>,
        kind: CreatureKind,
        at: Vec3,
        direction: Vec2,
        damage: f32,
        is_heavy: bool,
        is_critical: bool,
        /// By a burn or a pool, and not by a blow.
        is_lingering: bool,
    },
    Died {
        victim: StableId,
        kind: CreatureKind,
        at: Vec3,
        direction: Vec2,
        is_heavy: bool,
        was_frozen: bool,
        /// It was the hero's doing.
        is_her_kill: bool,
    },
    /// One of [`Setup::breakables`](crate::Setup::breakables) broke.
    Broke {
        index: usize,
        at: Vec3,
        direction: Vec2,
    },
    /// One of the level's fixtures was used, or was touched too early and undid others.
    Used {
        fixture: usize,
        at: Vec3,
    },
    Undone {
        at: Vec3,
    },
    /// One of the level's triggers fired.
    Triggered {
        trigger: usize,
    },
    DoorMoved {
        is_open: bool,
        at: Vec3,
    },
    /// A retry starts from the end of this tick.
    Checkpoint,
    Dropped {
        rarity: rules::Rarity,
        at: Vec3,
    },
    PickedUp {
        rarity: rules::Rarity,
        at: Vec3,
    },
    ExitOpened,
    /// The world jumped back to a checkpoint: nothing seen before leads up to what is seen now.
    Restarted,
}

#[derive(Component, Debug, Default)]
pub struct Events(pub Vec<Event>);

/// An enemy that an ability has called up, and that is yet to be spawned.
#[derive(Clone, Copy, Debug)]
pub struct Summons {
    pub by: StableId,
    pub kind: CreatureKind,
    pub at: navmesh_core::Location,
    pub is_frozen: bool,
}

#[derive(Component, Debug, Default)]
pub struct Summonses(pub Vec<Summons>);
