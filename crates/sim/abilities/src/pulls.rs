//! Cones that draw in rocks and foes.

use ::components::{Delivery, Reaction, Rock, RockState, Seen, Toucher};
use determinism::TICK_SECONDS;
use ecs::Rows;
use flecs_ecs::prelude::*;
use geometry::{Area, plan};

use crate::{Field, Layout};

/// A rock is swallowed this near the mouth, and leaves the ground this far from it.
const SWALLOWED_M: f32 = 0.4;
const RISES_M: f32 = 2.5;

/// Rocks that nothing pulls any more lie still, and those in the air come down.
pub(crate) fn settle(field: &mut Field<'_>, rocks: &mut Rows<Rock>) {
    rocks.update(field.world, |_, rock| {
        rock.state = match rock.state {
            RockState::Falling(ticks) if ticks > 1 => RockState::Falling(ticks - 1),
            RockState::Swallowed(by) => RockState::Swallowed(by),
            RockState::Dragged(_) => {
                rock.at.y =
                    field.setup.navmesh().nearest(rock.at, f32::INFINITY).map_or(rock.at.y, |ground| ground.position.y);
                RockState::Lying
            }
            RockState::Falling(_) | RockState::Lying => RockState::Lying,
        };
        true
    });
}

pub(crate) fn pull(field: &mut Field<'_>, caster: &Seen, layout: &Layout<'_>, rocks: &mut Rows<Rock>) {
    let (Some(pull), Some(cone)) = (layout.ability.pull, layout.pull()) else { return };
    let (world, setup, census, by) = (field.world, field.setup, field.census, caster.as_attacker());
    census.touching(&cone, layout.origin.y, |foe| {
        let is_drawn = by.is_foe_of(foe) && !foe.is_dashing && setup.is_in_sight(layout.origin, foe.body.position());
        if let Some(entity) = ecs::find(world, foe.id).filter(|_| is_drawn) {
            let step = (cone.origin - foe.body.in_plan()).clamp_length_max(pull.drag.0 * TICK_SECONDS);
            entity.get::<&mut Reaction>(|reaction| reaction.knockback += step);
        }
    });
    rocks.update(world, |id, rock| {
        let from = plan::of(rock.at);
        if rock.state != RockState::Lying || cone.distance(from) > 0.0 || !setup.is_in_sight(layout.origin, rock.at) {
            return true;
        }
        let (direction, distance) = (cone.origin - from).normalize_and_length();
        let length = (pull.speed.0 * TICK_SECONDS).min(distance);
        let path = Area::lane(from, direction, length + Rock::RADIUS_M, Rock::RADIUS_M);
        census.touching(&path, rock.at.y, |foe| {
            if by.is_foe_of(foe)
                && cone.distance(foe.body.in_plan()) <= foe.radius
                && field.touches.take(Toucher::Entity(id, 0), foe, field.clock, layout.ability.active.0)
            {
                field.hit(by, foe, (layout.ability.blow, Delivery::Thrown), direction);
            }
        });
        let to = from + direction * length;
        rock.at =
            plan::lift(to, layout.origin.y + layout.height * geometry::smoothstep(RISES_M, 0.0, distance - length));
        rock.state = match distance - length < SWALLOWED_M {
            true => RockState::Swallowed(caster.id),
            false => RockState::Dragged(plan::lift(to - from, 0.0)),
        };
        true
    });
}
