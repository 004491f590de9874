//! Seeded sequences of play, menu actions, quits and kills, after none of which an item may be missing.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use asset_load::Assets;
use bot::Style;
use determinism::Rng;
use egui::Key;
use egui_kittest::kittest::{NodeT, Queryable};
use gear::Item;

use crate::player::{Game, close, die, gear, items_of, play, press, saved_heroes, short_campaign, start_with, top};

/// These destroy things on purpose, or lead to screens and levels that would take up most of the steps.
const AVOIDED: [&str; 5] = ["Salvage", "Delete for good", "Options", "The Ossuary", "Credits"];

/// Whether `saved` holds every one of `items`, as often as that does.
fn holds_all(mut saved: Vec<Item>, items: &[Item]) -> bool {
    items.iter().all(|item| saved.iter().position(|other| other == item).map(|at| saved.swap_remove(at)).is_some())
}

struct Trial {
    assets: Assets,
    folder: PathBuf,
    rng: Rng,
    /// Each set of items that some hero has been seen to have at once.
    seen: Vec<Vec<Item>>,
}

impl Trial {
    fn is_all_on_disk(&self, folder: &Path) -> bool {
        let heroes = saved_heroes(&self.assets, folder);
        self.seen.iter().all(|items| heroes.iter().any(|(_, hero)| holds_all(items_of(&hero.gear), items)))
    }

    fn note_items(&mut self, game: &Game) {
        let items = items_of(&gear(game));
        if !game.state().director.is_at_title() && !items.is_empty() && !self.seen.contains(&items) {
            self.seen.push(items);
        }
    }

    /// Goes on with only what is on disk once the writes that have begun are done, as after a killed process.
    fn kill(&mut self, game: Game) {
        let began = Instant::now();
        while !self.is_all_on_disk(&self.folder) {
            assert!(began.elapsed() < Duration::from_secs(30), "an item is never written");
            std::thread::sleep(Duration::from_millis(5));
        }
        let remains = self.folder.with_file_name(format!("after-{}", self.rng.bits()));
        fs::create_dir_all(&remains).unwrap();
        // A file can be missed while it is being renamed, so there are two passes.
        for _ in 0..2 {
            for entry in self.folder.read_dir().into_iter().flatten().flatten() {
                _ = fs::copy(entry.path(), remains.join(entry.file_name()));
            }
        }
        drop(game);
        self.folder = remains;
    }

    fn click_anything(&mut self, game: &mut Game) {
        let is_allowed =
            |label: &str| !label.is_empty() && (!AVOIDED.contains(&label) || top(game) == Some(ui::Screen::Victory));
        let nodes = game.query_all_by_role(egui::accesskit::Role::Button);
        let buttons: Vec<_> =
            nodes.filter(|node| node.accesskit_node().label().is_some_and(|it| is_allowed(&it))).collect();
        assert!(!buttons.is_empty(), "{:?} has no button", top(game));
        let button = &buttons[self.rng.below(buttons.len())];
        if self.rng.chance(0.15) {
            button.click_secondary();
        } else {
            button.click();
        }
        drop(buttons);
        game.run_steps(3);
    }

    fn act(&mut self, game: &mut Game) {
        match (top(game), self.rng.below(10)) {
            (None, 0) => die(game),
            (None, 1..=3) => press(game, &[Key::Escape]),
            (None, _) => {
                let last_tick = game.state().sim.view().tick + self.rng.below(400) as u64;
                play(game, Style::Skilled, |sim| sim.view().tick >= last_tick);
            }
            (Some(_), 0) => press(game, &[Key::Escape]),
            (Some(_), 1) => press(game, &[Key::Delete]),
            (Some(_), _) => self.click_anything(game),
        }
        self.note_items(game);
    }

    /// Starts the game, acts for a while, and ends it in one of three ways.
    fn play_once(&mut self) {
        let mut game = start_with(&self.assets, &self.folder);
        for _ in 0..self.rng.below(40) {
            if !game.state().has_quit {
                self.act(&mut game);
            }
        }
        if game.state().has_quit {
            assert!(self.is_all_on_disk(&self.folder), "Quit has lost an item");
        } else if self.rng.chance(0.5) {
            close(game);
        } else {
            self.kill(game);
        }
        assert!(self.is_all_on_disk(&self.folder));
    }
}

#[test]
fn no_sequence_of_menu_actions_quits_and_kills_loses_an_item() {
    let home = tempfile::tempdir().unwrap();
    let assets = short_campaign(home.path(), &["upper", "lower"]);
    let mut sets_seen = 0;
    for seed in 0..8 {
        let folder = home.path().join(seed.to_string());
        let mut trial = Trial { assets: assets.clone(), folder, rng: Rng::new(seed, "menus"), seen: Vec::new() };
        for _ in 0..12 {
            trial.play_once();
        }
        sets_seen += trial.seen.len();
    }
    assert!(sets_seen > 40, "the heroes found too little for the test to mean anything: {sets_seen}");
}
