//! Projectiles. Each tick's flight is swept, so none passes a wall or a body at any speed.

use ::components::{Attacker, Delivery, Event, Patch, Seen, Toucher};
use determinism::{StableId, TICK_SECONDS};
use flecs_ecs::prelude::*;
use geometry::{Area, plan};
use glam::Vec3;
use rules::AbilityKind;
use serde::{Deserialize, Serialize};

use crate::{Field, Layout};

/// A shot from no joint is drawn this high.
const USUAL_HEIGHT_M: f32 = 1.1;
/// One that cannot catch up with its thrower in this time is lost.
const LONGEST_RETURN_TICKS: u32 = 300;

/// A shot in flight.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Missile {
    pub ability: AbilityKind,
    pub by: Attacker,
    /// The ground under it, and how far above that it is drawn.
    pub at: Vec3,
    pub height: f32,
    /// Of unit length in the plan.
    pub direction: Vec3,
    pub metres_left: f32,
    /// How long it has been on its way back.
    returning_ticks: Option<u32>,
}

pub(crate) fn fire(field: &mut Field<'_>, caster: &Seen, layout: &Layout<'_>) {
    let height = if layout.ability.joint.is_some() { layout.height } else { USUAL_HEIGHT_M };
    // A hand that reaches through a wall does not shoot from beyond it.
    let at = if field.setup.is_in_sight(layout.feet(), layout.origin) { layout.origin } else { layout.feet() };
    for flight in layout.flights() {
        let metres_left = plan::of(flight).length();
        let (ability, by, direction) = (layout.cast.ability, caster.as_attacker(), flight / metres_left);
        ecs::spawn(field.world, Some("shot")).1.set(Missile {
            ability,
            by,
            at,
            height,
            direction,
            metres_left,
            returning_ticks: None,
        });
    }
}

/// Returns whether it flies on.
pub(crate) fn fly(field: &mut Field<'_>, id: StableId, missile: &mut Missile) -> bool {
    let ability = &field.setup.rules[missile.ability];
    let Some(shot) = &ability.shot else { return false };
    if let Some(ticks) = &mut missile.returning_ticks {
        *ticks += 1;
        let Some(thrower) = field.census.find(missile.by.id).filter(|_| *ticks < LONGEST_RETURN_TICKS) else {
            return false;
        };
        let way = thrower.body.position() - missile.at;
        missile.metres_left = plan::of(way).length();
        missile.direction = if missile.metres_left > 1e-3 { way / missile.metres_left } else { missile.direction };
    }
    let (from, direction) = (missile.at, plan::of(missile.direction));
    let mut length = (shot.speed.0 * TICK_SECONDS).min(missile.metres_left);
    let wall = field.setup.first_wall(from, from + missile.direction * length, 0.0);
    // It stops a little short, so that it can fly back.
    length = wall.map_or(length, |share| (length * share - 0.05).max(0.0));

    let (path, mut victims) =
        (Area::lane(plan::of(from), direction, length + shot.radius.0, shot.radius.0), std::mem::take(field.victims));
    field.census.touching(&path, from.y, |victim| {
        if missile.by.is_foe_of(victim) && !victim.is_dashing && field.setup.is_in_sight(from, victim.body.position()) {
            victims.push(*victim);
        }
    });
    let along = |victim: &Seen| (victim.body.in_plan() - path.origin).dot(direction);
    victims.sort_unstable_by(|a, b| along(a).total_cmp(&along(b)).then(a.id.cmp(&b.id)));
    let (toucher, mut is_spent) = (Toucher::Entity(id, missile.returning_ticks.is_some().into()), false);
    for victim in victims.drain(..) {
        if !is_spent && field.touches.take(toucher, &victim, field.clock, LONGEST_RETURN_TICKS) {
            field.hit(missile.by, &victim, (ability.blow, Delivery::Thrown), direction);
            (is_spent, length) = if shot.pierces { (false, length) } else { (true, along(&victim).clamp(0.0, length)) };
        }
    }
    *field.victims = victims;

    missile.at += missile.direction * length;
    missile.metres_left -= length;
    if !is_spent && wall.is_none() && missile.metres_left > 1e-3 {
        return true;
    }
    if shot.returns && missile.returning_ticks.is_none() {
        missile.returning_ticks = Some(0);
        return true;
    }
    if missile.returning_ticks.is_none() || wall.is_some() {
        field.events.0.push(Event::ShotEnded { ability: missile.ability, at: missile.at, direction });
    }
    if let Some((hazard, ground)) = shot.leaves.as_ref().zip(field.setup.navmesh().nearest(missile.at, 1.0)) {
        Patch::spawn(field.world, hazard.kind(), [ground.position; 2], missile.by);
    }
    false
}
