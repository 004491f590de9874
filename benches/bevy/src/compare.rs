//! Both engines in turn, each run in a process of its own and under a time limit.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use frame_bench::Report;
use wait_timeout::ChildExt;

use crate::{Run, Scene};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Arguments {
    /// [default: all four]
    scenes: Vec<Scene>,
    #[command(flatten)]
    run: Run,
    /// Takes a picture and a report from each run
    #[arg(long, default_value = "target/beside-bevy", value_name = "DIR")]
    out: PathBuf,
    /// A built game [default: build one for release]
    #[arg(long, value_name = "FILE")]
    game: Option<PathBuf>,
    /// A run that takes longer is stopped
    #[arg(long, default_value_t = 300, value_name = "SECONDS")]
    limit: u64,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    let scenes = if arguments.scenes.is_empty() { Scene::value_variants() } else { &arguments.scenes };
    ensure!(arguments.run.model.is_some() || !scenes.contains(&Scene::Skinned), "the scene `skinned` needs --model");
    let (game, bevy) = (arguments.game.clone().map_or_else(build_game, Ok)?, env::current_exe()?);
    fs::create_dir_all(&arguments.out).with_context(|| format!("{}: cannot be made", arguments.out.display()))?;
    println!("| Scene | Bevy culls on | Frame: Bevy | Ours | Ratio | Processor: Bevy | Ours | Ratio |");
    println!("{}|", "|---".repeat(8));
    let mut adapter = String::new();
    for &scene in scenes {
        let ours = bench(arguments, scene, (&game, "ours", &["--json"]))?;
        // Which way is faster depends on the machine. Particles have only one.
        let ways: [(_, _, &[&str]); 2] = [("CPU", "bevy", &[]), ("GPU", "bevy-on-gpu", &["--on-gpu"])];
        for (way, label, flags) in ways.into_iter().take(if scene == Scene::Particles { 1 } else { 2 }) {
            let theirs = bench(arguments, scene, (&bevy, label, flags))?;
            ensure!(
                ours.adapter == theirs.adapter,
                "the game drew on {}, and Bevy on {}",
                ours.adapter,
                theirs.adapter
            );
            let pairs = [(theirs.mean_ms, ours.mean_ms), (theirs.all_threads_ms, ours.all_threads_ms)];
            let cells = pairs.map(|(theirs, ours)| format!("{theirs:.2} | {ours:.2} | {:.1}x", theirs / ours));
            println!("| `{}` | {way} | {} |", scene.name(), cells.join(" | "));
        }
        adapter = ours.adapter;
    }
    let Run { frames, size: (width, height), .. } = arguments.run;
    println!("\nMilliseconds, over {frames} frames of {width}x{height} on {adapter}.");
    println!("Processor time is summed over all threads.");
    println!("The pictures are in {}.", arguments.out.display());
    Ok(())
}

fn build_game() -> Result<PathBuf> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["build", "--release", "--package", "game", "--message-format", "json-render-diagnostics"]);
    let built =
        cargo.current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).stderr(Stdio::inherit()).output()?;
    let messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter::<serde_json::Value>();
    let program = messages.flatten().find_map(|message| Some(PathBuf::from(message["executable"].as_str()?)));
    program.filter(|_| built.status.success()).context("the game could not be built")
}

fn bench(arguments: &Arguments, scene: Scene, (program, label, flags): (&Path, &str, &[&str])) -> Result<Report> {
    let (Run { model, frames, size: (width, height) }, name) = (&arguments.run, format!("{}-{label}", scene.name()));
    let [picture, report] = ["png", "json"].map(|ending| arguments.out.join(&name).with_extension(ending));
    let mut command = Command::new(program);
    command.args(["bench", &scene.name(), "--frames", &frames.to_string(), "--size", &format!("{width}x{height}")]);
    if let Some(model) = model.as_ref().filter(|_| scene == Scene::Skinned) {
        command.arg("--model").arg(model);
    }
    let file = fs::File::create(&report).with_context(|| format!("{}: cannot be written", report.display()))?;
    command.args(flags).arg("--shot").arg(picture).stdout(file);
    let mut child = command.spawn().with_context(|| format!("{}: cannot be started", program.display()))?;
    let Some(status) = child.wait_timeout(Duration::from_secs(arguments.limit))? else {
        child.kill()?;
        bail!("{name} was stopped after {} s; give it fewer --frames or a longer --limit", arguments.limit);
    };
    ensure!(status.success(), "{name} failed: {status}");
    serde_json::from_slice(&fs::read(&report)?).with_context(|| format!("{}: is not a report", report.display()))
}
