use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};

/// One motion of a rig.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Clip {
    pub seconds: f32,
    pub looped: bool,
    /// For a gait: the ground covered by one cycle, so that distance can drive it and feet do not skate.
    pub stride_m: Option<f32>,
    /// For an action: the shares of the clip at which its active phase starts and ends.
    pub strike: [f32; 2],
    pub tracks: Vec<Track>,
}

impl Clip {
    pub fn new(seconds: f32) -> Self {
        Self { seconds, looped: false, stride_m: None, strike: [0.4, 0.55], tracks: Vec::new() }
    }

    /// The time at which an action's phases, of whatever length, line up with the clip's strike.
    /// `progress` runs from 0 to 1 over the wind-up, to 2 over the active phase and to 3 over the recovery.
    pub fn seconds_at_progress(&self, progress: f32) -> f32 {
        let marks = [0.0, self.strike[0], self.strike[1], 1.0];
        let phase = (progress.max(0.0) as usize).min(2);
        (marks[phase] + (marks[phase + 1] - marks[phase]) * (progress - phase as f32)) * self.seconds
    }
}

/// The motion of one joint, relative to its parent. A channel without keys stays at rest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Track {
    pub joint: usize,
    pub rotation: Keys<Quat>,
    pub translation: Keys<Vec3>,
}

/// `(seconds, value)` in rising order, joined by straight lines and held beyond both ends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Keys<T>(pub Vec<(f32, T)>);

impl<T: Copy> Keys<T> {
    pub(crate) fn sample(&self, seconds: f32, mix: impl Fn(T, T, f32) -> T) -> Option<T> {
        let next = self.0.partition_point(|&(time, _)| time <= seconds);
        match (next.checked_sub(1).map(|at| self.0[at]), self.0.get(next).copied()) {
            (Some((from, a)), Some((to, b))) => Some(mix(a, b, (seconds - from) / (to - from))),
            (before, after) => before.or(after).map(|(_, value)| value),
        }
    }
}
