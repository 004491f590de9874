// Moves the GPU's particles into the other buffer, closing the gaps that the dead leave, and adds the newborn after
// them. So the pool is always in the order of birth. `effect::Step` is the twin of the motion.

import package::lib::birth::{Spawn, newborn};
import package::lib::frame::frame;
import package::lib::gbuffer::{metres_at, shape_at};
import package::lib::particles::{EmitterState, IS_LOCAL, Moment, NEEDS_SHORT_STEPS, Particle, Tally, chance, emitter_of, into_kept_space, picked, styles};
import package::lib::scan::{scan_group, share_of};
import package::motion_snippets::apply_motion;

struct Stepping {
    step: f32,
    seconds: f32,
    // That may hold anything alive. Zero empties the pool.
    blocks: u32,
    capacity: u32,
    spawn_count: u32,
    newborn_count: u32,
}

var<uniform> stepping: Stepping;
var<storage> spawns: array<Spawn>;
var<storage> old_pool: array<Particle>;
var<storage, read_write> new_pool: array<Particle>;
var<storage, read_write> tally: Tally;
// For each block, first its survivors and later those before it.
var<storage, read_write> block_counts: array<u32>;

const SHORT_STEP = 1.0 / 30.0;
const MOST_PARTS = 256.0;
const SLIP = 0.7;

fn eased(toward: vec3f) -> vec3f {
    return toward * inverseSqrt(dot(toward, toward) + 0.04);
}

fn stirring(state: EmitterState, scale: f32, position: vec3f, seconds: f32) -> vec3f {
    let at = position * (3.0 / (styles[state.style].eddy * scale));
    var pull = (sin(at.yzx + seconds * 0.9) + sin(at.zxy * 1.7 + at.yzx * 0.6 - seconds * 1.3)) * 0.5 * styles[state.style].turbulence;
    let first = into_kept_space(state, styles[state.style].first_attractor, 1.0) - position;
    let second = into_kept_space(state, styles[state.style].second_attractor, 1.0) - position;
    let up = vec3f(0.0, 1.0, 0.0);
    return pull + mat4x3f(eased(first), eased(cross(first, up)), eased(second), eased(cross(second, up))) * styles[state.style].attraction;
}

// The normal of what the picture shows just in front of a point, or zero.
fn normal_met(position: vec3f, reach: f32) -> vec3f {
    let clip = frame.clip_from_world * vec4f(position, 1.0);
    if any(abs(clip.xy) >= vec2f(clip.w)) {
        return vec3f(0.0);
    }
    let pixel = vec2u((clip.xy / clip.w * vec2f(0.5, -0.5) + 0.5) * frame.size);
    let behind = clip.w - metres_at(pixel);
    return shape_at(pixel).normal * f32(behind > 0.0 && behind < reach);
}

fn moved(given: Particle, seconds: f32) -> Particle {
    var particle = given;
    let state = emitter_of(particle);
    let style = state.style;
    let is_stirred = (styles[style].flags & NEEDS_SHORT_STEPS) != 0u;
    let parts = select(1.0, clamp(ceil(seconds / SHORT_STEP), 1.0, MOST_PARTS), is_stirred);
    let part = seconds / parts;
    let drag = styles[style].drag;
    let slowing = drag * part;
    // The share of its velocity that it keeps, integrated once and twice.
    var twice = part * part * (0.5 - slowing / 6.0 + slowing * slowing / 24.0);
    if slowing >= 0.05 {
        twice = (part - (1.0 - exp(-slowing)) / drag) / drag;
    }
    let once = part - drag * twice;
    let is_local = (styles[style].flags & IS_LOCAL) != 0u;
    let scale = select(state.scale, 1.0, is_local);
    // Down is still down, however the effect is turned.
    let rows = state.world_from_effect;
    let steady = select(styles[style].pull, mat3x3f(rows.x.xyz, rows.y.xyz, rows.z.xyz) * styles[style].pull / state.scale, is_local);

    for (var left = parts; left > 0.5; left -= 1.0) {
        let now = stepping.seconds - left * part;
        var pull = steady;
        if is_stirred {
            pull += stirring(state, scale, particle.position + particle.velocity * once * 0.5, now + part * 0.5);
        }
        let before = particle.position;
        particle.position += particle.velocity * once + pull * scale * twice;
        particle.velocity = particle.velocity * (1.0 - drag * once) + pull * scale * once;
        particle.seconds_left -= part;

        let bounce = styles[style].bounce;
        if bounce >= 0.0 {
            var normal = normal_met(particle.position, 0.3 + 2.0 * distance(before, particle.position));
            if particle.position.y < state.floor && particle.velocity.y < 0.0 {
                normal = vec3f(0.0, 1.0, 0.0);
                particle.position.y = state.floor;
            } else if dot(normal, particle.velocity) < 0.0 {
                particle.position = before;
            }
            let inward = dot(normal, particle.velocity);
            if inward < 0.0 {
                particle.velocity = (particle.velocity - normal * inward) * SLIP - normal * inward * bounce;
            }
        }
        let motion = styles[style].snippets >> 16u;
        if motion != 0u {
            let age = 1.0 - particle.seconds_left / picked(styles[style].life, chance(state.seed, given.id, 0u));
            let moment = Moment(part, now + part, age, chance(state.seed, given.id, 5u), into_kept_space(state, vec3f(0.0), 1.0), scale);
            particle = apply_motion(motion, moment, particle);
            // A snippet may end a life, but the processor counts on none growing longer.
            particle.seconds_left = min(particle.seconds_left, given.seconds_left - (parts - left + 1.0) * part);
            particle.id = given.id;
        }
    }
    return particle;
}

fn survives(index: u32, alive: u32) -> bool {
    return index < alive && old_pool[min(index, stepping.capacity - 1u)].seconds_left > stepping.step;
}

@compute @workgroup_size(256)
fn count_survivors(@builtin(local_invocation_index) thread: u32, @builtin(global_invocation_id) id: vec3u) {
    let sums = scan_group(thread, u32(survives(id.x, tally.alive)));
    if thread == 0u {
        block_counts[id.x / 256u] = sums.y;
    }
}

@compute @workgroup_size(256)
fn sum_survivors(@builtin(local_invocation_index) thread: u32) {
    let share = share_of(thread, stepping.blocks);
    var own = 0u;
    for (var at = share.x; at < share.y; at++) {
        own += block_counts[at];
    }
    var sums = scan_group(thread, own);
    for (var at = share.x; at < share.y; at++) {
        let count = block_counts[at];
        block_counts[at] = sums.x;
        sums.x += count;
    }
    if thread == 0u {
        let admitted = min(stepping.newborn_count, stepping.capacity - sums.y);
        tally.was_alive = tally.alive;
        tally.survivors = sums.y;
        tally.alive = sums.y + admitted;
        tally.dropped += stepping.newborn_count - admitted;
    }
}

@compute @workgroup_size(256)
fn move_survivors(@builtin(local_invocation_index) thread: u32, @builtin(global_invocation_id) id: vec3u) {
    let lives = survives(id.x, tally.was_alive);
    let before = scan_group(thread, u32(lives)).x;
    if lives {
        new_pool[block_counts[id.x / 256u] + before] = moved(old_pool[id.x], stepping.step);
    }
}

@compute @workgroup_size(64)
fn give_birth(@builtin(global_invocation_id) id: vec3u) {
    if tally.survivors + id.x >= tally.alive {
        return;
    }
    var range = vec2u(0u, stepping.spawn_count);
    while range.y - range.x > 1u {
        let middle = (range.x + range.y) / 2u;
        range = select(vec2u(range.x, middle), vec2u(middle, range.y), spawns[middle].before <= id.x);
    }
    let spawn = spawns[range.x];
    let index = id.x - spawn.before;
    new_pool[tally.survivors + id.x] = moved(newborn(spawn, index), max(spawn.age - spawn.interval * f32(index), 0.0));
}
