//! The player's heroes: which is chosen, which is open for play, and what the player is told about their saves.

use std::path::{Path, PathBuf};

use campaign::Campaign;
use rules::Rules;
use saves::{Error, Finding, OpenHero, Slot, Slots, Written};
use ui::{Screen, Screens};

/// The title looks this often for what other windows, or the player, have done to the saves.
const SCAN_SECONDS: f64 = 1.0;
/// The sign stays for this long, and fades in the last part of that.
const SIGN_SECONDS: f64 = 2.0;
const SIGN_FADE_SECONDS: f64 = 0.6;

/// Whether the sign is shown once a write has ended.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sign {
    Shown,
    Hidden,
}

pub(crate) struct Heroes {
    slots: Slots,
    /// The slot that the player has picked or played. Without one, the latest is the chosen one.
    picked: Option<PathBuf>,
    open: Option<OpenHero>,
    /// Heroes that were left while their saves could not be written. They stay in memory until they can.
    unsaved: Vec<OpenHero>,
    has_told_of_failure: bool,
    has_warned_before_quitting: bool,
    is_sign_due: bool,
    /// These three are times of the interface's clock.
    now: f64,
    sign_ends_at: f64,
    next_scan_at: f64,
}

impl Heroes {
    pub(crate) fn open(folder: &Path, rules: &Rules) -> Self {
        let mut slots = Slots::new(folder);
        slots.scan(rules);
        Self {
            slots,
            picked: None,
            open: None,
            unsaved: Vec::new(),
            has_told_of_failure: false,
            has_warned_before_quitting: false,
            is_sign_due: false,
            now: 0.0,
            sign_ends_at: 0.0,
            next_scan_at: 0.0,
        }
    }

    pub(crate) fn slots(&self) -> &[Slot] {
        self.slots.all()
    }

    fn in_memory(&self, file: &Path) -> Option<&OpenHero> {
        self.open.iter().chain(&self.unsaved).find(|hero| hero.file() == file)
    }

    fn hero_in(&self, file: &Path) -> Option<&Campaign> {
        let on_disk = || self.slots().iter().find(|slot| slot.file == file)?.hero.as_ref().ok();
        self.in_memory(file).map(|hero| &hero.campaign).or_else(on_disk)
    }

    /// Returns the slot of the hero who is in play, or who would be.
    pub(crate) fn chosen_file(&self) -> Option<&Path> {
        let picked = self.picked.as_deref().filter(|file| self.hero_in(file).is_some());
        let latest = || self.slots.latest().map(|slot| slot.file.as_path());
        self.open.as_ref().map(OpenHero::file).or(picked).or_else(latest)
    }

    pub(crate) fn chosen(&self) -> Option<&Campaign> {
        self.hero_in(self.chosen_file()?)
    }

    pub(crate) fn pick(&mut self, file: PathBuf) {
        self.picked = Some(file);
    }

    /// Opens the chosen hero as the save has them now. Returns false, and tells the player, if that cannot be done.
    pub(crate) fn open_chosen(&mut self, rules: &Rules, screens: &mut Screens) -> bool {
        if self.open.is_some() {
            return true;
        }
        let Some(file) = self.chosen_file().map(Path::to_owned) else { return false };
        let opened = match self.unsaved.iter().position(|hero| hero.file() == file) {
            Some(index) => Ok(self.unsaved.remove(index)),
            None => self.slots.claim(&file, rules).and_then(|(file, campaign)| OpenHero::new(file, campaign)),
        };
        self.take_up(opened, screens)
    }

    /// Opens a new hero in a slot of their own. Returns false, and tells the player, if that cannot be done.
    pub(crate) fn open_new(&mut self, campaign: Campaign, screens: &mut Screens) -> bool {
        self.take_up(OpenHero::new(self.slots.claim_vacant(), campaign), screens)
    }

    fn take_up(&mut self, opened: Result<OpenHero, Error>, screens: &mut Screens) -> bool {
        match opened {
            Ok(hero) => self.open = Some(hero),
            Err(error) => tell_of_refusal(&error, screens),
        }
        self.open.is_some()
    }

    /// Changes the open hero, and starts to save them.
    pub(crate) fn change<T>(&mut self, sign: Sign, change: impl FnOnce(&mut Campaign) -> T) -> Option<T> {
        let hero = self.open.as_mut()?;
        let result = change(&mut hero.campaign);
        hero.save();
        self.is_sign_due |= sign == Sign::Shown;
        self.has_warned_before_quitting = false;
        Some(result)
    }

    /// Waits until the open hero is saved, if there is one, and frees their slot for other windows.
    pub(crate) fn put_away(&mut self, rules: &Rules, screens: &mut Screens) {
        let Some(mut hero) = self.open.take() else { return };
        while let Some(written) = hero.wait() {
            self.report(written, screens);
        }
        self.show_sign_if_saved(hero.is_saved());
        self.picked = Some(hero.file().to_owned());
        if hero.has_failed() {
            self.unsaved.push(hero);
        }
        self.slots.scan(rules);
    }

    pub(crate) fn delete(&mut self, file: &Path, screens: &mut Screens) {
        self.unsaved.retain(|hero| hero.file() != file);
        if let Err(error) = self.slots.delete(file) {
            tell_of_refusal(&error, screens);
        }
    }

    /// Takes the results of the writes that have ended.
    pub(crate) fn poll(&mut self, now: f64, screens: &mut Screens) {
        self.now = now;
        while let Some(written) = self.open.as_mut().and_then(OpenHero::poll) {
            self.report(written, screens);
        }
        self.show_sign_if_saved(self.open.as_ref().is_some_and(OpenHero::is_saved));
    }

    fn show_sign_if_saved(&mut self, is_saved: bool) {
        if is_saved && self.is_sign_due {
            self.is_sign_due = false;
            self.sign_ends_at = self.now + SIGN_SECONDS;
        }
    }

    pub(crate) fn sign_opacity(&self) -> f32 {
        ((self.sign_ends_at - self.now) / SIGN_FADE_SECONDS).clamp(0.0, 1.0) as f32
    }

    fn report(&mut self, written: Written, screens: &mut Screens) {
        let has_failed = matches!(written, Written::Failed(_));
        match written {
            Written::Elsewhere(file) => screens.tell("menu.saved-elsewhere", file.display().to_string()),
            Written::Failed(error) if !self.has_told_of_failure => screens.tell("menu.unsaved", error.to_string()),
            Written::Failed(_) | Written::InPlace => {}
        }
        self.has_told_of_failure = has_failed;
        self.has_warned_before_quitting &= has_failed;
    }

    /// Now and then, reads the slots again and tries again to write the heroes that could not be saved.
    pub(crate) fn watch_folder(&mut self, now: f64, rules: &Rules, screens: &mut Screens) {
        // The interface's clock starts anew when the GPU has been lost.
        let is_due = now >= self.next_scan_at || now < self.next_scan_at - SCAN_SECONDS;
        if !is_due {
            return;
        }
        self.next_scan_at = now + SCAN_SECONDS;
        self.retry_unsaved(screens);
        self.slots.scan(rules);
        for finding in self.slots.take_findings(rules) {
            match finding {
                Finding::Unreadable(cause) => screens.tell("menu.unreadable-save", cause),
                Finding::Restored(file) => {
                    screens.replace([Screen::Title, Screen::Heroes]);
                    screens.tell("menu.restored-save", file.display().to_string());
                }
            }
        }
    }

    /// Returns the cause of the last failure, if any hero is still unsaved.
    fn retry_unsaved(&mut self, screens: &mut Screens) -> Option<Error> {
        let mut failure = None;
        for hero in self.open.iter_mut().chain(&mut self.unsaved) {
            let mut results: Vec<_> = std::iter::from_fn(|| hero.wait()).collect();
            if hero.has_failed() {
                hero.save();
                results.extend(hero.wait());
            }
            for written in results {
                match written {
                    Written::Elsewhere(file) => {
                        screens.tell("menu.saved-elsewhere", file.display().to_string());
                        self.picked = Some(file);
                    }
                    Written::Failed(error) if hero.has_failed() => failure = Some(error),
                    Written::Failed(_) | Written::InPlace => {}
                }
            }
        }
        self.unsaved.retain(OpenHero::has_failed);
        failure
    }

    /// Waits until every hero is saved. If one cannot be, this warns the player and returns false. Asked
    /// again with nothing new to lose, it returns true.
    pub(crate) fn prepare_to_quit(&mut self, screens: &mut Screens) -> bool {
        match self.retry_unsaved(screens) {
            Some(error) if !self.has_warned_before_quitting => {
                self.has_warned_before_quitting = true;
                screens.tell("menu.unsaved-at-quit", error.to_string());
                false
            }
            _ => true,
        }
    }
}

fn tell_of_refusal(error: &Error, screens: &mut Screens) {
    let key = if matches!(error, Error::InUse(_)) { "menu.hero-in-use" } else { "menu.hero-unavailable" };
    screens.tell(key, error.to_string());
}
