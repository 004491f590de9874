// From linear light to what a display shows. Shockwaves bend it on the way. Alpha takes the brightness, for anti-aliasing.

import package::lib::frame::{clamping, clip_from_pixel, frame, luminance, world_from_pixel};

struct Shockwave {
    centre: vec3f,
    radius: f32,
    width: f32,
    shift: f32,
    // How many there are, in each of them.
    count: f32,
}

var<storage> shockwaves: array<Shockwave>;
var source: texture_2d<f32>;
var glow: texture_2d<f32>;
var result: texture_storage_2d<rgba8unorm, write>;

// Where on the picture to look instead of `pixel`, from 0 to 1, and how much brighter that seems.
fn bent(pixel: vec2f) -> vec3f {
    var result = vec3f(pixel * frame.inverse_size, 1.0);
    let ray = world_from_pixel(pixel, 1.0) - frame.eye;
    for (var index = 0u; index < u32(shockwaves[0].count); index++) {
        let wave = shockwaves[index];
        let metres = (wave.centre.y - frame.eye.y) / select(ray.y, 1e-6, ray.y == 0.0);
        let offset = frame.eye + ray * metres - wave.centre;
        let across = (length(offset) - wave.radius) / wave.width;
        if metres > frame.near && abs(across) < 1.0 {
            let swell = (1.0 - across * across) * (1.0 - across * across);
            let shift = offset / max(length(offset), wave.width) * (wave.shift * swell * across * 3.5);
            let on_picture = vec2f(dot(shift, frame.right) / frame.half_width, -dot(shift, frame.up) / frame.half_height);
            result += vec3f(on_picture * 0.5 / metres, swell * wave.shift * 1.5);
        }
    }
    return result;
}

fn graded(light: vec3f) -> vec3f {
    let brightness = max(luminance(light), 1e-6);
    let tint = mix(frame.shadow_tint, frame.highlight_tint, brightness / (brightness + 0.12));
    let coloured = max(mix(vec3f(brightness), light, frame.saturation), vec3f(0.0)) * tint;
    return coloured * pow(brightness / 0.18, frame.contrast - 1.0);
}

// An S-curve that keeps middle grey and never quite reaches white. Bright colours bleed toward white, as on film.
fn film(light: vec3f) -> vec3f {
    let peak = max(light.r, max(light.g, light.b));
    let contrasted = pow(max(light + peak * peak / (peak + 6.0) * 0.08, vec3f(1e-6)), vec3f(1.2));
    return contrasted / (contrasted + 0.58);
}

fn srgb_from_linear(colour: vec3f) -> vec3f {
    return select(1.055 * pow(max(colour, vec3f(1e-6)), vec3f(1.0 / 2.4)) - 0.055, colour * 12.92, colour <= vec3f(0.0031308));
}

@compute @workgroup_size(8, 8)
fn tone_map(@builtin(global_invocation_id) id: vec3u) {
    let pixel = vec2f(id.xy) + 0.5;
    if any(pixel > frame.size) {
        return;
    }
    let at = bent(pixel);
    let light = mix(textureSampleLevel(source, clamping, at.xy, 0.0), textureSampleLevel(glow, clamping, at.xy, 0.0), frame.bloom).rgb * at.z;
    let shaded = 1.0 - frame.vignette * smoothstep(0.35, 1.45, length(clip_from_pixel(pixel)));
    // An even scatter of half a step either way hides banding.
    let dither = (fract(dot(pixel, vec2f(0.7548777, 0.5698403))) - 0.5) / 255.0;
    let shown = srgb_from_linear(film(graded(min(max(light, vec3f(0.0)), vec3f(1e4)) * frame.exposure) * shaded)) + dither;
    textureStore(result, id.xy, vec4f(shown, luminance(shown)));
}
