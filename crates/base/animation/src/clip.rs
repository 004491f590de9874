use std::sync::Arc;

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
    pub morph_tracks: Vec<MorphTrack>,
    pub events: Vec<Event>,
}

/// A named moment of a clip, such as a footfall.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// Of the clip's length.
    pub share: f32,
    pub name: Arc<str>,
    /// Where it happens.
    pub joint: Option<usize>,
}

impl Event {
    pub fn new(share: f32, name: &str, joint: Option<usize>) -> Self {
        Self { share, name: name.into(), joint }
    }
}

impl Clip {
    pub fn new(seconds: f32) -> Self {
        Self {
            seconds,
            looped: false,
            stride_m: None,
            strike: [0.4, 0.55],
            tracks: Vec::new(),
            morph_tracks: Vec::new(),
            events: Vec::new(),
        }
    }

    /// The time at which an action's phases, of whatever length, line up with the clip's strike.
    /// `progress` runs from 0 to 1 over the wind-up, to 2 over the active phase and to 3 over the recovery.
    pub fn seconds_at_progress(&self, progress: f32) -> f32 {
        let marks = [0.0, self.strike[0], self.strike[1], 1.0];
        let phase = (progress.max(0.0) as usize).min(2);
        (marks[phase] + (marks[phase + 1] - marks[phase]) * (progress - phase as f32)) * self.seconds
    }

    /// The events passed between two shares of the clip, either way round. In a loop, shares run on past 1.
    pub(crate) fn events_between(&self, from: f32, to: f32) -> impl Iterator<Item = &Event> {
        let laps = |since: f32| if self.looped { since.floor() } else { f32::from(since >= 0.0) };
        self.events.iter().filter(move |event| laps(from - event.share) != laps(to - event.share))
    }
}

/// The motion of one joint, relative to its parent. A channel without keys stays at rest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Track {
    pub joint: usize,
    pub rotation: Keys<Quat>,
    pub translation: Keys<Vec3>,
    pub scale: Keys<Vec3>,
}

impl Track {
    /// One without keys.
    pub fn new(joint: usize) -> Self {
        Self { joint, ..Self::default() }
    }

    /// Drops the keys that change nothing from `rest`. Returns whether any are left.
    pub fn tidy(&mut self, rest: &crate::JointPose) -> bool {
        self.rotation.tidy(rest.rotation) | self.translation.tidy(rest.translation) | self.scale.tidy(rest.scale)
    }
}

/// The weight of one morph target over time. At 0 the mesh has the shape that it was made with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MorphTrack {
    pub target: usize,
    pub weight: Keys<f32>,
}

/// `(seconds, value)` in rising order, joined by straight lines and held beyond both ends.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Keys<T>(pub Vec<(f32, T)>);

impl<T: Copy + PartialEq> Keys<T> {
    pub(crate) fn sample(&self, seconds: f32, mix: impl Fn(T, T, f32) -> T) -> Option<T> {
        let next = self.0.partition_point(|&(time, _)| time <= seconds);
        match (next.checked_sub(1).map(|at| self.0[at]), self.0.get(next).copied()) {
            (Some((from, a)), Some((to, b))) => Some(mix(a, b, (seconds - from) / (to - from))),
            (before, after) => before.or(after).map(|(_, value)| value),
        }
    }

    fn tidy(&mut self, rest: T) -> bool {
        if self.0.windows(2).all(|pair| pair[0].1 == pair[1].1) {
            self.0.truncate(1);
            self.0.retain(|&(_, value)| value != rest);
        }
        !self.0.is_empty()
    }
}
