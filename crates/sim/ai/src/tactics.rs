//! What one enemy does about the hero.

use components::{Cast, Motion, Seen, Setup};
use rules::Ticks;

use crate::Thinker;

/// Of full speed.
const CIRCLING_PACE: f32 = 0.4;
/// Beyond its circling range by this much, it runs to catch up.
const CIRCLING_SLACK_M: f32 = 1.2;
/// The chance in each tick that it circles back the other way.
const TURN_BACK_CHANCE: f32 = 0.004;

impl Thinker {
    fn has_line_to(&self, hero: &Seen, setup: &Setup) -> bool {
        setup.navmesh.is_clear(self.body.at, hero.body.in_plan(), 0.0)
    }

    pub(crate) fn sees(&self, hero: &Seen, setup: &Setup) -> bool {
        let sight = setup.rules.behaviour(self.kind).map_or(0.0, |behaviour| behaviour.sight.0);
        let distance = self.body.at.position.distance(hero.body.at.position);
        // Close by it hears her, even round a corner.
        distance < sight * 0.5 || distance < sight && self.has_line_to(hero, setup)
    }

    pub(crate) fn fight(&mut self, hero: &Seen, setup: &Setup) {
        let Some(behaviour) = setup.rules.behaviour(self.kind).filter(|_| !self.is_casting && !self.is_reeling) else {
            return;
        };
        self.mind.rest_ticks = self.mind.rest_ticks.saturating_sub(1);
        let (aim, distance) =
            (self.body.aim_at(hero.body.at.position), self.body.at.position.distance(hero.body.at.position));
        let near_enough =
            if self.mind.has_token { behaviour.attack_range.0 } else { behaviour.circle_range.0 + CIRCLING_SLACK_M };

        if distance > near_enough || !self.has_line_to(hero, setup) {
            self.intent.motion = Motion::RunTo(hero.body.at.position);
        } else if self.mind.has_token {
            let [Ticks(least), Ticks(most)] = behaviour.rest;
            self.mind.rest_ticks = self.mind.rng.range(least as f32, most as f32) as u32;
            self.intent.cast = Some(Cast::new(behaviour.attack, aim));
        } else {
            if self.mind.rng.chance(TURN_BACK_CHANCE) {
                self.mind.orbit = -self.mind.orbit;
            }
            // It gives ground slowly, so that the hero need not chase what she is fighting.
            let inward = (distance - behaviour.circle_range.0).clamp(-0.4, 1.0);
            self.intent.motion =
                Motion::Walk((aim.perp() * self.mind.orbit + aim * inward).normalize() * CIRCLING_PACE);
            self.intent.look = Some(aim);
        }
    }
}
