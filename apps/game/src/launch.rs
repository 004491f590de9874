//! From the command line to the game in its window.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Result, anyhow};
use asset_load::Assets;
use director::Director;
use glam::UVec2;
use run::{Playback, Recorder};
use shell::{Display, WindowSpec};

use crate::graphics::Graphics;
use crate::window::{Game, PendingLevel};
use crate::window_settings::WindowSettings;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Arguments {
    /// Skip the title, and play a campaign number, a name, a file or `ossuary`, with typical gear. No save is touched
    #[arg(long)]
    level: Option<String>,
    /// [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play in a window of this size in pixels [default: fitted to the monitor]
    #[arg(long, value_name = "WxH", value_parser = command_line::parse_size)]
    size: Option<UVec2>,
    /// Where the save, the settings, replays and crash logs go [default: the user's own folders]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Where the latest run's replay goes [default: last.replay in the data folder]
    #[arg(long, value_name = "FILE")]
    pub(crate) record: Option<PathBuf>,
    /// Watch a replay
    #[arg(long, value_name = "FILE", conflicts_with_all = ["record", "level", "seed"])]
    replay: Option<PathBuf>,
    /// Serve puffin_viewer
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, default_missing_value = "127.0.0.1:8585")]
    profile: Option<SocketAddr>,
    #[command(flatten)]
    graphics: Graphics,
}

impl Arguments {
    pub(crate) fn data_folder(&self) -> PathBuf {
        self.data_dir.clone().unwrap_or_else(asset_load::data_folder)
    }
}

pub(crate) fn run(arguments: Arguments, assets: Assets) -> Result<()> {
    let display = Display::connect().map_err(|error| {
        log::info!("{error}");
        anyhow!("there is no display to open a window on. `game shot --out picture.png` draws the game without one")
    })?;
    let data = arguments.data_folder();
    let Arguments { level, seed, size, data_dir, record, replay, profile, graphics } = arguments;
    let _profile = profile.and_then(shell::serve_profile);
    let playback = replay.as_deref().map(Playback::read).transpose()?;
    let config = data_dir.unwrap_or_else(asset_load::config_folder);
    let any_seed = || SystemTime::now().duration_since(UNIX_EPOCH).map_or(1, |since| since.as_secs());
    assets.clear_abandoned_drafts();
    let mut director = Director::open(&assets, &data, &config, seed.unwrap_or_else(any_seed));
    let request = match playback.as_ref().map(Playback::level).or(level.as_deref()) {
        Some(level) => director.play_trial(level),
        None => director.to_title(),
    };
    let recorder = match record {
        Some(file) => Recorder::checked(file)?,
        None => Recorder::new(data.join("last.replay")),
    };
    let recorder = playback.is_none().then_some(recorder);
    let settings = WindowSettings::new(graphics, size.is_some());
    let game = Game::new(assets, settings, director, PendingLevel { request, playback }, recorder)?;
    let icon_png = include_bytes!("../icon.png");
    display.run(WindowSpec { title: "Ashrime", app_id: "ashrime", icon_png, size, monitor_fraction: 0.8 }, game)
}
