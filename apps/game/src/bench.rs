//! `game bench`: scenes that go through the same simulation, extraction and renderer as play.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use asset_load::{Assets, Visuals};
use bot::{Bot, Style};
use determinism::TICK_SECONDS;
use frame_bench::Submitted;
use geometry::{Frustum, plan};
use glam::{Affine3A, UVec2, Vec3};
use level::Pack;
use presentation::Presentation;
use sim::{Setup, Sim};

use crate::canvas::{self, Canvas};

/// Enough that sixty still stand when the usual 720 frames are over.
const FIGHT_ENEMIES: u16 = 90;
const FIGHT_RADIUS_M: f32 = 7.0;
const FIGHT_BRAZIERS: u16 = 36;
const GOLDEN_ANGLE: f32 = 2.399_963;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Arguments {
    scene: Scene,
    #[arg(long, default_value_t = 600, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    frames: u32,
    #[arg(long, default_value = "1920x1080", value_name = "WxH", value_parser = command_line::parse_size)]
    size: UVec2,
    /// Save the last frame
    #[arg(long, value_name = "FILE.png")]
    shot: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Scene {
    /// The skilled bot against a crowd in level 1, with every pass and the HUD
    Fight,
}

/// Starts the hero at the level's largest pack, and swells that to a crowd.
fn stage_fight(mut setup: Setup) -> Result<Setup> {
    let level = Arc::make_mut(&mut setup.level);
    let largest = level.packs.iter_mut().max_by_key(|pack| pack.count).context("level 1 has no enemies to fight")?;
    *largest = Pack::new(&largest.name, &largest.enemy, FIGHT_ENEMIES, largest.at, FIGHT_RADIUS_M);
    level.start.at = largest.at;
    Ok(setup)
}

/// Spreads braziers evenly over the fight, each with its fire and its lamp. They block nobody.
fn add_braziers(visuals: &mut Visuals, centre: Vec3) -> Result<()> {
    let brazier = visuals.props.iter().find(|prop| prop.model.as_str() == "village/brazier").cloned();
    let brazier = brazier.context("level 1 has no brazier to light the fight")?;
    visuals.props.extend((1..=FIGHT_BRAZIERS).map(|number| {
        let (mut prop, out_m) = (brazier.clone(), (f32::from(number) / f32::from(FIGHT_BRAZIERS)).sqrt() * 13.0);
        let offset = plan::heading(f32::from(number) * GOLDEN_ANGLE) * out_m;
        prop.world_from_model = Affine3A::from_translation(centre + plan::lift(offset, 0.0));
        prop
    }));
    Ok(())
}

pub(crate) fn run(
    &Arguments { scene: Scene::Fight, frames, size, ref shot, json }: &Arguments,
    assets: &Assets,
) -> Result<()> {
    let level = assets.level("1")?;
    let mut visuals = assets.visuals(&level)?;
    let mut sim = Sim::new(stage_fight(run::setup(assets, &level, 1))?);
    add_braziers(&mut visuals, sim.view().hero().position)?;
    let (mut canvas, target) = Canvas::offscreen(size, &[])?;
    let gpu = canvas.gpu.clone();
    canvas.renderer.executor().start_timing(&gpu);
    let mut presentation = Presentation::new(&sim, &visuals);
    let (mut bot, mut commands) = (Bot::new(Style::Skilled, 1), Vec::new());

    let report = frame_bench::measure(&gpu, "fight", frames, || {
        bot.play(&sim, &mut commands);
        sim.step(&commands);
        presentation.after_tick(&sim);
        presentation.advance(&sim, 1.0, TICK_SECONDS);
        let show = |ui: &mut egui::Ui, presentation: &mut Presentation| presentation.show_hud(ui.ctx(), &sim);
        let (submission, _) =
            canvas.draw(target.texture(), (&mut presentation, &sim), ui::offscreen_input(size), show)?;

        let list = presentation.draw_list();
        let view = Frustum::new(list.camera.clip_from_world(size.as_vec2()));
        let in_view = vec![
            ("enemies", sim.view().enemies().iter().filter(|enemy| view.touches_sphere(enemy.position, 0.0)).count()),
            ("lights", list.lights.iter().filter(|light| view.touches_sphere(light.position, light.range_m)).count()),
            ("sprites", list.sprites.iter().filter(|sprite| view.touches_sphere(sprite.centre, 0.0)).count()),
        ];
        Ok(Submitted { submission, pass_times: canvas.renderer.executor().take_times(), in_view })
    })?;
    if let Some(file) = shot {
        canvas::save_png(&canvas.read(&target)?, file)?;
    }
    if json { command_line::print(serde_json::to_string(&report)?) } else { command_line::print(report) }
}
