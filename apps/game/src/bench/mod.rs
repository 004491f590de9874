//! `game bench`: scenes that go through the same draw list and renderer as play.

mod fight;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use asset_load::Assets;
use clap::ValueEnum;
use determinism::TICK_SECONDS;
use fight::Fight;
use frame_bench::Submitted;
use glam::UVec2;
use renderer::Feature;
use rules::CreatureKind;

use crate::canvas::{self, Canvas};
use crate::graphics::Graphics;

const FRAMES_BETWEEN_READINGS: u32 = 20;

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
    shot: Option<PathBuf>,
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
}

enum Stage {
    Plain(Box<bench_scenes::Scene>),
    Fight(Box<Fight>),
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
            let textures = assets.textures_of(&model)?;
            bench_scenes::skinned(model.mesh, model.rig, textures)
        }
        Scene::Fight => return Ok(Stage::Fight(Box::new(Fight::new(assets)?))),
    })))
}

pub(crate) fn run(arguments: &Arguments, assets: &Assets) -> Result<()> {
    let (mut stage, mut settings) = (stage(arguments, assets)?, arguments.graphics.settings());
    if matches!(stage, Stage::Plain(_)) {
        settings.off.extend([Feature::Bloom, Feature::Ssao, Feature::Antialiasing]);
    }
    let (mut canvas, target) = Canvas::offscreen(arguments.size, assets, settings)?;
    let (gpu, mut frame, mut particles, mut buffer_bytes) = (canvas.gpu.clone(), 0_u32, 0, 0);
    canvas.renderer.executor().start_timing(&gpu);

    let name = arguments.scene.to_possible_value().map_or(String::new(), |value| value.get_name().to_owned());
    let mut report = frame_bench::measure(&gpu, &name, arguments.frames, || {
        frame += 1;
        // The graph is described for one frame only, since that takes time.
        canvas.renderer.executor().keep_reports(frame == arguments.frames);
        let seconds = frame as f32 * TICK_SECONDS;
        let (submission, mut in_view) = match &mut stage {
            Stage::Plain(scene) => (canvas.renderer.draw(scene.at(seconds), target.texture(), None)?, Vec::new()),
            Stage::Fight(fight) => (fight.frame(&mut canvas, target.texture())?, fight.in_view(arguments.size)),
        };
        if matches!(arguments.scene, Scene::Particles | Scene::Fight) {
            // A reading costs a submission of its own.
            if frame.is_multiple_of(FRAMES_BETWEEN_READINGS) {
                particles = canvas.renderer.particle_report().drawn as usize;
            }
            in_view.push(("particles", particles));
        }
        let buffers = canvas.renderer.executor().report().into_iter().flat_map(|graph| &graph.resources);
        buffer_bytes += buffers.filter(|resource| resource.texture.is_none()).map(|buffer| buffer.bytes).sum::<u64>();
        Ok(Submitted { submission, pass_times: canvas.renderer.executor().take_times(), in_view })
    })?;
    report.graph_buffers_mb = buffer_bytes as f64 / 1e6;
    if let Some(file) = &arguments.shot {
        canvas::save_png(&canvas.read(&target)?, file)?;
    }
    if arguments.json { command_line::print(serde_json::to_string(&report)?) } else { command_line::print(report) }
}
