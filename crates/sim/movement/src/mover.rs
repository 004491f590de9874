use components::{Body, Cast, Intent, Motion, Reaction, Setup};
use determinism::{StableId, TICK_SECONDS};
use geometry::plan;
use glam::{Vec2, Vec3};
use navmesh_crowd::{Agent, Heading};
use rules::{CreatureKind, Rules, Stage, TravelKind};

use crate::Navigator;

/// The share of what is left of a push that is travelled in each tick.
const KNOCKBACK_SHARE: f32 = 0.25;
/// One who is attacking stands this many times as firm, so that the crowd does not shove its aim.
const BRACED_MASS_FACTOR: f32 = 8.0;
/// An enemy that winds up turns to its aim this many times as fast as it turns otherwise.
const AIMING_FACTOR: f32 = 3.0;
/// One who cannot fly and is left over a pit is back on the ground at this speed, in metres a second.
const RESCUE_SPEED: f32 = 20.0;

/// One body, copied out so that all can move in parallel.
pub(crate) struct Mover {
    pub(crate) id: StableId,
    pub(crate) kind: CreatureKind,
    pub(crate) intent: Intent,
    pub(crate) cast: Option<Cast>,
    pub(crate) body: Body,
    pub(crate) size: f32,
    /// Multiplies its speed.
    pub(crate) pace: f32,
    pub(crate) slide_ticks: u32,
    pub(crate) reaction: Reaction,
    pub(crate) navigator: Navigator,
    /// Its place among the agents.
    pub(crate) agent: Option<usize>,
}

impl Mover {
    /// Whether it may go where it wants.
    pub(crate) fn is_free(&self, rules: &Rules) -> bool {
        !self.reaction.is_helpless()
            && self.cast.is_none_or(|cast| rules[cast.ability].pace.0 > 0.0 && cast.travelling(rules).is_none())
    }

    /// Sets the velocity and facing that it would have if alone. `heading` is along its way, if it has a goal.
    pub(crate) fn steer(&mut self, setup: &Setup, heading: Heading) {
        let (rules, is_free) = (&*setup.rules, self.is_free(&setup.rules));
        let (creature, body) = (&rules[self.kind], &mut self.body);
        let turn = creature.turn_speed.0.to_radians() * TICK_SECONDS;
        if let Some(cast) = self.cast {
            let is_turning = self.kind != CreatureKind::HERO && cast.stage(rules) == Stage::WindUp;
            body.facing =
                if is_turning { plan::turn_toward(body.facing, cast.aim, turn * AIMING_FACTOR) } else { cast.aim };
            if !is_free && (self.slide_ticks == 0 || rules[cast.ability].travel.is_some()) {
                return body.velocity = cast.aim * cast.dash_speed(rules).unwrap_or(0.0);
            }
        }
        let top_speed = creature.run_speed.0
            * self.pace
            * self.cast.filter(|_| is_free).map_or(1.0, |cast| rules[cast.ability].pace.0);
        let speed_step = creature.run_speed.0 / creature.full_speed.0.max(self.slide_ticks).max(1) as f32;
        let wanted = match self.intent.motion {
            _ if !is_free => Vec2::ZERO,
            // A flyer does not wait over a pit, where no axe reaches.
            Motion::Stand | Motion::Walk(_) if body.adrift != Vec2::ZERO => {
                -body.adrift.normalize_or_zero() * top_speed
            }
            Motion::Stand => Vec2::ZERO,
            Motion::Walk(share) => share * top_speed,
            Motion::RunTo(_) | Motion::Chase => {
                // No faster than lets it stop at the goal on firm ground.
                let firm_step = creature.run_speed.0 / creature.full_speed.0.max(1) as f32;
                let braking_speed = (firm_step / TICK_SECONDS * heading.remaining_m).sqrt();
                heading.direction * top_speed.min(braking_speed).min(heading.remaining_m / TICK_SECONDS)
            }
        };
        body.velocity =
            body.velocity.clamp_length_max(top_speed.max(creature.run_speed.0)).move_towards(wanted, speed_step);
        if let Some(look) = self.intent.look.or(wanted.try_normalize()).filter(|_| is_free && self.cast.is_none()) {
            body.facing = plan::turn_toward(body.facing, look, turn);
        }
    }

    /// `None` while it passes through others.
    pub(crate) fn as_agent(&self, rules: &Rules) -> Option<Agent> {
        let creature = &rules[self.kind];
        let is_fixed = creature.is_rooted()
            || self.reaction.frozen_ticks > 0
            || self.cast.is_some_and(|cast| cast.course.is_some());
        let firmness = match self.cast {
            _ if is_fixed => f32::INFINITY,
            Some(_) => BRACED_MASS_FACTOR,
            None => 1.0,
        };
        let passes = creature.passes
            || self.cast.is_some_and(|cast| cast.travelling(rules).is_some_and(|kind| kind != TravelKind::Charge));
        (!passes).then(|| Agent {
            position: self.body.in_plan(),
            desired_velocity: self.body.velocity,
            radius_m: creature.radius.0 * self.size,
            mass: creature.mass.0 * firmness,
        })
    }

    pub(crate) fn slide(&mut self, setup: &Setup, velocity: Vec2) {
        let (rules, creature) = (&*setup.rules, &setup.rules[self.kind]);
        if self.reaction.held_ticks > 0 || creature.is_rooted() {
            return;
        }
        if let Some((cast, course)) = self
            .cast
            .and_then(|cast| Some((cast, cast.course?)))
            .filter(|(cast, _)| cast.stage(rules) != Stage::Recovery)
        {
            self.reaction.knockback = Vec2::ZERO;
            return match cast.travelled(rules, cast.elapsed) {
                0.0 => {}
                1.0 => self.body.stand_at(course.landing),
                share => self.drift_to(setup, course.from.lerp(course.landing.position, share)),
            };
        }
        let left = self.reaction.knockback;
        let push = if left.length_squared() < 1e-4 { left } else { left * KNOCKBACK_SHARE };
        self.reaction.knockback -= push;
        let step = velocity * TICK_SECONDS + push;
        let flies_free =
            matches!(self.intent.motion, Motion::RunTo(_) | Motion::Chase) && push == Vec2::ZERO && self.cast.is_none();
        let (from, is_adrift) = (self.body.position(), self.body.adrift != Vec2::ZERO);
        let to = from + plan::lift(step, 0.0);
        if creature.flies && (flies_free || is_adrift) && setup.first_wall(from, to, creature.radius.0).is_none() {
            self.drift_to(setup, to);
        } else if is_adrift {
            let speed = if creature.flies { creature.run_speed.0 } else { RESCUE_SPEED };
            self.body.adrift = self.body.adrift.move_towards(Vec2::ZERO, speed * TICK_SECONDS);
        } else if step != Vec2::ZERO {
            self.body.at = setup.navmesh().slide(self.body.at, step, creature.radius.0);
        }
    }

    /// Goes to a point that may be over a pit. Ground that is cut off from its own counts as one.
    fn drift_to(&mut self, setup: &Setup, to: Vec3) {
        let mesh = setup.navmesh();
        match setup.ground_at(to).filter(|ground| mesh.island(ground.triangle) == mesh.island(self.body.at.triangle)) {
            Some(ground) => self.body.stand_at(ground),
            None => self.body.adrift = plan::of(to - self.body.at.position),
        }
    }
}
