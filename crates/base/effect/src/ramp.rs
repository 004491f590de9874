//! Values that change over a particle's life.

use std::fmt;
use std::marker::PhantomData;

use geometry::Colour;
use glam::Vec3;
use serde::de::{self, IntoDeserializer, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use source_text::Size;

/// Keys in order from 0 to 1, at least one. It is written as one value, or as `[[at, value], ...]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Ramp<T>(Vec<(f32, T)>);

pub type Curve = Ramp<Size>;
pub type Gradient = Ramp<Colour>;

impl<T: Copy> Ramp<T> {
    pub(crate) fn constant(value: T) -> Self {
        Self(vec![(0.0, value)])
    }

    pub fn keys(&self) -> &[(f32, T)] {
        &self.0
    }

    /// The keys on either side, and the share of the way from the first to the second.
    fn around(&self, at: f32) -> (T, T, f32) {
        let next = self.0.partition_point(|&(key, _)| key <= at);
        let (before, after) = (self.0[next.saturating_sub(1)], self.0[next.min(self.0.len() - 1)]);
        (before.1, after.1, ((at - before.0) / (after.0 - before.0).max(1e-6)).clamp(0.0, 1.0))
    }
}

impl Curve {
    pub fn at(&self, at: f32) -> f32 {
        let (before, after, share) = self.around(at);
        before.0 + (after.0 - before.0) * share
    }

    pub fn most(&self) -> f32 {
        self.0.iter().map(|(_, value)| value.0).fold(0.0, f32::max)
    }
}

impl Gradient {
    /// Linear.
    pub fn at(&self, at: f32) -> Vec3 {
        let (before, after, share) = self.around(at);
        before.linear().lerp(after.linear(), share)
    }
}

struct RampVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de> + Copy> Visitor<'de> for RampVisitor<T> {
    type Value = Ramp<T>;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a value or [[at, value], ...]")
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Ramp<T>, E> {
        self.visit_f64(value as f64)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Ramp<T>, E> {
        T::deserialize(value.into_deserializer()).map(Ramp::constant)
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Ramp<T>, E> {
        T::deserialize(value.into_deserializer()).map(Ramp::constant)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Ramp<T>, A::Error> {
        let mut keys: Vec<(f32, T)> = Vec::new();
        while let Some(Key(at, value, extra)) = items.next_element()? {
            if extra.is_some() {
                return Err(de::Error::custom("a key is [at, value]"));
            }
            keys.push((at, value));
        }
        let is_sound = !keys.is_empty()
            && keys.is_sorted_by_key(|key| key.0)
            && keys.iter().all(|key| (0.0..=1.0).contains(&key.0));
        if is_sound { Ok(Ramp(keys)) } else { Err(de::Error::custom("give one key or more, in order from 0 to 1")) }
    }
}

/// With room for a third item, so that one is noticed.
#[derive(Deserialize)]
struct Key<T>(f32, T, #[serde(default)] Option<de::IgnoredAny>);

impl<'de, T: Deserialize<'de> + Copy> Deserialize<'de> for Ramp<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(RampVisitor(PhantomData))
    }
}

#[cfg(test)]
mod tests {
    use source_text::Checked;

    use super::*;

    #[test]
    fn a_curve_passes_through_its_keys_and_holds_its_ends() {
        let curve: Curve =
            Ramp([(0.2, 1.0), (0.6, 3.0), (0.6, 0.0), (0.8, 2.0)].map(|(at, value)| (at, Checked(value))).to_vec());
        for (at, value) in [(0.0, 1.0), (0.2, 1.0), (0.4, 2.0), (0.6, 0.0), (0.7, 1.0), (1.0, 2.0)] {
            assert!((curve.at(at) - value).abs() < 1e-5, "{at}");
        }
    }
}
