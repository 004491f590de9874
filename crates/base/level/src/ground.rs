use geometry::Colour;
use glam::Vec2;
use serde::{Deserialize, Serialize};
use source_text::{Checked, Share};

/// Where creatures may walk, and how that looks. Give `floors` or `navmesh`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Ground {
    /// The navmesh is these, less the footprints of the props.
    pub floors: Vec<Floor>,
    /// An OBJ file beside the level, in metres with Y up, used as it is.
    pub navmesh: Option<String>,
    pub soil: Colour,
    /// In patches over the soil, and along the edges.
    pub growth: Colour,
    /// Of the cliffs, which fall away beyond the edges by `drop` metres.
    pub rock: Colour,
    pub drop: Checked<0, 50_000>,
    pub paving: Vec<Paving>,
}

impl Default for Ground {
    fn default() -> Self {
        Self {
            floors: Vec::new(),
            navmesh: None,
            soil: Colour([104, 90, 76]),
            growth: Colour([88, 96, 66]),
            rock: Colour([108, 108, 114]),
            drop: Checked(7.0),
            paving: Vec::new(),
        }
    }
}

/// A flat polygon.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Floor {
    #[serde(deserialize_with = "source_text::pairs")]
    pub outline: Vec<Vec2>,
    #[serde(default)]
    pub height: f32,
    /// For a ramp: how far each corner lies above `height`.
    #[serde(default)]
    pub rise: Vec<f32>,
}

/// Flagstones within `width / 2` of a path. A path of one point gives a round square.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Paving {
    #[serde(deserialize_with = "source_text::pairs")]
    pub path: Vec<Vec2>,
    pub width: Checked<100, 200_000>,
    pub colour: Colour,
    /// The share of the stones that are gone.
    #[serde(default)]
    pub wear: Share,
}
