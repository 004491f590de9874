//! `headless run`.

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use asset_load::Assets;
use bot::{Bot, Style};
use campaign::{Campaign, Stage};
use determinism::{Hash, TICKS_PER_SECOND};
use rules::Difficulty;
use run::{Run, Saves};
use serde_json::json;
use sim::{Outcome, Sim};

const THREE_HOURS: u64 = 3 * 3600 * TICKS_PER_SECOND as u64;

#[derive(clap::Args)]
#[group(skip)]
#[command(group = clap::ArgGroup::new("what").required(true))]
pub(crate) struct Arguments {
    /// A campaign number, a name or a file. The hero has the gear that is typical of it
    #[arg(long, group = "what")]
    level: Option<String>,
    /// Every level in turn, with the shops between
    #[arg(long, group = "what")]
    campaign: bool,
    /// The Ossuary
    #[arg(long, group = "what")]
    dungeon: bool,
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// skilled, naive or random
    #[arg(long, default_value = "skilled")]
    bot: Style,
    /// easy, normal or hard
    #[arg(long, default_value = "normal")]
    difficulty: Difficulty,
    /// Stop after this many ticks of 1/60 s
    #[arg(long, default_value_t = THREE_HOURS, value_name = "N")]
    ticks: u64,
    /// Write a replay of the last level played
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write the game's save at each level's end
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "dungeon"])]
    save: Option<PathBuf>,
    /// Go on from a save
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "dungeon"])]
    load: Option<PathBuf>,
    /// List what happens, tick by tick, on standard error
    #[arg(long)]
    events: bool,
}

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
        let (view, progress) = (sim.view(), sim.view().progress);
        let damage = (progress.damage_taken / sim.setup().full_health(view.hero().kind) * 100.0).round() / 100.0;
        let (title, health) = (sim.setup().level.title.clone(), view.hero().health);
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

impl Arguments {
    fn play(&self, mut run: Run, bot: &mut Bot, ticks: u64) -> Result<Run> {
        let mut commands = Vec::new();
        while run.sim().view().tick < ticks && bot.play(run.sim(), &mut commands) {
            run.step(&commands);
            for event in run.sim().events().iter().filter(|_| self.events) {
                drop(writeln!(std::io::stderr(), "{} {event:?}", run.sim().view().tick));
            }
        }
        self.record.as_ref().map_or(Ok(()), |file| run.save_replay(file))?;
        Ok(run)
    }

    fn play_campaign(&self, assets: &Assets) -> Result<Vec<Played>> {
        let (rules, mut played) = (assets.rules(), Vec::<Played>::new());
        let mut campaign = self
            .load
            .as_ref()
            .map_or_else(|| Ok(Campaign::new(self.seed, self.difficulty, None)), |file| run::read_save(file))?;
        ensure!(
            *campaign.stage() != Stage::Finished,
            "{}: that campaign is finished",
            self.load.clone().unwrap_or_default().display()
        );
        while *campaign.stage() != Stage::Finished && played.last().is_none_or(|last| last.outcome == Outcome::Won) {
            let (mut bot, level) = (Bot::new(self.bot, self.seed), assets.level(&campaign.level(&rules).to_string())?);
            bot.shop(&mut campaign, &rules);
            let ((seed, outset), ticks_left) =
                (campaign.enter(), self.ticks.saturating_sub(played.iter().map(|level| level.ticks).sum()));
            let run =
                self.play(Run::new(level.name(), run::setup_from(assets, &level, seed, outset)), &mut bot, ticks_left)?;
            played.push(Played::of(run.sim()));
            if run.sim().view().progress.outcome == Outcome::Won {
                campaign.win(run.sim());
                self.save.clone().map_or(Ok(()), |file| Saves::at(file).save(&campaign))?;
            }
        }
        Ok(played)
    }
}

pub(crate) fn run(arguments: &Arguments, assets: &Assets, as_json: bool) -> Result<()> {
    if arguments.campaign {
        let started = Instant::now();
        return report(&arguments.play_campaign(assets)?, started, as_json);
    }
    let level = assets
        .level(&asset_load::seeded_name(arguments.level.as_deref().unwrap_or(asset_load::OSSUARY), arguments.seed))?;
    let setup = run::setup_from(assets, &level, arguments.seed, run::typical(assets, &level, arguments.difficulty));
    let (run, started) = (Run::new(level.name(), setup), Instant::now());
    let run = arguments.play(run, &mut Bot::new(arguments.bot, arguments.seed), arguments.ticks)?;
    report(&[Played::of(run.sim())], started, as_json)
}

/// The JSON holds no timing, so that a run and its replay print the same line.
pub(crate) fn report(played: &[Played], started: Instant, as_json: bool) -> Result<()> {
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
