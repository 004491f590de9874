//! From the command line to the game in its window, by way of the loading screen.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use anyhow::{Result, anyhow};
use asset_load::{Assets, Loaded, Progress, Watcher};
use glam::UVec2;
use renderer::Settings;
use run::{Playback, Recorder, Run};
use shell::{App, Display, Flow, Screen};
use winit::event::WindowEvent;

use crate::graphics::Graphics;
use crate::play::{Game, WindowCanvas};

/// The loading screen leaves the processor to the cook for this long between its frames.
const LOADING_FRAME: Duration = Duration::from_millis(40);

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Arguments {
    /// A campaign number, a name or a file
    #[arg(long, default_value = "1")]
    level: String,
    /// [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The window's size in pixels
    #[arg(long, value_name = "WxH", value_parser = command_line::parse_size)]
    size: Option<UVec2>,
    /// Where the player's files go [default: the user's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Where the latest run's replay goes [default: last.replay in the data folder]
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Watch a replay
    #[arg(long, value_name = "FILE", conflicts_with_all = ["record", "level", "seed"])]
    replay: Option<PathBuf>,
    /// Move with W, A, S and D, and aim with the cursor
    #[arg(long)]
    wasd: bool,
    /// Serve puffin_viewer
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, default_missing_value = "127.0.0.1:8585")]
    profile: Option<SocketAddr>,
    #[command(flatten)]
    graphics: Graphics,
}

pub(crate) fn run(arguments: Arguments, assets: Assets) -> Result<()> {
    let display = Display::connect().map_err(|error| {
        log::info!("{error}");
        anyhow!("there is no display to open a window on. `game shot --out picture.png` draws the game without one")
    })?;
    let _profile = arguments.profile.and_then(shell::serve_profile);
    let playback = arguments.replay.as_deref().map(Playback::read).transpose()?;
    let level = playback.as_ref().map_or(arguments.level.as_str(), Playback::level).to_owned();
    let (progress, watcher) = (assets.progress().clone(), Watcher::start(assets, level)?);
    display.run("Ashrime", arguments.size, |screen| {
        let loading = Loading { screen: LoadingScreen::new(screen), canvas: None, progress, playback, arguments };
        Ok(Launch { watcher, loading: Some(loading), game: None })
    })
}

struct LoadingScreen {
    interface: egui::Context,
    painter: ui::Painter,
    is_shown: bool,
}

impl LoadingScreen {
    fn new(screen: &Screen) -> Self {
        Self { interface: ui::create_context(), painter: ui::Painter::new(&screen.gpu, screen.format), is_shown: false }
    }
}

struct Loading {
    screen: LoadingScreen,
    /// Its pipelines are built while the level loads.
    canvas: Option<WindowCanvas>,
    progress: Progress,
    playback: Option<Playback>,
    arguments: Arguments,
}

impl Loading {
    fn frame(&mut self, screen: &Screen, target: &wgpu::Texture) -> Result<()> {
        let (LoadingScreen { interface, painter, is_shown }, graphics) = (&mut self.screen, &self.arguments.graphics);
        if self.canvas.is_some() {
            std::thread::sleep(LOADING_FRAME);
        } else if std::mem::replace(is_shown, true) {
            let mut settings = graphics.settings();
            settings.quality = graphics.quality.unwrap_or_else(|| Settings::quality_for(&screen.gpu));
            self.canvas = Some(WindowCanvas::open(screen, settings)?);
        }
        let (size, report) = (UVec2::new(target.width(), target.height()), self.progress.report());
        let mut output = interface.run_ui(ui::offscreen_input(size), |ui| {
            ui::show_loading(ui.ctx(), report.share, report.cooking.as_deref())
        });
        painter.prepare(&screen.gpu, interface, &mut output, size);
        painter.paint_alone(&screen.gpu, target);
        Ok(())
    }

    fn finish(
        self,
        screen: &Screen,
        canvas: WindowCanvas,
        Loaded { assets, level, visuals, .. }: Loaded,
    ) -> Result<Game> {
        let Arguments { seed, record, data_dir, wasd, .. } = self.arguments;
        let any_seed = || SystemTime::now().duration_since(UNIX_EPOCH).map_or(1, |since| since.as_secs());
        let run = match &self.playback {
            Some(playback) => playback.start(&assets, &level)?,
            None => Run::new(level.name(), run::setup(&assets, &level, seed.unwrap_or_else(any_seed))),
        };
        // A place that cannot be written is better found before the run than after it.
        if let Some(file) = record.as_ref().filter(|file| !file.is_file()) {
            run.save_replay(file)?;
        }
        let last_replay = || data_dir.unwrap_or_else(asset_load::data_folder).join("last.replay");
        let recorder = self.playback.is_none().then(|| Recorder::new(record.unwrap_or_else(last_replay)));
        let mut game = Game::new(canvas, run, &visuals, self.playback, recorder, screen.window.has_focus());
        game.use_scheme(if wasd { input::Scheme::Keys } else { input::Scheme::Click });
        Ok(game)
    }
}

/// It is loading, or else it has a game.
struct Launch {
    watcher: Watcher,
    loading: Option<Loading>,
    game: Option<Game>,
}

impl App for Launch {
    fn event(&mut self, screen: &Screen, event: &WindowEvent) {
        self.game.iter_mut().for_each(|game| game.event(screen, event));
    }

    fn frame(&mut self, screen: &Screen, target: &wgpu::Texture, seconds: f32) -> Result<Flow> {
        if let Some(game) = &mut self.game {
            self.watcher.poll().into_iter().for_each(|loaded| game.reload(loaded));
            return game.frame(screen, target, seconds);
        }
        let Some(loading) = &mut self.loading else { return Ok(Flow::Quit) };
        loading.frame(screen, target)?;
        let loaded = loading.canvas.as_ref().and_then(|_| self.watcher.poll());
        if let Some((loaded, canvas)) = loaded.and_then(|loaded| Some((loaded, loading.canvas.take()?))) {
            self.game = self.loading.take().map(|loading| loading.finish(screen, canvas, loaded?)).transpose()?;
        }
        Ok(Flow::Continue)
    }

    fn regain(&mut self, screen: &Screen) -> Result<()> {
        if let Some(loading) = &mut self.loading {
            (loading.screen, loading.canvas) = (LoadingScreen::new(screen), None);
        }
        self.game.as_mut().map_or(Ok(()), |game| game.regain(screen))
    }

    fn close(&mut self) -> Result<()> {
        self.game.as_mut().map_or(Ok(()), Game::close)
    }
}
