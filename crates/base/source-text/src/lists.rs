//! Lists of a fixed length. Left to itself, TOML reads the first items of a longer one and drops the rest.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

struct Exactly<T, const N: usize>([T; N]);

impl<'de, T: Deserialize<'de>, const N: usize> Deserialize<'de> for Exactly<T, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let wrong = |items: Vec<T>| D::Error::custom(format!("this list needs {N} items, and has {}", items.len()));
        Vec::deserialize(deserializer)?.try_into().map(Self).map_err(wrong)
    }
}

/// For `#[serde(deserialize_with)]`: a list of exactly two.
pub fn pair<'de, D: Deserializer<'de>, T: Deserialize<'de>, P: From<[T; 2]>>(deserializer: D) -> Result<P, D::Error> {
    Exactly::deserialize(deserializer).map(|Exactly(items)| items.into())
}

/// For `#[serde(deserialize_with)]`: any number of [`pair`]s.
pub fn pairs<'de, D: Deserializer<'de>, T: Deserialize<'de>, P: From<[T; 2]>>(
    deserializer: D,
) -> Result<Vec<P>, D::Error> {
    Ok(Vec::deserialize(deserializer)?.into_iter().map(|Exactly(items)| items.into()).collect())
}

/// For `#[serde(deserialize_with)]`: a list of exactly three.
pub fn triple<'de, D: Deserializer<'de>, T: Deserialize<'de>, P: From<[T; 3]>>(deserializer: D) -> Result<P, D::Error> {
    Exactly::deserialize(deserializer).map(|Exactly(items)| items.into())
}
