//! Ticks, seeded streams, stable ids and the state hash.
//!
//! Nothing here depends on a clock, an address or the platform, so equal inputs give equal bits everywhere.

mod rng;

use std::fmt;

pub use rng::Rng;
use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u32 = 60;
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// The nearest whole number of ticks.
pub const fn ticks_from_ms(milliseconds: u32) -> u32 {
    ((milliseconds as u64 * TICKS_PER_SECOND as u64 + 500) / 1000) as u32
}

/// Names one entity for a whole run, across snapshots. Ties are broken by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct StableId(pub u32);

/// A 64-bit digest, shown as sixteen hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Hash(pub u64);

impl Hash {
    pub fn of(bytes: &[u8]) -> Self {
        Self(xxhash_rust::xxh3::xxh3_64(bytes))
    }

    /// The digest of everything so far, followed by `bytes`.
    pub fn then(self, bytes: &[u8]) -> Self {
        Self(xxhash_rust::xxh3::xxh3_64_with_seed(bytes, self.0))
    }
}

impl fmt::Display for Hash {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}
