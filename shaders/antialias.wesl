// Blurs along edges, and only there. It needs no earlier frame.

import package::lib::frame::{clamping, frame};

var source: texture_2d<f32>;
var result: texture_storage_2d<rgba8unorm, write>;

// The farthest that it looks along an edge, in pixels.
const LONGEST = 4.0;

fn tap(pixel: vec2f) -> vec4f {
    return textureSampleLevel(source, clamping, pixel * frame.inverse_size, 0.0);
}

@compute @workgroup_size(8, 8)
fn antialias(@builtin(global_invocation_id) id: vec3u) {
    let pixel = vec2f(id.xy) + 0.5;
    if any(pixel > frame.size) {
        return;
    }
    var colour = tap(pixel);
    let corners = vec4f(tap(pixel - 0.5).a, tap(pixel + vec2f(0.5, -0.5)).a, tap(pixel + vec2f(-0.5, 0.5)).a, tap(pixel + 0.5).a);
    let darkest = min(colour.a, min(min(corners.x, corners.y), min(corners.z, corners.w)));
    let brightest = max(colour.a, max(max(corners.x, corners.y), max(corners.z, corners.w)));
    if brightest - darkest > max(0.03, brightest * 0.12) {
        let slope = vec2f(dot(corners, vec4f(-1.0, 1.0, -1.0, 1.0)), dot(corners, vec4f(-1.0, -1.0, 1.0, 1.0)));
        let along = vec2f(-slope.y, slope.x) / max(length(slope), 1e-4);
        // The nearer an edge is to level or upright, the longer its steps.
        let far = along * min(0.5 / max(min(abs(along.x), abs(along.y)), 1e-3), LONGEST * 0.5);
        let close = 0.5 * (tap(pixel + along * 0.4) + tap(pixel - along * 0.4));
        let wide = 0.5 * close + 0.25 * (tap(pixel + far) + tap(pixel - far));
        colour = select(close, wide, wide.a >= darkest && wide.a <= brightest);
    }
    textureStore(result, id.xy, colour);
}
