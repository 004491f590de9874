//! Scripted players. A bot sees the [`View`](sim::View) and the map, and sends the commands that a player could.

mod danger;
mod random;
mod skilled;

use std::str::FromStr;

use determinism::{Rng, TICKS_PER_SECOND};
use glam::Vec3;
use sim::{Actor, Command, Event, Goal, Outcome, Sim};

/// The naive bot turns on whatever comes this near.
const NAIVE_RANGE_M: f32 = 5.0;
const TICKS_BETWEEN_BEARINGS: u64 = 20;
/// It goes this much out of its way for an enemy.
const DETOUR_M: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Reads telegraphs and dodges them, and retries up to three times.
    Skilled,
    /// Follows the objective and holds attack on whatever is near, with one life.
    Naive,
    /// Presses anything, and always retries.
    Random,
}

impl FromStr for Style {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "skilled" => Ok(Self::Skilled),
            "naive" => Ok(Self::Naive),
            "random" => Ok(Self::Random),
            _ => Err("the bots are skilled, naive and random"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Bot {
    style: Style,
    rng: Rng,
    /// What the random bot is holding down.
    held: Option<Command>,
    skilled: skilled::Memory,
    bearing: Bearing,
}

impl Bot {
    pub fn new(style: Style, seed: u64) -> Self {
        Self { style, rng: Rng::new(seed, "bot"), held: None, skilled: Default::default(), bearing: Bearing::default() }
    }

    /// Spends its souls. Only the skilled and the random bot do.
    pub fn shop(&mut self, campaign: &mut campaign::Campaign, rules: &rules::Rules) {
        for _ in (0..2).filter(|_| self.style != Style::Naive) {
            for offer in 0..usize::from(rules.descent().offers.0) {
                campaign.buy(offer, rules);
            }
            campaign.reroll(rules);
        }
    }

    /// Fills `commands` for the next tick. Returns false once it has won, or is dead and has no retry left.
    pub fn play(&mut self, sim: &Sim, commands: &mut Vec<Command>) -> bool {
        commands.clear();
        let retries = match self.style {
            Style::Skilled => 3,
            Style::Naive => 0,
            Style::Random => u32::MAX,
        };
        let is_waiting =
            sim.view().tick * 1000 < u64::from(sim.setup().level.start.wait_ms) * u64::from(TICKS_PER_SECOND);
        match (sim.view().progress.outcome, self.style) {
            (Outcome::Died, _) if sim.view().retries < retries => commands.push(Command::Retry),
            (Outcome::Died | Outcome::Won, _) => return false,
            (_, Style::Skilled | Style::Naive) if is_waiting => {}
            (_, Style::Skilled) => self.skilled.play(sim, &self.bearing.take(sim, true), commands),
            (_, Style::Naive) => commands.push(attack_or_advance(sim, &self.bearing.take(sim, false))),
            (_, Style::Random) => random::press(sim, &mut self.rng, &mut self.held, commands),
        }
        true
    }
}

fn nearest<'a>(to: Vec3, actors: impl Iterator<Item = &'a Actor>) -> Option<&'a Actor> {
    actors.min_by(|a, b| a.position.distance_squared(to).total_cmp(&b.position.distance_squared(to)))
}

fn is_foe(sim: &Sim, enemy: &Actor) -> bool {
    !sim.setup().rules[enemy.kind].harmless
}

/// Where it is making for. It looks again now and then, and whenever anything in the level has moved on.
#[derive(Clone, Debug, Default)]
struct Bearing(Option<Goal>);

impl Bearing {
    fn take(&mut self, sim: &Sim, boons: bool) -> Goal {
        let has_moved_on = sim.events().iter().any(|event| {
            matches!(
                event,
                Event::Used { .. }
                    | Event::Triggered { .. }
                    | Event::DoorMoved { .. }
                    | Event::Undone { .. }
                    | Event::Restarted
            )
        });
        let is_fresh = |goal: &Goal| {
            !has_moved_on
                && !sim.view().tick.is_multiple_of(TICKS_BETWEEN_BEARINGS)
                && goal.enemy.is_none_or(|id| sim.view().actor(id).is_some())
        };
        *self.0.insert(self.0.filter(is_fresh).unwrap_or_else(|| sim.next_goal(boons)))
    }
}

/// Whether she can get at an enemy without a long way round.
fn is_within_reach(sim: &Sim, enemy: &Actor) -> bool {
    let (setup, hero) = (sim.setup(), sim.view().hero().position);
    let is_straight = setup
        .navmesh()
        .nearest(hero, 1.0)
        .is_some_and(|at| setup.navmesh().is_clear(at, geometry::plan::of(enemy.position), 0.0));
    let reach_m = setup.rules[enemy.kind].radius.0 + 1.2;
    is_straight
        || sim
            .distance_afoot(enemy.position, reach_m)
            .is_some_and(|metres| metres < hero.distance(enemy.position) + DETOUR_M)
}

/// The enemy that it must kill, once that is near.
fn quarry<'a>(sim: &'a Sim, goal: &Goal, range_m: f32) -> Option<&'a Actor> {
    sim.view().actor(goal.enemy?).filter(|enemy| enemy.position.distance(sim.view().hero().position) < range_m)
}

/// Attacks the nearest alert enemy in range, or else makes for its goal.
fn attack_or_advance(sim: &Sim, goal: &Goal) -> Command {
    let hero = sim.view().hero().position;
    let is_threat =
        |enemy: &&Actor| is_foe(sim, enemy) && enemy.mood.is_alert && enemy.position.distance(hero) < NAIVE_RANGE_M;
    let target =
        nearest(hero, sim.view().enemies().iter().filter(is_threat)).filter(|enemy| is_within_reach(sim, enemy));
    target
        .or_else(|| quarry(sim, goal, NAIVE_RANGE_M))
        .map_or(Command::MoveTo(goal.at), |target| Command::Attack(target.id))
}
