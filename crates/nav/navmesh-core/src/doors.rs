//! Sets of doors, and the triangles that they cover.

use serde::{Deserialize, Serialize};

/// A set of a mesh's doors, which are numbered from 0 to 255.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Doors([u64; 4]);

impl Doors {
    pub const NONE: Self = Self([0; 4]);
    pub const MOST: usize = 256;

    #[inline]
    pub fn contains(&self, door: u8) -> bool {
        self.0[usize::from(door / 64)] >> (door % 64) & 1 == 1
    }

    pub fn set(&mut self, door: u8, is_in: bool) {
        let word = &mut self.0[usize::from(door / 64)];
        *word = *word & !(1 << (door % 64)) | u64::from(is_in) << (door % 64);
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        *self == Self::NONE
    }

    /// Lowest first.
    pub fn iter(self) -> impl Iterator<Item = u8> + Clone {
        (0..=u8::MAX).take(if self.is_empty() { 0 } else { Self::MOST }).filter(move |&door| self.contains(door))
    }

    #[inline]
    pub(crate) fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).any(|(ours, theirs)| ours & theirs != 0)
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self([0, 1, 2, 3].map(|word| self.0[word] | other.0[word]))
    }
}

impl FromIterator<u8> for Doors {
    fn from_iter<I: IntoIterator<Item = u8>>(doors: I) -> Self {
        let mut set = Self::NONE;
        doors.into_iter().for_each(|door| set.set(door, true));
        set
    }
}

/// Something in the way of discs of some size, while some doors are closed.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Barrier {
    /// Below zero if nothing passes.
    pub(crate) width_m: f32,
    pub(crate) needs_closed: [Option<u8>; 2],
}

impl Barrier {
    /// Covers rounding, far from the origin too.
    pub(crate) const SLACK_M: f32 = 0.002;

    pub fn door(door: u8) -> Self {
        Self { width_m: -1.0, needs_closed: [Some(door), None] }
    }

    /// Whether it is too narrow for a disc, if it is there at all.
    #[inline]
    pub fn is_narrow_for(&self, radius_m: f32) -> bool {
        self.width_m < radius_m * 2.0 - Self::SLACK_M
    }

    #[inline]
    pub fn stops(&self, radius_m: f32, closed: &Doors) -> bool {
        self.is_narrow_for(radius_m) && self.needs_closed.iter().flatten().all(|&door| closed.contains(door))
    }

    /// Whether it stops all that `other` does.
    pub fn implies(&self, other: &Self) -> bool {
        self.width_m <= other.width_m
            && self.needs_closed.iter().flatten().all(|&door| other.needs_closed.contains(&Some(door)))
    }
}
