use serde::{Deserialize, Serialize};
use source_text::{Checked, Share, Size};

use crate::Ticks;

/// What being hit does.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Blow {
    pub damage: Size,
    /// More damage, as a share of the victim's full health. Nothing lessens it.
    pub share: Share,
    /// Damage varies by up to this share either way.
    pub spread: Share,
    /// How far it pushes a creature of mass 1.
    pub knockback: Checked<0, 20_000>,
    /// How long attacker and victim are held.
    #[serde(rename = "hit_stop_ms")]
    pub hit_stop: Ticks,
    /// With any of these three the victim drops what it is doing, if its poise gives way.
    #[serde(rename = "stagger_ms")]
    pub stagger: Ticks,
    #[serde(rename = "stun_ms")]
    pub stun: Ticks,
    #[serde(rename = "freeze_ms")]
    pub freeze: Ticks,
    pub burn: Option<Burn>,
    pub chill: Option<Chill>,
    /// What the hero gains from a swing that hits.
    pub fury: Size,
}

impl Blow {
    pub fn is_heavy(&self) -> bool {
        self.stagger.0 + self.stun.0 + self.freeze.0 > 0
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Burn {
    pub per_second: Size,
    #[serde(rename = "lasts_ms")]
    pub lasts: Ticks,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Chill {
    /// The share of its speed that the victim loses.
    pub slows: Share,
    #[serde(rename = "lasts_ms")]
    pub lasts: Ticks,
}

/// Ground that hurts: a level's pool, one that an ability leaves, or what a creature touches.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Hazard {
    /// Of one that an ability leaves: its size, how long it is marked before it starts, and how long it lasts.
    #[serde(default)]
    pub radius: Checked<0, 50_000>,
    #[serde(default, rename = "delay_ms")]
    pub delay: Ticks,
    #[serde(default, rename = "lasts_ms")]
    pub lasts: Ticks,
    /// It hits again after this long, however many pools of it overlap. With none, each hits once as it starts.
    #[serde(default, rename = "every_ms")]
    pub every: Ticks,
    pub blow: Option<Blow>,
    /// The hero takes this long to reach or lose her speed on it, and cannot dash.
    #[serde(default, rename = "slide_ms")]
    pub slide: Ticks,
}
