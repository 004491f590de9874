//! Ashrime: the window, and the commands that draw without one.

// So that no console opens when it is double-clicked.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod bench;
mod canvas;
mod graphics;
mod launch;
mod loading;
mod memory;
mod pad_keys;
mod play;
mod preview;
mod shot;
mod soak;
mod sound;
mod window;
mod window_graphics;
mod window_settings;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

/// Ashrime: an axe-maiden follows the fire down. Without a command, opens the game.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
    #[command(flatten)]
    play: launch::Arguments,
    /// Lay this folder of loose files over the game's own assets
    #[arg(long, global = true, value_name = "DIR")]
    assets: Option<PathBuf>,
    /// Profile, and on exit write the latest and the slowest frames for puffin_viewer
    #[arg(long, global = true, value_name = "FILE.puffin")]
    capture: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Task {
    /// Draw one frame to a PNG, without a window
    Shot(shot::Arguments),
    /// Draw a contact sheet of a model
    Preview(preview::Arguments),
    /// Time a scene, without a window
    Bench(bench::Arguments),
    /// Change level again and again without a window, and fail if memory or GPU objects pile up
    Soak(soak::Arguments),
}

impl Task {
    /// Returns the picture that it writes.
    fn picture(&self) -> Option<&PathBuf> {
        match self {
            Self::Shot(arguments) => Some(&arguments.out),
            Self::Preview(arguments) => Some(&arguments.out),
            Self::Bench(arguments) => arguments.shot.as_ref(),
            Self::Soak(_) => None,
        }
    }
}

/// Exits on wrong usage, which includes an option of the window's before a command: it would be ignored.
fn parse_arguments() -> Arguments {
    let mut command = Arguments::command();
    let matches = command.get_matches_mut();
    let is_stray = |id: &&clap::Id| {
        !["assets", "capture"].contains(&id.as_str())
            && matches.value_source(id.as_str()) == Some(ValueSource::CommandLine)
    };
    let stray = command
        .get_arguments()
        .map(clap::Arg::get_id)
        .filter(|id| matches.ids().any(|given| given == *id))
        .find(is_stray)
        .cloned();
    if let Some((task, option)) = matches.subcommand_name().zip(stray) {
        let option = option.as_str().replace('_', "-");
        command.error(ErrorKind::ArgumentConflict, format!("`--{option}` cannot stand before `{task}`")).exit();
    }
    Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

fn main() -> ExitCode {
    command_line::attach_console();
    let Arguments { task, play, assets, capture } = parse_arguments();
    command_line::report_crashes(play.data_folder());
    command_line::run(|| {
        let picture = task.as_ref().and_then(Task::picture).cloned();
        command_line::check_distinct([("--capture", &capture), ("--record", &play.record), ("--out", &picture)])?;
        if let Some(picture) = &picture {
            store::OutputKind::PNG.check(picture)?;
        }
        let capture = capture.map(shell::Capture::start).transpose()?;
        asset_load::fall_back_on(include!(concat!(env!("OUT_DIR"), "/built_in.rs")));
        profiler::start_workers(None)?;
        let assets = asset_load::Assets::find(assets.as_deref())?;
        assets.progress().listen(|report| command_line::show_progress(report.share, report.cooking.as_deref()));
        let outcome = match task {
            None => launch::run(play, assets),
            Some(Task::Shot(arguments)) => shot::run(&arguments, &assets),
            Some(Task::Preview(arguments)) => preview::run(&arguments, &assets),
            Some(Task::Bench(arguments)) => bench::run(&arguments, &assets),
            Some(Task::Soak(arguments)) => soak::run(&arguments, &assets),
        };
        outcome.and(capture.map_or(Ok(()), shell::Capture::save))
    })
}
