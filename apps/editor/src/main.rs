//! The editor: its window, or one picture of it.

mod shot;
mod studio;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;
use workbench::{Folders, Workbench};

const SHOT_SIZE: glam::UVec2 = glam::UVec2::new(1600, 900);
const ICON: &[u8] = include_bytes!("../../game/icon.png");

/// Builds Ashrime's levels and effects.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// A campaign number, a name or a file [default: the level that was open last]
    level: Option<String>,
    /// Draw one picture of the whole editor, without a window
    #[arg(long, value_name = "FILE.png")]
    shot: Option<PathBuf>,
    /// Of the window or the picture, in pixels [default: most of the screen, or 1600x900 for a picture]
    #[arg(long, value_name = "WxH", value_parser = command_line::parse_size)]
    size: Option<glam::UVec2>,
    /// low, medium, high or ultra [default: high, or in a window what suits the GPU]
    #[arg(long)]
    quality: Option<renderer::Quality>,
    /// Lay this folder of loose files over the game's own assets
    #[arg(long, value_name = "DIR")]
    assets: Option<PathBuf>,
    /// Serve puffin_viewer
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, default_missing_value = "127.0.0.1:8585")]
    profile: Option<std::net::SocketAddr>,
}

fn main() -> ExitCode {
    let Arguments { level, shot, size, quality, assets, profile } = Arguments::parse();
    command_line::report_crashes(asset_load::data_folder());
    command_line::run(|| {
        profiler::start_workers(None)?;
        let _server = profile.and_then(shell::serve_profile);
        let assets = asset_load::Assets::find(assets.as_deref())?;
        let level = level.map(|level| assets.locate_level(&level)).transpose()?.map(|(_, file)| file);
        if let Some(file) = shot {
            store::OutputKind::PNG.check(&file)?;
            let workbench = Workbench::open(&assets, level.as_deref(), None)?;
            return shot::run(workbench, size.unwrap_or(SHOT_SIZE), quality, &file);
        }
        let display = shell::Display::connect()
            .context("there is no display to open a window on; `--shot FILE.png` needs none")?;
        let folders = Folders { config: asset_load::config_folder(), data: asset_load::data_folder() };
        let workbench = Workbench::open(&assets, level.as_deref(), Some(&folders))?;
        let title = workbench.title();
        let spec =
            shell::WindowSpec { title: &title, app_id: "ashrime-editor", icon_png: ICON, size, monitor_fraction: 0.9 };
        display.run(spec, window::Editor::new(workbench, quality))
    })
}
