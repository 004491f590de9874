//! What each choice on a screen leads to.

use asset_load::Ossuary;
use campaign::{Campaign, Visit};
use sim::Command;
use ui::{Choice, Screen};

use crate::autosave::Autosave;
use crate::heroes::Sign;
use crate::{AppRequest, Director, LoadRequest, Mode, SideLevel};

fn load(request: LoadRequest) -> AppRequest {
    AppRequest::Load(Box::new(request))
}

impl Director {
    pub(crate) fn obey(&mut self, choice: Choice) -> Option<AppRequest> {
        let is_shopping = self.screens.holds(&Screen::Shop);
        match choice {
            Choice::NewGame => return self.start_new_hero(),
            Choice::Continue => return self.continue_hero(),
            Choice::Ossuary => return self.play_aside(SideLevel::Ossuary),
            Choice::Level(index) => return self.play_aside(SideLevel::Campaign(index)),
            Choice::Retry => return self.retry(),
            Choice::Onward if is_shopping => return self.descend(),
            Choice::Onward => return self.leave_victory(),
            Choice::ToTitle => return Some(load(self.to_title())),
            Choice::Quit => return self.prepare_to_quit(None).then_some(AppRequest::Quit),
            Choice::Bag(commands) if !is_shopping => return Some(AppRequest::Tick(commands)),
            Choice::Bag(commands) => {
                self.trade(|hero, rules| sim::obey_bag_commands(&mut hero.gear, &commands, rules));
            }
            Choice::Buy(offer) => self.trade(|hero, rules| hero.buy(offer, rules)),
            Choice::Reroll => self.trade(Campaign::reroll),
            Choice::VisitShop => {
                if self.heroes.open_chosen(&self.rules, &mut self.screens) {
                    self.screens.open(Screen::Shop);
                }
            }
            Choice::PickHero(file) => {
                self.heroes.pick(file);
                self.screens.replace([Screen::Title]);
            }
            Choice::DeleteHero(file) => {
                self.screens.close();
                self.heroes.delete(&file, &mut self.screens);
            }
        }
        None
    }

    fn trade(&mut self, change: impl FnOnce(&mut Campaign, &rules::Rules)) {
        self.heroes.change(Sign::Shown, |hero| change(hero, &self.rules));
    }

    fn open_new_hero(&mut self) -> bool {
        let hero = Campaign::new(self.take_seed(), self.options.difficulty());
        self.heroes.open_new(hero, &mut self.screens)
    }

    fn start_new_hero(&mut self) -> Option<AppRequest> {
        if self.open_new_hero() { self.descend() } else { None }
    }

    /// Goes on where the save has the chosen hero: in a shop, in a level, or among the levels once all are won.
    fn continue_hero(&mut self) -> Option<AppRequest> {
        if !self.heroes.open_chosen(&self.rules, &mut self.screens) {
            return None;
        }
        let hero = self.heroes.chosen()?;
        if hero.is_finished(&self.rules) {
            self.screens.open(Screen::LevelSelect);
            None
        } else if hero.shop().is_some() {
            self.screens.replace([Screen::Shop]);
            None
        } else {
            self.descend()
        }
    }

    /// Takes the open hero into their current level of the campaign.
    fn descend(&mut self) -> Option<AppRequest> {
        let difficulty = self.options.difficulty();
        let entry = self.heroes.change(Sign::Hidden, |hero| {
            hero.difficulty = difficulty;
            hero.enter(&self.rules)
        })??;
        self.begin(Mode::Descent, []);
        self.autosave = Some(Autosave::new(entry.visit));
        Some(load(LoadRequest { level: entry.level, seed: entry.seed, start_state: Some(entry.start_state) }))
    }

    /// Takes the chosen hero into a level outside the descent. A player who has no hero yet gets a new one.
    fn play_aside(&mut self, side_level: SideLevel) -> Option<AppRequest> {
        let is_open = match self.heroes.chosen() {
            Some(_) => self.heroes.open_chosen(&self.rules, &mut self.screens),
            None => self.open_new_hero(),
        };
        if !is_open {
            return None;
        }
        let difficulty = self.options.difficulty();
        let (start_state, current_level) = self.heroes.change(Sign::Hidden, |hero| {
            hero.difficulty = difficulty;
            (hero.start_state(), hero.current_level(&self.rules))
        })?;
        let seed = self.take_seed();
        let level = match side_level {
            SideLevel::Campaign(index) => self.rules.campaign().get(index)?.to_string(),
            SideLevel::Ossuary => {
                // The Ossuary is as deep as the hero has come.
                let depth = current_level.map_or(self.depths.last(), |index| self.depths.get(index));
                Ossuary { seed, depth: depth.copied() }.name()
            }
        };
        self.begin(Mode::Aside(side_level), []);
        self.autosave = Some(Autosave::new(Visit::aside()));
        Some(load(LoadRequest { level, seed, start_state: Some(start_state) }))
    }

    fn retry(&mut self) -> Option<AppRequest> {
        let has_new_difficulty = self.heroes.chosen().is_some_and(|hero| hero.difficulty != self.options.difficulty());
        if self.mode == Mode::Descent && has_new_difficulty {
            return self.descend();
        }
        self.screens.replace([]);
        Some(AppRequest::Tick(vec![Command::Retry]))
    }

    fn leave_victory(&mut self) -> Option<AppRequest> {
        match self.mode.clone() {
            Mode::Trial(level) => Some(load(self.play_trial(&level))),
            Mode::Aside(side_level) => self.play_aside(side_level),
            Mode::Descent if self.heroes.chosen()?.is_finished(&self.rules) => {
                let request = self.to_title();
                self.screens.replace([Screen::Title, Screen::Credits]);
                Some(load(request))
            }
            Mode::Descent | Mode::Title => self.continue_hero(),
        }
    }
}
