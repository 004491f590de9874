//! One boss in one tick.

use ::components::{
    Body, Cast, Clock, Cooldowns, Doing, Event, Events, Health, Intent, Kind, Mood, Motion, Order, Reaction, Seen,
    Setup, Status,
};
use determinism::StableId;
use glam::Vec2;
use rules::{AbilityKind, Boss, Move, Phase, Ticks};

use crate::{BossMind, Stage};

pub(crate) struct Scene<'a> {
    pub(crate) setup: &'a Setup,
    pub(crate) boss: &'a Boss,
    pub(crate) hero: Seen,
    pub(crate) clock: Clock,
    pub(crate) id: StableId,
    pub(crate) cast: Option<Cast>,
    pub(crate) cooldowns: &'a Cooldowns,
    pub(crate) has_minions: bool,
}

/// The components of the boss that its mind changes.
pub(crate) struct Parts<'a> {
    pub(crate) kind: &'a mut Kind,
    pub(crate) body: &'a mut Body,
    pub(crate) health: &'a mut Health,
    pub(crate) reaction: &'a mut Reaction,
    pub(crate) status: &'a mut Status,
    pub(crate) mood: &'a mut Mood,
    pub(crate) intent: &'a mut Intent,
}

impl Parts<'_> {
    fn cast(&mut self, ability: AbilityKind, scene: &Scene<'_>) {
        self.intent.cast = Some(Order { ability, target: scene.hero.body.position() });
        self.mood.doing = Doing::Attacking;
    }
}

impl BossMind {
    pub(crate) fn direct(&mut self, scene: &Scene<'_>, mut parts: Parts<'_>, events: &mut Events) {
        let (boss, here, hero) = (scene.boss, parts.body.position(), scene.hero.body.position());
        let is_free = scene.cast.is_none() && parts.reaction.held_ticks == 0;
        match self.stage {
            Stage::Dormant if here.distance(hero) <= boss.wakes_within.0 && scene.setup.is_in_sight(here, hero) => {
                (self.stage, parts.mood.is_alert, parts.mood.target) = (Stage::Entering, true, Some(scene.hero.id));
                parts.cast(boss.entrance.kind(), scene);
            }
            Stage::Dormant => parts.mood.doing = Doing::Dormant,
            Stage::Entering if is_free => self.open(0, scene, &mut parts, events),
            Stage::Opening(phase) if is_free => self.stage = Stage::Fighting(phase),
            Stage::Entering | Stage::Opening(_) => {}
            Stage::Fighting(index) => {
                let phase = &boss.phases[index];
                let is_over =
                    if phase.shielded { !scene.has_minions } else { parts.health.0 <= parts.status.least_health };
                // It lands first, and lets a blow that is falling fall.
                let may_change = parts.reaction.held_ticks == 0
                    && scene.cast.is_none_or(|cast| cast.stage(&scene.setup.rules) != rules::Stage::Active);
                if is_over && index + 1 < boss.phases.len() && may_change {
                    self.open(index + 1, scene, &mut parts, events);
                } else if parts.reaction.is_helpless() {
                    parts.mood.doing = Doing::Reeling;
                } else if is_free {
                    self.fight(phase, scene, &mut parts);
                }
            }
        }
        parts.status.is_shielded = !matches!(self.stage, Stage::Fighting(phase) if !boss.phases[phase].shielded);
    }

    fn open(&mut self, index: usize, scene: &Scene<'_>, parts: &mut Parts<'_>, events: &mut Events) {
        let (rules, phase, from) = (&*scene.setup.rules, &scene.boss.phases[index], parts.body.position());
        if let Some(form) = phase.form.as_ref().map(rules::Link::kind) {
            parts.health.0 *= rules[form].health.0 / rules[parts.kind.0].health.0;
            parts.kind.0 = form;
        }
        if let Some(place) = phase.marker.as_ref().and_then(|marker| scene.setup.level.places(marker).next()) {
            parts.body.stand_at(scene.setup.locate(place));
            (parts.body.facing, parts.body.velocity) = (parts.body.aim_at(scene.hero.body.position()), Vec2::ZERO);
        }
        (*parts.reaction, *parts.status) = Default::default();
        (parts.status.haste, parts.status.least_health) = (phase.haste.0, phase.until.0 * rules[parts.kind.0].health.0);
        (self.stage, self.rest_ticks, parts.intent.cancel) = (Stage::Opening(index), phase.rest[0].0, true);
        phase.opening.iter().for_each(|opening| parts.cast(opening.kind(), scene));
        events.0.push(Event::PhaseBegan {
            boss: scene.id,
            kind: parts.kind.0,
            phase: index,
            from,
            at: parts.body.position(),
        });
    }

    fn fight(&mut self, phase: &Phase, scene: &Scene<'_>, parts: &mut Parts<'_>) {
        let (here, hero) = (parts.body.position(), scene.hero.body.position());
        let (distance, sees_her) = (here.distance(hero), scene.setup.is_in_sight(here, hero));
        self.rest_ticks = self.rest_ticks.saturating_sub(1);
        if let Some(ability) = (self.rest_ticks == 0).then(|| self.choose(phase, distance, sees_her, scene)).flatten() {
            let [Ticks(least), Ticks(most)] = phase.rest;
            (self.rest_ticks, self.last_move) = (self.rng.range(least as f32, most as f32) as u32, Some(ability));
            parts.cast(ability, scene);
        } else if phase.approach.is_some_and(|near| distance > near.0 || !sees_her) {
            (parts.intent.motion, parts.mood.doing) = (Motion::Chase, Doing::Chasing);
        } else {
            (parts.intent.look, parts.mood.doing) = (Some(parts.body.aim_at(hero)), Doing::Waiting);
        }
    }

    /// By weight, and not the last one again if there is any other. Only what falls from above reaches behind a wall.
    fn choose(&mut self, phase: &Phase, distance: f32, sees_her: bool, scene: &Scene<'_>) -> Option<AbilityKind> {
        let fits = |choice: &&Move| {
            let ability = &scene.setup.rules[choice.ability.kind()];
            (choice.beyond.0..=choice.range.map_or(f32::INFINITY, |range| range.0)).contains(&distance)
                && (sees_her || ability.ground.is_some() || !ability.is_attack())
                && scene.cooldowns.ticks_left(choice.ability.kind(), scene.clock) == 0
        };
        let mut choices: Vec<&Move> = phase.moves.iter().filter(fits).collect();
        if choices.iter().any(|choice| Some(choice.ability.kind()) != self.last_move) {
            choices.retain(|choice| Some(choice.ability.kind()) != self.last_move);
        }
        let mut left = self.rng.unit() * choices.iter().map(|choice| choice.weight.0).sum::<f32>();
        let drawn = choices.iter().find(|choice| {
            left -= choice.weight.0;
            left < 0.0
        });
        drawn.or(choices.last()).map(|choice| choice.ability.kind())
    }
}
