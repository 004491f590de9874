use std::fmt;

use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// A range to pick from, written as a number or as `[least, most]`. Both lie from `MIN` to `MAX` hundredths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span<const MIN: i32, const MAX: i32>(pub [f32; 2]);

impl<const MIN: i32, const MAX: i32> Span<MIN, MAX> {
    pub fn at(self, share: f32) -> f32 {
        self.0[0] + (self.0[1] - self.0[0]) * share
    }

    pub fn most(self) -> f32 {
        self.0[1]
    }

    fn checked<E: de::Error>(ends: [f32; 2]) -> Result<Self, E> {
        let (min, max) = (MIN as f32 / 100.0, MAX as f32 / 100.0);
        match ends.into_iter().find(|end| !(min..=max).contains(end)) {
            Some(end) => Err(E::custom(format!("{end} must be from {min} to {max}"))),
            None if ends[0] > ends[1] => Err(E::custom("a range has the lesser first")),
            None => Ok(Self(ends)),
        }
    }
}

impl<'de, const MIN: i32, const MAX: i32> Visitor<'de> for Span<MIN, MAX> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a number or [least, most]")
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Self, E> {
        Self::checked([value as f32; 2])
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Self, E> {
        Self::checked([value as f32; 2])
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self, A::Error> {
        Self::checked(source_text::pair::<_, f32, _>(SeqAccessDeserializer::new(items))?)
    }
}

impl<'de, const MIN: i32, const MAX: i32> Deserialize<'de> for Span<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self([0.0; 2]))
    }
}
