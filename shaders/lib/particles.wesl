// Particles, their emitters and their styles. `effect::motion` has the twins of the first two.

import package::lib::scene::{Affine, carried};

struct Particle {
    position: vec3f,
    seconds_left: f32,
    velocity: vec3f,
    // Its emitter's slot, then 20 bits of its spawn number.
    id: u32,
}

struct EmitterState {
    world_from_effect: Affine,
    style: u32,
    seed: u32,
    scale: f32,
    floor: f32,
}

// The twin of `particles_gpu::styles::Record`. Angles are in radians.
struct Style {
    life: vec2f,
    speed: vec2f,
    size: vec2f,
    angle: vec2f,
    spin: vec2f,
    flipbook: vec2f,
    // Turns the shape.
    aim: vec4f,
    offset: vec3f,
    radius: f32,
    velocity: vec3f,
    hollow: f32,
    box_size: vec3f,
    shape_angle: f32,
    pull: vec3f,
    drag: f32,
    first_attractor: vec3f,
    arc: f32,
    second_attractor: vec3f,
    // Negative for none.
    bounce: f32,
    // The strength and swirl of each.
    attraction: vec4f,
    turbulence: f32,
    eddy: f32,
    softness: f32,
    aspect: f32,
    stretch: f32,
    flags: u32,
    shape: u32,
    facing: u32,
    // Pairs in `style_points`.
    first_point: u32,
    point_count: u32,
    // A layer of `maps`, or -1.
    image: i32,
    // From 1, or 0 for none: the look, and above it the motion.
    snippets: u32,
}

const IS_LOCAL = 1u;
const IS_ADDITIVE = 2u;
const IS_LIT = 4u;
const NEEDS_SHORT_STEPS = 8u;

// What the passes tell each other of the GPU's pool.
struct Tally {
    visible: u32,
    alive: u32,
    was_alive: u32,
    survivors: u32,
    dropped: u32,
}

var<storage> emitters: array<EmitterState>;
var<storage> styles: array<Style>;

fn emitter_of(particle: Particle) -> EmitterState {
    return emitters[particle.id >> 20u];
}

fn scrambled(given: u32) -> u32 {
    var bits = (given ^ (given >> 16u)) * 0x7FEB352Du;
    bits = (bits ^ (bits >> 15u)) * 0x846CA68Bu;
    return bits ^ (bits >> 16u);
}

// From 0 to 1, and the same all through a particle's life. `which` is up to 15; those from 12 are free for snippets.
fn chance(seed: u32, id: u32, which: u32) -> f32 {
    return f32(scrambled(seed + scrambled(((id & 0xFFFFFu) << 4u) | which)) >> 8u) / 16777216.0;
}

fn picked(span: vec2f, share: f32) -> f32 {
    return span.x + (span.y - span.x) * share;
}

fn effect_origin(state: EmitterState) -> vec3f {
    return vec3f(state.world_from_effect.x.w, state.world_from_effect.y.w, state.world_from_effect.z.w);
}

// Into the space that the emitter's particles are kept in. `w` is 1 for a point and 0 for a vector.
fn into_kept_space(state: EmitterState, local: vec3f, w: f32) -> vec3f {
    return select(carried(state.world_from_effect, local) + effect_origin(state) * w, local, (styles[state.style].flags & IS_LOCAL) != 0u);
}

// What a snippet under `motions/` is told besides the particle.
struct Moment {
    // The length of this step, and the time.
    step: f32,
    seconds: f32,
    // From 0 at birth to 1 at death.
    age: f32,
    // From 0 to 1, its own.
    variation: f32,
    // That of the effect, in the particle's space.
    origin: vec3f,
    scale: f32,
}

// What a snippet under `looks/` is told. It returns the colour to add, and how much of what is behind to hide.
struct ParticlePixel {
    // From -1 to 1 across and up the particle.
    at: vec2f,
    age: f32,
    variation: f32,
    // From its gradient, glow and light.
    colour: vec3f,
    // From its image; white and opaque without one.
    texel: vec4f,
}
