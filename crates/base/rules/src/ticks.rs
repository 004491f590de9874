use serde::{Deserialize, Serialize};

/// A duration, written in milliseconds and rounded to whole ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "f32")]
pub struct Ticks(pub u32);

impl TryFrom<f32> for Ticks {
    type Error = String;

    fn try_from(milliseconds: f32) -> Result<Self, String> {
        match milliseconds >= 0.0 {
            true => Ok(Self(determinism::ticks_from_ms(milliseconds as u32))),
            false => Err(format!("a time cannot be negative, and this is {milliseconds} ms")),
        }
    }
}

impl Ticks {
    pub fn seconds(self) -> f32 {
        self.0 as f32 * determinism::TICK_SECONDS
    }
}
