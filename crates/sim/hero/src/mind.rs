//! Orders, the combo, the input buffer and what cancels what.

use ::components::{Body, Cast, Census, Clock, Command, Cooldowns, Intent, Motion, Order, Reaction, Setup, Status};
use determinism::StableId;
use flecs_ecs::prelude::*;
use geometry::plan;
use glam::{Vec2, Vec3};
use rules::{AbilityKind, Stage};
use serde::{Deserialize, Serialize};

use crate::Kit;

/// She swings once her target's edge is within this share of her reach.
const ENGAGE_SHARE: f32 = 0.75;

/// What she knows in one tick.
pub(crate) struct Moment<'a> {
    pub(crate) setup: &'a Setup,
    pub(crate) census: &'a Census,
    pub(crate) clock: Clock,
    pub(crate) body: &'a Body,
    pub(crate) cast: Option<Cast>,
    pub(crate) status: &'a Status,
    pub(crate) cooldowns: &'a Cooldowns,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
enum Errand {
    #[default]
    None,
    MoveTo(Vec3),
    Attack(StableId),
}

/// A press that waits a little for her to be free.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Buffered {
    /// From her to its target, so that moving meanwhile does not turn it.
    offset: Vec3,
    ticks_left: u32,
}

#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct HeroMind {
    errand: Errand,
    swing: Option<Buffered>,
    dash: Option<Buffered>,
    skill: Option<(AbilityKind, Buffered)>,
    /// Until the last blow would have ended. Running out of its recovery does not bring the next one sooner.
    busy_ticks: u32,
    /// The next blow of the combo, and how long it stays on offer.
    combo: Option<(AbilityKind, u32)>,
}

impl HeroMind {
    pub fn next_attack(&self, setup: &Setup) -> AbilityKind {
        self.combo.map_or(setup.outfit.attack(), |(next, _)| next)
    }

    pub(crate) fn decide(
        &mut self,
        commands: &[Command],
        now: &Moment<'_>,
        kit: &mut Kit,
        reaction: &mut Reaction,
    ) -> Intent {
        let (rules, mut intent) = (&*now.setup.rules, Intent::default());
        commands.iter().for_each(|&command| self.hear(command, now, kit));
        // A press made during hit-stop keeps its whole buffer.
        if reaction.held_ticks > 0 {
            return intent;
        }
        let walk = commands.iter().rev().find_map(|command| match *command {
            Command::Walk(way) if way.is_finite() => Some(Motion::Walk(way.clamp_length_max(1.0))),
            _ => None,
        });
        intent.motion = walk.unwrap_or_else(|| self.pursue(now));

        let held = commands.iter().find_map(|command| match (*command, now.cast) {
            (Command::Skill(slot, point), Some(cast)) if skill_in(slot, now.setup) == Some(cast.ability) => {
                Some((cast, point))
            }
            _ => None,
        });
        if let Some((cast, point)) =
            held.filter(|(cast, _)| rules[cast.ability].repeats && cast.stage(rules) != Stage::Recovery)
        {
            let ability = &rules[cast.ability];
            self.skill.take_if(|(skill, _)| *skill == cast.ability);
            intent.repeat = cast.elapsed + 1 == ability.wind_up.0 + ability.active.0
                && kit.take_fury(now.setup.outfit.fury_cost(cast.ability, rules));
            if walk.is_none() && point.is_finite() && !commands.contains(&Command::Stop) {
                (self.errand, intent.motion) = (Errand::None, Motion::RunTo(point));
            }
        }

        if reaction.stunned_ticks + reaction.frozen_ticks == 0 {
            intent.cast = self.choose_dash(now, kit).inspect(|_| reaction.staggered_ticks = 0);
        }
        if !reaction.is_helpless() && intent.cast.is_none() {
            intent.cast = self.choose_skill(now, kit).or_else(|| self.choose_swing(now));
        }
        let is_moving = !matches!(intent.motion, Motion::Stand | Motion::Walk(Vec2::ZERO));
        // A held attack is not cut short by a held key, or she would stutter between its blows.
        let is_fighting_on = walk.is_some() && self.swing.is_some();
        intent.cancel =
            is_moving && !is_fighting_on && now.cast.is_some_and(|cast| cast.stage(rules) == Stage::Recovery);
        self.count_down();
        kit.recharge(now.setup);
        intent
    }

    fn hear(&mut self, command: Command, now: &Moment<'_>, kit: &Kit) {
        let (rules, body) = (&*now.setup.rules, now.body);
        let buffered = |point: Vec3| {
            let offset =
                Some(point - body.position()).filter(|offset| offset.is_finite() && plan::of(*offset).length() > 1e-3);
            Buffered {
                offset: offset.unwrap_or(plan::lift(body.facing * 0.01, 0.0)),
                ticks_left: rules.hero().input_buffer.0,
            }
        };
        match command {
            Command::MoveTo(point) if point.is_finite() => (self.errand, self.swing) = (Errand::MoveTo(point), None),
            Command::Attack(target) => self.errand = Errand::Attack(target),
            Command::Swing(point) => (self.errand, self.swing) = (Errand::None, Some(buffered(point))),
            Command::Dash(point) => self.dash = Some(buffered(point)),
            Command::Stop => (self.errand, self.swing) = (Errand::None, None),
            Command::Walk(_) => self.errand = Errand::None,
            // One that will not be ready within the buffer must not push out one that will.
            Command::Skill(slot, point) => {
                let is_near_ready = |&skill: &AbilityKind| {
                    now.cooldowns.ticks_left(rules.button_of(skill), now.clock) <= rules.hero().input_buffer.0
                        && kit.fury >= now.setup.outfit.fury_cost(skill, rules)
                };
                let is_outranked =
                    |skill: &AbilityKind| rules[*skill].repeats && self.skill.is_some_and(|(other, _)| other != *skill);
                let skill = skill_in(slot, now.setup).filter(is_near_ready).filter(|skill| !is_outranked(skill));
                self.skill = skill.map(|skill| (skill, buffered(point))).or(self.skill);
            }
            _ => {}
        }
    }

    /// Where her errand takes her. An attack that has brought her near enough becomes a swing.
    fn pursue(&mut self, now: &Moment<'_>) -> Motion {
        let target = match self.errand {
            Errand::None => return Motion::Stand,
            Errand::MoveTo(point) => return Motion::RunTo(point),
            Errand::Attack(target) => now.census.find(target).filter(|target| !target.is_hero),
        };
        if let Some(target) = target {
            let (rules, here, there) = (&*now.setup.rules, now.body.position(), target.body.position());
            let reach = rules[self.next_attack(now.setup)].strike.as_ref().map_or(0.0, |strike| strike.reach.0);
            if there.distance(here) - target.radius > reach * ENGAGE_SHARE || !now.setup.is_in_sight(here, there) {
                return Motion::RunTo(there);
            }
            self.hear(Command::Swing(there), now, &Kit::default());
        }
        self.errand = Errand::None;
        Motion::Stand
    }

    /// It cuts into anything but itself, unless she is on ice or over a pit.
    fn choose_dash(&mut self, now: &Moment<'_>, kit: &mut Kit) -> Option<Order> {
        let rules = &*now.setup.rules;
        let is_dashing = now.cast.is_some_and(|cast| cast.dash_speed(rules).is_some());
        let has_footing = now.status.slide_ticks == 0 && now.body.adrift == Vec2::ZERO;
        let dash = self.dash.take_if(|_| !is_dashing && has_footing && kit.take_dash(now.setup))?;
        (self.errand, self.swing, self.skill, self.busy_ticks) = (Errand::None, None, None, 0);
        Some(Order { ability: now.setup.outfit.dash(), target: now.body.position() + dash.offset })
    }

    /// It cuts into the combo, into a skill that repeats, and into any recovery but its own.
    fn choose_skill(&mut self, now: &Moment<'_>, kit: &mut Kit) -> Option<Order> {
        let (rules, (skill, _)) = (&*now.setup.rules, self.skill?);
        let is_free = now.cast.is_none_or(|cast| {
            let is_skill = now.setup.outfit.skills().any(|other| other == cast.ability);
            let yields = cast.stage(rules) == Stage::Recovery || rules[cast.ability].repeats || !is_skill;
            yields && cast.ability != skill && cast.travelling(rules).is_none()
        });
        let is_ready = is_free && now.cooldowns.ticks_left(rules.button_of(skill), now.clock) == 0;
        let (_, press) = self.skill.take_if(|_| is_ready && kit.take_fury(now.setup.outfit.fury_cost(skill, rules)))?;
        (self.errand, self.swing, self.busy_ticks) = (Errand::None, None, 0);
        Some(Order { ability: skill, target: now.body.position() + press.offset })
    }

    fn choose_swing(&mut self, now: &Moment<'_>) -> Option<Order> {
        let rules = &*now.setup.rules;
        let is_free = self.busy_ticks == 0
            && now.cast.is_none_or(|cast| {
                cast.stage(rules) == Stage::Recovery || cast.elapsed + 1 >= rules[cast.ability].ticks()
            });
        let (swing, attack) = (self.swing.take_if(|_| is_free)?, self.next_attack(now.setup));
        self.busy_ticks = rules[attack].ticks();
        self.combo =
            rules[attack].next.as_ref().map(|next| (next.kind(), self.busy_ticks + rules.hero().combo_window.0));
        Some(Order { ability: attack, target: now.body.position() + swing.offset })
    }

    fn count_down(&mut self) {
        let older = |press: Buffered| Some(Buffered { ticks_left: press.ticks_left.checked_sub(1)?, ..press });
        (self.swing, self.dash) = (self.swing.and_then(older), self.dash.and_then(older));
        self.skill = self.skill.and_then(|(skill, press)| Some((skill, older(press)?)));
        self.busy_ticks = self.busy_ticks.saturating_sub(1);
        self.combo = self.combo.and_then(|(next, ticks)| Some((next, ticks.checked_sub(1)?)));
    }
}

fn skill_in(slot: u8, setup: &Setup) -> Option<AbilityKind> {
    setup.outfit.skills().nth(slot.into())
}
