//! The parts of which abilities are made.

use geometry::Area;
use glam::Vec2;
use serde::{Deserialize, Serialize};
use source_text::{Checked, Share, Word};

use crate::{Blow, Count, CreatureKind, HazardKind, Link, Ticks};

type Length = Checked<1, 100_000>;
type Distance = Checked<0, 100_000>;
type Degrees = Checked<1000, 360_000>;

/// How the creature itself moves over the active stage.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Travel {
    pub kind: TravelKind,
    pub distance: Length,
    /// How high a leap is drawn.
    #[serde(default)]
    pub height: Distance,
    /// How long a charge that meets a wall leaves it stunned.
    #[serde(default, rename = "dazed_ms")]
    pub dazed: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TravelKind {
    /// Along the ground, unhurt and through others.
    Dash,
    /// The whole distance in a line, over pits, until a wall.
    Charge,
    /// To its target, or as near as `distance` allows.
    Leap,
    /// At once. The hero goes toward her aim, and an enemy to a place `distance` from her.
    Teleport,
}

/// A blow on an area: a sector with an `arc`, or a lane with a `width`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Strike {
    pub reach: Length,
    pub arc: Option<Degrees>,
    pub width: Option<Length>,
    #[serde(default)]
    pub inner: Distance,
    /// It crosses its arc toward this side over the active stage.
    pub sweep: Option<Side>,
    /// Within its area, it hits only what this collider touches over the active stage.
    pub follows: Option<Splash>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Side {
    Left,
    Right,
}

impl Strike {
    /// The one shape that gives both the mark on the ground and the hit.
    pub fn area(&self, from: Vec2, aim: Vec2) -> Area {
        let area = match self.width {
            Some(width) => Area::lane(from, aim, self.reach.0, width.0 * 0.5),
            None => Area::sector(from, aim, self.reach.0, self.arc.map_or(360.0, |arc| arc.0).to_radians() * 0.5),
        };
        area.beyond(self.inner.0)
    }
}

/// A disc about a joint. It follows the clip alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Splash {
    pub joint: Word,
    pub radius: Length,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Shot {
    pub speed: Checked<1000, 100_000_000>,
    pub range: Length,
    pub radius: Checked<10, 5000>,
    #[serde(default)]
    pub count: Count<64>,
    /// Degrees from one to the next.
    #[serde(default)]
    pub apart: Checked<0, 180_000>,
    /// It goes on through those it hits.
    #[serde(default)]
    pub pierces: bool,
    /// From a wall or the end of its range it flies back to its thrower, and hits anew.
    #[serde(default)]
    pub returns: bool,
    /// It flies no farther than its target stood.
    #[serde(default)]
    pub falls_short: bool,
    /// A pool where it ends.
    pub leaves: Option<Link<HazardKind>>,
}

/// A ring that spreads from the edge of the strike.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Wave {
    pub speed: Checked<1000, 1_000_000>,
    pub reach: Length,
    pub width: Length,
    pub blow: Blow,
}

/// Pools or blasts about the hero.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ground {
    pub hazard: Link<HazardKind>,
    #[serde(default)]
    pub count: Count<64>,
    /// How far from her they may lie.
    #[serde(default)]
    pub within: Distance,
    /// So many of them go right under a foe there.
    #[serde(default)]
    pub aimed: u8,
    /// The rest lie at places that the level marks with this name, and not just anywhere.
    pub marker: Option<Word>,
    /// Each is a rock that the creature has swallowed, and there are no more of them than of those.
    #[serde(default)]
    pub rocks: bool,
}

/// A cone that draws in rocks and foes through the active stage.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Pull {
    pub reach: Length,
    pub arc: Degrees,
    /// Of rocks, and of foes, in metres a second.
    pub speed: Length,
    #[serde(default)]
    pub drag: Distance,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Summon {
    pub enemies: Vec<Link<CreatureKind>>,
    #[serde(default)]
    pub each: Count<64>,
    #[serde(default)]
    pub frozen: bool,
    /// They rise at places that the level marks with this name, or else this far about the summoner.
    pub marker: Option<Word>,
    #[serde(default)]
    pub within: Distance,
}

/// The creature takes less damage for a time.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Guard {
    pub share: Share,
    #[serde(rename = "lasts_ms")]
    pub lasts: Ticks,
}

/// The strike also hits allies of one kind, and each that it kills heals the striker by a share of its health.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Feed {
    pub on: Link<CreatureKind>,
    pub heals: Share,
}

/// The creature takes in the corpses of one kind, and grows in size and damage with each.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Swallow {
    pub corpse: Link<CreatureKind>,
    /// From its edge.
    pub reach: Length,
    pub grows: Share,
    pub largest: Checked<1000, 5000>,
}
