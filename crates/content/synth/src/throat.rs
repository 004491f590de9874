//! Growls and choirs: a buzz and some breath, through the resonances of a mouth.

use determinism::Rng;
use serde::Deserialize;

use crate::BLOCK;
use crate::curve::neighbours;
use crate::filter::Filter;
use crate::layer::Layer;

const STRENGTHS: [f32; 3] = [1.0, 0.8, 0.45];

/// The formants that a mouth moves through, in hertz.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Vowels(Vec<[f32; 3]>);

const OPEN: [f32; 3] = [730.0, 1090.0, 2440.0];

impl Default for Vowels {
    fn default() -> Self {
        Self(vec![OPEN])
    }
}

impl TryFrom<String> for Vowels {
    type Error = String;

    fn try_from(letters: String) -> Result<Self, String> {
        let formants = |letter| match letter {
            'a' => Some(OPEN),
            'e' => Some([530.0, 1840.0, 2480.0]),
            'i' => Some([290.0, 2250.0, 3000.0]),
            'o' => Some([500.0, 840.0, 2410.0]),
            'u' => Some([310.0, 800.0, 2240.0]),
            _ => None,
        };
        let vowels: Option<Vec<_>> = letters.chars().map(formants).collect();
        let vowels = vowels.filter(|vowels| !vowels.is_empty());
        vowels.map(Self).ok_or_else(|| format!("\"{letters}\" must be one or more of a, e, i, o and u"))
    }
}

/// Turns the buzz in `samples` into a voice.
pub(crate) fn voice(samples: &mut [f32], layer: &Layer, rng: &mut Rng) {
    let (length, rough) = (samples.len() as f32, layer.rough.0);
    let mut formants = [Filter::default(); 3];
    for (index, block) in samples.chunks_mut(BLOCK).enumerate() {
        let (from, to, between) = neighbours(&layer.vowels.0, (index * BLOCK) as f32 / length);
        for (formant, (from, to)) in formants.iter_mut().zip(from.into_iter().zip(to)) {
            formant.tune((from + (to - from) * between) / layer.size.0, 8.0 - 3.0 * rough);
        }
        for sample in block {
            let breath = rng.range(-1.0, 1.0) * (0.04 + rough * sample.abs());
            let air = *sample + breath;
            *sample = formants.iter_mut().zip(STRENGTHS).map(|(formant, share)| formant.pass(air).band * share).sum();
        }
    }
}
