//! How bodies flash, trail and come apart.

use geometry::Colour;
use glam::Vec3;
use serde::Deserialize;
use source_text::{Checked, Positive, Size};

use crate::one;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Body {
    /// What it gives off for a moment when it is hurt.
    pub flash: Option<Colour>,
    pub trail: Option<Trail>,
    /// How a heavy blow that kills it breaks it.
    pub shatter: Option<Shatter>,
    /// How its remains go.
    pub burn: Option<Burn>,
    pub tube: Option<Tube>,
}

impl Body {
    /// All that it names.
    pub fn joints(&self) -> impl Iterator<Item = &String> {
        let of_tube = self.tube.iter().flat_map(|tube| &tube.through).map(|knot| &knot.joint);
        self.trail.iter().map(|trail| &trail.joint).chain(of_tube)
    }
}

/// A part of the body that is drawn along Bézier curves through its joints.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Tube {
    pub through: Vec<Knot>,
    pub colour: Colour,
    pub snippet: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Knot {
    pub joint: String,
    pub radius: Positive,
}

/// A ribbon behind a weapon during a blow.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Trail {
    pub joint: String,
    /// The weapon's root and tip, where they lie in the model as it was made.
    #[serde(deserialize_with = "source_text::triple")]
    pub from: Vec3,
    #[serde(deserialize_with = "source_text::triple")]
    pub to: Vec3,
    pub colour: Colour,
    #[serde(default = "one")]
    pub glow: Size,
    pub seconds: Checked<10, 2000>,
}

/// How a mesh flies apart.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Shatter {
    /// The pieces' mean speed at first.
    pub force: Checked<0, 100_000>,
    pub gravity: Checked<0, 100_000>,
    pub drag: Checked<0, 100_000>,
    /// They shrink away by then.
    pub seconds: Checked<50, 60_000>,
    /// Otherwise they fly outward from the centre.
    pub along_normals: bool,
    /// It breaks at the finest level of detail that has no more triangles, or else at the coarsest.
    pub pieces: u32,
}

impl Default for Shatter {
    fn default() -> Self {
        Self {
            force: Checked(4.0),
            gravity: Checked(14.0),
            drag: Checked(1.5),
            seconds: Checked(1.6),
            along_normals: false,
            pieces: u32::MAX,
        }
    }
}

/// How a mesh burns away.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Burn {
    pub after: Size,
    pub seconds: Checked<50, 60_000>,
    /// Of the burning edge.
    pub colour: Colour,
}

impl Default for Burn {
    fn default() -> Self {
        Self { after: Checked(0.0), seconds: Checked(1.5), colour: Colour([255, 110, 30]) }
    }
}

impl Burn {
    /// The share that is gone, this long after its cause.
    pub fn share(&self, seconds: f32) -> f32 {
        ((seconds - self.after.0) / self.seconds.0).clamp(0.0, 1.0)
    }
}
