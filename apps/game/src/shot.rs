//! `game shot`: the same arguments give the same picture.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use asset_load::Assets;
use bot::{Bot, Style};
use campaign::{Campaign, Visit};
use determinism::TICK_SECONDS;
use glam::UVec2;
use image::RgbImage;
use presentation::Presentation;
use renderer::{Shown, View};
use sim::Sim;
use ui::{Facts, Screens};

use crate::canvas::{self, Canvas};
use crate::graphics::{Graphics, listing};

const LARGEST_SHEET: u32 = 16_384;
const TICKS_BETWEEN_FRAMES: u32 = 3;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Arguments {
    #[arg(long, value_name = "FILE.png")]
    pub(crate) out: PathBuf,
    /// A campaign number, a name or a file
    #[arg(long, default_value = "1")]
    level: String,
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// The skilled bot plays to this tick of 1/60 s, or to the level's end. Several make a contact sheet, in order of time
    #[arg(long, default_value = "0", value_name = "N[,N...]", value_delimiter = ',')]
    tick: Vec<u64>,
    #[arg(long, default_value = "1280x720", value_name = "WxH", value_parser = command_line::parse_size)]
    size: UVec2,
    /// Make a contact sheet of this many frames, each of that size
    #[arg(long, default_value_t = 1, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=64))]
    frames: u32,
    /// The ticks from one frame of the sheet to the next [default: 3]
    #[arg(long, value_name = "N", requires = "frames", value_parser = clap::value_parser!(u32).range(1..))]
    every: Option<u32>,
    /// The camera's distance in metres [default: the game's]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..))]
    distance: Option<u8>,
    /// Leave the HUD out
    #[arg(long)]
    no_hud: bool,
    #[arg(long, help = listing("Show this in place of the picture", View::ALL))]
    view: Option<View>,
    #[command(flatten)]
    graphics: Graphics,
    /// Show this screen
    #[arg(long)]
    screen: Option<Screen>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Screen {
    Title,
    Heroes,
    LevelSelect,
    Pause,
    Options,
    Controls,
    Credits,
    Shop,
    Inventory,
    Death,
    Victory,
}

impl Screen {
    fn of_the_game(self) -> ui::Screen {
        match self {
            Self::Title => ui::Screen::Title,
            Self::Heroes => ui::Screen::Heroes,
            Self::LevelSelect => ui::Screen::LevelSelect,
            Self::Pause => ui::Screen::Pause,
            Self::Options => ui::Screen::Options,
            Self::Controls => ui::Screen::Controls,
            Self::Credits => ui::Screen::Credits,
            Self::Shop => ui::Screen::Shop,
            Self::Inventory => ui::Screen::Inventory,
            Self::Death => ui::Screen::Death,
            Self::Victory => ui::Screen::Victory,
        }
    }
}

/// Shows the top screen for a hero who has what this run has found, and who stands in the first shop.
fn show_screen(ui: &mut egui::Ui, screens: &mut Screens, sim: &Sim, titles: &[String]) {
    let rules = &*sim.setup().rules;
    let mut hero = Campaign::new(sim.setup().seed, sim.setup().difficulty);
    Visit::aside().record(sim, &mut hero);
    if let Some(first) = rules.campaign().first() {
        hero.win(first.as_str(), rules);
    }
    let slots = [saves::Slot::new("campaign.save".into(), hero.clone())];
    let mut facts = Facts {
        rules,
        titles,
        slots: &slots,
        chosen_slot: Some(&slots[0].file),
        campaign: Some(&hero),
        run: ui::RunKind::Descent,
        gear: &sim.view().gear,
        view: sim.view(),
        controls: &Default::default(),
        options: &mut Default::default(),
    };
    screens.show(ui, &mut facts);
}

fn warn_of_idle_options(arguments: &Arguments) {
    if arguments.every.is_some() && arguments.frames == 1 {
        log::warn!("`--every` has no effect on a single frame");
    }
    if arguments.no_hud && arguments.screen.is_some() {
        log::warn!("`--no-hud` has no effect with `--screen`, since a screen takes the place of the HUD");
    }
}

pub(crate) fn run(arguments: &Arguments, assets: &Assets) -> Result<()> {
    warn_of_idle_options(arguments);
    let level = assets.level(&asset_load::seeded_name(&arguments.level, arguments.seed))?;
    let visuals = assets.visuals(&level)?;
    let mut settings = arguments.graphics.settings();
    settings.shown = arguments.view.map_or(Shown::Picture, Shown::View);
    let (mut canvas, target) = Canvas::offscreen(arguments.size, assets, settings)?;
    let mut sim = Sim::new(run::setup(assets, &level, arguments.seed));
    let mut presentation = Presentation::new(&sim, &visuals);
    let (mut bot, mut commands) = (Bot::new(Style::Skilled, arguments.seed), Vec::new());
    arguments.distance.iter().for_each(|&distance| presentation.camera.stand_off(distance.into()));
    let mut screens = Screens::default();
    let titles: Vec<String> = assets.campaign_levels().into_iter().map(|level| level.title).collect();
    screens.dress(presentation::hud_meshes(&visuals), &visuals.phrases);
    screens.replace(arguments.screen.map(Screen::of_the_game));

    let every = u64::from(arguments.every.unwrap_or(TICKS_BETWEEN_FRAMES));
    let later = |tick: u64, frame: u32| tick.saturating_add(u64::from(frame) * every);
    let mut ticks: Vec<u64> =
        arguments.tick.iter().flat_map(|&tick| (0..arguments.frames).map(move |frame| later(tick, frame))).collect();
    ticks.sort_unstable();
    let (size, columns) = (arguments.size, (ticks.len() as f64).sqrt().ceil() as u32);
    ensure!(
        size.max_element() * columns <= LARGEST_SHEET,
        "a sheet may be at most {LARGEST_SHEET} pixels wide and tall"
    );
    let mut sheet = RgbImage::new(size.x * columns, size.y * (ticks.len() as u32).div_ceil(columns));
    for (frame, tick) in (0..).zip(ticks) {
        while sim.view().tick < tick && bot.play(&sim, &mut commands) {
            // For a picture of the bag, it keeps what it finds.
            commands.retain(|command| {
                screens.top() != Some(&ui::Screen::Inventory)
                    || !matches!(command, sim::Command::Equip(_) | sim::Command::Salvage(_))
            });
            sim.step(&commands);
            presentation.after_tick(&sim);
            presentation.advance(&sim, 1.0, TICK_SECONDS);
        }
        if sim.view().tick < tick {
            log::warn!("the level ended on tick {}, which is shown in place of tick {tick}", sim.view().tick);
        }
        presentation.extract(&sim, size);
        canvas.renderer.settle(presentation.draw_list(), target.texture())?;
        canvas.draw(target.texture(), (&mut presentation, &sim), ui::offscreen_input(size), |ui, presentation| {
            if screens.top().is_some() {
                show_screen(ui, &mut screens, &sim, &titles);
            } else if !arguments.no_hud {
                presentation.show_hud(ui.ctx(), &sim, &Default::default());
            }
        })?;
        canvas.read_into(&target, &mut sheet, UVec2::new(frame % columns, frame / columns))?;
    }
    canvas::save_png(&sheet, &arguments.out)
}
