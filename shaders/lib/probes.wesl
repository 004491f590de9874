// Reflection probes. Each has a row of the atlas: three octahedral pictures, from sharp to blurred.

import package::lib::air::{ROUGHEST_MIP, sky_light};
import package::lib::frame::clamping;
import package::lib::surface::octahedral_from_normal;

const PROBE_SIDE = 192u;
const PROBE_LEVELS = 3u;
// That of the last level. A rougher surface shows the sky.
const PROBE_ROUGHNESS = 0.6;

// A position and a radius for each row, which is 0 while the row is empty. A negative one ends the list.
var<storage> probes: array<vec4f>;
// Alpha holds the distance.
var probe_atlas: texture_2d<f32>;

// Where a direction lies in one picture, in texels.
fn probe_texel(direction: vec3f) -> vec2f {
    return clamp((octahedral_from_normal(direction) * 0.5 + 0.5) * f32(PROBE_SIDE), vec2f(0.5), vec2f(f32(PROBE_SIDE) - 0.5));
}

fn read_probe(row: u32, level: f32, direction: vec3f) -> vec4f {
    let texel = probe_texel(direction) + vec2f(level, f32(row)) * f32(PROBE_SIDE);
    return textureSampleLevel(probe_atlas, clamping, texel / vec2f(textureDimensions(probe_atlas)), 0.0);
}

// What a surface of this roughness sees along `direction`: the sky, or if it is reflective the nearest probe.
fn mirrored_light(position: vec3f, direction: vec3f, roughness: f32, is_reflective: bool) -> vec3f {
    let sky = sky_light(direction, roughness * ROUGHEST_MIP);
    if !is_reflective {
        return sky;
    }
    var row = 0u;
    var least = 1.0;
    for (var index = 0u; probes[index].w >= 0.0; index++) {
        let out = distance(position, probes[index].xyz) / max(probes[index].w, 1e-6);
        row = select(row, index, out < least);
        least = min(least, out);
    }
    let share = (1.0 - smoothstep(0.8, 1.0, least)) * (1.0 - smoothstep(PROBE_ROUGHNESS, 0.9, roughness));
    if share == 0.0 {
        return sky;
    }
    // The point is not at the probe, so follow its ray out to the distance that the probe saw.
    let offset = position - probes[row].xyz;
    let along = dot(offset, direction);
    let reach = read_probe(row, 1.0, direction).a;
    let aimed = normalize(offset + direction * max(sqrt(max(along * along + reach * reach - dot(offset, offset), 0.0)) - along, 0.5));
    let level = min(roughness / PROBE_ROUGHNESS, 0.999) * f32(PROBE_LEVELS - 1u);
    return mix(sky, mix(read_probe(row, floor(level), aimed), read_probe(row, floor(level) + 1.0, aimed), fract(level)).rgb, share);
}
