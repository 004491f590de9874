//! `game soak`: levels come and go as they do in the window, on one renderer, and nothing may pile up.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use asset_load::{Assets, Watcher};
use bot::{Bot, Style};
use determinism::TICK_SECONDS;
use glam::UVec2;
use gpu::{Gpu, Offscreen};
use presentation::Presentation;
use run::Run;

use crate::canvas::Canvas;
use crate::graphics::Graphics;

const TICKS_BETWEEN_FRAMES: u32 = 60;
/// Pools are still growing to their size in the first round.
const WARM_UP_ROUNDS: usize = 1;
/// By which each figure may drift. What an allocator keeps differs from one round to the next.
const MEASURES: [(&str, f64); 3] = [("GPU objects", 0.0), ("GPU MB", 0.01), ("resident MB", 0.1)];

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Arguments {
    /// Levels to load. It is rounded up to whole rounds, of which there must be three
    #[arg(long, default_value_t = 50, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    changes: u16,
    /// Those of one round [default: the campaign and the Ossuary]
    #[arg(long, value_delimiter = ',', value_name = "LEVEL,...")]
    levels: Vec<String>,
    /// In each level, a second of play apart
    #[arg(long, default_value_t = 10, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    frames: u32,
    #[arg(long, default_value = "640x360", value_name = "WxH", value_parser = command_line::parse_size)]
    size: UVec2,
    #[command(flatten)]
    graphics: Graphics,
}

fn play(level: &str, frames: u32, assets: &Assets, canvas: &mut Canvas, target: &wgpu::Texture) -> Result<()> {
    let watcher = Watcher::start(assets, asset_load::seeded_name(level, 1))?;
    let loaded = loop {
        match watcher.poll() {
            Some(loaded) => break loaded?,
            None => std::thread::sleep(Duration::from_millis(5)),
        }
    };
    let mut run = Run::new(loaded.level.name(), run::setup(&loaded.assets, &loaded.level, 1));
    let mut presentation = Presentation::new(run.sim(), &loaded.visuals);
    crate::memory::give_back();
    let (mut bot, mut commands) = (Bot::new(Style::Skilled, 1), Vec::new());
    for _ in 0..frames {
        for _ in 0..TICKS_BETWEEN_FRAMES {
            bot.play(run.sim(), &mut commands);
            run.step(&commands);
            presentation.after_tick(run.sim());
            presentation.advance(run.sim(), 1.0, TICK_SECONDS);
        }
        let input = ui::offscreen_input(UVec2::new(target.width(), target.height()));
        canvas.draw(target, (&mut presentation, run.sim()), input, |ui, presentation| {
            presentation.show_hud(ui.ctx(), run.sim(), &Default::default())
        })?;
        canvas.gpu.wait(None)?;
        puffin::GlobalProfiler::lock().new_frame();
    }
    Ok(())
}

/// In the order of [`MEASURES`].
fn measure(instance: &wgpu::Instance, gpu: &Gpu) -> Result<[f64; 3]> {
    let hub = instance.generate_report().context("this GPU does not count its objects")?.hub;
    let kinds = [
        hub.buffers,
        hub.textures,
        hub.texture_views,
        hub.samplers,
        hub.bind_groups,
        hub.query_sets,
        hub.render_pipelines,
        hub.compute_pipelines,
    ];
    let objects: usize = kinds.iter().map(|kind| kind.num_kept_from_user).sum();
    Ok([objects as f64, gpu.allocated_mb().unwrap_or(0.0), profiler::resident_mb().unwrap_or(0.0)])
}

pub(crate) fn run(arguments: &Arguments, assets: &Assets) -> Result<()> {
    let mut levels = arguments.levels.clone();
    if levels.is_empty() {
        levels.extend(assets.rules().campaign().iter().map(ToString::to_string).chain([asset_load::OSSUARY.into()]));
    }
    let count = usize::from(arguments.changes).div_ceil(levels.len());
    let min_rounds = WARM_UP_ROUNDS + profiler::MIN_READINGS;
    ensure!(
        count >= min_rounds,
        "growth shows only over {min_rounds} rounds of the levels; give `--changes {}` or more, or fewer `--levels`",
        min_rounds * levels.len()
    );
    let instance = gpu::create_instance();
    let gpu = Gpu::open(&instance, None)?;
    let target = Offscreen::new(&gpu, arguments.size)?;
    let mut canvas = Canvas::new(&gpu, Offscreen::FORMAT, assets, arguments.graphics.settings())?;
    let mut rounds = Vec::new();
    command_line::print(format_args!("changes{}", MEASURES.map(|(name, _)| format!("{name:>14}")).concat()))?;
    for round in 1..=count {
        levels.iter().try_for_each(|level| play(level, arguments.frames, assets, &mut canvas, target.texture()))?;
        rounds.push(measure(&instance, &gpu)?);
        let figures = rounds[round - 1].map(|figure| format!("{figure:>14.0}")).concat();
        command_line::print(format_args!("{:>7}{figures}", round * levels.len()))?;
    }
    for (index, (name, share)) in MEASURES.into_iter().enumerate() {
        let series: Vec<f64> = rounds.iter().skip(WARM_UP_ROUNDS).map(|figures| figures[index]).collect();
        ensure!(!profiler::has_grown(&series, share), "{name} grew from round to round on {}", gpu.name());
    }
    command_line::print(format_args!("nothing piled up on {}", gpu.name()))
}
