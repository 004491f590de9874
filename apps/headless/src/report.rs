//! How a run or a replay went, as a table or as JSON.

use std::time::Instant;

use anyhow::Result;
use determinism::{Hash, TICKS_PER_SECOND};
use serde_json::json;
use sim::{Outcome, Sim};

/// How one level went.
pub(crate) struct Played {
    title: String,
    outcome: Outcome,
    ticks: u64,
    kills: u32,
    deaths: u32,
    /// In her last life and those that its checkpoint came from, as a share of her full health.
    damage: f32,
    health: f32,
    hash: Hash,
}

impl Played {
    pub(crate) fn of(sim: &Sim) -> Self {
        let view = sim.view();
        let progress = view.progress;
        let damage = (progress.damage_taken / sim.setup().full_health(view.hero().kind) * 100.0).round() / 100.0;
        let title = sim.setup().level.title.clone();
        let health = view.hero().health;
        Self {
            title,
            outcome: progress.outcome,
            ticks: view.tick,
            kills: progress.kills,
            deaths: view.retries,
            damage,
            health,
            hash: sim.hash(),
        }
    }
}

/// The JSON holds no timing, so that a run and its replay print the same line.
pub(crate) fn print(played: &[Played], started: Instant, as_json: bool) -> Result<()> {
    let Some(last) = played.last() else { return Ok(()) };
    let (ticks, kills, retries) =
        played.iter().fold((0, 0, 0), |sum, it| (sum.0 + it.ticks, sum.1 + it.kills, sum.2 + it.deaths));
    let (hash, health, seconds) =
        (last.hash.to_string(), last.health, |ticks: u64| ticks as f64 / f64::from(TICKS_PER_SECOND));
    let outcome = match last.outcome {
        Outcome::Won => "won",
        Outcome::Died => "died",
        Outcome::Playing => "timeout",
    };
    if as_json {
        let level = |it: &Played| json!({ "title": it.title, "ticks": it.ticks, "kills": it.kills, "deaths": it.deaths, "damage": f64::from((it.damage * 100.0).round()) / 100.0 });
        let levels: Vec<_> = played.iter().map(level).collect();
        return command_line::print(
            json!({ "outcome": outcome, "ticks": ticks, "kills": kills, "hash": hash, "retries": retries, "health": health, "levels": levels }),
        );
    }
    command_line::print(format_args!("{:<26}{:>8}{:>7}{:>8}{:>8}", "level", "seconds", "kills", "damage", "deaths"))?;
    for it in played {
        command_line::print(format_args!(
            "{:<26}{:>8.0}{:>7}{:>7.0}%{:>8}",
            it.title,
            seconds(it.ticks),
            it.kills,
            it.damage * 100.0,
            it.deaths
        ))?;
    }
    command_line::print(format_args!(
        "{outcome} after {:.1} s ({ticks} ticks): {kills} kills, {health:.0} health, {retries} retries\n\
         state hash {hash}; simulated at {:.0} times real time",
        seconds(ticks),
        seconds(ticks) / started.elapsed().as_secs_f64().max(1e-9)
    ))
}
