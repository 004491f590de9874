// All the light that leaves a surface.

import package::lib::air::{MATTE_MIP, sky_light};
import package::lib::clusters::{Light, clusters, lights, lights_in_word, words_at_depth};
import package::lib::frame::{frame, luminance};
import package::lib::pbr::{reflect_ambient, reflect_light};
import package::lib::probes::mirrored_light;
import package::lib::shadows::{lamp_visibility, sun_visibility};
import package::lib::surface::Surface;

// Well inside what half floats hold, so that blending and blurring stay finite.
const BRIGHTEST = 500.0;
// Lights have about this squared radius, so nothing next to one is infinitely bright.
const LIGHT_SIZE_SQUARED = 0.5;

fn finite(light: vec3f) -> vec3f {
    return min(max(light, vec3f(0.0)), vec3f(BRIGHTEST));
}

// The direction toward a light, and how much of it reaches the point if nothing is in the way.
fn arrival(light: Light, position: vec3f) -> vec4f {
    if light.range == 0.0 {
        return vec4f(-light.axis, 1.0);
    }
    let offset = light.position - position;
    let distance_squared = dot(offset, offset);
    let reach = min(distance_squared / (light.range * light.range), 1.0);
    let toward = offset * inverseSqrt(max(distance_squared, 1e-8));
    let window = (1.0 - reach * reach) * saturate(light.cone_offset - dot(toward, light.axis));
    return vec4f(toward, window * window * (1.0 + LIGHT_SIZE_SQUARED) / (distance_squared + LIGHT_SIZE_SQUARED));
}

// Returns the light that leaves a surface, given what would if it were lit.
fn unless_unlit(surface: Surface, light: vec3f) -> vec3f {
    return select(light, surface.albedo + surface.emission, surface.is_unlit);
}

// Emission, the sky or a probe, and the sun.
fn natural_light(surface: Surface, position: vec3f, to_eye: vec3f) -> vec3f {
    let mirrored = mirrored_light(position, reflect(-to_eye, surface.normal), surface.roughness, surface.is_reflective);
    var sum = surface.emission + reflect_ambient(surface, to_eye, sky_light(surface.normal, MATTE_MIP), mirrored);
    if dot(surface.normal, frame.toward_sun) > 0.0 && any(frame.sun_colour > vec3f(0.0)) {
        let seen = sun_visibility(position, surface.normal) * mix(0.55, 1.0, surface.openness);
        sum += frame.sun_colour * seen * reflect_light(surface, to_eye, frame.toward_sun);
    }
    if surface.is_actor {
        let edge = 1.0 - saturate(dot(surface.normal, to_eye));
        // A rim, and a fill from the eye, so that no shadow hides one.
        let rim = (frame.sun_colour * 0.9 + frame.sky_colour) * (surface.albedo + 0.15) * edge * edge * edge;
        sum += (rim + surface.albedo * luminance(frame.sun_colour) * 0.36 * (1.0 - edge)) * surface.openness;
    }
    return sum;
}

// That and every other light, for a point that shows at `pixel`.
fn all_light(surface: Surface, position: vec3f, pixel: vec2u) -> vec3f {
    let to_eye = normalize(frame.eye - position);
    var sum = vec3f(0.0);
    let words = words_at_depth(dot(position - frame.eye, frame.forward));
    for (var word = words.x; word < words.y; word++) {
        for (var mask = lights_in_word(pixel, word); mask != 0u; mask &= mask - 1u) {
            let light = lights[word * 32u + firstTrailingBit(mask)];
            var arriving = arrival(light, position);
            if arriving.w > 0.0 && dot(arriving.xyz, surface.normal) > 0.0 {
                if light.shadow >= 0 {
                    arriving.w *= lamp_visibility(u32(light.shadow), light.cone_offset < 1.0, position, surface.normal, light.position - position);
                }
                sum += light.colour * arriving.w * reflect_light(surface, to_eye, arriving.xyz);
            }
        }
    }
    for (var index = clusters.binned_count; index < clusters.light_count; index++) {
        sum += lights[index].colour * reflect_light(surface, to_eye, -lights[index].axis);
    }
    // Occlusion stands in for the small shadows that no map holds.
    return unless_unlit(surface, natural_light(surface, position, to_eye) + sum * mix(0.3, 1.0, surface.openness));
}
