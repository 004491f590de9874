use glam::{Affine3A, Vec3};
use serde::{Deserialize, Serialize};

/// An axis-aligned box.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Aabb {
    pub min: Vec3,
    pub max: Vec3,
}

impl Aabb {
    /// Holds nothing, and changes nothing in a union.
    pub const EMPTY: Self = Self { min: Vec3::INFINITY, max: Vec3::NEG_INFINITY };

    pub fn around(centre: Vec3, half_size: Vec3) -> Self {
        Self { min: centre - half_size, max: centre + half_size }
    }

    pub fn of_points(points: impl IntoIterator<Item = Vec3>) -> Self {
        points.into_iter().fold(Self::EMPTY, |bounds, point| bounds.union(Self { min: point, max: point }))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.min.cmpgt(self.max).any()
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    #[inline]
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    #[inline]
    pub fn centre(self) -> Vec3 {
        (self.min + self.max) * 0.5
    }

    #[inline]
    pub fn size(self) -> Vec3 {
        self.max - self.min
    }

    /// Zero inside the box.
    #[inline]
    pub fn distance_squared(self, point: Vec3) -> f32 {
        (self.min - point).max(point - self.max).max(Vec3::ZERO).length_squared()
    }

    /// The smallest axis-aligned box that holds this one after `transform`.
    pub fn transformed(self, transform: &Affine3A) -> Self {
        if self.is_empty() {
            return self;
        }
        Self::around(transform.transform_point3(self.centre()), transform.matrix3.abs() * (self.size() * 0.5))
    }
}
