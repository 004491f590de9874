//! Plays Ashrime without a window or a GPU.

mod horde;

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Result;
use asset_load::Assets;
use bot::{Bot, Style};
use clap::{Parser, Subcommand};
use determinism::TICKS_PER_SECOND;
use run::{Playback, Run};
use serde_json::json;
use sim::{Outcome, Sim};

const THREE_HOURS: u64 = 3 * 3600 * TICKS_PER_SECOND as u64;

/// Plays Ashrime without a window or a GPU.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    task: Task,
    /// Print one JSON object
    #[arg(long, global = true)]
    json: bool,
    /// Worker threads [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Use this assets folder
    #[arg(long, global = true, value_name = "DIR")]
    assets: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Task {
    /// Let a bot play a level
    Run {
        /// A campaign number, a name or a file
        #[arg(long)]
        level: String,
        #[arg(long, default_value_t = 1, value_name = "N")]
        seed: u64,
        /// skilled, naive or random
        #[arg(long, default_value = "skilled")]
        bot: Style,
        /// Stop after this many ticks of 1/60 s
        #[arg(long, default_value_t = THREE_HOURS, value_name = "N")]
        ticks: u64,
        /// Write a replay
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
        /// List what happens, tick by tick, on standard error
        #[arg(long)]
        events: bool,
    },
    /// Play a replay to its end
    Replay { file: PathBuf },
    /// Name the levels, enemies, bosses and skills
    List,
    /// Time the simulation
    Bench {
        #[command(subcommand)]
        scene: Scene,
    },
}

#[derive(Subcommand)]
enum Scene {
    /// 600 ticks of alerted swarmlings, skeletons and imps on a field of pillars, with nobody dying
    Horde {
        #[arg(long, default_value_t = 2000, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=20_000))]
        count: u16,
    },
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    command_line::run(|| {
        profiler::start_workers(arguments.threads.and_then(|count| NonZeroUsize::new(count.into())))?;
        let assets = Assets::find(arguments.assets.as_deref())?;
        match arguments.task {
            Task::Run { level, seed, bot, ticks, record, events } => {
                let level = assets.level(&level)?;
                let mut run = Run::new(level.name(), run::setup(&assets, &level, seed));
                let (mut bot, mut commands, started) = (Bot::new(bot, seed), Vec::new(), Instant::now());
                while run.sim().view().tick < ticks && bot.play(run.sim(), &mut commands) {
                    run.step(&commands);
                    for event in run.sim().events().iter().filter(|_| events) {
                        drop(writeln!(std::io::stderr(), "{} {event:?}", run.sim().view().tick));
                    }
                }
                let seconds = started.elapsed().as_secs_f64();
                record.map_or(Ok(()), |file| run.save_replay(&file))?;
                report(run.sim(), seconds, arguments.json)
            }
            Task::Replay { file } => {
                let (mut playback, _, mut run) = Playback::open(&file, &assets)?;
                let started = Instant::now();
                while playback.step(&mut run) {}
                report(run.sim(), started.elapsed().as_secs_f64(), arguments.json)
            }
            Task::Bench { scene: Scene::Horde { count } } => horde::bench(&assets, count, arguments.json),
            Task::List => list(&assets, arguments.json),
        }
    })
}

/// The JSON holds no timing, so that a run and its replay print the same line.
fn report(sim: &Sim, seconds: f64, as_json: bool) -> Result<()> {
    let (view, hash) = (sim.view(), sim.hash().to_string());
    let (ticks, kills, retries, health) = (view.tick, view.progress.kills, view.retries, view.hero().health);
    let outcome = match view.progress.outcome {
        Outcome::Won => "won",
        Outcome::Died => "died",
        Outcome::Playing => "timeout",
    };
    if as_json {
        return command_line::print(
            json!({ "outcome": outcome, "ticks": ticks, "kills": kills, "hash": hash, "retries": retries, "health": health }),
        );
    }
    let played = ticks as f64 / f64::from(TICKS_PER_SECOND);
    command_line::print(format_args!(
        "{outcome} after {played:.1} s ({ticks} ticks): {kills} kills, {health} health, {retries} retries\n\
         state hash {hash}; simulated at {:.0} times real time",
        played / seconds.max(1e-9)
    ))
}

fn list(assets: &Assets, as_json: bool) -> Result<()> {
    let rules = assets.rules();
    let foes = |are_bosses: bool| {
        rules
            .foes()
            .filter(|&(kind, _)| rules.boss(kind).is_some() == are_bosses)
            .map(|(_, name)| name)
            .collect::<Vec<_>>()
    };
    let (levels, enemies, bosses, hero) = (assets.level_names(), foes(false), foes(true), rules.hero());
    let skills: Vec<_> = [&hero.attack, &hero.dash]
        .into_iter()
        .chain(&hero.skills)
        .map(|skill| rules.ability_name(skill.kind()))
        .collect();
    if as_json {
        return command_line::print(
            json!({ "levels": levels, "enemies": enemies, "bosses": bosses, "skills": skills }),
        );
    }
    let [enemies, bosses, skills] = [enemies, bosses, skills].map(|names| names.join(", "));
    command_line::print(format_args!(
        "levels: {}\nenemies: {enemies}\nbosses: {bosses}\nskills: {skills}",
        levels.join(", ")
    ))
}
