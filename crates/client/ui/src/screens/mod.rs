//! The screens that stop play. The mouse works them all, and so do the arrow keys, Enter, Delete and Esc, which a
//! gamepad's buttons stand for. Those keys cannot be rebound.

mod controls;
mod heroes;
mod inventory;
mod item_cards;
mod menus;
mod page;
mod settings;
mod shop;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use campaign::Campaign;
use gear::Gear;
use input::{Button, Controls, Source};
use inventory::BagState;
use model::Mesh;
use options::Options;
use page::Page;
use phrases::Phrases;
use rules::Rules;

use crate::art::Art;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Screen {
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
    /// The question before the hero in this slot is deleted.
    ConfirmDelete(PathBuf),
    /// The key of a phrase, and details.
    Notice(&'static str, String),
}

/// What the player picked that a screen cannot do by itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    /// Start a new hero, in a slot of their own.
    NewGame,
    Continue,
    /// Make the hero in this slot the chosen one.
    PickHero(PathBuf),
    DeleteHero(PathBuf),
    Ossuary,
    /// Play the level at this index of the campaign, outside the descent.
    Level(usize),
    /// Go back to the last checkpoint.
    Retry,
    /// Go on from a victory or a shop.
    Onward,
    ToTitle,
    /// Open the shop of a hero who has finished the campaign.
    VisitShop,
    /// Buy the offer at this index.
    Buy(usize),
    Reroll,
    /// Wear or salvage items, or undo a salvage.
    Bag(Vec<sim::Command>),
    Quit,
}

/// What the run behind a screen means to the save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunKind {
    /// The chosen hero plays the campaign.
    Descent,
    /// The chosen hero plays the Ossuary, or a level from the list.
    Aside,
    /// No saved hero is in it.
    Unsaved,
}

/// What the screens are told.
pub struct Facts<'a> {
    pub rules: &'a Rules,
    /// The titles of the campaign's levels.
    pub titles: &'a [String],
    pub slots: &'a [saves::Slot],
    /// The slot and the save of the hero who is in play, or whom Continue would take.
    pub chosen_slot: Option<&'a Path>,
    pub campaign: Option<&'a Campaign>,
    pub run: RunKind,
    pub gear: &'a Gear,
    pub view: &'a sim::View,
    pub controls: &'a Controls,
    pub options: &'a mut Options,
}

impl Facts<'_> {
    fn title_at(&self, index: usize) -> &str {
        self.titles.get(index).map_or("", String::as_str)
    }

    fn is_finished(&self) -> bool {
        self.campaign.is_some_and(|campaign| campaign.is_finished(self.rules))
    }
}

#[derive(Default)]
pub struct Screens {
    /// The last is shown. Each has the item that is lit on it.
    stack: Vec<(Screen, usize)>,
    /// The button that the next press is bound to, and whether on the pad.
    capturing: Option<(Button, bool)>,
    bag: BagState,
    heroes_page: usize,
    art: Art,
    phrases: Arc<Phrases>,
    sounds: Vec<&'static str>,
}

impl Screens {
    /// `meshes` are the icons, by their names within `hud/`.
    pub fn dress<'a>(&mut self, meshes: impl Iterator<Item = (&'a str, Arc<Mesh>)>, phrases: &Arc<Phrases>) {
        (self.art, self.phrases) = (Art::new(meshes), Arc::clone(phrases));
    }

    pub fn phrases(&self) -> &Phrases {
        &self.phrases
    }

    pub fn top(&self) -> Option<&Screen> {
        self.stack.last().map(|(screen, _)| screen)
    }

    pub fn holds(&self, screen: &Screen) -> bool {
        self.stack.iter().any(|(other, _)| other == screen)
    }

    pub fn open(&mut self, screen: Screen) {
        if screen == Screen::Inventory {
            self.bag = BagState::default();
        }
        self.stack.push((screen, 0));
    }

    /// Shows a notice with the phrase of this key and some details, which also go to the log.
    pub fn tell(&mut self, key: &'static str, details: String) {
        log::warn!("{details}");
        self.open(Screen::Notice(key, details));
    }

    pub fn close(&mut self) {
        (self.capturing, _) = (None, self.stack.pop());
    }

    /// Closes all but the notices, and opens these under them.
    pub fn replace(&mut self, screens: impl IntoIterator<Item = Screen>) {
        self.stack.retain(|(screen, _)| matches!(screen, Screen::Notice(..)));
        self.stack.splice(..0, screens.into_iter().map(|screen| (screen, 0)));
    }

    /// Offers a press to a screen that waits for one to bind. Returns whether it was taken.
    pub fn capture(&mut self, source: Source, options: &mut Options) -> bool {
        let Some((button, on_pad)) = self.capturing.take() else { return false };
        if !source.is_reserved() && matches!(source, Source::Pad(_)) == on_pad {
            options.bindings.rebind(button, source);
        }
        true
    }

    /// The names of the sounds that the screens have made since the last call.
    pub fn take_sounds(&mut self) -> Vec<&'static str> {
        std::mem::take(&mut self.sounds)
    }

    pub fn show(&mut self, ui: &mut egui::Ui, facts: &mut Facts<'_>) -> Option<Choice> {
        let (screen, lit) = self.stack.last_mut()?;
        let mut page = Page::new(ui, lit, &mut self.art, &self.phrases, &mut self.sounds);
        match screen {
            Screen::Title => menus::title(&mut page, facts),
            Screen::Heroes => heroes::show(&mut page, facts, &mut self.heroes_page),
            Screen::LevelSelect => menus::level_select(&mut page, facts),
            Screen::Pause => menus::pause(&mut page, facts),
            Screen::Options => settings::show(&mut page, facts.options),
            Screen::Controls => controls::show(&mut page, facts, &mut self.capturing),
            Screen::Credits => menus::credits(&mut page),
            Screen::Shop => shop::show(&mut page, facts),
            Screen::Inventory => inventory::show(&mut page, facts, &mut self.bag),
            Screen::Death => menus::death(&mut page, facts),
            Screen::Victory => menus::victory(&mut page, facts),
            Screen::ConfirmDelete(file) => heroes::confirm_delete(&mut page, facts, file),
            Screen::Notice(key, details) => menus::notice(&mut page, key, details),
        }
        let can_close = match screen {
            Screen::Title | Screen::Death | Screen::Victory => false,
            Screen::Shop => facts.is_finished(),
            _ => true,
        };
        match page.finish(can_close)? {
            page::Step::Open(screen) => self.open(screen),
            page::Step::Close => self.close(),
            page::Step::Choose(choice) => return Some(choice),
        }
        None
    }
}
