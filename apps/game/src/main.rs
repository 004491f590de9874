//! Ashrime: the window, and the commands that draw without one.

mod bench;
mod canvas;
mod play;
mod preview;
mod shot;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Ashrime: an axe-maiden follows the fire down. Without a command, opens the game.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    task: Option<Task>,
    #[command(flatten)]
    play: play::Arguments,
    /// Use this assets folder
    #[arg(long, global = true, value_name = "DIR")]
    assets: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Task {
    /// Draw one frame to a PNG, without a window
    Shot(shot::Arguments),
    /// Draw a contact sheet of a model
    Preview(preview::Arguments),
    /// Time a scene, without a window
    Bench(bench::Arguments),
}

fn main() -> ExitCode {
    let Arguments { task, play, assets } = Arguments::parse();
    command_line::run(|| {
        profiler::start_workers(None)?;
        let assets = asset_load::Assets::find(assets.as_deref())?;
        match task {
            None => play::run(play, &assets),
            Some(Task::Shot(arguments)) => shot::run(&arguments, &assets),
            Some(Task::Preview(arguments)) => preview::run(&arguments, &assets),
            Some(Task::Bench(arguments)) => bench::run(&arguments, &assets),
        }
    })
}
