// Transparent quads, each with an image or a pattern made from noise.

import package::lib::air::clearness;
import package::lib::frame::{frame, metres_from_depth, quad_corner, solid_noise};
import package::lib::gbuffer::metres_at;
import package::lib::maps::{MAP_SIDE, linear_from_srgb, read_map};

struct Sprite {
    centre: vec3f,
    shape: f32,
    right: vec3f,
    age: f32,
    up: vec3f,
    variation: f32,
    colour: vec4f,
    image: f32,
    is_on_screen: f32,
}

const FLAME = 1u;
const SMOKE = 2u;
const CRESCENT = 3u;
const BORDER = 4u;
const IMAGE = 5u;
// A sprite fades over this distance in front of the scene.
const SOFTNESS_M = 0.3;

var<storage> sprites: array<Sprite>;

struct Varyings {
    @builtin(position) clip: vec4f,
    // From -1 to 1.
    @location(0) at: vec2f,
    @location(1) @interpolate(flat) colour: vec4f,
    // Shape, age, variation and image.
    @location(2) @interpolate(flat) look: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
    let sprite = sprites[index / 6u];
    let at = quad_corner(index % 6u);
    let position = sprite.centre + sprite.right * at.x + sprite.up * at.y;
    let look = vec4f(sprite.shape, sprite.age, sprite.variation, sprite.image);
    if sprite.is_on_screen > 0.0 {
        return Varyings(vec4f(position.xy, 1.0, 1.0), at, sprite.colour, look);
    }
    return Varyings(frame.clip_from_world * vec4f(position, 1.0), at, sprite.colour * clearness(sprite.centre), look);
}

fn flame(at: vec2f, variation: f32, colour: vec4f) -> vec4f {
    let height = at.y * 0.5 + 0.5;
    let drift = vec3f(at.x * 1.7, at.y * 1.6 - frame.seconds * 2.6, variation * 29.0 + frame.seconds * 0.6);
    let churn = (solid_noise(drift).xy - 0.5) + (solid_noise(drift * 2.4 - vec3f(0.0, frame.seconds * 2.0, 0.0)).zw - 0.5) * 0.55;
    let width = sqrt(saturate(height * 5.0)) * (1.0 - height * 0.8);
    let body = 1.0 - abs(at.x + churn.x * height * 1.1) / max(width, 1e-3);
    let heat = saturate(body * (1.1 - height * 0.6) + churn.y * (0.25 + height * 0.7) - height * 0.32) * saturate((1.0 - max(abs(at.x), abs(at.y))) * 6.0);
    // Cool edges keep only the colour's strongest channel; the core takes all of it.
    let tinge = pow(max(colour.rgb / max(max(colour.r, colour.g), max(colour.b, 1e-4)), vec3f(1e-4)), vec3f(1.0 - heat * 1.3));
    return vec4f(colour.rgb * tinge * heat, colour.a) * smoothstep(0.02, 0.22, heat);
}

fn smoke(at: vec2f, age: f32, variation: f32) -> f32 {
    let drift = vec3f(at * 1.8, variation * 29.0 + age * 1.5);
    let ragged = solid_noise(drift).x * 0.65 + solid_noise(drift * 2.5).y * 0.35;
    return smoothstep(0.0, 0.6, saturate(1.0 - dot(at, at)) * (0.35 + ragged) - age * 0.45);
}

fn crescent(at: vec2f, age: f32, half_angle: f32) -> f32 {
    let radius = length(at);
    // 0 where the swing starts, and 1 where it ends.
    let along = atan2(at.x, at.y + 1e-6) / half_angle * 0.5 + 0.5;
    let behind = min(age * 2.6, 1.0 + age * 0.3) - along;
    let trail = smoothstep(0.0, 0.04, behind) * saturate(1.0 - behind * 1.1) * smoothstep(0.0, 0.2, along) * (1.0 - smoothstep(0.92, 1.0, along));
    let streaks = 0.45 + solid_noise(vec3f(radius * 24.0, along * 1.5, 3.0)).x;
    let blade = saturate(1.0 - (1.0 - radius) / (0.08 + 0.42 * trail)) * (1.0 - smoothstep(0.97, 1.0, radius));
    return blade * blade * trail * streaks * (1.0 - age * age);
}

@fragment
fn fragment(point: Varyings) -> @location(0) vec4f {
    let texels_per_pixel = max(length(dpdx(point.at)), length(dpdy(point.at))) * 0.5 * MAP_SIDE;
    let gap = metres_at(vec2u(point.clip.xy)) - metres_from_depth(point.clip.z);
    if gap <= 0.0 {
        discard;
    }
    let shape = u32(point.look.x + 0.5);
    var colour = point.colour;
    if shape == FLAME {
        colour = flame(point.at, point.look.z, colour);
    } else if shape == SMOKE {
        colour *= smoke(point.at, point.look.y, point.look.z);
    } else if shape == CRESCENT {
        colour *= crescent(point.at, point.look.y, point.look.z);
    } else if shape == BORDER {
        let out = point.at * point.at;
        let ragged = solid_noise(vec3f(point.at * vec2f(7.0, 4.0), point.look.z * 29.0)).x;
        colour *= smoothstep(0.35, 1.5, length(out) + (ragged - 0.5) * 0.25);
    } else if shape == IMAGE {
        let texel = read_map(i32(point.look.w + 0.5), point.at * vec2f(0.499, -0.499) + 0.5, log2(max(texels_per_pixel, 1.0)));
        colour *= vec4f(linear_from_srgb(texel.rgb), 1.0) * texel.a;
    } else {
        let spot = saturate(1.0 - length(point.at));
        colour *= spot * spot;
    }
    return colour * saturate(gap / SOFTNESS_M);
}
