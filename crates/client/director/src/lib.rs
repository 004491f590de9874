//! What follows what: title, levels, shops and endings, with the save and the settings.
//!
//! It needs no window and no GPU. The program around it loads what it asks for, and plays that.

use std::path::Path;
use std::sync::Arc;

use asset_load::Assets;
use campaign::{Campaign, Stage};
use options::{Options, OptionsFile};
use rules::Rules;
use run::{Outset, Saves};
use sim::{Command, Event, Outcome, Sim};
use ui::{Choice, Facts, Screen, Screens};

/// The end of a run is watched for this many ticks before its screen comes up.
const LAST_LOOK_TICKS: u32 = 70;

/// A level to load and play.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Booking {
    pub level: String,
    pub seed: u64,
    /// Without one, she has the gear that is typical of the level.
    pub outset: Option<Outset>,
}

/// What the program must do.
#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    Load(Box<Booking>),
    /// Play one tick with this.
    Command(Command),
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
enum Mode {
    /// A bot plays behind the title.
    Title,
    Campaign,
    /// This level, which leaves the save alone.
    Single(String),
}

pub struct Director {
    pub screens: Screens,
    pub options: Options,
    /// As they are in their file.
    kept_options: Options,
    options_file: OptionsFile,
    saves: Saves,
    campaign: Option<Campaign>,
    /// The latest attempt failed, and the player has been told.
    cannot_save: bool,
    mode: Mode,
    rules: Arc<Rules>,
    titles: Vec<String>,
    next_seed: u64,
    ticks_since_end: u32,
}

impl Director {
    /// Reads the save and the settings from their folders. Each run takes the next seed from `seed` on.
    pub fn open(assets: &Assets, [data, config]: [&Path; 2], seed: u64) -> Self {
        let ((saves, campaign, save_faults), (options_file, options, option_faults)) =
            (Saves::open(data), OptionsFile::open(config));
        let (rules, titles, kept_options, screens) =
            (assets.rules(), assets.campaign_titles(), options.clone(), Screens::default());
        let mut director = Self {
            screens,
            options,
            kept_options,
            options_file,
            saves,
            campaign,
            cannot_save: false,
            mode: Mode::Title,
            rules,
            titles,
            next_seed: seed,
            ticks_since_end: 0,
        };
        for (key, faults) in [("menu.unreadable-save", save_faults), ("menu.bad-options", option_faults)]
            .into_iter()
            .filter(|(_, faults)| !faults.is_empty())
        {
            director.tell(key, faults.join("\n"));
        }
        director
    }

    /// Takes up assets that have changed.
    pub fn reload(&mut self, assets: &Assets) {
        (self.rules, self.titles) = (assets.rules(), assets.campaign_titles());
    }

    fn tell(&mut self, key: &'static str, details: String) {
        log::warn!("{details}");
        self.screens.open(Screen::Notice(key, details));
    }

    fn seed(&mut self) -> u64 {
        self.next_seed = self.next_seed.wrapping_add(1);
        self.next_seed.wrapping_sub(1)
    }

    pub fn is_at_title(&self) -> bool {
        self.mode == Mode::Title
    }

    /// Whether the simulation should run.
    pub fn is_running(&self) -> bool {
        self.is_at_title() || self.screens.top().is_none()
    }

    /// That of a level in the campaign, or of the Ossuary.
    pub fn title_of(&self, booking: &Booking) -> Option<&str> {
        let numbered = booking.level.parse::<usize>().ok().and_then(|number| self.titles.get(number.checked_sub(1)?));
        let ossuary =
            booking.level.starts_with(asset_load::OSSUARY).then(|| self.screens.phrases().get("game.ossuary"));
        numbered.map(String::as_str).or(ossuary).filter(|_| !self.is_at_title())
    }

    /// Behind it plays one of the levels that the player has reached, at random.
    pub fn to_title(&mut self) -> Booking {
        let (reached, seed) =
            (self.campaign.as_ref().map_or(1, Campaign::levels_reached).min(self.titles.len()).max(1), self.seed());
        self.begin(Mode::Title, [Screen::Title]);
        Booking { level: (1 + seed % reached as u64).to_string(), seed, outset: None }
    }

    /// `level` is a campaign number, a name or a file.
    pub fn play_alone(&mut self, level: &str) -> Booking {
        let seed = self.seed();
        self.begin(Mode::Single(level.to_owned()), []);
        Booking { level: asset_load::seeded_name(level, seed), seed, outset: None }
    }

    /// What was asked for could not be loaded. The level before it stays behind the title.
    pub fn fail(&mut self, cause: String) {
        self.begin(Mode::Title, [Screen::Title]);
        self.tell("menu.unloaded", cause);
    }

    fn begin(&mut self, mode: Mode, screens: impl IntoIterator<Item = Screen>) {
        (self.mode, self.ticks_since_end) = (mode, 0);
        self.screens.replace(screens);
    }

    fn save(&mut self) {
        let failure = self.campaign.as_ref().and_then(|campaign| self.saves.save(campaign).err());
        if let Some(error) = failure.as_ref().filter(|_| !self.cannot_save) {
            self.tell("menu.unsaved", format!("{error:#}"));
        }
        self.cannot_save = failure.is_some();
    }

    /// Call before the program ends. It is also done as the options close.
    pub fn keep_options(&mut self) {
        if std::mem::replace(&mut self.kept_options, self.options.clone()) != self.options
            && let Err(cause) = self.options_file.save(&self.options)
        {
            self.tell("menu.unsaved-options", cause);
        }
    }

    fn has_new_difficulty(&self) -> bool {
        self.campaign.as_ref().is_some_and(|campaign| campaign.difficulty != self.options.difficulty())
    }

    fn descend(&mut self) -> Option<Errand> {
        let campaign = self.campaign.as_mut()?;
        campaign.difficulty = self.options.difficulty();
        let (level, (seed, outset)) = (campaign.level(&self.rules).to_string(), campaign.enter());
        self.begin(Mode::Campaign, []);
        self.save();
        Some(Errand::Load(Box::new(Booking { level, seed, outset: Some(outset) })))
    }

    /// Call after each tick that the player has played. Returns the name of a sound, if it makes one.
    pub fn after_tick(&mut self, sim: &Sim) -> Option<&'static str> {
        let outcome = sim.view().progress.outcome;
        self.ticks_since_end = if outcome == Outcome::Playing { 0 } else { self.ticks_since_end.saturating_add(1) };
        if let Some(campaign) = self.campaign.as_mut().filter(|_| self.mode == Mode::Campaign) {
            match outcome {
                Outcome::Won if self.ticks_since_end == 1 => campaign.win(sim),
                Outcome::Playing if sim.events().contains(&Event::Checkpoint) => campaign.reach_checkpoint(sim),
                Outcome::Died if self.ticks_since_end == 1 => campaign.fall(sim),
                _ => return self.end(outcome),
            }
            self.save();
        }
        self.end(outcome)
    }

    fn end(&mut self, outcome: Outcome) -> Option<&'static str> {
        let (screen, sound) =
            if outcome == Outcome::Won { (Screen::Victory, "ui/victory") } else { (Screen::Death, "ui/death") };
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

    /// Shows the top screen, or if there is none lets Esc pause.
    pub fn show(&mut self, ui: &mut egui::Ui, sim: &Sim, uses_pad: bool) -> Option<Errand> {
        if self.screens.top().is_none() {
            if ui::is_freshly_pressed(ui, egui::Key::Escape) {
                self.pause();
            }
            return None;
        }
        let in_shop = self.campaign.as_ref().filter(|_| self.screens.holds(&Screen::Shop));
        let mut facts = Facts {
            rules: &self.rules,
            titles: &self.titles,
            campaign: self.campaign.as_ref(),
            is_in_campaign: self.mode == Mode::Campaign,
            gear: in_shop.map_or(&sim.view().gear, |campaign| &campaign.gear),
            view: sim.view(),
            uses_pad,
            options: &mut self.options,
        };
        let choice = self.screens.show(ui, &mut facts);
        if !self.screens.holds(&Screen::Options) {
            self.keep_options();
        }
        self.obey(choice?)
    }

    fn obey(&mut self, choice: Choice) -> Option<Errand> {
        let (stage, is_shopping) = (self.campaign.as_ref().map(Campaign::stage), self.screens.holds(&Screen::Shop));
        let booking = match (choice, self.mode.clone()) {
            (Choice::Quit, _) => return Some(Errand::Quit),
            (Choice::NewGame, _) => {
                let seed = self.seed();
                self.campaign = Some(Campaign::new(seed, self.options.difficulty(), self.campaign.as_ref()));
                return self.descend();
            }
            (Choice::Onward, Mode::Single(level)) => self.play_alone(&level),
            (Choice::Onward, _) if stage == Some(&Stage::Finished) => {
                let booking = self.to_title();
                self.screens.replace([Screen::Title, Screen::Credits]);
                booking
            }
            (Choice::Continue | Choice::Onward, _) if matches!(stage, Some(Stage::Shop(_))) && !is_shopping => {
                self.screens.replace([Screen::Shop]);
                return None;
            }
            (Choice::Continue | Choice::Onward, _) => return self.descend(),
            (Choice::Ossuary, _) => self.play_alone(asset_load::OSSUARY),
            (Choice::Level(number), _) => self.play_alone(&number.to_string()),
            (Choice::ToTitle, _) => self.to_title(),
            (Choice::Retry, Mode::Campaign) if self.has_new_difficulty() => return self.descend(),
            (Choice::Retry, _) => {
                self.screens.replace([]);
                return Some(Errand::Command(Command::Retry));
            }
            (Choice::Equip(index), _) if !is_shopping => return Some(Errand::Command(Command::Equip(index))),
            (Choice::Salvage(index), _) if !is_shopping => return Some(Errand::Command(Command::Salvage(index))),
            (Choice::Buy(_) | Choice::Reroll | Choice::Equip(_) | Choice::Salvage(_), _) => return self.trade(choice),
        };
        Some(Errand::Load(Box::new(booking)))
    }

    fn trade(&mut self, choice: Choice) -> Option<Errand> {
        let campaign = self.campaign.as_mut()?;
        match choice {
            Choice::Buy(offer) => _ = campaign.buy(offer, &self.rules),
            Choice::Equip(index) => _ = campaign.gear.equip(index.into()),
            Choice::Salvage(index) => campaign.gear.salvage(index.into(), &self.rules),
            _ => _ = campaign.reroll(&self.rules),
        }
        self.save();
        None
    }
}
