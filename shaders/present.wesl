// Copies the finished picture to the target, which may be of another size.

import package::lib::frame::{clamping, target_cover};

var source: texture_2d<f32>;

struct Varyings {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
    let clip = target_cover(index);
    return Varyings(clip, clip.xy * vec2f(0.5, -0.5) + 0.5);
}

@fragment
fn fragment(point: Varyings) -> @location(0) vec4f {
    return vec4f(textureSampleLevel(source, clamping, point.uv, 0.0).rgb, 1.0);
}
