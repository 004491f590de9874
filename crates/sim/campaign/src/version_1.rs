//! Version 1 of the save, frozen, and its migration.
//!
//! Files hold fields and variants by position, so nothing here may change or follow the live types.

use std::collections::BTreeMap;

use replay::version_1::{Gear, Resume, StoredDifficulty};
use serde::Deserialize;

use crate::LevelProgress;

/// The campaign of the builds that wrote version 1.
const RELEASED_LEVELS: [&str; 9] = [
    "burning-village",
    "old-town",
    "catacombs",
    "warden",
    "long-forge",
    "acid-cisterns",
    "frozen-catacombs",
    "twin-halls",
    "rime-king",
];

#[derive(Deserialize)]
enum Stage {
    Level(Option<Resume>),
    Shop { offers: Vec<(String, bool)>, has_rerolled: bool },
    Finished,
}

#[derive(Deserialize)]
pub(crate) struct Campaign {
    seed: u64,
    /// These two are indices into whichever campaign the save was played with.
    level: usize,
    furthest: usize,
    stage: Stage,
    difficulty: StoredDifficulty,
    gear: Gear,
    ticks: u64,
    kills: u32,
    deaths: u32,
}

impl Campaign {
    /// Gives the levels their names. `running` is the campaign of the assets in use.
    ///
    /// The save does not say which campaign its numbers count in, so they get the released names. If the running
    /// campaign lacks the hero's level by that name, the save may have been played with that mod, and its levels are
    /// noted by number too, unless they are the game's own.
    pub(crate) fn migrate(self, running: &[String]) -> crate::Campaign {
        let (current, shop) = match self.stage {
            Stage::Level(resume) => (LevelProgress::Arrived(resume.map(Into::into)), None),
            Stage::Shop { offers, has_rerolled } => {
                (LevelProgress::Arrived(None), Some(crate::Shop { offers, has_rerolled }))
            }
            Stage::Finished => (LevelProgress::Won, None),
        };
        let running: Vec<&str> = running.iter().map(String::as_str).collect();
        let has_released_level = RELEASED_LEVELS.get(self.level).is_some_and(|level| running.contains(level));
        let may_be_from_mod = !has_released_level && self.level < running.len();
        let mod_levels = if may_be_from_mod { running.as_slice() } else { &[] };

        let mut levels = BTreeMap::new();
        let only_in_mod = mod_levels.iter().enumerate().filter(|(_, name)| !RELEASED_LEVELS.contains(name));
        for (index, &name) in only_in_mod.chain(RELEASED_LEVELS.iter().enumerate()) {
            let progress = match index.cmp(&self.level) {
                std::cmp::Ordering::Less => LevelProgress::Won,
                std::cmp::Ordering::Equal => current.clone(),
                std::cmp::Ordering::Greater if index <= self.furthest => LevelProgress::Unlocked,
                std::cmp::Ordering::Greater => continue,
            };
            levels.insert(name.to_owned(), progress);
        }
        crate::Campaign {
            seed: self.seed,
            difficulty: self.difficulty.into(),
            gear: self.gear.into(),
            levels,
            shop,
            totals: crate::Totals { ticks: self.ticks, kills: self.kills, deaths: self.deaths },
        }
    }
}
