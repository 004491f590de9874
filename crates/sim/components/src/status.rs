//! What has been done to a creature, and lasts.

use flecs_ecs::prelude::*;
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::Attacker;

/// What blows have done to a creature's freedom.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Reaction {
    /// Hit-stop: nothing about it advances for this many ticks.
    pub held_ticks: u32,
    /// Ticks of hit-stop suffered lately; it drains with time.
    pub held_lately: f32,
    /// It can neither move nor act while any of these three is above zero.
    pub staggered_ticks: u32,
    pub stunned_ticks: u32,
    pub frozen_ticks: u32,
    /// The part of a push that it has yet to travel.
    pub knockback: Vec2,
    /// Damage from heavy blows that its poise has withstood lately.
    pub strain: f32,
}

impl Reaction {
    pub fn is_helpless(&self) -> bool {
        self.staggered_ticks + self.stunned_ticks + self.frozen_ticks > 0
    }
}

/// An amount that is in force for some ticks more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Timed {
    amount: f32,
    ticks: u32,
}

impl Timed {
    /// The greater amount and the longer time hold; they never add up.
    pub fn renew(&mut self, amount: f32, ticks: u32) {
        *self = Self { amount: self.amount().max(amount), ticks: self.ticks.max(ticks) };
    }

    pub fn amount(&self) -> f32 {
        if self.ticks > 0 { self.amount } else { 0.0 }
    }

    pub fn count_down(&mut self) {
        self.ticks = self.ticks.saturating_sub(1);
    }
}

#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Status {
    /// Damage a second, and who lit it.
    pub burn: Timed,
    pub burnt_by: Option<Attacker>,
    /// The share of its speed that it has lost.
    pub chill: Timed,
    /// The share of damage that it is spared.
    pub guard: Timed,
    /// On slippery ground, the ticks that it takes to reach or lose its speed.
    pub slide_ticks: u32,
    /// Multiplies its radius and its damage.
    pub size: f32,
    /// Multiplies its speed.
    pub haste: f32,
    /// Blows glance off it.
    pub is_shielded: bool,
    /// No blow takes its health below this.
    pub least_health: f32,
}

impl Default for Status {
    fn default() -> Self {
        let (burn, chill, guard) = Default::default();
        Self {
            burn,
            burnt_by: None,
            chill,
            guard,
            slide_ticks: 0,
            size: 1.0,
            haste: 1.0,
            is_shielded: false,
            least_health: 0.0,
        }
    }
}
