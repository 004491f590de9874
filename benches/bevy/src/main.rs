//! Builds the four shared scenes in Bevy, and measures them beside the game's for docs/performance.md.

mod compare;
mod engine;
mod scenes;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use engine::Bevy;

#[derive(Parser)]
enum Task {
    /// Run each scene in both engines, save their pictures, and print the table
    Compare(compare::Arguments),
    /// Run one scene in Bevy, and print a report as `game bench --json` does
    Bench {
        scene: Scene,
        #[command(flatten)]
        run: Run,
        /// Cull meshes, or in `lights` assign the lights to clusters, on the GPU alone
        #[arg(long)]
        on_gpu: bool,
        /// Save the last frame
        #[arg(long, value_name = "FILE.png")]
        shot: Option<PathBuf>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Scene {
    Lights,
    Props,
    Skinned,
    Particles,
}

impl Scene {
    fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// What both engines are told.
#[derive(clap::Args)]
struct Run {
    /// The glTF file that `skinned` copies
    #[arg(long, value_name = "Fox.glb")]
    model: Option<PathBuf>,
    #[arg(long, default_value_t = 600, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    frames: u32,
    #[arg(long, default_value = "1920x1080", value_name = "WxH", value_parser = parse_size)]
    size: (u32, u32),
}

fn parse_size(text: &str) -> Result<(u32, u32), &'static str> {
    let side = |part: &str| part.parse().ok().filter(|&side| side > 0);
    text.split_once('x').and_then(|(width, height)| side(width).zip(side(height))).ok_or("write a size like 640x360")
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Compare(arguments) => compare::run(&arguments),
        Task::Bench { scene, run, on_gpu, shot } => {
            anyhow::ensure!(
                run.model.is_none() || scene == Scene::Skinned,
                "`--model` is only for the scene `skinned`"
            );
            let mut bevy = Bevy::new(run.size.into());
            scenes::stage(&mut bevy, scene, run.model.as_deref(), on_gpu)?;
            let mut report = frame_bench::measure(&mut bevy, run.frames)?;
            (report.scene, report.adapter) = (scene.name(), bevy.adapter());
            shot.map_or(Ok(()), |file| bevy.save_picture(&file))?;
            println!("{}", serde_json::to_string(&report)?);
            Ok(())
        }
    }
}
