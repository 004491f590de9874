use geometry::Sector;
use glam::Vec2;
use serde::{Deserialize, Serialize};
use source_text::{Checked, Positive, Size};

/// A duration, written in milliseconds and rounded to whole ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u32")]
pub struct Ticks(pub u32);

impl From<u32> for Ticks {
    fn from(milliseconds: u32) -> Self {
        Self(determinism::ticks_from_ms(milliseconds))
    }
}

/// Something a creature does, in three stages. `A` refers to another ability.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ability<A> {
    /// A clip of the creature's model.
    pub clip: String,
    #[serde(rename = "wind_up_ms")]
    pub wind_up: Ticks,
    #[serde(rename = "active_ms")]
    pub active: Ticks,
    #[serde(rename = "recovery_ms")]
    pub recovery: Ticks,
    /// What the same button does next, if pressed soon enough.
    pub next: Option<A>,
    pub strike: Option<Strike>,
    pub splash: Option<Splash>,
    pub dash: Option<Dash>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    WindUp,
    Active,
    Recovery,
}

impl<A> Ability<A> {
    pub fn ticks(&self) -> u32 {
        self.wind_up.0 + self.active.0 + self.recovery.0
    }

    /// The stage of the tick that starts `elapsed` ticks in.
    pub fn stage(&self, elapsed: u32) -> Stage {
        match elapsed.checked_sub(self.wind_up.0) {
            None => Stage::WindUp,
            Some(since) if since < self.active.0 => Stage::Active,
            Some(_) => Stage::Recovery,
        }
    }

    /// Runs from 0 to 1 over the wind-up, to 2 over the active stage and to 3 over the recovery.
    pub fn progress(&self, elapsed_ticks: f32) -> f32 {
        let mut left = elapsed_ticks.max(0.0);
        for (done, Ticks(ticks)) in [(0.0, self.wind_up), (1.0, self.active), (2.0, self.recovery)] {
            if left < ticks as f32 {
                return done + left / ticks as f32;
            }
            left -= ticks as f32;
        }
        3.0
    }
}

/// A blow that lands as the active stage starts.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Strike {
    pub reach: Positive,
    /// In degrees.
    pub arc: Checked<1000, 360_000>,
    pub damage: Size,
    /// Damage varies by up to this share either way.
    #[serde(default)]
    pub spread: Checked<0, 1000>,
    /// How far it pushes a creature of mass 1.
    #[serde(default)]
    pub knockback: Checked<0, 20_000>,
    /// How long attacker and victim stand frozen.
    #[serde(default, rename = "hit_stop_ms")]
    pub hit_stop: Ticks,
    /// If above zero, the victim drops what it is doing and reels for this long.
    #[serde(default, rename = "stagger_ms")]
    pub stagger: Ticks,
}

impl Strike {
    /// The one shape that gives both the mark on the ground and the hit.
    pub fn shape(&self, from: Vec2, aim: Vec2) -> Sector {
        Sector { apex: from, direction: aim, radius: self.reach.0, half_angle_radians: self.arc.0.to_radians() * 0.5 }
    }
}

/// Ground that a strike reaches too: a disc about where a joint is as the clip's strike ends.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Splash {
    pub joint: String,
    pub radius: Positive,
}

/// A rush over the active stage, during which the creature passes others and cannot be hurt.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Dash {
    pub distance: Checked<1, 50_000>,
}
