//! Parts of the ground that the rules give a meaning.

use geometry::plan;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Places that abilities and bosses find by name.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Marker {
    pub name: String,
    #[serde(deserialize_with = "source_text::pairs")]
    pub places: Vec<Vec2>,
}

/// Ground that is covered by a hazard for good.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Pool {
    /// A hazard of the rules.
    pub kind: String,
    #[serde(deserialize_with = "source_text::pairs")]
    pub outline: Vec<Vec2>,
}

impl Pool {
    /// Zero inside.
    pub fn distance(&self, point: Vec2) -> f32 {
        if plan::contains(&self.outline, point) {
            0.0
        } else {
            plan::nearest_on_outline(&self.outline, point).distance(point)
        }
    }
}
