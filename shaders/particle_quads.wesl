// Turns each particle, the processor's first, into a quad with its colour and light, and a key to sort it by.

import package::lib::air::{MATTE_MIP, clearness, sky_light};
import package::lib::clusters::{clusters, lights, lights_in_word, words_at_depth};
import package::lib::frame::{frame, pixel_angle};
import package::lib::lighting::arrival;
import package::lib::particles::{EmitterState, IS_LIT, IS_LOCAL, Particle, Tally, chance, effect_origin, emitter_of, picked, styles};
import package::lib::quads::{Quad, UNSEEN, axis_unit, pack_light};
import package::lib::scene::carried;
import package::lib::shadows::sun_visibility;

struct Listing {
    cpu_count: u32,
    // Of both kinds. No more are alive.
    key_count: u32,
    shows_gpu: u32,
}

var<uniform> listing: Listing;
var<storage> cpu_particles: array<Particle>;
var<storage> pool: array<Particle>;
var<storage> tally: Tally;
// For each style, `RAMP_STEPS` colours with alpha, and then as many sizes.
var<storage> ramps: array<vec4f>;
var<storage, read_write> new_quads: array<Quad>;
var<storage, read_write> new_keys: array<vec2u>;

const RAMP_STEPS = 64u;
// In the order of `Facing`.
const STRETCHED = 1u;
const FLAT = 2u;
const UPRIGHT = 3u;

fn read_ramp(ramp: u32, age: f32) -> vec4f {
    let at = age * f32(RAMP_STEPS - 1u);
    let first = ramp * RAMP_STEPS + min(u32(at), RAMP_STEPS - 2u);
    return mix(ramps[first], ramps[first + 1u], at - f32(first - ramp * RAMP_STEPS));
}

// Smoke scatters light from every side alike.
fn light_in_air(position: vec3f, clip: vec4f) -> vec3f {
    let up = vec3f(0.0, 1.0, 0.0);
    var sum = frame.sun_colour * sun_visibility(position, up);
    let pixel = vec2u(clamp((clip.xy / clip.w * vec2f(0.5, -0.5) + 0.5) * frame.size, vec2f(0.0), frame.size - 1.0));
    let words = words_at_depth(clip.w);
    for (var word = words.x; word < words.y; word++) {
        for (var mask = lights_in_word(pixel, word); mask != 0u; mask &= mask - 1u) {
            let light = lights[word * 32u + firstTrailingBit(mask)];
            sum += light.colour * arrival(light, position).w;
        }
    }
    for (var index = clusters.binned_count; index < clusters.light_count; index++) {
        sum += lights[index].colour;
    }
    return sum * 0.5 + sky_light(up, MATTE_MIP);
}

// From the centre to the right edge and to the top edge.
fn axes_of(state: EmitterState, half_size: vec2f, angle: f32, velocity: vec3f, to_eye: vec3f) -> mat2x3f {
    let facing = styles[state.style].facing;
    if facing == STRETCHED {
        let across = cross(velocity, to_eye);
        let speed = length(across);
        if speed > 1e-4 {
            return mat2x3f(across * (half_size.x / speed), cross(to_eye, across) * (half_size.y / speed + styles[state.style].stretch * 0.5));
        }
    }
    var axes = mat2x3f(frame.right, frame.up);
    if facing == FLAT {
        axes = mat2x3f(carried(state.world_from_effect, vec3f(-1.0, 0.0, 0.0)), carried(state.world_from_effect, vec3f(0.0, 0.0, 1.0))) * (1.0 / state.scale);
    } else if facing == UPRIGHT {
        axes[1] = normalize(frame.up + vec3f(0.0, 1.0, 0.0));
    }
    return mat2x3f(axes * vec2f(cos(angle), sin(angle)) * half_size.x, axes * vec2f(-sin(angle), cos(angle)) * half_size.y);
}

// Writes the quad and returns its key: the farther, the less.
fn make_quad(index: u32, particle: Particle) -> u32 {
    let state = emitter_of(particle);
    let style = state.style;
    let life = picked(styles[style].life, chance(state.seed, particle.id, 0u));
    let age = saturate(1.0 - particle.seconds_left / life);
    var position = particle.position;
    var velocity = particle.velocity;
    if (styles[style].flags & IS_LOCAL) != 0u {
        position = carried(state.world_from_effect, position) + effect_origin(state);
        velocity = carried(state.world_from_effect, velocity);
    }
    let clip = frame.clip_from_world * vec4f(position, 1.0);
    var colour = read_ramp(style * 2u, age);
    let width = picked(styles[style].size, chance(state.seed, particle.id, 2u)) * read_ramp(style * 2u + 1u, age).x * state.scale;
    // One that is narrower than a pixel would twinkle, so it is drawn wider and fainter.
    let wanted = vec2f(0.5, 0.5 * styles[style].aspect) * width;
    let half_size = max(wanted, vec2f(clip.w * pixel_angle() * 0.75));
    colour.a *= wanted.x * wanted.y / (half_size.x * half_size.y) * clearness(position);

    let angle = picked(styles[style].angle, chance(state.seed, particle.id, 3u)) + picked(styles[style].spin, chance(state.seed, particle.id, 4u)) * age * life;
    let axes = axes_of(state, half_size, angle, velocity, normalize(frame.eye - position));
    let centre = position + axes[1] * f32(styles[style].facing == UPRIGHT);
    let slopes = vec2f(frame.half_width, frame.half_height);
    let reach = (length(axes[0]) + length(axes[1]) * 2.0) * (1.0 + 1.0 / slopes);
    // Written so that what is not a number fails it.
    if !(particle.seconds_left > 0.0 && clip.w > frame.near && colour.a > 0.002 && all(abs(clip.xy) < clip.w + reach)) {
        return UNSEEN;
    }
    if (styles[style].flags & IS_LIT) != 0u {
        colour = vec4f(colour.rgb * light_in_air(position, clip), colour.a);
    }
    let shares = axes * (1.0 / axis_unit(centre));
    let packed = vec3u(pack2x16snorm(shares[0].xy), pack2x16snorm(vec2f(shares[0].z, shares[1].x)), pack2x16snorm(shares[1].yz));
    let look = (style << 22u) | (u32(age * 1023.0) << 12u) | (u32(sqrt(colour.a) * 255.0) << 4u) | u32(chance(state.seed, particle.id, 5u) * 16.0);
    new_quads[index] = Quad(centre, pack_light(colour.rgb), packed, look);
    // Positive floats order as their bits do. These are four of the exponent, from 1/8 m, and twenty more.
    return UNSEEN - 1u - min((bitcast<u32>(clip.w) - 0x3E000000u) >> 3u, UNSEEN - 1u);
}

@compute @workgroup_size(256)
fn make_quads(@builtin(global_invocation_id) id: vec3u) {
    var key = UNSEEN;
    if id.x < listing.cpu_count + tally.alive * listing.shows_gpu {
        var particle: Particle;
        if id.x < listing.cpu_count {
            particle = cpu_particles[id.x];
        } else {
            particle = pool[id.x - listing.cpu_count];
        }
        key = make_quad(id.x, particle);
    }
    if id.x < listing.key_count {
        new_keys[id.x] = vec2u(key, id.x);
    }
}
