use asset_id::ModelId;
use serde::{Deserialize, Serialize};
use source_text::{Checked, Positive, Size};

use crate::Ticks;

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

/// What the hero's controls do. `A` refers to an ability.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Hero<A> {
    /// The first blow of the combo.
    pub attack: A,
    /// How long after a blow ends the next still continues the combo.
    #[serde(rename = "combo_window_ms")]
    pub combo_window: Ticks,
    pub dash: A,
    pub dash_charges: u8,
    #[serde(rename = "dash_recharge_ms")]
    pub dash_recharge: Ticks,
    /// How long a press waits for the hero to be free.
    #[serde(rename = "input_buffer_ms")]
    pub input_buffer: Ticks,
    /// How many enemies may attack her at once.
    pub attack_tokens: u8,
}

/// How an enemy fights. `A` refers to an ability.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Behaviour<A> {
    pub sight: Size,
    pub attack: A,
    /// It starts its attack this near the hero.
    pub attack_range: Positive,
    /// The least and the most that it rests after an attack.
    #[serde(rename = "rest_ms", deserialize_with = "source_text::pair")]
    pub rest: [Ticks; 2],
    /// It circles at this distance while it may not attack.
    pub circle_range: Positive,
}
