//! Blows on their way from what strikes to who is struck.

use std::collections::BTreeMap;

use determinism::StableId;
use flecs_ecs::prelude::*;
use glam::Vec2;
use rules::{AbilityKind, Blow, CreatureKind, HazardKind};
use serde::{Deserialize, Serialize};

use crate::{Clock, Seen};

/// Who is behind a blow. It may be dead by the time that lands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attacker {
    pub id: StableId,
    pub kind: CreatureKind,
    /// Multiplies the damage.
    pub power: f32,
}

impl Attacker {
    pub fn is_foe_of(&self, other: &Seen) -> bool {
        (self.kind == CreatureKind::HERO) != other.is_hero
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// By the attacker's own hand, which feels it too.
    Swing(AbilityKind),
    /// From afar.
    Thrown,
    /// Little by little.
    Lingering,
}

/// A blow that reached someone, and is yet to be resolved.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// `None` for the level itself.
    pub by: Option<Attacker>,
    pub victim: StableId,
    pub blow: Blow,
    pub delivery: Delivery,
    /// Unit length, the way that it goes.
    pub direction: Vec2,
}

#[derive(Component, Debug, Default)]
pub struct Hits(pub Vec<Hit>);

/// Something that lasts several ticks, and must not hit anew in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Toucher {
    /// An entity, and a number that tells its passes apart.
    Entity(StableId, u32),
    /// All pools of one hazard.
    Ground(HazardKind),
}

/// Who is spared by what, and until which tick.
#[derive(Component, Default, Serialize, Deserialize)]
pub struct Touches(BTreeMap<(Toucher, StableId), u32>);

impl Touches {
    /// Whether `toucher` hits `victim` now. If so, it spares it for `ticks`. One who dashes is not touched at all.
    pub fn take(&mut self, toucher: Toucher, victim: &Seen, clock: Clock, ticks: u32) -> bool {
        let is_new = !victim.is_dashing && !self.0.contains_key(&(toucher, victim.id));
        if is_new {
            self.0.insert((toucher, victim.id), clock.0 + ticks);
        }
        is_new
    }

    pub(crate) fn expire(&mut self, clock: Clock) {
        self.0.retain(|_, until| *until > clock.0);
    }
}
