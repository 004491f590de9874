//! Plays Ashrime without a window or a GPU.

mod describe;
mod event_log;
mod horde;
mod play;
mod report;
mod soak;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Result;
use asset_load::Assets;
use clap::{Parser, Subcommand};
use run::Playback;
use serde_json::json;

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
    /// Lay this folder of loose files over the game's own assets
    #[arg(long, global = true, value_name = "DIR")]
    assets: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Task {
    /// Let a bot play a level, the campaign or the Ossuary
    Run(play::Arguments),
    /// Play a replay to its end
    Replay { file: PathBuf },
    /// Let the bots play for hours over many seeds, and fail if a run sticks, anyone leaves the ground or memory grows
    Soak(soak::Arguments),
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
    command_line::report_crashes(asset_load::data_folder());
    command_line::run(|| {
        profiler::start_workers(arguments.threads.and_then(|count| NonZeroUsize::new(count.into())))?;
        let assets = Assets::find(arguments.assets.as_deref())?;
        match arguments.task {
            Task::Run(run) => play::run(&run, &assets, arguments.json),
            Task::Replay { file } => {
                let (mut playback, _, mut run) = Playback::open(&file, &assets)?;
                let started = Instant::now();
                while playback.step(&mut run) {}
                report::print(&[report::Played::of(run.sim())], started, arguments.json)
            }
            Task::Bench { scene: Scene::Horde { count } } => horde::bench(&assets, count, arguments.json),
            Task::Soak(soak) => soak::run(&soak, &assets, arguments.json),
            Task::List => {
                if arguments.threads.is_some() {
                    log::warn!("`--threads` has no effect on `list`, which plays nothing");
                }
                list(&assets, arguments.json)
            }
        }
    })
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
