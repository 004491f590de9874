//! How one particle is born and moves. `shaders/lib/birth.wesl` and `shaders/particle_step.wesl` are the twins of this.

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Mat4, Quat, Vec3, Vec4};

use crate::{Emitter, Space, Style};

/// A step that must be taken in parts has parts no longer than this, but no more of them than that.
const SHORT_STEP_SECONDS: f32 = 1.0 / 30.0;
const MOST_PARTS: f32 = 256.0;
/// The share of its speed along a surface that a particle keeps when it meets it.
const SLIP: f32 = 0.7;

/// From 0 to 1. A particle has several: 0 is for its life, 1 speed, 2 size, 3 angle, 4 spin, 5 its pattern, and 6 to 9 its place.
#[inline]
pub fn chance(seed: u32, number: u32, which: u32) -> f32 {
    let scramble = |mut bits: u32| {
        bits = (bits ^ (bits >> 16)).wrapping_mul(0x7FEB_352D);
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x846C_A68B);
        bits ^ (bits >> 16)
    };
    (scramble(seed.wrapping_add(scramble(((number & Particle::NUMBER_MASK) << 4) | which))) >> 8) as f32
        / (1 << 24) as f32
}

/// 32 bytes, the same on the processor and the GPU. All else about it follows from its id.
#[repr(C, align(16))]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Particle {
    pub position: Vec3,
    pub seconds_left: f32,
    pub velocity: Vec3,
    /// Its emitter's slot, then the low bits of its spawn number.
    id: u32,
}

impl Particle {
    const NUMBER_BITS: u32 = 20;
    const NUMBER_MASK: u32 = (1 << Self::NUMBER_BITS) - 1;
    /// How many emitters can be playing at once.
    pub const SLOTS: usize = 1 << (32 - Self::NUMBER_BITS);

    pub fn number(&self) -> u32 {
        self.id & Self::NUMBER_MASK
    }
}

/// One playing emitter, as its particles need to know it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct EmitterState {
    world_from_effect: [Vec4; 3],
    /// An index into the library's styles.
    pub style: u32,
    pub seed: u32,
    /// The effect's mean scale, for sizes and forces.
    pub scale: f32,
    /// The height of the ground under it.
    pub floor: f32,
}

impl EmitterState {
    pub fn place(&mut self, world_from_effect: &Affine3A) {
        let rows = Mat4::from(*world_from_effect).transpose();
        self.world_from_effect = [rows.x_axis, rows.y_axis, rows.z_axis];
        self.scale = world_from_effect.matrix3.determinant().abs().cbrt();
    }

    /// Into the space that the emitter's particles are kept in. `w` is 1 for a point and 0 for a vector.
    #[inline]
    fn carry(&self, emitter: &Emitter, local: Vec3, w: f32) -> Vec3 {
        let [x, y, z] = self.world_from_effect;
        if emitter.space == Space::Local {
            local
        } else {
            Vec3::new(x.dot(local.extend(w)), y.dot(local.extend(w)), z.dot(local.extend(w)))
        }
    }
}

/// Particles of one emitter with numbers in a row, born at even times along a straight path.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
pub struct Spawn {
    /// Where the effect was when the first was born, and how far it went before each next.
    pub origin: Vec3,
    pub slot: u32,
    pub stride: Vec3,
    pub first_number: u32,
    /// How long ago the first was born, and how much later each next.
    pub age: f32,
    pub interval: f32,
    pub count: u32,
    /// How many particles the spawns before it in its list hold.
    pub before: u32,
}

impl Spawn {
    /// One of them, as it is now. It may be dead already. `seconds` is the time.
    #[inline]
    pub fn particle(&self, index: u32, style: &Style, state: &EmitterState, seconds: f32) -> Particle {
        let (emitter, number) = (&*style.emitter, self.first_number.wrapping_add(index));
        let chance = |which| chance(state.seed, number, which);
        let [mut position, mut direction] = emitter.shape.pick(|which| chance(6 + which), &style.surface);
        if emitter.direction != Vec3::Y {
            (position, direction) = (style.aim * position, style.aim * direction);
        }
        let origin = if emitter.space == Space::Local { Vec3::ZERO } else { self.origin + self.stride * index as f32 };
        let mut particle = Particle {
            position: origin + state.carry(emitter, position + emitter.offset, 0.0),
            seconds_left: emitter.life.at(chance(0)),
            velocity: state.carry(emitter, direction * emitter.speed.at(chance(1)) + emitter.velocity, 0.0),
            id: (self.slot << Particle::NUMBER_BITS) | (number & Particle::NUMBER_MASK),
        };
        Step::new(emitter, state, (self.age - self.interval * index as f32).max(0.0), seconds).take(&mut particle);
        particle
    }
}

/// Moves an emitter's particles on by some time. Gravity and drag are exact for any length of step.
#[derive(Clone, Copy, Debug)]
pub struct Step<'a> {
    emitter: &'a Emitter,
    state: &'a EmitterState,
    parts: u32,
    part_seconds: f32,
    ends_at: f32,
    scale: f32,
    pull: Vec3,
    /// Over one part: the share of its velocity that a particle keeps, and the integral of that once and twice.
    kept: [f32; 3],
}

impl<'a> Step<'a> {
    /// `ends_at` is the time at its end.
    #[inline]
    pub fn new(emitter: &'a Emitter, state: &'a EmitterState, seconds: f32, ends_at: f32) -> Self {
        let parts = if emitter.needs_short_steps() {
            (seconds / SHORT_STEP_SECONDS).ceil().clamp(1.0, MOST_PARTS)
        } else {
            1.0
        };
        let (part, drag) = (seconds / parts, emitter.drag.0);
        let slowing = drag * part;
        let kept = if slowing < 0.05 {
            let twice = 0.5 - slowing / 6.0 + slowing * slowing / 24.0;
            [1.0 - slowing * (1.0 - slowing * twice), part * (1.0 - slowing * twice), part * part * twice]
        } else {
            let once = (1.0 - (-slowing).exp()) / drag;
            [1.0 - drag * once, once, (part - once) / drag]
        };
        let scale = if emitter.space == Space::Local { 1.0 } else { state.scale };
        let mut pull = (emitter.wind - Vec3::Y * emitter.gravity) * scale;
        if emitter.space == Space::Local {
            // Down is still down, however the effect is turned.
            let [x, y, z] = state.world_from_effect;
            pull = (x * pull.x + y * pull.y + z * pull.z).truncate() / state.scale;
        }
        Self { emitter, state, parts: parts as u32, part_seconds: part, ends_at, scale, pull, kept }
    }

    #[inline]
    pub fn take(&self, particle: &mut Particle) {
        let [kept, once, twice] = self.kept;
        for left in (1..=self.parts).rev() {
            let mut pull = self.pull;
            if self.emitter.turbulence.is_some() || !self.emitter.attractors.is_empty() {
                // Taken halfway along, so that an orbit gains no energy from the length of the steps.
                let halfway = particle.position + particle.velocity * once * 0.5;
                pull += self.stirring(halfway, self.ends_at - (left as f32 - 0.5) * self.part_seconds);
            }
            particle.position += particle.velocity * once + pull * twice;
            particle.velocity = particle.velocity * kept + pull * once;
            particle.seconds_left -= self.part_seconds;
            if let Some(bounce) =
                self.emitter.bounce.filter(|_| particle.position.y < self.state.floor && particle.velocity.y < 0.0)
            {
                particle.position.y = self.state.floor;
                particle.velocity *= Vec3::new(SLIP, -bounce.0, SLIP);
            }
        }
    }

    /// The same step for an emitter without [`Emitter::needs_short_steps`], on a particle as two vectors of four:
    /// `front = front + back * [0] + [1]` and `back = back * [2] + [3]`. The id in `back` must be masked out.
    pub fn as_sums(&self) -> [Vec4; 4] {
        let [kept, once, twice] = self.kept;
        [
            Vec4::splat(once),
            (self.pull * twice).extend(-self.part_seconds),
            Vec4::splat(kept),
            (self.pull * once).extend(0.0),
        ]
    }

    /// Turbulence and attractors.
    fn stirring(&self, position: Vec3, seconds: f32) -> Vec3 {
        let mut pull = self.emitter.turbulence.map_or(Vec3::ZERO, |turbulence| {
            // Each axis ignores its own coordinate, so the flow neither gathers particles nor thins them.
            let at = position * (3.0 / (turbulence.size.0 * self.scale));
            let (next, last) = (Vec3::new(at.y, at.z, at.x), Vec3::new(at.z, at.x, at.y));
            let waves = (next + seconds * 0.9).map(f32::sin) + (last * 1.7 + next * 0.6 - seconds * 1.3).map(f32::sin);
            waves * 0.5 * turbulence.strength.0
        });
        for attractor in &self.emitter.attractors {
            let offset = self.state.carry(self.emitter, attractor.at, 1.0) - position;
            let eased = |toward: Vec3| toward / (toward.length_squared() + 0.04).sqrt();
            pull += eased(offset) * attractor.strength + eased(offset.cross(Vec3::Y)) * attractor.swirl;
        }
        pull * self.scale
    }
}

/// Turns a shape's +Y to `direction`.
pub(crate) fn aim(direction: Vec3) -> Quat {
    Quat::from_rotation_arc(Vec3::Y, direction.normalize_or(Vec3::Y))
}
