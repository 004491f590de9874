// Copies the finished picture to the target, which may be of another size: as bytes for a transfer, or by rasterising.

import package::lib::frame::{clamping, target_cover};

struct Packing {
    size: vec2u,
    row_texels: u32,
    is_blue_first: u32,
}

var source: texture_2d<f32>;
var<uniform> packing: Packing;
var<storage, read_write> texels: array<u32>;

fn shown_at(uv: vec2f) -> vec4f {
    return vec4f(textureSampleLevel(source, clamping, uv, 0.0).rgb, 1.0);
}

@compute @workgroup_size(16, 8)
fn pack(@builtin(global_invocation_id) id: vec3u) {
    if all(id.xy < packing.size) {
        let shown = shown_at((vec2f(id.xy) + 0.5) / vec2f(packing.size));
        texels[id.y * packing.row_texels + id.x] = pack4x8unorm(select(shown, shown.bgra, packing.is_blue_first != 0u));
    }
}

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
    return shown_at(point.uv);
}
