//! What follows what: title, levels, shops and endings, with the saved heroes and the settings.
//!
//! It needs no window and no GPU. The program around it loads what it asks for, and plays that.
//!
//! Whatever a hero has picked up is theirs, however play ends. A run is recorded in the save as it goes, and once more
//! before any screen can lead out of it.

mod autosave;
mod choices;
mod heroes;

use std::path::Path;
use std::sync::Arc;

use asset_load::{Assets, Ossuary};
use autosave::Autosave;
use heroes::Heroes;
use input::Controls;
use options::{Options, OptionsFile};
use rules::Rules;
use run::StartState;
use sim::{Command, Outcome, Sim};
use ui::{Facts, Screen, Screens};

/// The end of a run is watched for this many ticks before its screen comes up.
const LAST_LOOK_TICKS: u32 = 70;

/// A level to load and play.
#[derive(Clone, Debug, PartialEq)]
pub struct LoadRequest {
    pub level: String,
    pub seed: u64,
    /// Without one, the hero has the gear that is typical of the level.
    pub start_state: Option<StartState>,
}

/// What the program must do.
#[derive(Clone, Debug, PartialEq)]
pub enum AppRequest {
    Load(Box<LoadRequest>),
    /// Play one tick with these commands.
    Tick(Vec<Command>),
    Quit,
}

/// A level that a saved hero plays outside the descent.
#[derive(Clone, Copy, Debug, PartialEq)]
enum SideLevel {
    Ossuary,
    /// The level at this index of the campaign.
    Campaign(usize),
}

#[derive(Clone, Debug, PartialEq)]
enum Mode {
    /// A bot plays behind the title.
    Title,
    /// A saved hero plays the campaign.
    Descent,
    Aside(SideLevel),
    /// The level that the command line names is played with typical gear, and no save is touched.
    Trial(String),
}

pub struct Director {
    pub screens: Screens,
    pub options: Options,
    options_file: OptionsFile,
    heroes: Heroes,
    /// It follows the run that a saved hero is in.
    autosave: Option<Autosave>,
    mode: Mode,
    rules: Arc<Rules>,
    /// The title and the depth of each of the campaign's levels.
    titles: Vec<String>,
    depths: Vec<u8>,
    next_seed: u64,
    ticks_since_end: u32,
}

impl Director {
    /// Reads the saves and the settings from their folders. Each run takes the next seed from `seed` on.
    pub fn open(assets: &Assets, data_folder: &Path, config_folder: &Path, seed: u64) -> Self {
        store::clear_abandoned_drafts(data_folder);
        let (options_file, options, option_faults) = OptionsFile::open(config_folder);
        let mut director = Self {
            screens: Screens::default(),
            options,
            options_file,
            heroes: Heroes::open(data_folder, &assets.rules()),
            autosave: None,
            mode: Mode::Title,
            rules: assets.rules(),
            titles: Vec::new(),
            depths: Vec::new(),
            next_seed: seed,
            ticks_since_end: 0,
        };
        director.reload(assets);
        if !option_faults.is_empty() {
            director.screens.tell("menu.bad-options", option_faults.join("\n"));
        }
        director
    }

    /// Takes up assets that have changed.
    pub fn reload(&mut self, assets: &Assets) {
        self.rules = assets.rules();
        (self.titles, self.depths) =
            assets.campaign_levels().into_iter().map(|level| (level.title, level.depth)).unzip();
    }

    fn take_seed(&mut self) -> u64 {
        let seed = self.next_seed;
        self.next_seed = seed.wrapping_add(1);
        seed
    }

    pub fn is_at_title(&self) -> bool {
        self.mode == Mode::Title
    }

    /// Tells whether the simulation should run.
    pub fn is_running(&self) -> bool {
        self.is_at_title() || self.screens.top().is_none()
    }

    /// Tells whether the sign is up that says that the game has saved.
    pub fn shows_saved_sign(&self) -> bool {
        self.heroes.sign_opacity() > 0.0
    }

    /// Returns the title for the loading screen of a level of the campaign, or of the Ossuary.
    pub fn title_of(&self, request: &LoadRequest) -> Option<&str> {
        if self.is_at_title() {
            return None;
        }
        if Ossuary::named(&request.level).is_some() {
            return Some(self.screens.phrases().get("game.ossuary"));
        }
        let by_name = self.rules.campaign().iter().position(|level| level.as_str() == request.level);
        let by_number = || request.level.parse::<usize>().ok()?.checked_sub(1);
        self.titles.get(by_name.or_else(by_number)?).map(String::as_str)
    }

    /// Goes to the title. Behind it plays one of the levels that the chosen hero has reached, at random.
    pub fn to_title(&mut self) -> LoadRequest {
        self.begin(Mode::Title, [Screen::Title]);
        self.heroes.put_away(&self.rules, &mut self.screens);
        let seed = self.take_seed();
        let has_reached =
            |&index: &usize| self.heroes.chosen().is_some_and(|hero| hero.has_reached(index, &self.rules));
        let reached: Vec<usize> = (0..self.titles.len()).filter(has_reached).collect();
        let index = reached.get(seed as usize % reached.len().max(1)).unwrap_or(&0);
        LoadRequest { level: (index + 1).to_string(), seed, start_state: None }
    }

    /// Plays a level with no saved hero. `level` is a campaign number, a name or a file.
    pub fn play_trial(&mut self, level: &str) -> LoadRequest {
        let seed = self.take_seed();
        self.begin(Mode::Trial(level.to_owned()), []);
        LoadRequest { level: asset_load::seeded_name(level, seed), seed, start_state: None }
    }

    /// Tells the player that what was asked for could not be loaded. The level before it stays behind the title.
    pub fn fail(&mut self, cause: String) {
        self.begin(Mode::Title, [Screen::Title]);
        self.screens.tell("menu.unloaded", cause);
    }

    fn begin(&mut self, mode: Mode, screens: impl IntoIterator<Item = Screen>) {
        self.mode = mode;
        self.autosave = None;
        self.ticks_since_end = 0;
        self.screens.replace(screens);
    }

    /// Saves everything before the program ends, and waits for that. `sim` is the run in play, if there is one.
    ///
    /// If a hero cannot be saved, this tells the player and returns false. Asked again, it lets the program end.
    pub fn prepare_to_quit(&mut self, sim: Option<&Sim>) -> bool {
        self.save_options();
        if let Some(sim) = sim {
            self.save_run(sim);
        }
        self.heroes.prepare_to_quit(&mut self.screens)
    }

    fn save_options(&mut self) {
        if let Err(cause) = self.options_file.save_changes(&self.options) {
            self.screens.tell("menu.unsaved-options", cause);
        }
    }

    /// Saves the ticks that have been played since the last save, if there are any.
    fn save_run(&mut self, sim: &Sim) {
        if let Some(autosave) = &mut self.autosave {
            autosave.catch_up(sim, &mut self.heroes);
        }
    }

    /// Call this after each tick that the player has played. It returns the name of a sound, if it makes one.
    pub fn after_tick(&mut self, sim: &Sim) -> Option<&'static str> {
        if let Some(autosave) = &mut self.autosave {
            autosave.after_tick(sim, &mut self.heroes);
        }
        let (screen, sound) = match sim.view().progress.outcome {
            Outcome::Won => (Screen::Victory, "ui/victory"),
            Outcome::Died => (Screen::Death, "ui/death"),
            Outcome::Playing => {
                self.ticks_since_end = 0;
                return None;
            }
        };
        self.ticks_since_end = self.ticks_since_end.saturating_add(1);
        if self.ticks_since_end == LAST_LOOK_TICKS {
            self.screens.replace([screen]);
        }
        (self.ticks_since_end == 1).then_some(sound)
    }

    pub fn pause(&mut self) {
        if self.screens.top().is_none() && self.ticks_since_end == 0 {
            self.screens.open(Screen::Pause);
        }
    }

    pub fn toggle_inventory(&mut self) {
        match self.screens.top() {
            Some(Screen::Inventory) => self.screens.close(),
            None if self.ticks_since_end == 0 => self.screens.open(Screen::Inventory),
            Some(Screen::Shop) => self.screens.open(Screen::Inventory),
            _ => {}
        }
    }

    /// Shows the top screen, or if there is none lets Esc pause. Call it in every frame.
    pub fn show(&mut self, ui: &mut egui::Ui, sim: &Sim, controls: &Controls) -> Option<AppRequest> {
        let seconds = ui.input(|input| input.time);
        self.heroes.poll(seconds, &mut self.screens);
        if self.is_at_title() && !self.screens.holds(&Screen::Shop) {
            self.heroes.put_away(&self.rules, &mut self.screens);
            self.heroes.watch_folder(seconds, &self.rules, &mut self.screens);
        }
        let request = self.show_top_screen(ui, sim, controls);
        ui::show_saved_sign(ui.ctx(), self.screens.phrases(), self.heroes.sign_opacity());
        request
    }

    fn show_top_screen(&mut self, ui: &mut egui::Ui, sim: &Sim, controls: &Controls) -> Option<AppRequest> {
        if self.screens.top().is_none() {
            if ui::is_freshly_pressed(ui, egui::Key::Escape) {
                self.pause();
            }
            return None;
        }
        self.save_run(sim);
        let hero = self.heroes.chosen();
        let in_shop = hero.filter(|_| self.screens.holds(&Screen::Shop));
        let mut facts = Facts {
            rules: &self.rules,
            titles: &self.titles,
            slots: self.heroes.slots(),
            chosen_slot: self.heroes.chosen_file(),
            campaign: hero,
            run: match self.mode {
                Mode::Descent => ui::RunKind::Descent,
                Mode::Aside(_) => ui::RunKind::Aside,
                Mode::Title | Mode::Trial(_) => ui::RunKind::Unsaved,
            },
            gear: in_shop.map_or(&sim.view().gear, |hero| &hero.gear),
            view: sim.view(),
            controls,
            options: &mut self.options,
        };
        let choice = self.screens.show(ui, &mut facts);
        if !self.screens.holds(&Screen::Options) {
            self.save_options();
        }
        self.obey(choice?)
    }
}
