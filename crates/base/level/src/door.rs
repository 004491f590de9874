//! What bars a way for a time.

use asset_id::ModelId;
use glam::Vec2;
use serde::{Deserialize, Serialize};
use source_text::Positive;

/// It blocks a box that stands on the ground, until its guards are done and its model sinks away.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Door {
    pub model: ModelId,
    #[serde(deserialize_with = "source_text::pair")]
    pub at: Vec2,
    #[serde(default)]
    pub yaw: f32,
    /// Along its own X, and along its own Z.
    pub width: Positive,
    pub depth: Positive,
    /// The signals that keep it shut until they are done.
    pub guards: Vec<String>,
    /// It stands open until its guards are roused with the hero on their side of it.
    #[serde(default)]
    pub seals: bool,
    /// Even then it opens only as the hero comes near.
    #[serde(default)]
    pub locked: bool,
}

impl Door {
    /// The corners of its box.
    pub fn outline(&self) -> [Vec2; 4] {
        let through = geometry::plan::heading(self.yaw.to_radians());
        let (across, through) = (through.perp() * self.width.0 * 0.5, through * self.depth.0 * 0.5);
        [across + through, across - through, -across - through, through - across].map(|corner| self.at + corner)
    }
}
