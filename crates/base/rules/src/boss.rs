use serde::{Deserialize, Serialize};
use source_text::{Checked, Positive, Share, Size, Word};

use crate::{AbilityKind, CreatureKind, Link, Ticks};

/// How a boss fights.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Boss {
    /// Shown under its title.
    pub epithet: String,
    /// It lies dormant, and cannot be hurt, until the hero is this near.
    pub wakes_within: Positive,
    pub entrance: Link<AbilityKind>,
    /// A rock lies at each place that the level marks with this name.
    pub rocks: Option<Word>,
    /// In order. There is at least one.
    pub phases: Vec<Phase>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Phase {
    /// It ends at this share of the boss's health, and no blow takes that lower.
    #[serde(default)]
    pub until: Share,
    /// The boss cannot be hurt, and the phase ends once what it summoned is dead.
    #[serde(default)]
    pub shielded: bool,
    /// What it starts with. The boss cannot be hurt meanwhile.
    pub opening: Option<Link<AbilityKind>>,
    /// The body that it takes, and the marker that it goes to, as the phase starts.
    pub form: Option<Link<CreatureKind>>,
    pub marker: Option<Word>,
    /// Health globes that fall as it starts.
    #[serde(default)]
    pub globes: u8,
    /// Multiplies its speed.
    #[serde(default = "crate::one")]
    pub haste: Checked<100, 5000>,
    /// Between moves it walks until it is this near the hero.
    pub approach: Option<Size>,
    #[serde(rename = "rest_ms", deserialize_with = "source_text::pair")]
    pub rest: [Ticks; 2],
    pub moves: Vec<Move>,
}

/// One of those whose distance fits and whose cooldown is over is picked by weight.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Move {
    pub ability: Link<AbilityKind>,
    #[serde(default = "crate::one")]
    pub weight: Positive,
    pub range: Option<Positive>,
    #[serde(default)]
    pub beyond: Size,
}

impl Boss {
    /// Those that its phases and its rocks name. Its abilities may name more.
    pub fn markers(&self) -> impl Iterator<Item = &Word> {
        self.rocks.iter().chain(self.phases.iter().flat_map(|phase| &phase.marker))
    }
}
