//! Tactics that only move: circling, retreating and scurrying.

use std::f32::consts::TAU;

use ::components::{Doing, Motion};
use geometry::plan;
use glam::{Vec2, Vec3};

use crate::{Scene, Thinker};

/// Beyond its circling range by this much, it runs to catch up.
const CIRCLING_SLACK_M: f32 = 1.2;
/// Within this many times its circling range, it fans out as it comes.
const FANNING_RANGE: f32 = 2.6;
/// The chance in each tick that it circles back the other way.
const TURN_BACK_CHANCE: f32 = 0.004;
const RETREAT_M: f32 = 4.0;
const RETREAT_WAYS: u8 = 10;
const RETREAT_TICKS: u32 = 50;
/// With no retreat that gains this much, it is cornered.
const LEAST_GAIN_M: f32 = 1.2;
/// The chance in each tick that a creature at rest scurries on.
const SCURRY_CHANCE: f32 = 0.012;
const SCURRY_TICKS: u32 = 100;
const ARRIVED_M: f32 = 0.4;

impl Thinker {
    /// Away from the enemies that crowd it: about one long for each that it touches.
    fn elbowing(&self, room: f32, scene: &Scene<'_>) -> Vec2 {
        let mut away = Vec2::ZERO;
        scene.census.around(self.body.in_plan(), self.radius * room * 1.5, |other| {
            let (way, apart) = (self.body.in_plan() - other.body.in_plan()).normalize_and_length();
            if !other.is_hero && other.id != self.id {
                away += way * (room - apart / (self.radius + other.radius)).max(0.0);
            }
        });
        away
    }

    pub(crate) fn circle(&mut self, [range, pace, room]: [f32; 3], scene: &Scene<'_>) -> Option<Doing> {
        let (aim, distance) = (self.body.aim_at(scene.hero.body.position()), self.distance_to_hero(scene));
        if distance > range + CIRCLING_SLACK_M {
            if distance > range * FANNING_RANGE
                || !scene.setup.navmesh().is_clear(self.body.at, scene.hero.body.in_plan(), 0.0)
            {
                return self.chase();
            }
            let aside = self.elbowing(room, scene).dot(aim.perp()).clamp(-1.0, 1.0);
            self.intent.motion = Motion::Walk((aim + aim.perp() * aside * 1.5).normalize());
            return Some(Doing::Chasing);
        }
        if !self.sees_hero(scene) {
            return self.chase();
        }
        let away = self.elbowing(room, scene);
        if self.mind.rng.chance(TURN_BACK_CHANCE) || away.dot(aim.perp()) * self.mind.orbit < -0.5 {
            self.mind.orbit = -self.mind.orbit;
        }
        // It gives ground slowly, so that the hero need not chase what she is fighting.
        let way = aim.perp() * self.mind.orbit + aim * (distance - range).clamp(-0.4, 1.0) + away;
        (self.intent.motion, self.intent.look) = (Motion::Walk(way.normalize_or_zero() * pace), Some(aim));
        Some(Doing::Circling)
    }

    /// The reachable place that best takes it from the hero, unless it is cornered.
    fn retreat(&mut self, scene: &Scene<'_>) -> Option<Vec3> {
        let (setup, hero, turn) = (scene.setup, scene.hero.body.in_plan(), self.mind.rng.unit());
        let (creature, distance) = (&setup.rules[self.kind], self.body.in_plan().distance(hero));
        let away = (self.body.in_plan() - hero).normalize_or(Vec2::X);
        let ways = (0..RETREAT_WAYS).map(|way| plan::heading((f32::from(way) + turn) / f32::from(RETREAT_WAYS) * TAU));
        let places = ways.filter(|way| way.dot(away) > -0.3).map(|way| match creature.flies {
            true => setup.landing(self.body.at, self.body.adrift + way * RETREAT_M * 1.5, creature.radius.0).0,
            false => setup.navmesh().slide(self.body.at, way * RETREAT_M, creature.radius.0),
        });
        let scored = places.filter_map(|place| {
            let offset = plan::of(place.position) - hero;
            let is_in_view = setup.rules.hero().in_view.holds(offset);
            let worth =
                offset.length() + setup.navmesh().clearance_m(place, 2.0) + if is_in_view { RETREAT_M } else { 0.0 };
            (offset.length() > distance + LEAST_GAIN_M).then_some((worth, place.position))
        });
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, place)| place)
    }

    /// Runs on to its goal, if it has one and is not there.
    fn run_on(&mut self, doing: Doing) -> Option<Doing> {
        let (goal, _) = self.mind.goal.filter(|(goal, _)| plan::of(*goal).distance(self.body.in_plan()) > ARRIVED_M)?;
        self.intent.motion = Motion::RunTo(goal);
        Some(doing)
    }

    pub(crate) fn keep_away(&mut self, range: f32, scene: &Scene<'_>) -> Option<Doing> {
        if self.mind.goal.is_none() && self.distance_to_hero(scene) < range && self.sees_hero(scene) {
            // Cornered, it stands and fights for as long as a retreat would have taken.
            self.mind.goal = Some((self.retreat(scene).unwrap_or(self.body.position()), RETREAT_TICKS));
        } else if self.body.adrift != Vec2::ZERO {
            self.mind.goal = self.mind.goal.map(|(goal, ticks)| (goal, ticks.max(2)));
        }
        self.run_on(Doing::Retreating)
    }

    pub(crate) fn scurry(&mut self, range: f32, fear: f32, scene: &Scene<'_>) -> Option<Doing> {
        let is_at_rest = self.mood.doing != Doing::Scurrying;
        if is_at_rest && self.distance_to_hero(scene) < fear && self.mind.rng.chance(0.2) {
            self.mind.goal = self.retreat(scene).map(|goal| (goal, SCURRY_TICKS));
        } else if is_at_rest && self.mind.rng.chance(SCURRY_CHANCE) {
            let step = plan::of(self.mind.home) + Vec2::from(self.mind.rng.in_disc()) * range - self.body.in_plan();
            let place = scene.setup.navmesh().slide(self.body.at, step.clamp_length_max(RETREAT_M), self.radius);
            self.mind.goal = Some((place.position, SCURRY_TICKS));
        }
        self.mood.target = None;
        self.run_on(Doing::Scurrying).or(Some(Doing::Idling))
    }
}
