use std::cell::Cell;
use std::hint::black_box;

use effect::{Emitter, Particle, Step};
use geometry::Aabb;
use glam::{BVec4A, Vec4};

/// The particles of one emitter, living ones only, in the order of their birth.
#[derive(Debug)]
pub(crate) struct Pool {
    particles: Vec<Particle>,
    pub(crate) size: usize,
    /// Of their centres.
    pub(crate) bounds: Aabb,
}

impl Pool {
    /// `memory` is that of a pool which is no longer needed.
    pub(crate) fn new(mut memory: Vec<Particle>, size: usize) -> Self {
        memory.clear();
        memory.reserve_exact(size);
        Self { particles: memory, size, bounds: Aabb::EMPTY }
    }

    pub(crate) fn into_memory(self) -> Vec<Particle> {
        self.particles
    }

    pub(crate) fn particles(&self) -> &[Particle] {
        &self.particles
    }

    pub(crate) fn is_full(&self) -> bool {
        self.particles.len() >= self.size
    }

    pub(crate) fn add(&mut self, particle: Particle) {
        self.bounds = Aabb { min: self.bounds.min.min(particle.position), max: self.bounds.max.max(particle.position) };
        self.particles.push(particle);
    }

    pub(crate) fn advance(&mut self, emitter: &Emitter, step: &Step<'_>) {
        if emitter.needs_short_steps() {
            self.pack(|mut halves| {
                step.take(bytemuck::cast_mut(&mut halves));
                halves
            });
        } else {
            // Read as a float, an id may be denormal, and multiplying those is many times slower on Intel's processors.
            // The mask is hidden from the optimiser, which would otherwise apply it after the arithmetic.
            let is_vector = black_box(BVec4A::new(true, true, true, false));
            let [once, fall, kept, gain] = step.as_sums();
            self.pack(|[front, back]| {
                let velocity = Vec4::select(is_vector, back, Vec4::ZERO);
                [front + velocity * once + fall, Vec4::select(is_vector, velocity * kept + gain, back)]
            });
        }
    }

    /// Moves each particle, closes the gaps that the dead leave, and finds the bounds, all in one pass.
    fn pack(&mut self, moved: impl Fn([Vec4; 2]) -> [Vec4; 2]) {
        let halves: &mut [[Vec4; 2]] = bytemuck::cast_slice_mut(&mut self.particles);
        let (mut living, mut low, mut high) = (0, Vec4::INFINITY, Vec4::NEG_INFINITY);
        let halves = Cell::from_mut(halves).as_slice_of_cells();
        for from in halves {
            let [front, back] = moved(from.get());
            if front.w > 0.0 {
                halves[living].set([front, back]);
                living += 1;
                (low, high) = (low.min(front), high.max(front));
            }
        }
        self.particles.truncate(living);
        self.bounds = Aabb { min: low.truncate(), max: high.truncate() };
    }
}
