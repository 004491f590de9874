//! Plays what the table says for each event of the simulation, and along its waves.

use std::f32::consts::TAU;
use std::sync::Arc;

use asset_id::EffectId;
use determinism::TICK_SECONDS;
use effect::{EventKind, EventTable};
use geometry::plan;
use glam::{Affine3A, Vec2, Vec3};
use particles_cpu::Place;
use rules::Rules;
use sim::{Actor, Sim};

use crate::Stage;
use crate::followers::{Anchors, Followers};
use crate::happenings::Happening;

/// That of the creature for which a fitted effect is made.
const FITTED_HEIGHT_M: f32 = 1.5;
const STALE_SOUND_SECONDS: f64 = 0.3;
/// A wave shows no effects farther from the hero.
const WAVES_SHOWN_M: f32 = 15.0;

fn facing(at: Vec3, direction: Vec2) -> Affine3A {
    Affine3A::from_translation(at) * Affine3A::from_rotation_y(plan::yaw_radians(direction))
}

pub(crate) struct Cues {
    table: Arc<EventTable>,
    exit: Vec3,
    is_exit_open: bool,
    followers: Followers,
    /// Each with its time.
    delayed: Vec<(EffectId, Place, f64)>,
    sound_table: Arc<EventTable>,
    pub(crate) sounds: Vec<(EffectId, Vec3, f64)>,
    /// By fixture: whether it was done, and what has played over it since.
    fixtures: Vec<Option<(bool, Option<particles_cpu::Handle>)>>,
}

impl Cues {
    pub(crate) fn new([table, sound_table]: [&Arc<EventTable>; 2], exit: Vec3) -> Self {
        Self {
            table: Arc::clone(table),
            exit,
            is_exit_open: false,
            followers: Followers::default(),
            delayed: Vec::new(),
            sound_table: Arc::clone(sound_table),
            sounds: Vec::new(),
            fixtures: Vec::new(),
        }
    }

    pub(crate) fn forget(&mut self) {
        *self = Self::new([&self.table, &self.sound_table], self.exit);
    }

    pub(crate) fn after_tick(&mut self, stage: &mut Stage, sim: &Sim, now: f64) {
        let (view, rules) = (sim.view(), &*sim.setup().rules);
        for happening in sim.events().iter().flat_map(|event| Happening::of(event, sim)).flatten() {
            self.play(stage, rules, &happening, now);
        }
        if !std::mem::replace(&mut self.is_exit_open, view.progress.guards_left == 0) && self.is_exit_open {
            self.play(stage, rules, &Happening::new(EventKind::ExitOpened, None, self.exit, Vec2::Y), now);
        }
        for (effect, place, at) in self.delayed.extract_if(.., |(.., at)| *at <= now) {
            stage.play(&effect, place, at);
        }
        self.followers.after_tick(stage, (&self.table, rules), view, now);
        self.line_waves(stage, sim, now);
        self.light_fixtures(stage, sim, now);
        // Nobody came for these.
        self.sounds.retain(|(.., due)| now - due < STALE_SOUND_SECONDS);
    }

    fn light_fixtures(&mut self, stage: &mut Stage, sim: &Sim, now: f64) {
        let level = &sim.setup().level;
        self.fixtures.resize(level.fixtures.len(), None);
        for (index, (fixture, shown)) in level.fixtures.iter().zip(&mut self.fixtures).enumerate() {
            let is_done = sim.view().is_used(index);
            let Some(look) = self
                .table
                .fixtures
                .get(fixture.kind.name())
                .filter(|_| shown.is_none_or(|(was_done, _)| was_done != is_done))
            else {
                continue;
            };
            shown.and_then(|(_, handle)| handle).into_iter().for_each(|handle| stage.player.stop(handle, now));
            let ground = sim.setup().fixtures[index].foot;
            let scale = fixture.scale.0;
            let place = Place::new(
                Affine3A::from_translation(ground + Vec3::Y * look.lift * scale)
                    * Affine3A::from_scale(Vec3::splat(scale)),
                ground.y,
            );
            *shown = Some((
                is_done,
                if is_done { &look.done } else { &look.waiting }
                    .as_ref()
                    .and_then(|effect| stage.play(effect, place, now)),
            ));
        }
    }

    fn line_waves(&self, stage: &mut Stage, sim: &Sim, now: f64) {
        let (setup, hero) = (sim.setup(), sim.view().hero().position);
        for (_, ring) in &sim.view().rings {
            let look = self.table.waves.get(setup.rules.ability_name(ring.ability));
            let Some((look, wave)) = look.zip(setup.rules[ring.ability].wave) else { continue };
            let [before, row] =
                [ring.radius - wave.speed.0 * TICK_SECONDS, ring.radius].map(|radius| (radius / look.every.0).floor());
            let count = if before == row { 0.0 } else { (ring.radius * TAU / look.every.0).ceil() };
            for way in (0..count as u32).map(|step| plan::heading((step as f32 + row * 0.5) / count * TAU)) {
                let at = Some(ring.centre + plan::lift(way * ring.radius, 0.0))
                    .filter(|at| at.distance(hero) < WAVES_SHOWN_M);
                if let Some(ground) = at
                    .and_then(|at| setup.ground_at(at))
                    .filter(|ground| setup.is_in_sight(ring.centre, ground.position))
                {
                    stage.play(&look.effect, Place::new(facing(ground.position, way), ground.position.y), now);
                }
            }
        }
    }

    pub(crate) fn clip_event(
        &mut self,
        stage: &mut Stage,
        rules: &Rules,
        (actor, name, at): (&Actor, &str, Vec3),
        now: f64,
    ) {
        let mut happening = Happening::new(EventKind::Clip, Some(actor.kind), at, actor.facing);
        happening.name = name;
        self.play(stage, rules, &happening, now);
    }

    pub(crate) fn follow(&mut self, stage: &mut Stage, anchors: &mut impl Anchors) {
        self.followers.follow(stage, &self.table, anchors);
    }

    fn play(&mut self, stage: &mut Stage, rules: &Rules, happening: &Happening<'_>, now: f64) {
        let heard = self.sound_table.on.iter().filter(|rule| happening.fits(rule, rules));
        self.sounds.extend(heard.map(|rule| (rule.effect.clone(), happening.at, now + f64::from(rule.after.0))));
        for rule in self.table.on.iter().filter(|rule| happening.fits(rule, rules)) {
            let fit =
                happening.creature.filter(|_| rule.fitted).map_or(1.0, |kind| rules[kind].height.0 / FITTED_HEIGHT_M);
            let scale = Vec3::new(if rule.mirrored { -1.0 } else { 1.0 }, 1.0, 1.0) * rule.scale.0 * fit.sqrt();
            let place = facing(happening.at, happening.direction)
                * Affine3A::from_translation(rule.offset * fit)
                * Affine3A::from_scale(scale);
            let place = Place::new(place, happening.at.y);
            match rule.after.0 > 0.0 {
                true => self.delayed.push((rule.effect.clone(), place, now + f64::from(rule.after.0))),
                false => _ = stage.play(&rule.effect, place, now),
            }
        }
    }
}
