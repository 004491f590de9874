//! The campaign, and how it grows harder.

use asset_id::LevelId;
use serde::{Deserialize, Serialize};
use source_text::Checked;

use crate::Count;

/// Factors on the health of enemies, and on their damage.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Hardness {
    pub health: Checked<10, 1_000_000>,
    pub damage: Checked<10, 1_000_000>,
    /// So many more may attack at once.
    #[serde(default)]
    pub tokens: u8,
}

/// The file `campaign.toml`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Descent {
    /// In order of play.
    #[serde(skip_serializing)]
    pub levels: Vec<LevelId>,
    /// From depth 1. The last holds for all deeper.
    pub depths: Vec<Hardness>,
    /// Easy, normal and hard.
    pub difficulties: [Hardness; 3],
    pub offers: Count<4>,
    /// The souls that a hero has typically spent by each depth, for a level that is played by itself.
    pub typical_souls: Vec<u32>,
    /// The Ossuary's rooms in order. A name that ends in `*` is any room that starts so; `*` alone is any other.
    #[serde(skip_serializing)]
    pub ossuary: Vec<String>,
}

/// Saves and replays store these by position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];
    pub const NAMES: [&str; 3] = ["easy", "normal", "hard"];
}

impl std::str::FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::NAMES
            .iter()
            .position(|name| *name == text)
            .map(|at| Self::ALL[at])
            .ok_or("the difficulties are easy, normal and hard")
    }
}
