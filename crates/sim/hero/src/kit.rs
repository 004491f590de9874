use ::components::{Event, Setup};
use determinism::StableId;
use flecs_ecs::prelude::*;
use rules::Stat;
use serde::{Deserialize, Serialize};

/// What the hero spends and regains. The default has every charge and no fury.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Kit {
    pub fury: f32,
    pub dashes_spent: u8,
    pub recharge_ticks: u32,
    pub potions_spent: u8,
    /// Toward the next potion, and in all.
    pub refill_kills: u32,
    pub kills_seen: u32,
}

impl Kit {
    /// Whole charges, plus the share of the next one.
    pub fn dash_charges(&self, setup: &Setup) -> f32 {
        f32::from(setup.outfit.dashes(&setup.rules).saturating_sub(self.dashes_spent))
            + self.recharge_ticks as f32 / recharge_ticks(setup)
    }

    /// Whole potions, plus the share of the next one.
    pub fn potions(&self, setup: &Setup) -> f32 {
        let potion = setup.rules.hero().potion;
        f32::from(setup.outfit.potions(&setup.rules).saturating_sub(self.potions_spent))
            + self.refill_kills as f32 / f32::from(potion.kills.0)
    }

    /// Each of these says whether there was enough to take.
    pub(crate) fn take_fury(&mut self, cost: f32) -> bool {
        let has_it = self.fury >= cost;
        self.fury -= if has_it { cost } else { 0.0 };
        has_it
    }

    pub(crate) fn take_dash(&mut self, setup: &Setup) -> bool {
        let has_it = self.dashes_spent < setup.outfit.dashes(&setup.rules);
        self.dashes_spent += u8::from(has_it);
        has_it
    }

    pub(crate) fn take_potion(&mut self, setup: &Setup) -> bool {
        let has_it = self.potions_spent < setup.outfit.potions(&setup.rules);
        self.potions_spent += u8::from(has_it);
        has_it
    }

    pub(crate) fn recharge(&mut self, setup: &Setup) {
        if self.dashes_spent > 0 {
            self.recharge_ticks = self.recharge_ticks.saturating_add(1);
            if self.recharge_ticks as f32 >= recharge_ticks(setup) {
                (self.dashes_spent, self.recharge_ticks) = (self.dashes_spent - 1, 0);
            }
        }
    }

    /// Takes what a tick's swings and kills have earned.
    pub(crate) fn reap(&mut self, hero: StableId, events: &[Event], kills: u32, setup: &Setup) {
        for event in events {
            self.potions_spent = if *event == Event::Checkpoint { 0 } else { self.potions_spent };
            if let Event::Connected { by, ability } = *event
                && by == hero
            {
                self.fury = (self.fury + setup.rules[ability].blow.fury.0 * (1.0 + setup.outfit[Stat::FuryGain]))
                    .min(setup.rules.hero().most_fury.0);
            }
        }
        let fresh = kills.saturating_sub(std::mem::replace(&mut self.kills_seen, kills));
        self.refill_kills = self.refill_kills.saturating_add(fresh);
        let needed = u32::from(setup.rules.hero().potion.kills.0);
        self.potions_spent = u32::from(self.potions_spent).saturating_sub(self.refill_kills / needed) as u8;
        self.refill_kills = if self.potions_spent == 0 { 0 } else { self.refill_kills % needed };
    }
}

fn recharge_ticks(setup: &Setup) -> f32 {
    setup.outfit.spared(Stat::DashRecharge, setup.rules.hero().dash_recharge.0 as f32).max(1.0)
}
