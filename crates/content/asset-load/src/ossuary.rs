//! The Ossuary: rooms from `rooms/`, each cooked by itself, joined by a seed.

use asset_cook::{LevelSource, Site};
use geometry::plan;
use glam::Vec3;
use rayon::prelude::*;
use rules::CreatureKind;
use source_text::Fault;

use crate::{Assets, LoadedLevel};

/// As a level's name. With `:SEED` after it, it is one layout.
pub const OSSUARY: &str = "ossuary";

/// The name that finds the level again: that of the Ossuary has its seed in it.
pub fn seeded_name(level: &str, seed: u64) -> String {
    if level == OSSUARY { format!("{OSSUARY}:{seed}") } else { level.to_owned() }
}

pub(crate) fn seed_in(name: &str) -> Option<u64> {
    name.strip_prefix(OSSUARY)?.strip_prefix(':')?.parse().ok()
}

impl Assets {
    pub fn room_files(&self) -> Vec<std::path::PathBuf> {
        let folder = self.folder.join("rooms");
        asset_files::names_under(&folder, "toml").iter().map(|name| folder.join(format!("{name}.toml"))).collect()
    }

    pub(crate) fn ossuary(&self, seed: u64) -> Result<LoadedLevel, Fault> {
        let (folder, radius_m) = (self.folder.join("rooms"), self.rules[CreatureKind::HERO].radius.0);
        let sources: Vec<_> = self.room_files().into_iter().map(LevelSource::read).collect::<Result<_, _>>()?;
        let room = |source: &LevelSource| {
            let name = source.file().file_stem().unwrap_or_default().to_string_lossy();
            dungeon::Room::new(&name, &source.level).map_err(|cause| source.fault("ways", cause))
        };
        let (rooms, order) = (sources.iter().map(room).collect::<Result<Vec<_>, _>>()?, &self.rules.descent().ossuary);
        let layout = dungeon::lay_out(&rooms, order, seed).ok_or_else(|| {
            Fault::new(format!("these rooms cannot be joined in the order {}", order.join(", "))).in_file(&folder)
        })?;

        let survey = |&(index, offset): &(usize, glam::Vec2)| {
            let source = &sources[index];
            self.cast_of(source)?;
            let site = Site::survey(source, &self.models, &self.folder.join("kits"), &self.cache)?;
            site.check_reach(source, radius_m)?;
            Ok((source.clone(), site, plan::lift(offset, 0.0)))
        };
        let rooms: Vec<Result<(LevelSource, Site, Vec3), Fault>> = layout.par_iter().map(survey).collect();
        let rooms: Vec<_> = rooms.into_iter().collect::<Result<_, _>>()?;
        let mut level = level::Level::clone(&rooms[0].0.level);
        for (number, (room, _, offset)) in (1..).zip(&rooms).skip(1) {
            level.append(&room.level, plan::of(*offset), &format!("room {number}: "));
        }
        let source = LevelSource::joined(level, folder);
        let site =
            Site::join(&source, &rooms.iter().map(|(_, site, offset)| (site, *offset)).collect::<Vec<_>>(), radius_m)?;
        let cast = self.cast_of(&source)?;
        Ok(LoadedLevel {
            name: seeded_name(OSSUARY, seed),
            rigs: self.rigs_for_play(&cast)?,
            source,
            site,
            cast,
            rooms,
        })
    }
}
