use asset_id::ModelId;
use serde::{Deserialize, Serialize};
use source_text::{Checked, Positive, Share, Size};

use crate::{HazardKind, Link, Ticks};

/// The body of the hero or of an enemy.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Creature {
    /// As the player reads it.
    pub title: String,
    /// It needs the clips `idle`, `run` and `flinch`.
    pub model: ModelId,
    pub death: Death,
    pub health: Positive,
    pub radius: Checked<50, 5000>,
    pub height: Positive,
    /// Heavier creatures yield less, in a crowd and to blows.
    pub mass: Checked<100, 1_000_000>,
    pub run_speed: Checked<0, 50_000>,
    #[serde(rename = "full_speed_ms")]
    pub full_speed: Ticks,
    /// Degrees a second.
    pub turn_speed: Positive,
    /// Damage is divided by 1 and a hundredth of this.
    #[serde(default)]
    pub armour: Size,
    /// How much damage from heavy blows it takes before one staggers, stuns or freezes it.
    #[serde(default)]
    pub poise: Size,
    /// Multiplies all damage that it does.
    #[serde(default = "crate::one")]
    pub power: Size,
    pub critical: Option<Critical>,
    /// It crosses pits and low rubble.
    #[serde(default)]
    pub flies: bool,
    /// It neither pushes others nor is stopped by them.
    #[serde(default)]
    pub passes: bool,
    /// What it does to the hero while they overlap.
    pub touch: Option<Link<HazardKind>>,
    /// How long its corpse can be swallowed.
    #[serde(default, rename = "corpse_ms")]
    pub corpse: Ticks,
    /// The chance that its death leaves a health globe.
    #[serde(default)]
    pub globe: Share,
    /// What killing it gives. Without this, one for each 20 of its health.
    pub souls: Option<u16>,
    /// Killing it holds the hero longer.
    #[serde(default)]
    pub elite: bool,
    /// It is not aimed at, and its death counts for nothing.
    #[serde(default)]
    pub harmless: bool,
}

/// What is seen when a creature dies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Death {
    /// It plays its `death` clip, or shatters if it has none.
    Fall,
    /// Its joints fly apart. A model with skin between its joints falls instead.
    Scatter,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Critical {
    pub chance: Share,
    pub factor: Checked<1000, 100_000>,
}

impl Creature {
    pub fn souls(&self) -> u32 {
        self.souls.map_or((self.health.0 / 20.0).ceil() as u32, u32::from)
    }

    /// Nothing moves it.
    pub fn is_rooted(&self) -> bool {
        self.run_speed.0 == 0.0
    }
}
