//! How far a level has come.

use flecs_ecs::prelude::*;
use serde::{Deserialize, Serialize};

/// Ticks played since the level's start. A retry turns it back.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Clock(pub u32);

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
    /// All the damage that the hero has taken.
    pub damage_taken: f32,
    /// The exit is open once this is zero.
    pub guards_left: u32,
}
