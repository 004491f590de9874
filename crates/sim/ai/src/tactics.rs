//! What one enemy does about the hero: the first of its tactics that applies.

use ::components::{Doing, Motion, Order};
use determinism::StableId;
use geometry::plan;
use glam::Vec3;
use rules::{AbilityKind, Behaviour, Tactic, Ticks};

use crate::{Scene, Thinker};

/// It feeds once its prey is within this share of its strike's reach.
const FEEDING_SHARE: f32 = 0.7;

impl Thinker {
    pub(crate) fn think(&mut self, scene: &Scene<'_>) {
        let Some(behaviour) = scene.setup.rules.behaviour(self.kind) else { return };
        if self.is_casting || self.is_reeling {
            self.mood.doing = if self.is_casting { self.mood.doing } else { Doing::Reeling };
            return;
        }
        self.mind.rest_ticks = self.mind.rest_ticks.saturating_sub(1);
        self.mind.goal = self.mind.goal.and_then(|(goal, ticks)| Some((goal, ticks.checked_sub(1)?)));
        self.mood.target = self.mood.is_alert.then_some(scene.hero.id);
        let followed = behaviour.tactics.iter().find_map(|tactic| self.follow(tactic, behaviour, scene));
        self.mood.doing = followed.unwrap_or(if self.mood.is_alert { Doing::Waiting } else { Doing::Idling });
        if self.mood.doing == Doing::Waiting {
            self.intent.look = Some(self.body.aim_at(scene.hero.body.position()));
        }
    }

    pub(crate) fn distance_to_hero(&self, scene: &Scene<'_>) -> f32 {
        self.body.position().distance(scene.hero.body.position())
    }

    pub(crate) fn sees_hero(&self, scene: &Scene<'_>) -> bool {
        scene.setup.is_in_sight(self.body.position(), scene.hero.body.position())
    }

    fn is_ready(&self, ability: AbilityKind, scene: &Scene<'_>) -> bool {
        self.cooldowns.ticks_left(ability, scene.clock) == 0
    }

    /// An attack needs her in sight, and itself in her view. A teleport needs neither.
    fn may_use(&self, ability: AbilityKind, scene: &Scene<'_>) -> bool {
        let rules = &*scene.setup.rules;
        let is_in_view = rules.hero().in_view.holds(self.body.in_plan() - scene.hero.body.in_plan());
        self.is_ready(ability, scene) && (!rules[ability].is_attack() || (is_in_view && self.sees_hero(scene)))
    }

    fn cast(&mut self, ability: AbilityKind, target: Vec3, doing: Doing) -> Option<Doing> {
        (self.intent.cast, self.mind.goal) = (Some(Order { ability, target }), None);
        Some(doing)
    }

    /// `None` if it does not apply.
    fn follow(&mut self, tactic: &Tactic, behaviour: &Behaviour, scene: &Scene<'_>) -> Option<Doing> {
        let (hero, distance) = (scene.hero.body.position(), self.distance_to_hero(scene));
        match tactic {
            Tactic::Scurry { range } => self.scurry(range.0, behaviour.sight.0, scene),
            _ if !self.mood.is_alert => None,
            Tactic::Attack { ability, range, beyond }
                if self.mind.has_token
                    && (beyond.0..=range.0).contains(&distance)
                    && self.may_use(ability.kind(), scene) =>
            {
                let [Ticks(least), Ticks(most)] = behaviour.rest;
                (self.mind.rest_ticks, self.mind.waited_ticks) =
                    (self.mind.rng.range(least as f32, most as f32) as u32, 0);
                self.cast(ability.kind(), hero, Doing::Attacking)
            }
            Tactic::Escape { ability, within } if distance <= within.0 && self.may_use(ability.kind(), scene) => {
                self.mind.has_token = false;
                self.cast(ability.kind(), hero, Doing::Retreating)
            }
            Tactic::Forage { ability, within, below }
                if self.health <= below.0 && self.is_ready(ability.kind(), scene) =>
            {
                self.forage(ability.kind(), within.0, scene)
            }
            Tactic::CloseIn {} if self.mind.has_token => self.chase(),
            Tactic::Chase { range } if distance > range.0 => self.chase(),
            Tactic::KeepAway { range } => self.keep_away(range.0, scene),
            Tactic::Circle { range, pace, room } => self.circle([range.0, pace.0, room.0], scene),
            _ => None,
        }
    }

    pub(crate) fn chase(&mut self) -> Option<Doing> {
        self.intent.motion = Motion::Chase;
        Some(Doing::Chasing)
    }

    fn forage(&mut self, kind: AbilityKind, within: f32, scene: &Scene<'_>) -> Option<Doing> {
        let (rules, here) = (&*scene.setup.rules, self.body.position());
        let (ability, mut nearest) = (&rules[kind], None::<(f32, StableId, Vec3)>);
        let mut consider = |id: StableId, at: Vec3| {
            let distance = at.distance(here);
            let is_nearer =
                distance <= within && nearest.is_none_or(|(least, other, _)| (distance, id) < (least, other));
            if is_nearer && scene.setup.navmesh().is_clear(self.body.at, plan::of(at), 0.0) {
                nearest = Some((distance, id, at));
            }
        };
        let mut reach = 0.0;
        if let Some((feed, strike)) = ability.feed.as_ref().zip(ability.strike.as_ref()) {
            reach = ability.ahead.0 + strike.reach.0 * FEEDING_SHARE;
            scene.census.around(self.body.in_plan(), within, |prey| {
                if prey.kind == feed.on.kind() && prey.id != self.id {
                    consider(prey.id, prey.body.position());
                }
            });
        } else if let Some(swallow) =
            ability.swallow.as_ref().filter(|it| self.radius < rules[self.kind].radius.0 * it.largest.0 - 1e-3)
        {
            reach = self.radius + swallow.reach.0 * FEEDING_SHARE;
            scene
                .corpses
                .iter()
                .filter(|(_, corpse)| corpse.kind == swallow.corpse.kind())
                .for_each(|(id, corpse)| consider(*id, corpse.at));
        }
        let (distance, id, at) = nearest?;
        let is_seen = rules.hero().in_view.holds(self.body.in_plan() - scene.hero.body.in_plan())
            || self.distance_to_hero(scene) > reach * 2.0;
        self.mood.target = Some(id);
        if distance <= reach && is_seen {
            self.mind.has_token = false;
            return self.cast(kind, at, Doing::Foraging);
        }
        self.intent.motion = Motion::RunTo(at);
        Some(Doing::Foraging)
    }
}
