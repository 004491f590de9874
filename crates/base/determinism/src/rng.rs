use serde::{Deserialize, Serialize};

use crate::Hash;

/// A seeded stream of random numbers (SplitMix64). Each user takes a stream of its own, so that drawing
/// more from one never shifts another. The sequence is part of the replay format and cannot change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64, stream: &str) -> Self {
        Self(Hash(seed).then(stream.as_bytes()).0)
    }

    /// An independent stream for item `index`, leaving this one as it is.
    #[inline]
    pub fn fork(self, index: u64) -> Self {
        Self(Self(self.0 ^ Self(index).bits()).bits())
    }

    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    /// From 0 up to, but not including, 1.
    #[inline]
    pub fn unit(&mut self) -> f32 {
        (self.bits() >> 40) as f32 / (1 << 24) as f32
    }

    #[inline]
    pub fn range(&mut self, from: f32, to: f32) -> f32 {
        from + (to - from) * self.unit()
    }

    /// From 0 up to, but not including, `count`; 0 if `count` is 0.
    pub fn below(&mut self, count: usize) -> usize {
        (((self.bits() >> 32) * count as u64) >> 32) as usize
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// A point spread evenly over the unit disc.
    pub fn in_disc(&mut self) -> [f32; 2] {
        loop {
            let [x, y] = [self.range(-1.0, 1.0), self.range(-1.0, 1.0)];
            if x * x + y * y <= 1.0 {
                return [x, y];
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sequence_is_splitmix64() {
        let mut rng = Rng(0);
        assert_eq!([rng.bits(), rng.bits()], [0xE220_A839_7B1D_CDAF, 0x6E78_9E6A_A1B9_65F4]);
    }

    #[test]
    fn forks_are_even_and_unrelated() {
        let parent = Rng::new(7, "test");
        let mut pairs = [0; 16];
        for index in 0..16_000 {
            pairs[parent.fork(index).below(4) * 4 + parent.fork(index + 1).below(4)] += 1;
        }
        assert!(pairs.iter().all(|count| (880..1120).contains(count)), "{pairs:?}");
    }
}
