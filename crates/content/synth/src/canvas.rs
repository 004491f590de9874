//! The samples that notes are mixed into.

use crate::{RATE, Sound, frames, note, peak};

/// What the filter against offset keeps from one sample to the next. It cuts below about 25 Hz.
const KEEP: f32 = 0.9965;

/// An effect is mono, because the mixer places it. A loop is stereo, and what runs past its end comes round again.
pub(crate) struct Canvas {
    channels: Vec<Vec<f32>>,
    is_loop: bool,
}

impl Canvas {
    pub(crate) fn new(seconds: f32, is_loop: bool) -> Self {
        Self { channels: vec![vec![0.0; frames(seconds).max(1)]; 1 + usize::from(is_loop)], is_loop }
    }

    /// `pan` runs from -1 on the left to 1 on the right.
    pub(crate) fn add(&mut self, samples: &[f32], at: f32, gain: f32, pan: f32) {
        for (channel, side) in self.channels.iter_mut().zip([-pan, pan]) {
            let gain = if self.is_loop { gain * (1.0 + side).sqrt() } else { gain };
            let (mut rest, mut start) = (samples, frames(at));
            while !rest.is_empty() && (self.is_loop || start < channel.len()) {
                start %= channel.len();
                let (now, later) = rest.split_at(rest.len().min(channel.len() - start));
                channel[start..].iter_mut().zip(now).for_each(|(sum, sample)| *sum += sample * gain);
                (rest, start) = (later, channel.len());
            }
        }
    }

    /// Drives it, removes any offset, and closes an effect's end.
    fn finish(mut self, drive: f32) -> Vec<f32> {
        for channel in &mut self.channels {
            note::drive(channel, drive);
            let mut offset = 0.0;
            let mut follow = |sample: f32| {
                offset = offset * KEEP + sample * (1.0 - KEEP) + 1e-18;
                offset
            };
            if self.is_loop {
                channel[channel.len().saturating_sub(frames(0.5))..].iter().for_each(|&sample| _ = follow(sample));
            }
            channel.iter_mut().for_each(|sample| *sample -= follow(*sample));
            if !self.is_loop {
                let ramp = frames(0.01).min(channel.len() / 2);
                for (left, sample) in channel.iter_mut().rev().take(ramp).enumerate() {
                    *sample *= left as f32 / ramp as f32;
                }
            }
        }
        match &mut self.channels[..] {
            [left, right] => left.iter().zip(right.iter()).flat_map(|(&left, &right)| [left, right]).collect(),
            mono => mono.concat(),
        }
    }
}

/// One gain serves all takes, and brings the highest peak among them to `level`.
pub(crate) fn master(canvases: Vec<Canvas>, drive: f32, level: f32) -> Sound {
    let channels = canvases.first().map_or(1, |canvas| canvas.channels.len());
    let takes: Vec<_> = canvases.into_iter().map(|canvas| canvas.finish(drive)).collect();
    let highest = takes.iter().map(|take| peak(take)).fold(1e-6, f32::max);
    let scaled = |take: Vec<f32>| take.iter().map(|sample| sample / highest * level).collect();
    Sound { rate: RATE as u32, channels, takes: takes.into_iter().map(scaled).collect() }
}
