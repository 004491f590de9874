//! Turns the player's commands into the hero's intent: orders, the combo, the dash and the input buffer.
//!
//! A command that she is free to obey shows on the tick in which it arrives.

use ::components::{
    Action, Body, Cast, Census, Command, Commands, Health, Intent, Motion, Outcome, Progress, Reaction, Setup,
};
use determinism::StableId;
use ecs::Phase;
use flecs_ecs::prelude::*;
use geometry::plan;
use glam::{Vec2, Vec3};
use rules::{AbilityKind, Rules, Stage};
use serde::{Deserialize, Serialize};

/// She swings once her target's edge is within this share of her reach.
const ENGAGE_SHARE: f32 = 0.75;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
enum Order {
    #[default]
    None,
    MoveTo(Vec3),
    Attack(StableId),
}

/// A press that waits a little for her to be free.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Buffered {
    aim: Vec2,
    ticks_left: u32,
}

#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct HeroMind {
    order: Order,
    swing: Option<Buffered>,
    dash: Option<Buffered>,
    /// Until the last blow would have ended. Running out of its recovery does not bring the next one sooner.
    busy_ticks: u32,
    /// The next blow of the combo, and how long it stays on offer.
    combo: Option<(AbilityKind, u32)>,
    dashes_spent: u8,
    recharge_ticks: u32,
}

impl HeroMind {
    /// Whole charges, plus the share of the next one.
    pub fn dash_charges(&self, rules: &Rules) -> f32 {
        let hero = rules.hero();
        f32::from(hero.dash_charges - self.dashes_spent)
            + self.recharge_ticks as f32 / hero.dash_recharge.0.max(1) as f32
    }

    pub fn next_attack(&self, rules: &Rules) -> AbilityKind {
        self.combo.map_or(rules.hero().attack, |(next, _)| next)
    }

    fn hear(&mut self, command: Command, body: &Body, rules: &Rules) {
        let buffered = |point| Some(Buffered { aim: body.aim_at(point), ticks_left: rules.hero().input_buffer.0 });
        match command {
            Command::MoveTo(point) if point.is_finite() => (self.order, self.swing) = (Order::MoveTo(point), None),
            Command::Attack(target) => self.order = Order::Attack(target),
            Command::Swing(point) => (self.order, self.swing) = (Order::None, buffered(point)),
            Command::Dash(point) => self.dash = buffered(point),
            Command::Stop => (self.order, self.swing) = (Order::None, None),
            _ => {}
        }
    }

    /// Where her order takes her. An attack order that has brought her near enough becomes a swing.
    fn pursue(&mut self, body: &Body, census: &Census, setup: &Setup) -> Motion {
        let target = match self.order {
            Order::None => return Motion::Stand,
            Order::MoveTo(point) => return Motion::RunTo(point),
            Order::Attack(target) => census.find(target).filter(|target| !target.is_hero),
        };
        if let Some(target) = target {
            let reach = setup.rules[self.next_attack(&setup.rules)].strike.map_or(0.0, |strike| strike.reach.0);
            let is_near = target.body.at.position.distance(body.at.position) - target.radius <= reach * ENGAGE_SHARE;
            if !(is_near && setup.navmesh().is_clear(body.at, plan::of(target.body.at.position), 0.0)) {
                return Motion::RunTo(target.body.at.position);
            }
            self.hear(Command::Swing(target.body.at.position), body, &setup.rules);
        }
        self.order = Order::None;
        Motion::Stand
    }

    fn choose_cast(&mut self, action: Option<Cast>, rules: &Rules) -> Option<Cast> {
        let hero = rules.hero();
        if action.is_some_and(|cast| cast.dash_speed(rules).is_some()) {
            return None;
        }
        if let Some(dash) = self.dash.take_if(|_| self.dashes_spent < hero.dash_charges) {
            self.dashes_spent += 1;
            (self.order, self.swing, self.busy_ticks) = (Order::None, None, 0);
            return Some(Cast::new(hero.dash, dash.aim));
        }
        let swing = self.swing.take_if(|_| self.busy_ticks == 0)?;
        let attack = self.next_attack(rules);
        self.busy_ticks = rules[attack].ticks();
        self.combo = rules[attack].next.map(|next| (next, self.busy_ticks + hero.combo_window.0));
        Some(Cast::new(attack, swing.aim))
    }

    fn count_down(&mut self, rules: &Rules) {
        for press in [&mut self.swing, &mut self.dash] {
            *press = press.and_then(|press| Some(Buffered { ticks_left: press.ticks_left.checked_sub(1)?, ..press }));
        }
        self.busy_ticks = self.busy_ticks.saturating_sub(1);
        self.combo = self.combo.and_then(|(next, ticks)| Some((next, ticks.checked_sub(1)?)));
        if self.dashes_spent > 0 {
            self.recharge_ticks += 1;
            if self.recharge_ticks >= rules.hero().dash_recharge.0 {
                (self.dashes_spent, self.recharge_ticks) = (self.dashes_spent - 1, 0);
            }
        }
    }
}

type Heroes<'a> = (&'a mut HeroMind, &'a mut Intent, &'a Body, &'a Action, &'a Reaction, &'a Health);

#[derive(Component)]
pub struct HeroModule;

impl Module for HeroModule {
    fn module(world: &World) {
        ecs::saved_component::<HeroMind>(world);
        let (setup, heroes) = (Setup::of(world), world.new_query::<Heroes<'_>>());
        ecs::system(world, Phase::Decide, "obey the player", move |world| {
            obey_the_player(world, &setup.now(world), &heroes)
        });
    }
}

fn obey_the_player(world: &World, setup: &Setup, heroes: &Query<Heroes<'_>>) {
    let rules = &*setup.rules;
    world.get::<(&Commands, &Census, &Progress)>(|(commands, census, progress)| {
        heroes.each(|(mind, intent, body, action, reaction, health)| {
            *intent = Intent::default();
            if health.0 <= 0.0 || progress.outcome != Outcome::Playing {
                return;
            }
            commands.0.iter().for_each(|&command| mind.hear(command, body, rules));
            // A press made during hit-stop keeps its whole buffer.
            if reaction.frozen_ticks > 0 {
                return;
            }
            intent.motion = mind.pursue(body, census, setup);
            if reaction.staggered_ticks == 0 {
                intent.cast = mind.choose_cast(action.0, rules);
            }
            intent.cancel =
                intent.motion != Motion::Stand && action.0.is_some_and(|cast| cast.stage(rules) == Stage::Recovery);
            mind.count_down(rules);
        });
    });
}
