//! Effects and ambience: layers laid out in time.

use determinism::Rng;

use crate::canvas::Canvas;
use crate::layer::Layer;
use crate::note::{Envelope, Note};
use crate::recipe::Recipe;

/// One variant.
pub(crate) fn render(recipe: &Recipe, seconds: f32, variant: usize, rng: Rng) -> Canvas {
    let mut canvas = Canvas::new(seconds, recipe.looped);
    let (vary, variants) = (recipe.vary.0, recipe.variants.0);
    let side = if variants == 1 { 0.0 } else { 2.0 * variant as f32 / (variants - 1) as f32 - 1.0 };
    let tuning = 1.0 + side * vary;
    for (index, layer) in (0..).zip(&recipe.layers) {
        let mut rng = rng.fork(variant as u64).fork(index);
        if recipe.looped && layer.seconds.is_none() {
            let overlap = (seconds / 4.0).min(2.0);
            let bed = Note { seconds: seconds + overlap, tuning, brightness: 1.0, envelope: Envelope::Bed { overlap } };
            for pan in [-0.9, 0.9] {
                canvas.add(&bed.render(layer, &mut rng), layer.at.0, 0.7, pan);
            }
            continue;
        }
        let (count, strength) = (layer.count.0, 1.0 + vary * rng.range(-2.0, 2.0));
        for repeat in 0..count {
            let along = (repeat as f32 + layer.scatter.0 * rng.unit()) / count as f32;
            let tuning = tuning * (layer.spread.0 * rng.range(-1.0, 1.0)).exp2();
            let note = Note {
                seconds: note_seconds(layer, seconds),
                tuning,
                brightness: tuning * (1.0 + vary * rng.range(-1.0, 1.0)),
                envelope: Envelope::Struck { hold: layer.hold.0 },
            };
            let gain = strength * (1.0 - layer.fade.0 * along) * (1.0 - 0.6 * layer.scatter.0 * rng.unit());
            let pan = rng.range(-0.8, 0.8);
            canvas.add(&note.render(layer, &mut rng), layer.at.0 + along * layer.over.0, gain, pan);
        }
    }
    canvas
}

/// Without a length of its own, a layer lasts until the end of a sound of `seconds`.
pub(crate) fn note_seconds(layer: &Layer, seconds: f32) -> f32 {
    layer.seconds.map_or(seconds - layer.at.0, |seconds| seconds.0)
}
