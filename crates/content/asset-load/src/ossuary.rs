//! The Ossuary: rooms from `rooms/`, each cooked by itself, joined by a seed.

use asset_cook::{LevelSource, Site};
use geometry::plan;
use glam::Vec3;
use rayon::prelude::*;
use rules::CreatureKind;
use source_text::Fault;

use crate::{Assets, LoadedLevel};

/// The name of the Ossuary as a level. [`Ossuary::name`] gives that of one layout.
pub const OSSUARY: &str = "ossuary";

/// One layout of the Ossuary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ossuary {
    pub seed: u64,
    /// The depth that scales its enemies and loot, in place of that of its first room.
    pub depth: Option<u8>,
}

impl Ossuary {
    /// Returns the level name that finds this layout again: `ossuary:SEED`, or `ossuary:SEED:DEPTH`.
    pub fn name(self) -> String {
        match self.depth {
            Some(depth) => format!("{OSSUARY}:{}:{depth}", self.seed),
            None => format!("{OSSUARY}:{}", self.seed),
        }
    }

    /// Reads a level name that [`name`](Self::name) gave.
    pub fn named(name: &str) -> Option<Self> {
        let numbers = name.strip_prefix(OSSUARY)?.strip_prefix(':')?;
        Some(match numbers.split_once(':') {
            Some((seed, depth)) => Self { seed: seed.parse().ok()?, depth: Some(depth.parse().ok()?) },
            None => Self { seed: numbers.parse().ok()?, depth: None },
        })
    }
}

/// The name that finds the level again: that of the Ossuary has its seed in it.
pub fn seeded_name(level: &str, seed: u64) -> String {
    if level == OSSUARY { Ossuary { seed, depth: None }.name() } else { level.to_owned() }
}

impl Assets {
    pub fn room_files(&self) -> Vec<std::path::PathBuf> {
        let folder = self.folder.join("rooms");
        asset_files::names_under(&folder, "toml").iter().map(|name| folder.join(format!("{name}.toml"))).collect()
    }

    pub(crate) fn ossuary(&self, ossuary: Ossuary) -> Result<LoadedLevel, Fault> {
        let (folder, radius_m) = (self.folder.join("rooms"), self.rules[CreatureKind::HERO].radius.0);
        let sources: Vec<_> = self.room_files().into_iter().map(LevelSource::read).collect::<Result<_, _>>()?;
        let room = |source: &LevelSource| {
            let name = source.file().file_stem().unwrap_or_default().to_string_lossy();
            dungeon::Room::new(&name, &source.level).map_err(|cause| source.fault("ways", cause))
        };
        let (rooms, order) = (sources.iter().map(room).collect::<Result<Vec<_>, _>>()?, &self.rules.descent().ossuary);
        let layout = dungeon::lay_out(&rooms, order, ossuary.seed).ok_or_else(|| {
            Fault::new(format!("these rooms cannot be joined in the order {}", order.join(", "))).in_file(&folder)
        })?;

        let survey = |&(index, offset): &(usize, glam::Vec2)| {
            let source = &sources[index];
            self.cast_of(source)?;
            let site = self.site_of(source)?;
            site.reach.clone()?;
            Ok((source.clone(), site, plan::lift(offset, 0.0)))
        };
        let rooms: Vec<Result<(LevelSource, Site, Vec3), Fault>> = layout.par_iter().map(survey).collect();
        let rooms: Vec<_> = rooms.into_iter().collect::<Result<_, _>>()?;
        let mut level = level::Level::clone(&rooms[0].0.level);
        for (number, (room, _, offset)) in (1..).zip(&rooms).skip(1) {
            level.append(&room.level, plan::of(*offset), &format!("room {number}: "));
        }
        if level.probes.len() > draw_list::Probe::MOST {
            let (count, most) = (level.probes.len(), draw_list::Probe::MOST);
            log::warn!("{}: its rooms have {count} probes in all, and only the first {most} are drawn", ossuary.name());
        }
        level.depth = ossuary.depth.unwrap_or(level.depth);
        let source = LevelSource::joined(level, folder);
        let site =
            Site::join(&source, &rooms.iter().map(|(_, site, offset)| (site, *offset)).collect::<Vec<_>>(), radius_m)?;
        let cast = self.cast_of(&source)?;
        Ok(LoadedLevel { name: ossuary.name(), rigs: self.rigs_for_play(&cast)?, source, site, cast, rooms })
    }
}
