// A wide blur: halve the picture again and again, then double it back, mixing in each level on the way.

import package::lib::frame::clamping;

var source: texture_2d<f32>;
var sharper: texture_2d<f32>;
var result: texture_storage_2d<rgba16float, write>;

// The mean of four filtered taps, each `reach` source texels off the pixel's centre along both axes.
fn blurred(pixel: vec2u, reach: f32) -> vec4f {
    let uv = (vec2f(pixel) + 0.5) / vec2f(textureDimensions(result));
    let apart = reach / vec2f(textureDimensions(source));
    return 0.25 * (textureSampleLevel(source, clamping, uv + apart, 0.0)
        + textureSampleLevel(source, clamping, uv - apart, 0.0)
        + textureSampleLevel(source, clamping, uv + vec2f(apart.x, -apart.y), 0.0)
        + textureSampleLevel(source, clamping, uv - vec2f(apart.x, -apart.y), 0.0));
}

@compute @workgroup_size(8, 8)
fn shrink(@builtin(global_invocation_id) id: vec3u) {
    if all(id.xy < textureDimensions(result)) {
        // The limit keeps one stray highlight from flickering over the whole picture.
        textureStore(result, id.xy, min(max(blurred(id.xy, 0.9), vec4f(0.0)), vec4f(40.0)));
    }
}

@compute @workgroup_size(8, 8)
fn widen(@builtin(global_invocation_id) id: vec3u) {
    if all(id.xy < textureDimensions(result)) {
        textureStore(result, id.xy, mix(textureLoad(sharper, id.xy, 0), blurred(id.xy, 0.7), 0.75));
    }
}
