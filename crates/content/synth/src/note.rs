//! One sounding of a layer: its source, filtered, shaped and driven.

use std::f32::consts::{FRAC_PI_2, TAU};

use determinism::Rng;

use crate::curve::Curve;
use crate::filter::{Filter, Passed};
use crate::layer::Layer;
use crate::{BLOCK, RATE, frames, peak, sources};

/// Nothing starts or stops faster, in seconds.
const SHORTEST_RAMP: f32 = 0.0007;

#[derive(Clone, Copy)]
pub(crate) enum Envelope {
    /// The layer's attack, so many seconds at full strength, and its fall.
    Struck { hold: f32 },
    /// Steady, with ends of so many seconds that keep their power when laid over each other.
    Bed { overlap: f32 },
}

#[derive(Clone, Copy)]
pub(crate) struct Note {
    pub(crate) seconds: f32,
    /// These multiply the layer's pitch, and the frequencies of its filters.
    pub(crate) tuning: f32,
    pub(crate) brightness: f32,
    pub(crate) envelope: Envelope,
}

impl Note {
    /// Its peak is the layer's gain.
    pub(crate) fn render(self, layer: &Layer, rng: &mut Rng) -> Vec<f32> {
        let mut samples = sources::generate(layer, frames(self.seconds).max(1), self.tuning, rng);
        self.sweep(&mut samples, layer.band.as_ref(), layer.q.0, |passed| passed.band);
        let q = if layer.band.is_some() { 0.7 } else { layer.q.0 * 0.7 };
        self.sweep(&mut samples, layer.low.as_ref(), q, |passed| passed.low);
        self.sweep(&mut samples, layer.high.as_ref(), 0.7, |passed| passed.high);
        drive(&mut samples, layer.drive.0);
        self.shape(&mut samples, layer, rng);
        let scale = layer.gain.0 / peak(&samples).max(1e-9);
        samples.iter_mut().for_each(|sample| *sample *= scale);
        samples
    }

    fn sweep(self, samples: &mut [f32], curve: Option<&Curve>, q: f32, pick: impl Fn(Passed) -> f32) {
        let Some(curve) = curve else { return };
        let (length, mut filter) = (samples.len() as f32, Filter::default());
        for (index, block) in samples.chunks_mut(BLOCK).enumerate() {
            filter.tune(curve.at((index * BLOCK) as f32 / length) * self.brightness, q);
            block.iter_mut().for_each(|sample| *sample = pick(filter.pass(*sample)));
        }
    }

    fn shape(self, samples: &mut [f32], layer: &Layer, rng: &mut Rng) {
        let (weather, mut from) = (Rng::new(rng.bits(), "gusts"), 0.0);
        let length = samples.len();
        for (index, block) in samples.chunks_mut(BLOCK).enumerate() {
            let end = index * BLOCK + block.len();
            let time = end as f32 / RATE;
            let tremolo =
                layer.tremolo.map_or(0.0, |wobble| wobble.depth.0 * (0.5 - 0.5 * (TAU * wobble.hz.0 * time).cos()));
            let gust = layer.gusts.map_or(0.0, |wobble| wobble.depth.0 * wander(weather, time * wobble.hz.0));
            let to = if end == length { 0.0 } else { self.strength(layer, time) * (1.0 - tremolo) * (1.0 - gust) };
            let step = (to - from) / block.len() as f32;
            for (offset, sample) in block.iter_mut().enumerate() {
                *sample *= from + step * offset as f32;
            }
            from = to;
        }
    }

    fn strength(self, layer: &Layer, time: f32) -> f32 {
        match self.envelope {
            Envelope::Bed { overlap } => ((time.min(self.seconds - time) / overlap).clamp(0.0, 1.0) * FRAC_PI_2).sin(),
            Envelope::Struck { hold } => {
                let attack = layer.attack.0.max(SHORTEST_RAMP);
                let falling = (self.seconds - attack - hold).max(SHORTEST_RAMP);
                let fallen = (1.0 - (self.seconds - time) / falling).clamp(0.0, 1.0);
                (time / attack).min(1.0).powf(1.5) * (1.0 - fallen) * (-layer.fall.0 * fallen).exp()
            }
        }
    }
}

/// Smooth noise from 0 to 1, which turns at every whole `place`.
fn wander(weather: Rng, place: f32) -> f32 {
    let [from, to] = [0, 1].map(|next| weather.fork(place as u64 + next).unit());
    let between = place.fract();
    from + (to - from) * between * between * (3.0 - 2.0 * between)
}

/// Saturates `samples`, as if their peak were `amount`.
pub(crate) fn drive(samples: &mut [f32], amount: f32) {
    if amount > 0.0 {
        let scale = amount / peak(samples).max(1e-9);
        for sample in samples {
            let pushed = *sample * scale;
            *sample = pushed / (1.0 + pushed * pushed).sqrt();
        }
    }
}
