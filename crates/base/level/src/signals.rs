//! What happens in a level, and what that opens.
//!
//! A signal is a pack, a fixture or a trigger. They are numbered in that order.

use std::collections::BTreeMap;

use glam::Vec2;
use serde::{Deserialize, Deserializer, Serialize};
use source_text::{Checked, Fault, Positive};

use crate::Level;

/// Something that the hero uses by walking up to it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Fixture {
    pub name: String,
    pub kind: FixtureKind,
    #[serde(deserialize_with = "source_text::pair")]
    pub at: Vec2,
    #[serde(default)]
    pub yaw: f32,
    #[serde(default = "one")]
    pub scale: Checked<100, 10_000>,
    /// It cannot be used until these are done.
    #[serde(default)]
    pub after: Vec<String>,
    /// Touched before that, it undoes these fixtures.
    #[serde(default)]
    pub undoes: Vec<String>,
    /// If above zero, it is done only for this long.
    #[serde(default)]
    pub lasts_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FixtureKind {
    Lever,
    Key,
    Chest,
    GreatChest,
    /// A checkpoint, which heals.
    Shrine,
    Plate,
    Brazier,
}

impl FixtureKind {
    /// As files write it. Its model is `fixtures/NAME`.
    pub fn name(self) -> &'static str {
        ["lever", "key", "chest", "great-chest", "shrine", "plate", "brazier"][self as usize]
    }

    /// Tells whether it pays souls and an item, which it does only once.
    pub fn is_a_chest(self) -> bool {
        matches!(self, Self::Chest | Self::GreatChest)
    }

    /// It gives the hero something, whether or not it opens anything.
    pub fn is_a_boon(self) -> bool {
        matches!(self, Self::Chest | Self::GreatChest | Self::Shrine)
    }
}

/// It fires once, when its `after` are done and the hero is at its place, if it has one.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Trigger {
    pub name: String,
    #[serde(default, deserialize_with = "some_pair")]
    pub at: Option<Vec2>,
    #[serde(default = "usual_radius")]
    pub radius: Positive,
    #[serde(default)]
    pub after: Vec<String>,
    /// A line of story, the name of a control to teach, and a new objective.
    pub says: Option<String>,
    pub prompt: Option<String>,
    pub objective: Option<String>,
}

fn one() -> Checked<100, 10_000> {
    Checked(1.0)
}

pub(crate) fn usual_radius() -> Positive {
    Checked(4.0)
}

fn some_pair<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Vec2>, D::Error> {
    source_text::pair(deserializer).map(Some)
}

/// A level's signals by number.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Wiring {
    /// By signal, those that must be done before it can be.
    pub after: Vec<Vec<usize>>,
    /// By fixture.
    pub undoes: Vec<Vec<usize>>,
    /// The guards of each door, and of the exit.
    pub doors: Vec<Vec<usize>>,
    pub exit: Vec<usize>,
    pub first_fixture: usize,
    pub first_trigger: usize,
}

impl Level {
    /// The name of each signal, and what it comes after.
    pub fn signals(&self) -> impl Iterator<Item = (&String, &Vec<String>)> {
        let (packs, fixtures) =
            (self.packs.iter().map(|it| (&it.name, &it.after)), self.fixtures.iter().map(|it| (&it.name, &it.after)));
        packs.chain(fixtures).chain(self.triggers.iter().map(|it| (&it.name, &it.after)))
    }

    /// A name that is no signal's is left out.
    pub fn wiring(&self) -> Wiring {
        let numbers: BTreeMap<&String, usize> = self.signals().map(|(name, _)| name).zip(0..).collect();
        let find = |names: &Vec<String>| names.iter().filter_map(|name| numbers.get(name).copied()).collect();
        Wiring {
            after: self.signals().map(|(_, after)| find(after)).collect(),
            undoes: self.fixtures.iter().map(|fixture| find(&fixture.undoes)).collect(),
            doors: self.doors.iter().map(|door| find(&door.guards)).collect(),
            exit: find(&self.exit.guards),
            first_fixture: self.packs.len(),
            first_trigger: self.packs.len() + self.fixtures.len(),
        }
    }

    pub(crate) fn check_signals(&self, text: &str) -> Result<(), Fault> {
        let mut names = std::collections::BTreeSet::new();
        if let Some((name, _)) = self.signals().find(|&(name, _)| !names.insert(name)) {
            return Err(Fault::new(format!("two packs, fixtures or triggers are named `{name}`")).at_word(text, name));
        }
        let guards = self.doors.iter().flat_map(|door| &door.guards).chain(&self.exit.guards);
        if let Some(name) = guards.chain(self.signals().flat_map(|(_, after)| after)).find(|name| !names.contains(name))
        {
            return Err(Fault::new(format!("no pack, fixture or trigger is named `{name}`")).at_word(text, name));
        }
        let mut undone = self.fixtures.iter().flat_map(|fixture| &fixture.undoes);
        match undone.find(|&name| !self.fixtures.iter().any(|other| other.name == *name && !other.kind.is_a_boon())) {
            Some(name) => Err(Fault::new(format!("`{name}` is no fixture that can be undone")).at_word(text, name)),
            None => Ok(()),
        }
    }
}
