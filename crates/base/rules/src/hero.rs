use geometry::plan;
use glam::Vec2;
use serde::{Deserialize, Serialize};
use source_text::{Checked, Positive, Share};

use crate::{AbilityKind, Count, Link, Ticks};

/// What the hero's controls do.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Hero {
    /// The first blow of the combo.
    pub attack: Link<AbilityKind>,
    /// How long after a blow ends the next still continues the combo.
    #[serde(rename = "combo_window_ms")]
    pub combo_window: Ticks,
    pub dash: Link<AbilityKind>,
    pub dash_charges: u8,
    #[serde(rename = "dash_recharge_ms")]
    pub dash_recharge: Ticks,
    /// By slot.
    pub skills: Vec<Link<AbilityKind>>,
    pub most_fury: Positive,
    pub potion: Potion,
    /// The share of her health that a globe restores.
    pub globe_heals: Share,
    /// How long a press waits for the hero to be free.
    #[serde(rename = "input_buffer_ms")]
    pub input_buffer: Ticks,
    /// How long killing an elite holds her.
    #[serde(rename = "elite_hit_stop_ms")]
    pub elite_hit_stop: Ticks,
    /// How many enemies may attack her at once.
    pub attack_tokens: u8,
    pub in_view: InView,
}

impl Hero {
    pub const MOST_SKILLS: usize = 5;

    /// The attack, the dash, and then the skills.
    pub fn buttons(&self) -> impl Iterator<Item = AbilityKind> {
        [&self.attack, &self.dash].into_iter().chain(&self.skills).map(Link::kind)
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Potion {
    /// A share of her health.
    pub heals: Share,
    pub charges: u8,
    /// So many refill one charge.
    pub kills: Count<1000>,
}

/// The ground about the hero that the default view shows. No enemy attacks from outside it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct InView {
    /// Degrees from the hero to the camera.
    pub yaw: Checked<0, 360_000>,
    /// Toward the camera, away from it, and to either side.
    pub near: Positive,
    pub far: Positive,
    pub aside: Positive,
}

impl InView {
    /// `offset` is from the hero.
    pub fn holds(&self, offset: Vec2) -> bool {
        let toward = plan::heading(self.yaw.0.to_radians());
        (-self.far.0..=self.near.0).contains(&toward.dot(offset)) && toward.perp_dot(offset).abs() <= self.aside.0
    }
}
