//! `game bench`: scenes that go through the same draw list and renderer as play.

mod fight;
mod stepper;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use asset_load::Assets;
use clap::ValueEnum;
use fight::{Crowd, Fight};
use glam::UVec2;
use renderer::Feature;
use rules::CreatureKind;
use stepper::{Stage, Stepper};

use crate::canvas::{self, Canvas};
use crate::graphics::Graphics;

/// Timestamps cost the processor time, so the passes are timed over this many frames that follow the measured ones.
const FRAMES_WITH_TIMESTAMPS: u32 = 120;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Arguments {
    scene: Scene,
    #[arg(long, default_value_t = 600, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    frames: u32,
    #[arg(long, default_value = "1920x1080", value_name = "WxH", value_parser = command_line::parse_size)]
    size: UVec2,
    /// The glTF or OBJ file that `skinned` copies [default: the hero]
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// Save the last frame
    #[arg(long, value_name = "FILE.png")]
    pub(crate) shot: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    graphics: Graphics,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Scene {
    /// 10,000 moving point lights
    Lights,
    /// 1,000 animated copies of a model
    Skinned,
    /// 250,000 still cubes
    Props,
    /// A million sorted particles
    Particles,
    /// The skilled bot against a crowd in level 1, with every pass and the HUD
    Fight,
    /// The same from farther off, against a thousand
    Horde,
}

fn stage(arguments: &Arguments, assets: &Assets) -> Result<Stage> {
    ensure!(arguments.model.is_none() || arguments.scene == Scene::Skinned, "only the scene `skinned` takes a model");
    Ok(Stage::Plain(Box::new(match arguments.scene {
        Scene::Lights => bench_scenes::lights(),
        Scene::Particles => bench_scenes::particles(),
        Scene::Props => bench_scenes::props(),
        Scene::Skinned => {
            let hero = || assets.model(&assets.rules()[CreatureKind::HERO].model);
            let model = arguments.model.as_ref().map_or_else(hero, |file| assets.model_from_file(file))?;
            if model.rig.clip_names().next().is_none() {
                log::warn!("the model has no clips, so its copies are timed standing still");
            }
            let textures = assets.textures_of(&model)?;
            bench_scenes::skinned(model.mesh, model.rig, textures)
        }
        Scene::Fight => return Ok(Stage::Fight(Box::new(Fight::new(assets, Crowd::FIGHT)?))),
        Scene::Horde => return Ok(Stage::Fight(Box::new(Fight::new(assets, Crowd::HORDE)?))),
    })))
}

pub(crate) fn run(arguments: &Arguments, assets: &Assets) -> Result<()> {
    let (stage, mut settings) = (stage(arguments, assets)?, arguments.graphics.settings());
    if matches!(stage, Stage::Plain(_)) {
        settings.off.extend([Feature::Bloom, Feature::Ssao, Feature::Antialiasing]);
    }
    let (canvas, target) = Canvas::offscreen(arguments.size, assets, settings)?;
    let mut stepper = Stepper::new(stage, canvas, target);
    let mut report = frame_bench::measure(&mut stepper, arguments.frames)?;
    report.scene = arguments.scene.to_possible_value().map_or(String::new(), |value| value.get_name().to_owned());
    (report.adapter, report.in_view) = (stepper.canvas.gpu.name(), stepper.mean_in_view());
    let memory = [("resident", profiler::peak_resident_mb()), ("gpu", stepper.canvas.gpu.reserved_mb())];
    report.memory_mb = memory.into_iter().filter_map(|(name, size)| Some((name.to_owned(), size?))).collect();
    if let Some(file) = &arguments.shot {
        canvas::save_png(&stepper.canvas.read(&stepper.target)?, file)?;
    }
    report.gpu_ms = stepper.time_passes(arguments.frames.min(FRAMES_WITH_TIMESTAMPS))?;
    if arguments.json { command_line::print(serde_json::to_string(&report)?) } else { command_line::print(report) }
}
