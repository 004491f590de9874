//! The program around the director, with no picture, and hands to work it with.

use std::fs;
use std::path::{Path, PathBuf};

use asset_load::Assets;
use bot::{Bot, Style};
use campaign::Campaign;
use director::{AppRequest, Director};
use egui::Key;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use gear::{Gear, Item};
use input::Controls;
use sim::{Command, Event, Sim};
use ui::Screen;

/// A short level with three chests on the way to its exit, and a pool to die in.
const VAULT: &str = r#"version = 1
title = "TITLE"
objective = "Leave"
start = { at = [-12, 0] }
exit = { at = [12, 0], radius = 1 }
hazards = [{ kind = "lava", outline = [[-14, 7], [-6, 7], [-6, 12], [-14, 12]] }]
fixtures = [
    { name = "first", kind = "great-chest", at = [-8, -3] },
    { name = "second", kind = "great-chest", at = [-3, -3] },
    { name = "rest", kind = "shrine", at = [2, 3] },
    { name = "third", kind = "great-chest", at = [7, -3] },
]
ground = { floors = [{ outline = [[-15, -9], [15, -9], [15, 12], [-15, 12]] }] }
"#;

pub(crate) struct Player {
    pub(crate) assets: Assets,
    pub(crate) director: Director,
    pub(crate) sim: Sim,
    pub(crate) loaded: String,
    pub(crate) has_quit: bool,
}

impl Player {
    fn obey(&mut self, request: AppRequest) {
        match request {
            AppRequest::Load(request) => {
                let level = self.assets.level(&request.level).unwrap();
                let typical = || run::typical(&self.assets, &level, Default::default());
                let start_state = request.start_state.unwrap_or_else(typical);
                self.sim = Sim::new(run::setup_from(&self.assets, &level, request.seed, start_state));
                self.loaded = request.level;
            }
            AppRequest::Tick(commands) => self.step(&commands),
            AppRequest::Quit => self.has_quit = true,
        }
    }

    pub(crate) fn step(&mut self, commands: &[Command]) {
        self.sim.step(commands);
        self.director.after_tick(&self.sim);
    }
}

pub(crate) type Game = Harness<'static, Player>;

/// Makes a mod in `folder` whose campaign is short levels of these names.
pub(crate) fn short_campaign(folder: &Path, names: &[&str]) -> Assets {
    let own = fs::read_to_string(asset_load::find_folder("assets").unwrap().join("rules/campaign.toml")).unwrap();
    let (head, rest) = own.split_once("levels = [").unwrap();
    let (_, tail) = rest.split_once(']').unwrap();
    let folder = folder.join(names.join("-"));
    for name in ["rules", "levels"] {
        fs::create_dir_all(folder.join(name)).unwrap();
    }
    fs::write(folder.join("rules/campaign.toml"), format!("{head}levels = {names:?}{tail}")).unwrap();
    for name in names {
        fs::write(folder.join(format!("levels/{name}.toml")), VAULT.replace("TITLE", name)).unwrap();
    }
    Assets::find(Some(&folder)).unwrap()
}

pub(crate) fn start(folder: &Path) -> Game {
    start_with(&Assets::find(None).unwrap(), folder)
}

pub(crate) fn start_with(assets: &Assets, folder: &Path) -> Game {
    let mut director = Director::open(assets, folder, folder, 1);
    let loaded = director.to_title().level;
    let sim = Sim::new(run::setup(assets, &assets.level("practice-yard").unwrap(), 1));
    let controls = Controls::default();
    let mut has_fonts = false;
    let show = move |ui: &mut egui::Ui, player: &mut Player| {
        if !std::mem::replace(&mut has_fonts, true) {
            ui::prepare_context(ui.ctx());
        } else if let Some(request) = player.director.show(ui, &player.sim, &controls) {
            player.obey(request);
        }
    };
    let player = Player { assets: assets.clone(), director, sim, loaded, has_quit: false };
    let mut game = Harness::builder().with_size([1280.0, 720.0]).build_ui_state(show, player);
    game.run_steps(2);
    game
}

/// Closes the window by its own button.
pub(crate) fn close(mut game: Game) {
    let Player { director, sim, .. } = game.state_mut();
    assert!(director.prepare_to_quit(Some(sim)));
}

pub(crate) fn click(game: &mut Game, labels: &[&str]) {
    for label in labels {
        game.get_by_label(label).click();
        game.run_steps(3);
    }
}

pub(crate) fn press(game: &mut Game, keys: &[Key]) {
    for &key in keys {
        game.key_press(key);
        game.run_steps(2);
    }
}

pub(crate) fn sees(game: &Game, label: &str) -> bool {
    game.query_all_by_label(label).next().is_some()
}

pub(crate) fn top(game: &Game) -> Option<Screen> {
    game.state().director.screens.top().cloned()
}

pub(crate) fn gear(game: &Game) -> Gear {
    game.state().sim.view().gear.clone()
}

pub(crate) fn items_of(gear: &Gear) -> Vec<Item> {
    gear.worn.iter().chain(&gear.bag).cloned().collect()
}

/// The bot plays until a screen comes up, or until `is_done`. It salvages nothing.
pub(crate) fn play(game: &mut Game, style: Style, mut is_done: impl FnMut(&Sim) -> bool) {
    let player = game.state_mut();
    let mut bot = Bot::new(style, 1);
    let mut commands = Vec::new();
    while player.director.is_running() && !is_done(&player.sim) {
        assert!(player.sim.view().tick < 40_000);
        bot.play(&player.sim, &mut commands);
        commands.retain(|command| !matches!(command, Command::Salvage(_)));
        player.step(&commands);
    }
    game.run_steps(2);
}

/// Walks into the short level's pool, and stays until the screen of her death is up.
pub(crate) fn die(game: &mut Game) {
    let player = game.state_mut();
    while player.director.is_running() {
        assert!(player.sim.view().tick < 40_000);
        player.step(&[Command::MoveTo(glam::vec3(-10.0, 0.0, 10.0))]);
    }
    game.run_steps(2);
}

pub(crate) fn at_checkpoint(sim: &Sim) -> bool {
    sim.events().contains(&Event::Checkpoint)
}

pub(crate) fn has_picked_up(sim: &Sim) -> bool {
    sim.events().iter().any(|event| matches!(event, Event::PickedUp { .. }))
}

/// Reads every hero in a folder, as another program would.
pub(crate) fn saved_heroes(assets: &Assets, folder: &Path) -> Vec<(PathBuf, Campaign)> {
    let mut slots = saves::Slots::new(folder);
    slots.scan(&assets.rules());
    slots.all().iter().filter_map(|slot| Some((slot.file.clone(), slot.hero.as_ref().ok()?.clone()))).collect()
}
