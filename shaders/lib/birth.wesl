// How a particle starts. `effect::shape` and `Spawn::particle` are the twins of this.

import package::lib::particles::{IS_LOCAL, Particle, chance, emitters, into_kept_space, picked, styles};

struct Spawn {
    origin: vec3f,
    slot: u32,
    stride: vec3f,
    first_number: u32,
    age: f32,
    interval: f32,
    count: u32,
    before: u32,
}

// A position and a normal for each point of a mesh shape.
var<storage> style_points: array<vec4f>;

const TAU = 6.2831853;

fn around(turn: f32, cosine: f32) -> vec3f {
    let side = sqrt(max(1.0 - cosine * cosine, 0.0));
    return vec3f(sin(turn) * side, cosine, cos(turn) * side);
}

// A position and a direction. The cases are in the order of `ShapeKind`.
fn pick_in_shape(index: u32, dice: vec4f) -> mat2x3f {
    let radius = styles[index].radius;
    let hollow = styles[index].hollow;
    let angle = styles[index].shape_angle;
    let anywhere = around(dice.x * TAU, dice.y * 2.0 - 1.0);
    let on_disc = radius * sqrt(mix(hollow * hollow, 1.0, dice.z));
    switch styles[index].shape {
        case 0u: { return mat2x3f(vec3f(0.0), anywhere); }
        case 1u: { return mat2x3f(anywhere * radius * pow(max(mix(hollow * hollow * hollow, 1.0, dice.z), 1e-9), 1.0 / 3.0), anywhere); }
        case 2u: { return mat2x3f(around(dice.w * TAU, 0.0) * on_disc, around(dice.x * TAU, 1.0 - dice.y * (1.0 - cos(angle)))); }
        case 3u: {
            let turn = (dice.x - 0.5) * styles[index].arc;
            return mat2x3f(around(turn, 0.0) * on_disc, around(turn, sin(angle)));
        }
        case 4u: { return mat2x3f((dice.xyz - 0.5) * styles[index].box_size, vec3f(0.0, 1.0, 0.0)); }
        default: {
            let at = 2u * (styles[index].first_point + u32(dice.x * f32(styles[index].point_count)));
            return mat2x3f(style_points[at].xyz, style_points[at + 1u].xyz);
        }
    }
}

fn turned(by: vec4f, vector: vec3f) -> vec3f {
    return vector + 2.0 * cross(by.xyz, cross(by.xyz, vector) + by.w * vector);
}

fn newborn(spawn: Spawn, index: u32) -> Particle {
    let state = emitters[spawn.slot];
    let style = state.style;
    let id = (spawn.slot << 20u) | ((spawn.first_number + index) & 0xFFFFFu);
    let dice = vec4f(chance(state.seed, id, 6u), chance(state.seed, id, 7u), chance(state.seed, id, 8u), chance(state.seed, id, 9u));
    let start = pick_in_shape(style, dice);
    let origin = select(spawn.origin + spawn.stride * f32(index), vec3f(0.0), (styles[style].flags & IS_LOCAL) != 0u);
    let velocity = turned(styles[style].aim, start[1]) * picked(styles[style].speed, chance(state.seed, id, 1u)) + styles[style].velocity;
    return Particle(
        origin + into_kept_space(state, turned(styles[style].aim, start[0]) + styles[style].offset, 0.0),
        picked(styles[style].life, chance(state.seed, id, 0u)),
        into_kept_space(state, velocity, 0.0),
        id,
    );
}
