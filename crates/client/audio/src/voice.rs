//! A sound as it plays. Its takes share one position, so the layers of a piece cannot drift apart.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use kira::info::Info;
use kira::sound::SoundData;
use kira::{Frame, interpolate_frame};
use synth::Sound;

const NO_TAKE: usize = usize::MAX;
const INAUDIBLE: f32 = 1e-4;
/// In these times a fade covers two thirds of its way.
const CUT_SECONDS: f64 = 0.004;
const CROSS_FADE_SECONDS: f64 = 0.6;

pub(crate) struct Voice {
    sound: Arc<Sound>,
    chosen: Arc<AtomicUsize>,
    /// How much of each take is heard.
    weights: Vec<f32>,
    gains: [f32; 2],
    is_loop: bool,
    /// In the sound's frames.
    position: f64,
}

/// Dropping it fades the voice out.
pub(crate) struct Handle {
    chosen: Arc<AtomicUsize>,
    takes: usize,
}

impl Handle {
    /// Fades to a take, or to the last if there are fewer.
    pub(crate) fn choose(&self, take: usize) {
        self.chosen.store(take.min(self.takes.saturating_sub(1)), Relaxed);
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.chosen.store(NO_TAKE, Relaxed);
    }
}

impl Voice {
    pub(crate) fn once(sound: &Arc<Sound>, take: usize, gains: [f32; 2]) -> Self {
        let weights = (0..sound.takes.len()).map(|index| f32::from(index == take)).collect();
        Self { sound: Arc::clone(sound), chosen: Arc::new(take.into()), weights, gains, is_loop: false, position: 0.0 }
    }

    /// It fades in.
    pub(crate) fn looping(sound: &Arc<Sound>, take: usize) -> Self {
        let take = take.min(sound.takes.len().saturating_sub(1));
        Self { is_loop: true, weights: vec![0.0; sound.takes.len()], ..Self::once(sound, take, [1.0; 2]) }
    }

    fn read(&self, samples: &[f32], length: usize, position: f64) -> Frame {
        let channels = self.sound.channels;
        let [a, b, c, d] = [-1, 0, 1, 2].map(|offset| {
            let index = position as isize + offset;
            let index = match (0..length as isize).contains(&index) {
                true => index,
                false if self.is_loop => index.rem_euclid(length as isize),
                false => return Frame::ZERO,
            } as usize;
            Frame::new(samples[index * channels], samples[index * channels + channels - 1])
        });
        interpolate_frame(a, b, c, d, (position - position as isize as f64) as f32)
    }
}

impl SoundData for Voice {
    type Error = Infallible;
    type Handle = Handle;

    fn into_sound(self) -> Result<(Box<dyn kira::sound::Sound>, Handle), Infallible> {
        let handle = Handle { chosen: Arc::clone(&self.chosen), takes: self.weights.len() };
        Ok((Box::new(self), handle))
    }
}

impl kira::sound::Sound for Voice {
    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        out.fill(Frame::ZERO);
        let (step, length) = (f64::from(self.sound.rate) * dt, self.sound.frames());
        let ease = (dt / if self.is_loop { CROSS_FADE_SECONDS } else { CUT_SECONDS }) as f32;
        let chosen = self.chosen.load(Relaxed);
        for (index, samples) in self.sound.takes.iter().enumerate() {
            let (mut weight, target) = (self.weights[index], f32::from(index == chosen));
            if weight.max(target) < INAUDIBLE {
                continue;
            }
            for (offset, sum) in out.iter_mut().enumerate() {
                weight += (target - weight) * ease;
                let frame = self.read(samples, length, self.position + step * offset as f64) * weight;
                *sum += Frame::new(frame.left * self.gains[0], frame.right * self.gains[1]);
            }
            self.weights[index] = weight;
        }
        self.position += step * out.len() as f64;
        if self.is_loop {
            self.position %= length as f64;
        }
    }

    fn finished(&self) -> bool {
        let has_faded = self.chosen.load(Relaxed) == NO_TAKE && self.weights.iter().all(|&weight| weight < INAUDIBLE);
        has_faded || self.position >= self.sound.frames() as f64
    }
}
