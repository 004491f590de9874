//! The screens that stop play. The mouse works them all, and so do the arrow keys, Enter, Delete and Esc, which a
//! gamepad's buttons stand for. Those keys cannot be rebound.

mod controls;
mod inventory;
mod menus;
mod page;
mod settings;
mod shop;

use std::sync::Arc;

use campaign::Campaign;
use gear::Gear;
use input::{Button, Source};
use model::Mesh;
use options::Options;
use page::Page;
use phrases::Phrases;
use rules::Rules;

use crate::art::Art;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Screen {
    Title,
    LevelSelect,
    Pause,
    Options,
    Controls,
    Credits,
    Shop,
    Inventory,
    Death,
    Victory,
    /// Before a new game replaces the saved one.
    Confirm,
    /// The key of a phrase, and details.
    Notice(&'static str, String),
}

/// What the player picked that a screen cannot do by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    NewGame,
    Continue,
    Ossuary,
    /// By its number in the campaign.
    Level(usize),
    /// From the last checkpoint.
    Retry,
    /// On from a victory or a shop.
    Onward,
    ToTitle,
    /// By its place among the offers.
    Buy(usize),
    Reroll,
    /// By its place in the bag.
    Equip(u8),
    Salvage(u8),
    Quit,
}

/// What the screens are told.
pub struct Facts<'a> {
    pub rules: &'a Rules,
    /// Of the campaign's levels.
    pub titles: &'a [String],
    /// The saved one, and whether it is what is being played.
    pub campaign: Option<&'a Campaign>,
    pub is_in_campaign: bool,
    pub gear: &'a Gear,
    pub view: &'a sim::View,
    pub uses_pad: bool,
    pub options: &'a mut Options,
}

#[derive(Default)]
pub struct Screens {
    /// The last is shown. Each has the item that is lit on it.
    stack: Vec<(Screen, usize)>,
    /// The button that the next press is bound to, and whether on the pad.
    capturing: Option<(Button, bool)>,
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
        self.stack.push((screen, 0));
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
            Screen::LevelSelect => menus::level_select(&mut page, facts),
            Screen::Pause => menus::pause(&mut page, facts),
            Screen::Options => settings::show(&mut page, facts.options),
            Screen::Controls => controls::show(&mut page, facts.options, &mut self.capturing),
            Screen::Credits => menus::credits(&mut page),
            Screen::Shop => shop::show(&mut page, facts),
            Screen::Inventory => inventory::show(&mut page, facts),
            Screen::Death => menus::death(&mut page, facts),
            Screen::Victory => menus::victory(&mut page, facts),
            Screen::Confirm => menus::confirm(&mut page),
            Screen::Notice(key, details) => menus::notice(&mut page, key, details),
        }
        match page.finish(!matches!(screen, Screen::Title | Screen::Shop | Screen::Death | Screen::Victory))? {
            page::Step::Open(screen) => self.open(screen),
            page::Step::Close => self.close(),
            page::Step::Choose(choice) => return Some(choice),
        }
        None
    }
}
