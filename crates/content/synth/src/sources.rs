//! The raw sound of each source, before filters and the envelope.

use std::f32::consts::TAU;

use determinism::Rng;

use crate::layer::{Layer, Source};
use crate::{BLOCK, RATE, modes, throat};

/// The share of their pitch by which a layer's outermost voices differ from it.
const DETUNE: f32 = 0.006;

/// Returns the pitch on which a layer ends. A struck or plucked source does not follow a sweep, and keeps its first.
pub(crate) fn final_hz(layer: &Layer) -> f32 {
    let is_struck = matches!(
        layer.source,
        Source::Bell | Source::Metal | Source::Glass | Source::Bone | Source::Stone | Source::Pluck | Source::Drum
    );
    layer.hz.at(if is_struck { 0.0 } else { 1.0 })
}

/// `tuning` multiplies the layer's pitch.
pub(crate) fn generate(layer: &Layer, length: usize, tuning: f32, rng: &mut Rng) -> Vec<f32> {
    let mut samples = vec![0.0; length];
    let (out, hz) = (&mut samples[..], layer.hz.at(0.0) * tuning);
    match layer.source {
        Source::Sine => oscillate(out, layer, tuning, rng, |phase, _| (phase * TAU).sin()),
        Source::Triangle => oscillate(out, layer, tuning, rng, |phase, _| 1.0 - 4.0 * (phase - 0.5).abs()),
        Source::Saw => oscillate(out, layer, tuning, rng, saw),
        Source::Square => {
            oscillate(out, layer, tuning, rng, |phase, step| saw(phase, step) - saw((phase + 0.5).fract(), step));
        }
        Source::Growl => {
            oscillate(out, layer, tuning, rng, saw);
            throat::voice(out, layer, rng);
        }
        Source::Noise => out.fill_with(|| rng.range(-1.0, 1.0)),
        Source::Rumble => {
            let mut level = 0.0;
            out.fill_with(|| {
                level = level * 0.99 + rng.range(-0.1, 0.1);
                level
            });
        }
        Source::Crackle => crackle(out, layer, rng),
        Source::Bell => modes::BELL.strike(out, hz, rng),
        Source::Metal => modes::METAL.strike(out, hz, rng),
        Source::Glass => modes::GLASS.strike(out, hz, rng),
        Source::Bone => modes::BONE.strike(out, hz, rng),
        Source::Stone => modes::STONE.strike(out, hz, rng),
        Source::Pluck => pluck(out, hz, rng),
        Source::Drum => drum(out, hz, rng),
    }
    samples
}

/// Its jump is rounded over two samples, against aliasing.
fn saw(phase: f32, step: f32) -> f32 {
    let rounding = if phase < step {
        (1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        -(1.0 - (1.0 - phase) / step).powi(2)
    } else {
        0.0
    };
    2.0 * phase - 1.0 + rounding
}

/// A rough voice gives each cycle a length and a strength of its own.
fn oscillate(samples: &mut [f32], layer: &Layer, tuning: f32, rng: &mut Rng, wave: impl Fn(f32, f32) -> f32) {
    let (length, voices, rough) = (samples.len() as f32, layer.voices.0, layer.rough.0);
    for voice in 0..voices {
        let side = if voices == 1 { 0.0 } else { 2.0 * voice as f32 / (voices - 1) as f32 - 1.0 };
        let tuning = tuning * (1.0 + side * DETUNE * rng.range(0.6, 1.0));
        let (sway, pace) = (rng.unit() * TAU, rng.range(0.9, 1.1));
        let (mut phase, mut haste, mut strength) = (if voices == 1 { 0.0 } else { rng.unit() }, 1.0, 1.0);
        for (index, block) in samples.chunks_mut(BLOCK).enumerate() {
            let frame = (index * BLOCK) as f32;
            let vibrato = layer
                .vibrato
                .map_or(0.0, |wobble| wobble.depth.0 * (sway + TAU * wobble.hz.0 * pace * frame / RATE).sin());
            let step = layer.hz.at(frame / length) * tuning * (1.0 + vibrato) / RATE;
            for sample in block {
                let step = (step * haste).clamp(1e-6, 0.45);
                *sample += wave(phase, step) * strength;
                phase += step;
                if phase >= 1.0 {
                    phase -= 1.0;
                    (haste, strength) = (1.0 + rough * rng.range(-0.3, 0.3), 1.0 - rough * rng.unit());
                }
            }
        }
    }
}

/// Tiny bursts of noise, `hz` of them a second, most of them faint.
fn crackle(samples: &mut [f32], layer: &Layer, rng: &mut Rng) {
    let (length, mut level) = (samples.len() as f32, 0.3_f32);
    for (index, block) in samples.chunks_mut(BLOCK).enumerate() {
        let chance = layer.hz.at((index * BLOCK) as f32 / length) / RATE;
        for sample in block {
            level = if rng.chance(chance) { level.max(rng.unit().powi(3)) } else { level * 0.98 + 1e-12 };
            *sample = level * rng.range(-1.0, 1.0);
        }
    }
}

/// A Karplus-Strong string, tuned between whole samples by an all-pass filter.
fn pluck(samples: &mut [f32], hz: f32, rng: &mut Rng) {
    let period = RATE / hz.clamp(20.0, 5_000.0) - 0.5;
    let whole = (period - 0.3) as usize;
    let rest = period - whole as f32;
    let weight = (1.0 - rest) / (1.0 + rest);
    let (finger, mut grain) = (rng.range(0.12, 0.22), 0.0);
    let pulled = |index: usize| {
        let along = index as f32 / whole as f32;
        grain += (rng.range(-1.0, 1.0) - grain) * 0.4;
        (along / finger).min((1.0 - along) / (1.0 - finger)) + grain * 0.6
    };
    let mut string: Vec<f32> = (0..whole).map(pulled).collect();
    let mean = string.iter().sum::<f32>() / whole as f32;
    string.iter_mut().for_each(|point| *point -= mean);
    let (mut previous, mut before, mut after) = (0.0, 0.0, 0.0);
    for (sample, index) in samples.iter_mut().zip((0..whole).cycle()) {
        *sample = string[index];
        let smoothed = (*sample + previous) * 0.499 + 1e-18;
        after = weight * (smoothed - after) + before;
        (string[index], previous, before) = (after, *sample, smoothed);
    }
}

/// A skin whose pitch drops as it slackens, its overtones, and the slap of the beater.
fn drum(samples: &mut [f32], hz: f32, rng: &mut Rng) {
    let (mut phase, mut tension, mut slap, mut noise) = (0.0_f32, 1.0_f32, 1.0_f32, 0.0);
    for sample in samples.iter_mut() {
        noise += (rng.range(-1.0, 1.0) - noise) * 0.25;
        *sample = (phase * TAU).sin() + noise * slap * 1.5;
        phase = (phase + hz * (1.0 + tension) / RATE).fract();
        (tension, slap) = (tension * 0.9988 + 1e-12, slap * 0.998 + 1e-12);
    }
    modes::SKIN.strike(samples, hz, rng);
}
