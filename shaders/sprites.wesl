// Transparent quads, each with an image or a simple pattern.

import package::lib::air::clearness;
import package::lib::frame::{frame, metres_from_depth, quad_corner, solid_noise};
import package::lib::gbuffer::metres_at;
import package::lib::maps::{footprint_of, linear_from_srgb, read_map};

struct Sprite {
    centre: vec3f,
    shape: f32,
    right: vec3f,
    image: f32,
    up: vec3f,
    is_on_screen: f32,
    colour: vec4f,
}

const BORDER = 1u;
const IMAGE = 2u;
// A sprite fades over this distance in front of the scene.
const SOFTNESS_M = 0.3;

var<storage> sprites: array<Sprite>;

struct Varyings {
    @builtin(position) clip: vec4f,
    // From -1 to 1.
    @location(0) at: vec2f,
    @location(1) @interpolate(flat) colour: vec4f,
    // Shape and image.
    @location(2) @interpolate(flat) look: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
    let sprite = sprites[index / 6u];
    let at = quad_corner(index % 6u);
    let position = sprite.centre + sprite.right * at.x + sprite.up * at.y;
    let look = vec2f(sprite.shape, sprite.image);
    if sprite.is_on_screen > 0.0 {
        return Varyings(vec4f(position.xy, 1.0, 1.0), at, sprite.colour, look);
    }
    return Varyings(frame.clip_from_world * vec4f(position, 1.0), at, sprite.colour * clearness(sprite.centre), look);
}

@fragment
fn fragment(point: Varyings) -> @location(0) vec4f {
    let footprint = footprint_of(max(length(dpdx(point.at)), length(dpdy(point.at))) * 0.5);
    let gap = metres_at(vec2u(point.clip.xy)) - metres_from_depth(point.clip.z);
    if gap <= 0.0 {
        discard;
    }
    let shape = u32(point.look.x + 0.5);
    var colour = point.colour;
    if shape == BORDER {
        let out = point.at * point.at;
        let ragged = solid_noise(vec3f(point.at * vec2f(7.0, 4.0), 3.0)).x;
        colour *= smoothstep(0.35, 1.5, length(out) + (ragged - 0.5) * 0.25);
    } else if shape == IMAGE {
        let texel = read_map(i32(point.look.y + 0.5), point.at * vec2f(0.5, -0.5) + 0.5, footprint);
        colour *= vec4f(linear_from_srgb(texel.rgb), 1.0) * texel.a;
    } else {
        let spot = saturate(1.0 - length(point.at));
        colour *= spot * spot;
    }
    return colour * saturate(gap / SOFTNESS_M);
}
