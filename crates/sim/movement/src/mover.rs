use components::{Body, Cast, Intent, Motion, Reaction, Setup};
use determinism::{StableId, TICK_SECONDS};
use geometry::plan;
use glam::Vec2;
use navmesh_crowd::{Agent, Heading};
use rules::{CreatureKind, Rules};

use crate::Navigator;

/// The share of what is left of a push that is travelled in each tick.
const KNOCKBACK_SHARE: f32 = 0.25;
/// One who is attacking stands this many times as firm, so that the crowd does not shove its aim.
const BRACED_MASS_FACTOR: f32 = 8.0;

/// One body, copied out so that all can move in parallel.
pub(crate) struct Mover {
    pub(crate) id: StableId,
    pub(crate) kind: CreatureKind,
    pub(crate) intent: Intent,
    pub(crate) cast: Option<Cast>,
    pub(crate) body: Body,
    pub(crate) reaction: Reaction,
    pub(crate) navigator: Navigator,
    /// Its place among the agents.
    pub(crate) agent: Option<usize>,
}

impl Mover {
    /// Sets the velocity and facing that it would have if alone. `heading` is along its way, if it has a goal.
    pub(crate) fn steer(&mut self, setup: &Setup, heading: Heading) {
        let (creature, body) = (&setup.rules[self.kind], &mut self.body);
        if let Some(cast) = self.cast {
            body.facing = cast.aim;
            body.velocity = cast.aim * cast.dash_speed(&setup.rules).unwrap_or(0.0);
            return;
        }
        let top_speed = creature.run_speed.0;
        let speed_step = top_speed / creature.full_speed.0.max(1) as f32;
        let wanted = match self.intent.motion {
            _ if self.reaction.staggered_ticks > 0 => Vec2::ZERO,
            Motion::Stand => Vec2::ZERO,
            Motion::Walk(share) => share * top_speed,
            Motion::RunTo(_) | Motion::Chase => {
                // No faster than lets it stop at the goal.
                let braking_speed = (speed_step / TICK_SECONDS * heading.remaining_m).sqrt();
                heading.direction * top_speed.min(braking_speed).min(heading.remaining_m / TICK_SECONDS)
            }
        };
        body.velocity = body.velocity.clamp_length_max(top_speed).move_towards(wanted, speed_step);
        if let Some(look) = self.intent.look.or(wanted.try_normalize()) {
            body.facing = plan::turn_toward(body.facing, look, creature.turn_speed.0.to_radians() * TICK_SECONDS);
        }
    }

    /// `None` while it dashes through others.
    pub(crate) fn as_agent(&self, rules: &Rules) -> Option<Agent> {
        let creature = &rules[self.kind];
        self.cast.is_none_or(|cast| cast.dash_speed(rules).is_none()).then(|| Agent {
            position: self.body.in_plan(),
            desired_velocity: self.body.velocity,
            radius_m: creature.radius.0,
            mass: creature.mass.0 * if self.cast.is_some() { BRACED_MASS_FACTOR } else { 1.0 },
        })
    }

    pub(crate) fn slide(&mut self, setup: &Setup, velocity: Vec2) {
        if self.reaction.frozen_ticks > 0 {
            return;
        }
        let left = self.reaction.knockback;
        let push = if left.length_squared() < 1e-4 { left } else { left * KNOCKBACK_SHARE };
        self.reaction.knockback -= push;
        let step = velocity * TICK_SECONDS + push;
        if step != Vec2::ZERO {
            self.body.at = setup.navmesh().slide(self.body.at, step, setup.rules[self.kind].radius.0);
        }
    }
}
