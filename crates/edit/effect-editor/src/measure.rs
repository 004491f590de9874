//! How many particles an emitter has, and how far they go.

use std::sync::Arc;

use asset_id::{EffectId, ModelId};
use asset_load::Model;
use effect::{Effect, Library, System};
use geometry::Aabb;
use vfx::Preview;

/// So many particles stand for all, and are followed in so many steps for so long at most.
const SAMPLES: f32 = 200.0;
const STEPS: u16 = 60;
const LONGEST_SECONDS: f32 = 12.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Measured {
    /// Alive at once.
    pub(crate) most: usize,
    pub(crate) bounds: Aabb,
}

/// A thinned copy of each emitter plays on the processor, so the GPU's are measured too, less their `motion`.
pub(crate) fn emitters<'a>(
    name: &EffectId,
    effect: &Effect,
    height_m: f32,
    model: impl Fn(&ModelId) -> Option<&'a Model> + Copy,
) -> Vec<Measured> {
    let measure = |emitter: &Arc<effect::Emitter>| {
        let (most, mut thin, mut alone) = (emitter.most_alive(), effect::Emitter::clone(emitter), effect.clone());
        let share = (SAMPLES / most.max(1) as f32).min(1.0);
        (thin.system, thin.motion, thin.rate.0) = (System::Cpu, None, thin.rate.0 * share);
        thin.bursts.iter_mut().for_each(|burst| burst.count = (burst.count as f32 * share).ceil() as u32);
        let last_burst = thin.bursts.iter().map(|burst| burst.at.0).fold(0.0, f32::max);
        let seconds = (thin.start.0 + last_burst + thin.life.most() * 1.5).min(LONGEST_SECONDS);
        alone.emitters = vec![Arc::new(thin)];
        let library =
            Library::new([(name.clone(), alone)], |name| model(name).map(|model| &*model.mesh)).unwrap_or_default();
        let (mut preview, mut bounds) = (Preview::new(&Arc::new(library), name, height_m), Aabb::EMPTY);
        for step in 1..=STEPS {
            preview.advance(f64::from(seconds * f32::from(step) / f32::from(STEPS)));
            bounds = preview.player().bounds().fold(bounds, |all, (bounds, _)| all.union(bounds));
        }
        Measured { most, bounds }
    };
    effect.emitters.iter().map(measure).collect()
}
