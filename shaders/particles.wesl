// Lays every particle's quad over the picture, far to near.

import package::lib::frame::{clip_from_pixel, frame, is_outside_picture};
import package::lib::gbuffer::metres_at;
import package::lib::maps::{footprint_of, linear_from_srgb, read_map};
import package::lib::particles::{IS_ADDITIVE, ParticlePixel, Tally, styles};
import package::lib::quads::{Quad, UNSEEN, axis_unit, unpack_light};
import package::lib::scan::GROUP;
import package::lib::tiles::{count_things, cover, mark, next_covering, pixels_within, take_thing, tiling};
import package::look_snippets::apply_look;

var<storage> quads: array<Quad>;
var<storage> sorted_keys: array<vec2u>;
var<storage, read_write> tally: Tally;
var source: texture_2d<f32>;
var result: texture_storage_2d<rgba16float, write>;

// The largest half float.
const BRIGHTEST_SUM = 65504.0;

// A quad as a tile holds it. The three rows take a point of the picture, as (x, y, 1) in clip space, to the place
// across the quad, the place up it, and one, each over the distance to there.
struct Splat {
    across: vec3f,
    colour: u32,
    up: vec3f,
    look: u32,
    nearness: vec3f,
}

var<workgroup> splats: array<Splat, GROUP>;

// Takes a point of the quad, as (across, up, 1), to its x, y and w in clip space.
fn clip_from_quad(quad: Quad) -> mat3x3f {
    let middle = unpack2x16snorm(quad.axes.y);
    let axes = mat2x3f(vec3f(unpack2x16snorm(quad.axes.x), middle.x), vec3f(middle.y, unpack2x16snorm(quad.axes.z))) * axis_unit(quad.centre);
    return mat3x3f(
        (frame.clip_from_world * vec4f(axes[0], 0.0)).xyw,
        (frame.clip_from_world * vec4f(axes[1], 0.0)).xyw,
        (frame.clip_from_world * vec4f(quad.centre, 1.0)).xyw,
    );
}

fn pixels_of(clip: mat3x3f) -> vec4i {
    let corners = mat3x4f(vec4f(-1.0, 1.0, -1.0, 1.0), vec4f(-1.0, -1.0, 1.0, 1.0), vec4f(1.0)) * transpose(clip);
    // What reaches behind the camera may be anywhere.
    if any(corners[2] < vec4f(frame.near)) {
        return pixels_within(vec2f(-1.0), vec2f(1.0));
    }
    let x = corners[0] / corners[2];
    let y = corners[1] / corners[2];
    let low = min(vec4f(x.xy, y.xy), vec4f(x.zw, y.zw));
    let high = max(vec4f(x.xy, y.xy), vec4f(x.zw, y.zw));
    return pixels_within(min(low.xz, low.yw), max(high.xz, high.yw));
}

fn read_frame(style: u32, at: vec2f, number: f32, footprint: f32) -> vec4f {
    let grid = styles[style].flipbook;
    let row = floor((number + 0.5) / grid.x);
    return read_map(styles[style].image, (vec2f(number - row * grid.x, row) + at * vec2f(0.495, -0.495) + 0.5) / grid, footprint);
}

// Premultiplied. `point` is the pixel in clip space, and `metres` the distance to the scene there.
fn colour_at(splat: Splat, point: vec3f, metres: f32) -> vec4f {
    let away = 1.0 / dot(splat.nearness, point);
    let at = vec2f(dot(splat.across, point), dot(splat.up, point)) * away;
    // Written so that what is not a number fails it.
    if !(away > frame.near && away < metres && all(abs(at) <= vec2f(1.0))) {
        return vec4f(0.0);
    }
    let look = splat.look;
    let style = look >> 22u;
    var pixel = ParticlePixel(at, f32((look >> 12u) & 1023u) / 1023.0, f32(look & 15u) / 16.0, unpack_light(splat.colour), vec4f(1.0));

    let spot = saturate(1.0 - dot(at, at));
    var given = vec4f(pixel.colour, 1.0) * spot * spot;
    if styles[style].image >= 0 {
        let slopes = (vec4f(splat.across.xy, splat.up.xy) - at.xxyy * splat.nearness.xyxy) * away * 2.0 * frame.inverse_size.xyxy;
        let grid = styles[style].flipbook;
        let number = pixel.age * (grid.x * grid.y - 1.0);
        let footprint = footprint_of(max(length(slopes.xz), length(slopes.yw)) * 0.5 * inverseSqrt(grid.x * grid.y));
        let texel = mix(read_frame(style, at, floor(number), footprint), read_frame(style, at, ceil(number), footprint), fract(number));
        pixel.texel = vec4f(linear_from_srgb(texel.rgb), texel.a);
        given = vec4f(pixel.colour * pixel.texel.rgb, 1.0) * texel.a;
    }
    let snippet = styles[style].snippets & 0xFFFFu;
    if snippet != 0u {
        given = min(max(apply_look(snippet, pixel, given), vec4f(0.0)), vec4f(500.0, 500.0, 500.0, 1.0));
    }
    let root_alpha = f32((look >> 4u) & 255u) / 255.0;
    given.a *= f32((styles[style].flags & IS_ADDITIVE) == 0u);
    return given * (root_alpha * root_alpha * saturate((metres - away) / max(styles[style].softness, 1e-4)));
}

@compute @workgroup_size(256)
fn mark_tiles(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= tiling.count {
        return;
    }
    let pair = sorted_keys[id.x];
    if pair.x != UNSEEN {
        mark(id.x, pixels_of(clip_from_quad(quads[pair.y])));
        if id.x + 1u == tiling.count || sorted_keys[id.x + 1u].x == UNSEEN {
            tally.visible = id.x + 1u;
        }
    } else if id.x == 0u {
        tally.visible = 0u;
    }
}

@compute @workgroup_size(16, 16)
fn lay(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) tile: vec3u) {
    let pixel = min(id.xy, vec2u(frame.size) - 1u);
    let point = vec3f(clip_from_pixel(vec2f(pixel) + 0.5), 1.0);
    let metres = metres_at(pixel);
    var light = textureLoad(source, pixel, 0);

    let count = count_things(thread, tile.xy);
    for (var first = 0u; first < count; first += GROUP) {
        let rank = take_thing(thread, tile.xy, first);
        if first + thread < count {
            let quad = quads[sorted_keys[rank].y];
            let clip = clip_from_quad(quad);
            let rows = mat3x3f(cross(clip[1], clip[2]), cross(clip[2], clip[0]), cross(clip[0], clip[1])) * (1.0 / determinant(clip));
            splats[thread] = Splat(rows[0], quad.colour, rows[1], quad.look, rows[2]);
            cover(thread, tile.xy, pixels_of(clip));
        }
        workgroupBarrier();
        for (var at = next_covering(thread); at < GROUP; at = next_covering(thread)) {
            let colour = colour_at(splats[at], point, metres);
            light = colour + light * (1.0 - colour.a);
        }
    }
    if !is_outside_picture(id.xy) {
        textureStore(result, pixel, min(light, vec4f(BRIGHTEST_SUM)));
    }
}
