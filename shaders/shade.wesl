// Lights the G-buffer. With `every_light` it ignores the clusters, and must give the same picture.

import package::lib::clusters::{Light, TILE_PIXELS, clusters, first_word_of, lights, lights_at_depth};
import package::lib::frame::{frame, metres_from_depth, world_from_pixel};
import package::lib::pbr::{reflect_ambient, reflect_light};
import package::lib::sun::sun_visibility;
import package::lib::surface::{Surface, decode_surface};

@group(0) @binding(12) var<storage> tile_masks: array<u32>;
@group(0) @binding(13) var albedo_texture: texture_2d<f32>;
@group(0) @binding(14) var normal_texture: texture_2d<f32>;
@group(0) @binding(15) var emission_texture: texture_2d<f32>;
@group(0) @binding(16) var depth_texture: texture_depth_2d;
@group(0) @binding(17) var lit: texture_storage_2d<rgba16float, write>;

// Well inside what half floats hold, so that blending and blurring stay finite.
const BRIGHTEST = 500.0;
// Lights have about this squared radius, so nothing next to one is infinitely bright.
const LIGHT_SIZE_SQUARED = 0.5;

fn point_light(light: Light, surface: Surface, position: vec3f, to_eye: vec3f) -> vec3f {
    let offset = light.position - position;
    let distance_squared = dot(offset, offset);
    let reach = distance_squared / (light.range * light.range);
    if reach >= 1.0 {
        return vec3f(0.0);
    }
    let window = 1.0 - reach * reach;
    let falloff = window * window * (1.0 + LIGHT_SIZE_SQUARED) / (distance_squared + LIGHT_SIZE_SQUARED);
    return light.colour * falloff * reflect_light(surface, to_eye, offset * inverseSqrt(max(distance_squared, 1e-8)));
}

fn point_lights(pixel: vec2u, metres: f32, surface: Surface, position: vec3f, to_eye: vec3f) -> vec3f {
    var sum = vec3f(0.0);
    @if(every_light) {
        for (var index = 0u; index < clusters.light_count; index++) {
            sum += point_light(lights[index], surface, position, to_eye);
        }
    }
    @if(!every_light) {
        let slice = lights_at_depth(metres);
        let first_word = first_word_of(pixel / TILE_PIXELS);
        for (var word = slice.x / 32u; word * 32u < slice.y; word++) {
            for (var mask = tile_masks[first_word + word]; mask != 0u; mask &= mask - 1u) {
                sum += point_light(lights[word * 32u + firstTrailingBit(mask)], surface, position, to_eye);
            }
        }
    }
    return sum;
}

@compute @workgroup_size(8, 8)
fn shade(@builtin(global_invocation_id) id: vec3u) {
    let pixel = id.xy;
    if any(vec2f(pixel) >= frame.size) {
        return;
    }
    let depth = textureLoad(depth_texture, pixel, 0);
    if depth == 0.0 {
        textureStore(lit, pixel, vec4f(frame.fog_colour, 1.0));
        return;
    }
    let metres = metres_from_depth(depth);
    let position = world_from_pixel(vec2f(pixel) + 0.5, metres);
    let to_eye = normalize(frame.eye - position);
    let surface = decode_surface(textureLoad(albedo_texture, pixel, 0), textureLoad(normal_texture, pixel, 0), textureLoad(emission_texture, pixel, 0));

    var colour = surface.emission + reflect_ambient(surface, to_eye, frame.sky_colour, frame.bounce_colour);
    if dot(surface.normal, frame.toward_sun) > 0.0 {
        let seen = sun_visibility(position, surface.normal, frame.toward_sun);
        colour += frame.sun_colour * seen * reflect_light(surface, to_eye, frame.toward_sun);
    }
    // Point lights cast no shadows, so baked occlusion stands in for the nearest ones.
    colour += point_lights(pixel, metres, surface, position, to_eye) * mix(0.35, 1.0, surface.openness);
    if surface.is_actor {
        let edge = 1.0 - saturate(dot(surface.normal, to_eye));
        colour += (frame.sun_colour * 0.4 + frame.sky_colour) * (surface.albedo + 0.15) * (edge * edge * edge * surface.openness);
    }

    let clear = exp(-frame.fog_density * max(frame.fog_top - position.y, 0.0));
    textureStore(lit, pixel, vec4f(min(max(mix(frame.fog_colour, colour, clear), vec3f(0.0)), vec3f(BRIGHTEST)), 1.0));
}
