//! Scripted players. A bot sees the [`View`](sim::View) and the map, and sends the commands that a player could.

mod danger;
mod random;
mod skilled;

use std::str::FromStr;

use determinism::{Rng, TICKS_PER_SECOND};
use glam::Vec3;
use sim::{Actor, Command, Outcome, Sim};

/// The naive bot turns on whatever comes this near.
const NAIVE_RANGE_M: f32 = 5.0;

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
}

impl Bot {
    pub fn new(style: Style, seed: u64) -> Self {
        Self { style, rng: Rng::new(seed, "bot"), held: None, skilled: Default::default() }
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
            (_, Style::Skilled) => self.skilled.play(sim, commands),
            (_, Style::Naive) => commands.push(attack_or_advance(sim, NAIVE_RANGE_M)),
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

fn exit(sim: &Sim) -> Vec3 {
    sim.setup().locate(sim.setup().level.exit.at).position
}

/// Whom to fight if none is near: a boss that is awake, or those who keep the exit shut once it is there.
fn obstacle(sim: &Sim, range_m: f32) -> Option<&Actor> {
    let (view, exit) = (sim.view(), exit(sim));
    let is_shut_out = view.progress.guards_left > 0 && view.hero().position.distance(exit) < range_m;
    let is_boss = |enemy: &Actor| enemy.mood.is_alert && sim.setup().rules.boss(enemy.kind).is_some();
    nearest(exit, view.enemies().iter().filter(|enemy| is_foe(sim, enemy) && (is_shut_out || is_boss(enemy))))
}

/// Attacks the nearest alert enemy in range, or else makes for the exit and clears it of guards.
fn attack_or_advance(sim: &Sim, range_m: f32) -> Command {
    let hero = sim.view().hero().position;
    let threats = sim
        .view()
        .enemies()
        .iter()
        .filter(|enemy| is_foe(sim, enemy) && enemy.mood.is_alert && enemy.position.distance(hero) < range_m);
    let target = nearest(hero, threats).or_else(|| obstacle(sim, range_m));
    target.map_or(Command::MoveTo(exit(sim)), |target| Command::Attack(target.id))
}
