use determinism::StableId;
use flecs_ecs::prelude::*;
use geometry::plan;
use glam::{Vec2, Vec3};
use navmesh_core::Location;
use rules::{AbilityKind, CreatureKind, Rules, Stage};
use serde::{Deserialize, Serialize};

#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Kind(pub CreatureKind);

/// Only the movement module changes it, and always along the navmesh.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Body {
    pub at: Location,
    /// Of its own legs, without any push.
    pub velocity: Vec2,
    /// Unit length.
    pub facing: Vec2,
}

impl Body {
    pub fn in_plan(&self) -> Vec2 {
        plan::of(self.at.position)
    }

    /// The unit direction to `point`, or its facing if it stands there.
    pub fn aim_at(&self, point: Vec3) -> Vec2 {
        (plan::of(point) - self.in_plan()).normalize_or(self.facing)
    }
}

/// Zero is dead.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Health(pub f32);

/// An ability in use.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cast {
    pub ability: AbilityKind,
    /// The tick of the ability that was played last, from 0.
    pub elapsed: u32,
    /// Unit length, fixed from the start.
    pub aim: Vec2,
}

impl Cast {
    pub fn new(ability: AbilityKind, aim: Vec2) -> Self {
        Self { ability, elapsed: 0, aim }
    }

    pub fn stage(&self, rules: &Rules) -> Stage {
        rules[self.ability].stage(self.elapsed)
    }

    /// The speed in metres a second, while a dash is active.
    pub fn dash_speed(&self, rules: &Rules) -> Option<f32> {
        let ability = &rules[self.ability];
        let dash = ability.dash.filter(|_| self.stage(rules) == Stage::Active)?;
        Some(dash.distance.0 / (ability.active.0 as f32 * determinism::TICK_SECONDS))
    }
}

#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Action(pub Option<Cast>);

/// What blows have done to a creature's freedom.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Reaction {
    /// Hit-stop: nothing about it advances for this many ticks.
    pub frozen_ticks: u32,
    /// Ticks of hit-stop suffered lately; it drains with time.
    pub frozen_lately: f32,
    /// It can neither move nor act for this many ticks.
    pub staggered_ticks: u32,
    /// The part of a push that it has yet to travel.
    pub knockback: Vec2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Motion {
    #[default]
    Stand,
    /// By the shortest way.
    RunTo(Vec3),
    /// To the hero, by the shortest way.
    Chase,
    /// Straight, at the vector's length as a share of full speed.
    Walk(Vec2),
}

/// What a creature wants this tick. Its mind writes it; abilities and movement obey as far as they may.
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Intent {
    pub motion: Motion,
    /// Where to look, if not where it is going.
    pub look: Option<Vec2>,
    /// Starts this, in place of whatever it is doing.
    pub cast: Option<Cast>,
    /// Drops whatever it is doing.
    pub cancel: bool,
}

/// Spawns a body with no mind yet.
pub fn spawn_creature<'w>(
    world: &'w World,
    rules: &Rules,
    name: &str,
    kind: CreatureKind,
    at: Location,
    facing: Vec2,
) -> (StableId, EntityView<'w>) {
    let (id, entity) = ecs::spawn(world, Some(name));
    entity.set(Kind(kind)).set(Body { at, velocity: Vec2::ZERO, facing }).set(Health(rules[kind].health.0));
    (id, entity.set(Action::default()).set(Reaction::default()).set(Intent::default()))
}
