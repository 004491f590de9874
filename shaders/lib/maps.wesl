// Every texture of the scenery, as layers of one array.

import package::lib::frame::wrapping;

var maps: texture_2d_array<f32>;

const MAP_SIDE = 512.0;

fn read_map(layer: i32, uv: vec2f, mip: f32) -> vec4f {
    return textureSampleLevel(maps, wrapping, uv, layer, mip);
}

// Within half a step of eight bits.
fn linear_from_srgb(colour: vec3f) -> vec3f {
    return colour * (colour * (colour * 0.305 + 0.683) + 0.012);
}

// How much of the projection along each axis a surface takes. Most take only one.
fn projection_shares(normal: vec3f) -> vec3f {
    let squared = normal * normal;
    let sharp = squared * squared * squared;
    let shares = max(sharp / dot(sharp, vec3f(1.0)) - 0.1, vec3f(0.0));
    return shares / dot(shares, vec3f(1.0));
}

// The directions of a map's right and up, when it is projected along an axis.
fn projection_axes(axis: u32) -> mat2x3f {
    return mat2x3f(select(vec3f(1.0, 0.0, 0.0), vec3f(0.0, 0.0, -1.0), axis == 0u), select(vec3f(0.0, 1.0, 0.0), vec3f(0.0, 0.0, -1.0), axis == 1u));
}

fn projected_uv(axis: u32, position: vec3f) -> vec2f {
    let axes = projection_axes(axis);
    return vec2f(dot(axes[0], position), -dot(axes[1], position));
}
