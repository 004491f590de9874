use determinism::StableId;
use flecs_ecs::prelude::*;
use geometry::plan;
use glam::{Vec2, Vec3};
use navmesh_core::Location;
use rules::CreatureKind;
use serde::{Deserialize, Serialize};

use crate::{Action, Cooldowns, Event, Events, Order, Reaction, Setup, Status};

#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Kind(pub CreatureKind);

#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Body {
    /// Always on the navmesh: where it stands, or the last ground that it was over.
    pub at: Location,
    /// From there to where it is, while it flies, leaps or charges over what cannot be walked on.
    pub adrift: Vec2,
    /// Of its own legs, without any push.
    pub velocity: Vec2,
    /// Unit length.
    pub facing: Vec2,
}

impl Body {
    pub fn position(&self) -> Vec3 {
        self.at.position + plan::lift(self.adrift, 0.0)
    }

    pub fn in_plan(&self) -> Vec2 {
        plan::of(self.at.position) + self.adrift
    }

    /// The unit direction to `point`, or its facing if it stands there.
    pub fn aim_at(&self, point: Vec3) -> Vec2 {
        (plan::of(point) - self.in_plan()).normalize_or(self.facing)
    }

    pub fn stand_at(&mut self, at: Location) {
        (self.at, self.adrift) = (at, Vec2::ZERO);
    }
}

/// Zero is dead.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Health(pub f32);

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
    pub cast: Option<Order>,
    /// Plays the active stage of its ability once more, if that ends now.
    pub repeat: bool,
    /// Drops whatever it is doing.
    pub cancel: bool,
}

/// What the mind of an enemy or a boss is set on.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mood {
    /// It has noticed the hero.
    pub is_alert: bool,
    pub doing: Doing,
    /// Whom or what it is after.
    pub target: Option<StableId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Doing {
    #[default]
    Idling,
    Dormant,
    Waiting,
    Chasing,
    Circling,
    Retreating,
    Foraging,
    Scurrying,
    Attacking,
    Reeling,
}

/// It was called up by that creature.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Summoned(pub StableId);

/// Spawns a body with no mind yet.
pub fn spawn_creature<'w>(
    world: &'w World,
    setup: &Setup,
    name: &str,
    kind: CreatureKind,
    at: Location,
    facing: Vec2,
) -> (StableId, EntityView<'w>) {
    let (id, entity) = ecs::spawn(world, Some(name));
    let body = Body { at, adrift: Vec2::ZERO, velocity: Vec2::ZERO, facing };
    entity.set(Kind(kind)).set(body).set(Health(setup.full_health(kind))).set(Status::default()).set(Mood::default());
    (id, entity.set(Action::default()).set(Cooldowns::default()).set(Reaction::default()).set(Intent::default()))
}

/// Restores a share of a living creature's full health.
pub fn heal(world: &World, setup: &Setup, (id, share): (StableId, f32), events: &mut Events) {
    let Some(entity) = ecs::find(world, id) else { return };
    entity.get::<(&Kind, &Body, &mut Health)>(|(&Kind(kind), body, health)| {
        let amount = (setup.full_health(kind) * share).round().min(setup.full_health(kind) - health.0);
        if health.0 > 0.0 && amount > 0.0 {
            health.0 += amount;
            events.0.push(Event::Healed { id, kind, at: body.position(), amount });
        }
    });
}
