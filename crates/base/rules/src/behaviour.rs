use serde::{Deserialize, Serialize};
use source_text::{Checked, Positive, Share, Size};

use crate::{AbilityKind, Link, Ticks};

/// How an enemy fights.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Behaviour {
    pub sight: Size,
    /// The least and the most that it rests after an attack.
    #[serde(default, rename = "rest_ms", deserialize_with = "source_text::pair")]
    pub rest: [Ticks; 2],
    /// How much of the hero's tokens an attack of its takes up.
    #[serde(default = "crate::one")]
    pub token: Checked<100, 100_000>,
    /// How long it stays in the ice, if it starts frozen.
    #[serde(default = "usual_thaw", rename = "thaw_ms")]
    pub thaw: Ticks,
    /// In each tick it follows the first that applies.
    pub tactics: Vec<Tactic>,
}

fn usual_thaw() -> Ticks {
    Ticks(determinism::ticks_from_ms(4000))
}

/// A reusable piece of behaviour.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Tactic {
    /// Rested, with a token and with her in sight, it uses the ability from between `beyond` and `range`.
    Attack {
        ability: Link<AbilityKind>,
        range: Positive,
        #[serde(default)]
        beyond: Size,
    },
    /// It uses the ability when she is this near, token or none.
    Escape { ability: Link<AbilityKind>, within: Positive },
    /// With no more than the share `below` of its health, it goes to what the ability feeds on or swallows.
    Forage {
        ability: Link<AbilityKind>,
        within: Positive,
        #[serde(default = "crate::one")]
        below: Share,
    },
    /// With a token, it runs at her.
    CloseIn {},
    /// It runs at her until it is this near.
    Chase { range: Size },
    /// It retreats while she is this near, unless it is cornered.
    KeepAway { range: Positive },
    /// It comes to this distance and circles there at a share of its speed, keeping `room` times its width free.
    Circle { range: Positive, pace: Share, room: Checked<0, 5000> },
    /// It darts about within this distance of where it began, whether or not it has noticed her.
    Scurry { range: Positive },
}

impl Tactic {
    pub fn ability(&self) -> Option<AbilityKind> {
        match self {
            Self::Attack { ability, .. } | Self::Escape { ability, .. } | Self::Forage { ability, .. } => {
                Some(ability.kind())
            }
            _ => None,
        }
    }
}
