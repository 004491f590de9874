//! Props that break at a blow or a touch.
//!
//! They are no part of the navmesh: whoever runs into one goes through it, so none can ever bar the way.

use ::components::{Census, Event, Events, Setup};
use flecs_ecs::prelude::*;
use geometry::plan;
use glam::Vec3;
use serde::{Deserialize, Serialize};

/// What is farther above or below is on another floor.
const VERTICAL_REACH_M: f32 = 1.5;
/// A body breaks a prop once it is this share of their radii from it, so that a brush does not.
const TOUCH: f32 = 0.75;

/// Indices into [`Setup::breakables`], in order.
#[derive(Component, Default, Serialize, Deserialize)]
pub struct Broken(pub Vec<usize>);

pub(crate) fn break_props(world: &World, setup: &Setup) {
    world.get::<(&mut Broken, &Census, &mut Events)>(|(broken, census, events)| {
        for (index, &(at, radius)) in setup.breakables.iter().enumerate() {
            let (Err(slot), centre) = (broken.0.binary_search(&index), plan::of(at)) else { continue };
            // The line ends at the prop's edge, since a prop may be a blocker itself.
            let is_exposed_to = |from: Vec3| setup.is_in_sight(from, at.move_towards(from, radius));
            let mut cause = events.0.iter().find_map(|event| {
                let Event::Struck { by, shape, splash, at: origin, .. } = event else { return None };
                let is_hit = shape.iter().chain(splash).any(|shape| shape.distance(centre) <= radius);
                let is_level = (origin.y - at.y).abs() < VERTICAL_REACH_M;
                // The origin of a blow may lie ahead of the striker, and beyond a wall.
                let striker = || census.find(*by).map_or(*origin, |striker| striker.body.position());
                (is_hit && is_level && is_exposed_to(striker())).then_some(plan::of(*origin))
            });
            census.around(centre, radius, |seen| {
                let is_touching = seen.body.in_plan().distance(centre) < (radius + seen.radius) * TOUCH;
                let is_moving = seen.body.velocity.length() > 0.0;
                let is_level = (seen.body.at.position.y - at.y).abs() < VERTICAL_REACH_M;
                if is_touching && is_moving && is_level && is_exposed_to(seen.body.position()) {
                    cause = cause.or(Some(seen.body.in_plan()));
                }
            });
            if let Some(from) = cause {
                broken.0.insert(slot, index);
                events.0.push(Event::Broke { index, at, direction: (centre - from).normalize_or(plan::heading(0.0)) });
            }
        }
    });
}
