// The sky and the fog.

import package::lib::frame::{frame, solid_noise, wrapping};

// Each mip is for a rougher surface, and the last for a matte one.
var cube_map: texture_cube<f32>;

const ROUGHEST_MIP = 4.0;
const MATTE_MIP = 5.0;

fn sky_light(direction: vec3f, mip: f32) -> vec3f {
    return textureSampleLevel(cube_map, wrapping, direction, mip).rgb * mix(frame.bounce_colour, frame.sky_colour, direction.y * 0.5 + 0.5);
}

// Slow billows, from 0 to 1.
fn billows(at: vec2f) -> f32 {
    let drift = vec3f(at * 0.16 + frame.seconds * vec2f(0.03, 0.05), frame.seconds * 0.04);
    let broad = solid_noise(drift);
    return broad.x * 0.6 + solid_noise(drift * 2.7 + broad.yzw).x * 0.4;
}

// The share of a point's light that gets through the height fog and the haze.
fn clearness(position: vec3f) -> f32 {
    var thickness = frame.haze_density * max(dot(position - frame.eye, frame.forward) - frame.haze_start, 0.0);
    let below = frame.fog_top - position.y;
    if below > -0.5 && frame.fog_density > 0.0 {
        let depth = max(below + (billows(position.xz) - 0.5), 0.0);
        thickness += frame.fog_density * depth * depth / (depth + 0.4);
    }
    return exp(-thickness);
}

// The fog's own colour, as seen from `eye` along a direction.
fn fog_light(eye: vec3f, direction: vec3f) -> vec3f {
    if frame.fog_density == 0.0 {
        return frame.fog_colour;
    }
    let on_top = eye.xz + direction.xz * ((frame.fog_top - 1.5 - eye.y) / min(direction.y, -0.05));
    return frame.fog_colour * mix(1.0, 0.3 + 1.4 * billows(on_top), smoothstep(0.05, 0.3, -direction.y));
}

fn backdrop(eye: vec3f, direction: vec3f) -> vec3f {
    return mix(fog_light(eye, direction), sky_light(direction, 0.0), smoothstep(0.0, 0.25, direction.y));
}

fn through_air(light: vec3f, eye: vec3f, position: vec3f) -> vec3f {
    let clear = clearness(position);
    if clear == 1.0 {
        return light;
    }
    return mix(fog_light(eye, normalize(position - eye)), light, clear);
}
