//! What one enemy does about the hero.

use components::{Cast, Census, Motion, Seen, Setup};
use glam::Vec2;
use rules::Ticks;

use crate::Thinker;

/// Of full speed.
const CIRCLING_PACE: f32 = 0.4;
/// Beyond its circling range by this much, it runs to catch up.
const CIRCLING_SLACK_M: f32 = 1.2;
/// Those who wait their turn would stand this many times as far apart as their bodies need.
const ELBOW_ROOM: f32 = 2.3;
/// Within this many times its circling range, one who must wait fans out as it comes.
const FANNING_RANGE: f32 = 2.6;
/// The chance in each tick that it circles back the other way.
const TURN_BACK_CHANCE: f32 = 0.004;

impl Thinker {
    fn has_line_to(&self, hero: &Seen, setup: &Setup) -> bool {
        setup.navmesh().is_clear(self.body.at, hero.body.in_plan(), 0.0)
    }

    pub(crate) fn sees(&self, hero: &Seen, setup: &Setup) -> bool {
        let sight = setup.rules.behaviour(self.kind).map_or(0.0, |behaviour| behaviour.sight.0);
        let distance = self.body.at.position.distance(hero.body.at.position);
        // Close by it hears her, even round a corner.
        distance < sight * 0.5 || distance < sight && self.has_line_to(hero, setup)
    }

    /// Away from the enemies that crowd it: about one long for each that it touches.
    fn elbowing(&self, census: &Census, setup: &Setup) -> Vec2 {
        let (radius, mut away) = (setup.rules[self.kind].radius.0, Vec2::ZERO);
        census.around(self.body.in_plan(), radius * ELBOW_ROOM * 1.5, |other| {
            let (way, apart) = (self.body.in_plan() - other.body.in_plan()).normalize_and_length();
            if !other.is_hero && other.id != self.id {
                away += way * (ELBOW_ROOM - apart / (radius + other.radius)).max(0.0);
            }
        });
        away
    }

    pub(crate) fn fight(&mut self, hero: &Seen, census: &Census, setup: &Setup) {
        let Some(behaviour) = setup.rules.behaviour(self.kind).filter(|_| !self.is_casting && !self.is_reeling) else {
            return;
        };
        self.mind.rest_ticks = self.mind.rest_ticks.saturating_sub(1);
        let (aim, distance) =
            (self.body.aim_at(hero.body.at.position), self.body.at.position.distance(hero.body.at.position));
        let near_enough =
            if self.mind.has_token { behaviour.attack_range.0 } else { behaviour.circle_range.0 + CIRCLING_SLACK_M };

        let fans_out = !self.mind.has_token && distance < behaviour.circle_range.0 * FANNING_RANGE;
        if (distance > near_enough && !fans_out) || !self.has_line_to(hero, setup) {
            self.intent.motion = Motion::Chase;
        } else if distance > near_enough {
            let aside = self.elbowing(census, setup).dot(aim.perp()).clamp(-1.0, 1.0);
            self.intent.motion = Motion::Walk((aim + aim.perp() * aside * 1.5).normalize());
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
            let away = self.elbowing(census, setup);
            if away.dot(aim.perp()) * self.mind.orbit < -0.5 {
                self.mind.orbit = -self.mind.orbit;
            }
            let way = aim.perp() * self.mind.orbit + aim * inward + away;
            self.intent.motion = Motion::Walk(way.normalize_or_zero() * CIRCLING_PACE);
            self.intent.look = Some(aim);
        }
    }
}
