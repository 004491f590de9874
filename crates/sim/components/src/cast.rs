//! Abilities in use.

use determinism::TICK_SECONDS;
use flecs_ecs::prelude::*;
use glam::{Vec2, Vec3};
use navmesh_core::Location;
use rules::{AbilityKind, Rules, Stage, TravelKind};
use serde::{Deserialize, Serialize};

use crate::Clock;

/// A wish to use an ability on a place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Order {
    pub ability: AbilityKind,
    pub target: Vec3,
}

/// An ability in use.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cast {
    pub ability: AbilityKind,
    /// The tick at which it started, which tells it from the creature's other casts.
    pub started: u32,
    /// The tick of the ability that was played last, from 0.
    pub elapsed: u32,
    /// Unit length. It and the target are fixed from the start.
    pub aim: Vec2,
    pub target: Vec3,
    /// The way of a charge, a leap or a teleport.
    pub course: Option<Course>,
    /// Its swing has hit someone.
    pub has_hit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Course {
    pub from: Vec3,
    /// Reachable ground.
    pub landing: Location,
    pub ends_at_wall: bool,
}

impl Cast {
    pub fn new(order: Order, aim: Vec2, clock: Clock) -> Self {
        Self {
            ability: order.ability,
            started: clock.0,
            elapsed: 0,
            aim,
            target: order.target,
            course: None,
            has_hit: false,
        }
    }

    pub fn stage(&self, rules: &Rules) -> Stage {
        rules[self.ability].stage(self.elapsed)
    }

    /// How it travels at this moment, if it does.
    pub fn travelling(&self, rules: &Rules) -> Option<TravelKind> {
        rules[self.ability].travel.filter(|_| self.stage(rules) == Stage::Active).map(|travel| travel.kind)
    }

    /// The speed in metres a second, while a dash is active.
    pub fn dash_speed(&self, rules: &Rules) -> Option<f32> {
        let ability = &rules[self.ability];
        let dash = ability.travels_by(TravelKind::Dash).filter(|_| self.stage(rules) == Stage::Active)?;
        Some(dash.distance.0 / (ability.active.0 as f32 * TICK_SECONDS))
    }

    /// The share of its course that is behind it once the tick `elapsed` has been played.
    pub fn travelled(&self, rules: &Rules, elapsed: u32) -> f32 {
        let ability = &rules[self.ability];
        let (Some(course), Some(travel)) = (self.course, ability.travel) else { return 0.0 };
        let share = (elapsed + 1).saturating_sub(ability.wind_up.0) as f32 / ability.active.0 as f32;
        let factor = match travel.kind {
            // A charge has one speed, however soon it ends.
            TravelKind::Charge => travel.distance.0 / course.from.distance(course.landing.position).max(1e-3),
            TravelKind::Teleport => ability.active.0 as f32 + 1.0,
            _ => 1.0,
        };
        (share * factor).min(1.0)
    }
}

#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Action(pub Option<Cast>);

/// The ticks at which the abilities that it used last are ready again.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Cooldowns([(AbilityKind, u32); 8]);

impl Cooldowns {
    pub fn ticks_left(&self, ability: AbilityKind, clock: Clock) -> u32 {
        self.0
            .iter()
            .filter(|(kind, _)| *kind == ability)
            .map(|(_, ready)| ready.saturating_sub(clock.0))
            .max()
            .unwrap_or(0)
    }

    /// It takes the place of the one that is ready soonest.
    pub fn start(&mut self, ability: AbilityKind, ready: u32) {
        if let Some(slot) = self.0.iter_mut().min_by_key(|(_, ready)| *ready) {
            *slot = (ability, ready);
        }
    }
}
