//! One hero's progress across levels, the shop between them, and the save that holds both.
//!
//! A save holds names and values and no snapshot, so it still opens when levels and rules have changed. Where the
//! hero stands in the campaign is worked out from the levels' names each time, so a mod that changes the campaign can
//! be added and taken away again.

mod shop;
mod version_1;
mod visit;

use std::collections::BTreeMap;

use gear::Gear;
use replay::StartState;
use rules::{Difficulty, Rules};
use serde::{Deserialize, Serialize};
pub use shop::Shop;
use sim::Resume;
use store::Format;
pub use visit::Visit;

const SAVE: Format = Format { name: "save", kind: *b"SAVE", version: 2 };
/// The seeds of one hero's levels lie this far apart.
const SEED_STRIDE: u64 = 1000;

/// What the hero has done in all play so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    pub ticks: u64,
    pub kills: u32,
    pub deaths: u32,
}

/// How far the hero has come in one level of a campaign.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum LevelProgress {
    /// The level can be chosen from the list of levels, but the hero's descent has not come to it.
    Unlocked,
    /// The descent has come to it. It goes on from the resume point, or from the start if there is none.
    Arrived(Option<Resume>),
    Won,
}

/// All that is saved of one hero.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Campaign {
    /// It decides the offers of the shops, and the seed of each level.
    pub seed: u64,
    pub difficulty: Difficulty,
    pub gear: Gear,
    /// By the level's name. It keeps those that the present campaign lacks.
    levels: BTreeMap<String, LevelProgress>,
    /// The shop that is open to the hero, before the next level.
    shop: Option<Shop>,
    totals: Totals,
}

/// Returns the name under which a save holds each level of the campaign. A level that comes again gets a number.
fn saved_names(rules: &Rules) -> Vec<String> {
    let mut counts = BTreeMap::new();
    let mut names = Vec::new();
    for level in rules.campaign() {
        let count = counts.entry(level).or_insert(0_u32);
        *count += 1;
        names.push(if *count == 1 { level.to_string() } else { format!("{level}:{count}") });
    }
    names
}

impl Campaign {
    pub fn new(seed: u64, difficulty: Difficulty) -> Self {
        Self { seed, difficulty, gear: Gear::default(), levels: BTreeMap::new(), shop: None, totals: Totals::default() }
    }

    fn progress_in(&self, level: &str) -> Option<&LevelProgress> {
        self.levels.get(level)
    }

    fn has_won(&self, level: &str) -> bool {
        self.progress_in(level) == Some(&LevelProgress::Won)
    }

    /// Returns the index in the campaign of the level that the hero is in or about to enter: the first that the
    /// descent has come to, or else the first that is not won. There is none once all are won.
    pub fn current_level(&self, rules: &Rules) -> Option<usize> {
        let levels = saved_names(rules);
        let has_arrived = |level: &String| matches!(self.progress_in(level), Some(LevelProgress::Arrived(_)));
        levels.iter().position(has_arrived).or_else(|| levels.iter().position(|level| !self.has_won(level)))
    }

    pub fn is_finished(&self, rules: &Rules) -> bool {
        self.current_level(rules).is_none()
    }

    /// Tells whether the level at this index of the campaign can be chosen from the list of levels.
    pub fn has_reached(&self, index: usize, rules: &Rules) -> bool {
        let is_known = saved_names(rules).get(index).is_some_and(|level| self.progress_in(level).is_some());
        is_known || self.current_level(rules) == Some(index)
    }

    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// Leaves the shop and goes into the current level. There is none to go into once the campaign is finished.
    pub fn enter(&mut self, rules: &Rules) -> Option<Entry> {
        let index = self.current_level(rules)?;
        let level = rules.campaign()[index].to_string();
        let saved_name = saved_names(rules).swap_remove(index);
        let resume = self.arrive_at(&saved_name);
        self.shop = None;
        Some(Entry {
            seed: self.seed.wrapping_add(index as u64 * SEED_STRIDE),
            visit: Visit::of_campaign_level(saved_name, resume.clone()),
            start_state: StartState { resume, ..self.start_state() },
            level,
        })
    }

    /// Returns what the hero takes into a level, from its start.
    pub fn start_state(&self) -> StartState {
        StartState { difficulty: self.difficulty, gear: self.gear.clone(), resume: None }
    }

    /// Notes that the descent has come to a level, and returns its resume point if it had come there before.
    fn arrive_at(&mut self, level: &str) -> Option<Resume> {
        if let Some(LevelProgress::Arrived(resume)) = self.levels.get(level) {
            return resume.clone();
        }
        self.levels.insert(level.to_owned(), LevelProgress::Arrived(None));
        None
    }

    /// Notes that a level is won, and goes on to the shop before the next.
    pub fn win(&mut self, level: &str, rules: &Rules) {
        self.levels.insert(level.to_owned(), LevelProgress::Won);
        let mut later = saved_names(rules).into_iter().skip_while(|other| other.as_str() != level);
        if let Some(next) = later.find(|other| !self.has_won(other)) {
            self.arrive_at(next.as_str());
        }
        self.open_shop(rules);
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        SAVE.encode(self)
    }

    /// Reads a save of any released version. The rules serve only to name the levels that version 1 held by number.
    pub fn from_bytes(bytes: &[u8], rules: &Rules) -> Result<Self, store::Error> {
        SAVE.decode_or_migrate(bytes, |older| Ok(older.decode::<version_1::Campaign>(1)?.migrate(&saved_names(rules))))
    }
}

/// The way into a level of the campaign.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The level's name.
    pub level: String,
    pub seed: u64,
    pub start_state: StartState,
    pub visit: Visit,
}
