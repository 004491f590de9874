//! Joins the stretches of a sound file into one. A chained Ogg file has several, each with its own rate and channels.

use std::f32::consts::FRAC_1_SQRT_2;

use symphonia::core::audio::{Channels, Position};

const LEFT: Position = Position::REAR_LEFT.union(Position::SIDE_LEFT).union(Position::FRONT_LEFT_CENTER);
const RIGHT: Position = Position::REAR_RIGHT.union(Position::SIDE_RIGHT).union(Position::FRONT_RIGHT_CENTER);

/// Interleaved samples of one rate, in mono or stereo.
pub(super) struct Stretch {
    pub rate: u32,
    pub channels: usize,
    pub samples: Vec<f32>,
}

/// Returns how much of each channel of a surround sound goes to the left and to the right.
fn stereo_gains(channels: &Channels) -> Vec<[f32; 2]> {
    let gain = |speaker: Position| match speaker {
        Position::FRONT_LEFT => [1.0, 0.0],
        Position::FRONT_RIGHT => [0.0, 1.0],
        Position::LFE1 => [0.0; 2],
        _ if LEFT.contains(speaker) => [FRAC_1_SQRT_2, 0.0],
        _ if RIGHT.contains(speaker) => [0.0, FRAC_1_SQRT_2],
        _ => [FRAC_1_SQRT_2; 2],
    };
    match channels {
        Channels::Positioned(speakers) => speakers.iter().map(gain).collect(),
        _ => vec![[FRAC_1_SQRT_2; 2]; channels.count()],
    }
}

impl Stretch {
    /// Adds interleaved samples. More than two channels are mixed down to stereo.
    pub(super) fn extend(&mut self, samples: &[f32], channels: &Channels) {
        if channels.count() <= 2 {
            return self.samples.extend_from_slice(samples);
        }
        let gains = stereo_gains(channels);
        for frame in samples.chunks_exact(channels.count()) {
            let mix = |side: usize| frame.iter().zip(&gains).map(|(sample, gain)| sample * gain[side]).sum::<f32>();
            self.samples.extend([mix(0), mix(1)]);
        }
    }

    pub(super) fn seconds(&self) -> f32 {
        (self.samples.len() / self.channels) as f32 / self.rate as f32
    }

    /// Adds another stretch at this one's rate and channels.
    pub(super) fn append(&mut self, other: &Self) {
        let frames: Vec<&[f32]> = other.samples.chunks_exact(other.channels).collect();
        let step = f64::from(other.rate) / f64::from(self.rate);
        for place in (0..(frames.len() as f64 / step) as usize).map(|frame| frame as f64 * step) {
            let before = frames[place as usize];
            let after = frames.get(place as usize + 1).unwrap_or(&before);
            let between = |channel: usize| before[channel] + (after[channel] - before[channel]) * place.fract() as f32;
            let left = between(0);
            let right = between(other.channels - 1);
            if self.channels == 1 {
                self.samples.push((left + right) * 0.5);
            } else {
                self.samples.extend([left, right]);
            }
        }
    }
}
