// Ambient occlusion at half resolution. Each block of 4x4 texels shares out the taps, and a blur of that size adds them up.

import package::lib::frame::{frame, ordered_dither, pixel_angle, world_from_pixel};
import package::lib::gbuffer::{metres_at, shape_at};

// Occlusion, and depth in metres.
var new_noisy: texture_storage_2d<rgba16float, write>;
var noisy: texture_2d<f32>;
var new_occlusion: texture_storage_2d<rgba8unorm, write>;

const REACH_M = 0.7;
const TAPS = 8.0;

fn position_at(pixel: vec2u) -> vec3f {
    return world_from_pixel(vec2f(pixel) + 0.5, metres_at(pixel));
}

@compute @workgroup_size(8, 8)
fn occlude(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= textureDimensions(new_noisy)) {
        return;
    }
    let pixel = id.xy * 2u;
    let metres = metres_at(pixel);
    let position = position_at(pixel);
    let normal = shape_at(pixel).normal;
    let reach = min(REACH_M / (metres * pixel_angle()), frame.size.y * 0.1);
    let start = ordered_dither(id.xy);
    var sum = 0.0;
    for (var tap = 0.0; tap < TAPS; tap += 1.0) {
        let angle = tap * 2.4 + start * 44.0;
        let out = (tap + start) / TAPS;
        let other = vec2f(pixel) + 0.5 + vec2f(cos(angle), sin(angle)) * (1.0 + reach * out * sqrt(out));
        let offset = position_at(vec2u(clamp(other, vec2f(0.0), frame.size - 1.0))) - position;
        let apart = length(offset);
        sum += saturate(dot(offset, normal) / max(apart, 0.03) - 0.15) * saturate(1.6 - apart / REACH_M);
    }
    textureStore(new_noisy, id.xy, vec4f(min(sum * 2.6 / TAPS, 0.9), min(metres, 1e4), 0.0, 1.0));
}

@compute @workgroup_size(8, 8)
fn blur(@builtin(global_invocation_id) id: vec3u) {
    let size = textureDimensions(noisy);
    if any(id.xy >= size) {
        return;
    }
    let metres = textureLoad(noisy, id.xy, 0).g;
    let tolerance = 0.15 + metres * pixel_angle() * 6.0;
    var sum = vec2f(0.0);
    for (var tap = 0; tap < 16; tap++) {
        let other = textureLoad(noisy, clamp(vec2i(id.xy) + vec2i(tap & 3, tap >> 2u) - 2, vec2i(0), vec2i(size) - 1), 0);
        sum += vec2f(other.r, 1.0) * saturate(2.0 - abs(other.g - metres) / tolerance);
    }
    textureStore(new_occlusion, id.xy, vec4f(vec3f(sum.x / sum.y), 1.0));
}
