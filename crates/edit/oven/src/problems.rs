//! What keeps a level from being played, and which object is to blame.

use std::path::Path;

use asset_load::LoadedLevel;
use document::{Key, Record, Snapshot};
use glam::Vec2;
use scene::{Kind, places_of};
use source_text::Fault;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Problem {
    pub text: String,
    pub culprit: Option<Key>,
}

impl Problem {
    pub fn new(text: String, culprit: Option<Key>) -> Self {
        Self { text, culprit }
    }

    /// A fault in the level lies with the object whose place it gives, or else with that on its line.
    pub(crate) fn of_fault(fault: &Fault, file: &Path, snapshot: &Snapshot, text: &str) -> Self {
        if fault.file() != Some(file) {
            return Self::new(fault.to_string(), None);
        }
        let is_meant = |record: &Record| {
            let is_judged = record.part().map(Kind::nth).is_some_and(|kind| kind == Kind::Door || is_spawn(kind));
            is_judged && record.place("at").is_some_and(|at| fault.cause().contains(&format!(" at {at} ")))
        };
        let placed = snapshot.records().find(|(_, record)| is_meant(record)).map(|(key, _)| key);
        Self::new(fault.cause().to_owned(), placed.or_else(|| snapshot.key_at(text, fault.line()?)))
    }
}

fn is_spawn(kind: Kind) -> bool {
    kind.is_single() || kind.is_signal()
}

/// All that must stand on the navmesh, the start first.
pub(crate) fn spawns(snapshot: &Snapshot) -> impl Iterator<Item = (Key, &str, Vec2)> {
    snapshot.records().filter_map(|(key, record)| {
        let kind = record.part().map(Kind::nth).filter(|&kind| is_spawn(kind))?;
        Some((key, record.text("name").unwrap_or(kind.name()), *places_of(kind, record).first()?))
    })
}

/// Each spawn that is off the navmesh, or on another island than the start.
pub(crate) fn stranded(snapshot: &Snapshot, level: &LoadedLevel) -> Vec<Problem> {
    let roadmap = level.roadmap();
    let island = |at: Vec2| level.ground_at(at).map(|found| roadmap.mesh().island(found.triangle));
    let home = spawns(snapshot).next().and_then(|(.., at)| island(at));
    let judge = |(key, name, at): (Key, &str, Vec2)| {
        let cause = match island(at) {
            None => "is off the ground or inside a prop",
            found if home.is_some() && found != home => "is on an island that cannot be reached from the start",
            _ => return None,
        };
        Some(Problem::new(format!("`{name}` at {at} {cause}"), Some(key)))
    };
    spawns(snapshot).filter_map(judge).collect()
}
