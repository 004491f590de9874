//! How what is no creature looks: shots, waves, hazards, rocks and globes.

use asset_id::{EffectId, ModelId};
use serde::Deserialize;
use source_text::{Checked, Positive};

use crate::one;

/// A model, an effect that follows it, or both.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Thing {
    pub model: Option<ModelId>,
    pub effect: Option<EffectId>,
    /// Degrees a second about the upright.
    #[serde(default)]
    pub spin: f32,
    #[serde(default = "one")]
    pub scale: Checked<10, 100_000>,
}

/// An effect that plays again and again along a wave's front, facing outward.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct WaveLook {
    pub effect: EffectId,
    /// The metres from one to the next, along the front and as it goes.
    pub every: Checked<500, 100_000>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct HazardLook {
    /// Its ground is covered with the first material of this model.
    pub surface: Option<ModelId>,
    /// In a level, these line its edge.
    #[serde(default)]
    pub rim: Vec<ModelId>,
    /// It plays while the hazard lasts, scaled from a disc of radius 1.
    pub effect: Option<EffectId>,
    /// What flies to it from its maker over its delay, and how high.
    pub thrown: Option<Thing>,
    #[serde(default = "one")]
    pub arc: Positive,
}

/// What plays over a fixture before it is used, and after.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FixtureLook {
    pub waiting: Option<EffectId>,
    pub done: Option<EffectId>,
    #[serde(default)]
    pub lift: f32,
}
