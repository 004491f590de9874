//! What lies about and is no creature.

use determinism::StableId;
use flecs_ecs::prelude::*;
use geometry::{Area, plan};
use glam::Vec3;
use rules::{CreatureKind, HazardKind, Rules};
use serde::{Deserialize, Serialize};

use crate::Attacker;

/// A pool or a blast that an ability left. It is marked for its hazard's delay, and then hurts its maker's foes.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Patch {
    pub hazard: HazardKind,
    pub at: Vec3,
    /// Where it was thrown from.
    pub from: Vec3,
    pub by: Attacker,
    pub age_ticks: u32,
}

impl Patch {
    pub fn spawn(world: &World, hazard: HazardKind, [from, at]: [Vec3; 2], by: Attacker) {
        ecs::spawn(world, Some("patch")).1.set(Self { hazard, at, from, by, age_ticks: 0 });
    }

    pub fn area(&self, rules: &Rules) -> Area {
        Area::disc(plan::of(self.at), rules[self.hazard].radius.0)
    }
}

/// A boulder that can be pulled, swallowed and spat out.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Rock {
    /// Its foot.
    pub at: Vec3,
    pub state: RockState,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum RockState {
    Lying,
    /// In this tick it was pulled by so much.
    Dragged(Vec3),
    Swallowed(StableId),
    /// It lands at its place in so many ticks.
    Falling(u32),
}

impl Rock {
    pub const RADIUS_M: f32 = 0.5;
}

/// What a creature left that can be swallowed.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Corpse {
    pub of: StableId,
    pub kind: CreatureKind,
    pub at: Vec3,
    pub ticks_left: u32,
}
