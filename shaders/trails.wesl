// The ribbons that weapons leave: sharp along the tip's path, and fraying into streaks with age.

import package::lib::air::clearness;
import package::lib::frame::{frame, metres_from_depth, quad_corner, solid_noise};
import package::lib::gbuffer::metres_at;

struct Segment {
    // The root and then the tip at its older end, and the same at its newer one. Each has its age in `w`.
    corners: mat4x4f,
    colour: vec3f,
}

var<storage> segments: array<Segment>;

struct Varyings {
    @builtin(position) clip: vec4f,
    // From the root to the tip, and the age.
    @location(0) at: vec2f,
    @location(1) @interpolate(flat) colour: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
    let side = vec2u(quad_corner(index % 6u) > vec2f(0.0));
    let corner = segments[index / 6u].corners[side.x + side.y * 2u];
    return Varyings(frame.clip_from_world * vec4f(corner.xyz, 1.0), vec2f(f32(side.x), corner.w), segments[index / 6u].colour * clearness(corner.xyz));
}

@fragment
fn fragment(point: Varyings) -> @location(0) vec4f {
    let gap = metres_at(vec2u(point.clip.xy)) - metres_from_depth(point.clip.z);
    let age = saturate(point.at.y);
    let streaks = solid_noise(vec3f(point.at.x * 13.0, age * 1.5, 5.0)).x;
    let blade = saturate(1.0 - (1.0 - point.at.x) / (1.0 - age * 0.85)) * saturate((1.0 - point.at.x) * 25.0);
    let worn = smoothstep(age * 0.9 + 0.15, age * 0.9 + 0.5, streaks + blade * 0.35);
    let edge = pow(max(blade, 1e-4), 9.0) * (1.0 - age);
    // The cutting edge burns white, and the wake keeps the colour.
    let light = point.colour * blade * blade * worn * 0.45 + mix(point.colour, vec3f(max(point.colour.r, point.colour.b)), 0.4) * edge * 1.6;
    return vec4f(light, 0.15 * blade * worn) * (1.0 - age) * saturate(gap * 8.0);
}
