//! Rings that spread over the ground, and are dashed through.

use ::components::{Attacker, Delivery, Seen, Toucher};
use determinism::{StableId, TICK_SECONDS};
use flecs_ecs::prelude::*;
use geometry::{Area, plan};
use glam::{Vec2, Vec3};
use rules::{AbilityKind, Rules};
use serde::{Deserialize, Serialize};

use crate::{Field, Layout};

/// A wave on its way.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Ring {
    pub ability: AbilityKind,
    pub by: Attacker,
    pub centre: Vec3,
    /// Of its front.
    pub radius: f32,
}

impl Ring {
    /// The band that it hits now. A fast one is as wide as a tick's travel, so that it skips no ground.
    pub fn area(&self, rules: &Rules) -> Area {
        let width = rules[self.ability].wave.map_or(0.0, |wave| wave.width.0.max(wave.speed.0 * TICK_SECONDS));
        Area::disc(plan::of(self.centre), self.radius).beyond(self.radius - width)
    }
}

pub(crate) fn start(field: &mut Field<'_>, caster: &Seen, layout: &Layout<'_>) {
    if layout.ability.wave.is_some() {
        let radius = layout.strike().map_or(0.0, |area| area.reach);
        let ring = Ring { ability: layout.cast.ability, by: caster.as_attacker(), centre: layout.origin, radius };
        ecs::spawn(field.world, Some("wave")).1.set(ring);
    }
}

/// Returns whether it spreads on.
pub(crate) fn spread(field: &mut Field<'_>, id: StableId, ring: &mut Ring) -> bool {
    let (setup, census) = (field.setup, field.census);
    let Some(wave) = setup.rules[ring.ability].wave else { return false };
    let step = wave.speed.0 * TICK_SECONDS;
    ring.radius = (ring.radius + step).min(wave.reach.0);
    let (area, ticks_left) = (ring.area(&setup.rules), ((wave.reach.0 - ring.radius) / step) as u32 + 2);
    census.touching(&area, ring.centre.y, |victim| {
        if ring.by.is_foe_of(victim)
            && setup.is_in_sight(ring.centre, victim.body.position())
            && field.touches.take(Toucher::Entity(id, 0), victim, field.clock, ticks_left)
        {
            field.hit(
                ring.by,
                victim,
                (wave.blow, Delivery::Thrown),
                (victim.body.in_plan() - area.origin).normalize_or(Vec2::X),
            );
        }
    });
    ring.radius < wave.reach.0
}
