//! How loud a place is in each ear.

use glam::Vec3;

/// Sounds are at full strength within the first distance, and silent beyond the second.
const NEAR_M: f32 = 3.0;
const FAR_M: f32 = 24.0;
/// So far to the side, a sound is panned as widely as any is.
const SIDE_M: f32 = 9.0;
const WIDEST: f32 = 0.85;

pub(crate) struct Listener {
    position: Vec3,
    right: Vec3,
}

impl Default for Listener {
    fn default() -> Self {
        Self::new(Vec3::ZERO, Vec3::X)
    }
}

impl Listener {
    pub(crate) fn new(position: Vec3, right: Vec3) -> Self {
        Self { position, right: right.normalize_or_zero() }
    }

    /// Left and right, or nothing if it cannot be heard.
    pub(crate) fn gains(&self, at: Option<Vec3>) -> Option<[f32; 2]> {
        let offset = at.map_or(Vec3::ZERO, |at| at - self.position);
        let distance = Some(offset.length()).filter(|&distance| distance < FAR_M)?;
        let gain = ((FAR_M - distance) / (FAR_M - NEAR_M)).min(1.0).powf(1.5);
        let pan = (offset.dot(self.right) / SIDE_M).clamp(-1.0, 1.0) * WIDEST;
        Some([-pan, pan].map(|side| gain * (1.0 + side).sqrt()))
    }
}
