// Stains, scorches and shade, blended into the G-buffer before it is lit.

import package::lib::frame::{box_extent, frame, is_outside_picture, solid_noise, world_from_pixel};
import package::lib::gbuffer::{ACTOR_BIT, albedo_texture, emission_texture, id_texture, metres_at, normal_texture};
import package::lib::scan::GROUP;
import package::lib::surface::encode_emission;
import package::lib::tiles::{batch, count_things, cover, mark, next_covering, pixels_within, take_thing, tiling};

struct Decal {
    centre: vec3f,
    radius: f32,
    colour: vec3f,
    opacity: f32,
    variation: f32,
    is_scorch: f32,
    is_shade: f32,
}

var<storage> decals: array<Decal>;
var new_albedo: texture_storage_2d<rgba8unorm, write>;
var new_normal: texture_storage_2d<rgba8unorm, write>;
var new_emission: texture_storage_2d<rgba8unorm, write>;

// It fades out this far above and below its centre, and farther off as much more as a steep ramp rises.
const REACH_M = 0.25;

struct Changes {
    // Premultiplied.
    albedo: vec4f,
    roughest: f32,
    // The least that it glows, encoded.
    emission: vec3f,
}

fn pixels_of(decal: Decal) -> vec4i {
    let extent = box_extent(decal.centre, vec3f(decal.radius, REACH_M + decal.radius * 0.75, decal.radius));
    return pixels_within(extent[0], extent[1]);
}

fn changes_at(decal: Decal, position: vec3f) -> Changes {
    let offset = position - decal.centre;
    let at = offset.xz / decal.radius;
    let out = length(at);
    let above = abs(offset.y) - length(offset.xz) * 0.75;
    if out > 1.0 || above > REACH_M {
        return Changes(vec4f(0.0), 1.0, vec3f(0.0));
    }
    let opacity = decal.opacity * (1.0 - smoothstep(0.5, 1.0, above / REACH_M)) * saturate((1.0 - out) * 8.0);
    if decal.is_shade > 0.0 {
        return Changes(vec4f(0.0, 0.0, 0.0, (smoothstep(0.0, 0.6, 1.0 - out) * 0.42 + smoothstep(0.28, 0.52, 1.0 - out) * 0.44) * opacity), 1.0, vec3f(0.0));
    }
    let seed = decal.variation * 31.0;
    let rays = solid_noise(vec3f(at / max(out, 1e-3) * 3.2, seed + out * 0.5));
    let blots = solid_noise(vec3f(at * 3.0, seed + 9.0));
    let specks = solid_noise(vec3f(at * 9.0 + blots.zw, seed + 17.0));

    if decal.is_scorch > 0.0 {
        let soot = smoothstep(0.0, 0.45, 0.55 + rays.x * 0.5 + specks.x * 0.15 - out * 1.1) * opacity * 0.94;
        let crack = saturate(1.0 - abs(blots.x * 0.8 + specks.y * 0.2 - 0.5) * 26.0) * saturate(1.0 - out * 1.5);
        let glow = decal.colour * (crack * opacity * (0.8 + 0.2 * sin(frame.seconds * 4.0 + blots.y * 12.0)));
        return Changes(vec4f(vec3f(0.07), 1.0) * soot, 1.0, encode_emission(glow));
    }
    let pool = 0.2 + blots.x * 0.3 + rays.x * rays.x * rays.x * 0.45 - out;
    let drops = specks.x - 0.68 - out * 0.2;
    let wet = smoothstep(0.0, 0.035, max(pool, drops)) * opacity;
    let colour = sqrt(saturate(decal.colour)) * (1.0 - saturate(pool * 1.2) * 0.6);
    return Changes(vec4f(colour, 1.0) * wet * 0.92, 1.0 - wet * 0.7, vec3f(0.0));
}

@compute @workgroup_size(256)
fn mark_tiles(@builtin(global_invocation_id) id: vec3u) {
    if id.x < tiling.count {
        mark(id.x, pixels_of(decals[id.x]));
    }
}

@compute @workgroup_size(16, 16)
fn lay(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) thread: u32, @builtin(workgroup_id) tile: vec3u) {
    let pixel = min(id.xy, vec2u(frame.size) - 1u);
    let position = world_from_pixel(vec2f(pixel) + 0.5, metres_at(pixel));
    let is_spared = (textureLoad(id_texture, pixel, 0).x & ACTOR_BIT) != 0u;
    var albedo = textureLoad(albedo_texture, pixel, 0);
    var normal = textureLoad(normal_texture, pixel, 0);
    var emission = textureLoad(emission_texture, pixel, 0);

    let count = count_things(thread, tile.xy);
    for (var first = 0u; first < count; first += GROUP) {
        let number = take_thing(thread, tile.xy, first);
        if first + thread < count {
            cover(thread, tile.xy, pixels_of(decals[number]));
        }
        workgroupBarrier();
        if !is_spared {
            for (var at = next_covering(thread); at < GROUP; at = next_covering(thread)) {
                let changes = changes_at(decals[batch[at]], position);
                let colour = saturate(changes.albedo);
                albedo = vec4f(colour.rgb + albedo.rgb * (1.0 - colour.a), albedo.a);
                normal.a = min(normal.a, changes.roughest);
                emission = max(emission, vec4f(changes.emission, 0.0));
            }
        }
    }
    if !is_outside_picture(id.xy) {
        textureStore(new_albedo, pixel, albedo);
        textureStore(new_normal, pixel, normal);
        textureStore(new_emission, pixel, emission);
    }
}
