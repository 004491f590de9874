// Draws every particle's quad, far to near.

import package::lib::frame::frame;
import package::lib::gbuffer::metres_at;
import package::lib::maps::{MAP_SIDE, linear_from_srgb, read_map};
import package::lib::particles::{IS_ADDITIVE, ParticlePixel, Tally, styles};
import package::lib::quads::{QUADS_PER_INSTANCE, Quad, axis_unit, unpack_light};
import package::look_snippets::apply_look;

var<storage> quads: array<Quad>;
var<storage> sorted_keys: array<vec2u>;
var<storage> tally: Tally;

struct Varyings {
    @builtin(position) clip: vec4f,
    @location(0) at: vec2f,
    @location(1) @interpolate(flat) packed: vec2u,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Varyings {
    let rank = instance * QUADS_PER_INSTANCE + index / 4u;
    if rank >= tally.visible {
        return Varyings(vec4f(0.0, 0.0, 2.0, 1.0), vec2f(0.0), vec2u(0u));
    }
    let quad = quads[sorted_keys[rank].y];
    let at = vec2f(vec2u(index, index >> 1u) & vec2u(1u)) * 2.0 - 1.0;
    let middle = unpack2x16snorm(quad.axes.y);
    let offset = vec3f(unpack2x16snorm(quad.axes.x), middle.x) * at.x + vec3f(middle.y, unpack2x16snorm(quad.axes.z)) * at.y;
    return Varyings(frame.clip_from_world * vec4f(quad.centre + offset * axis_unit(quad.centre), 1.0), at, vec2u(quad.colour, quad.look));
}

fn read_frame(style: u32, at: vec2f, number: f32, mip: f32) -> vec4f {
    let grid = styles[style].flipbook;
    let row = floor((number + 0.5) / grid.x);
    return read_map(styles[style].image, (vec2f(number - row * grid.x, row) + at * vec2f(0.495, -0.495) + 0.5) / grid, mip);
}

@fragment
fn fragment(point: Varyings) -> @location(0) vec4f {
    let at_per_pixel = max(length(dpdx(point.at)), length(dpdy(point.at)));
    let gap = metres_at(vec2u(point.clip.xy)) - frame.near / point.clip.z;
    if gap <= 0.0 {
        discard;
    }
    let look = point.packed.y;
    let style = look >> 22u;
    var pixel = ParticlePixel(point.at, f32((look >> 12u) & 1023u) / 1023.0, f32(look & 15u) / 16.0, unpack_light(point.packed.x), vec4f(1.0));

    let spot = saturate(1.0 - dot(point.at, point.at));
    var given = vec4f(pixel.colour, 1.0) * spot * spot;
    if styles[style].image >= 0 {
        let grid = styles[style].flipbook;
        let number = pixel.age * (grid.x * grid.y - 1.0);
        let mip = log2(max(at_per_pixel * 0.5 * MAP_SIDE / max(grid.x, grid.y), 1.0));
        let texel = mix(read_frame(style, point.at, floor(number), mip), read_frame(style, point.at, ceil(number), mip), fract(number));
        pixel.texel = vec4f(linear_from_srgb(texel.rgb), texel.a);
        given = vec4f(pixel.colour * pixel.texel.rgb, 1.0) * texel.a;
    }
    let snippet = styles[style].snippets & 0xFFFFu;
    if snippet != 0u {
        given = min(max(apply_look(snippet, pixel, given), vec4f(0.0)), vec4f(500.0, 500.0, 500.0, 1.0));
    }
    let root_alpha = f32((look >> 4u) & 255u) / 255.0;
    given.a *= f32((styles[style].flags & IS_ADDITIVE) == 0u);
    return given * (root_alpha * root_alpha * saturate(gap / max(styles[style].softness, 1e-4)));
}
