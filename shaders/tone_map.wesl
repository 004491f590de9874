// From linear light to what a display shows. Alpha takes the brightness, for anti-aliasing.

import package::lib::frame::{clamping, clip_from_pixel, frame, luminance};

@group(0) @binding(4) var source: texture_2d<f32>;
@group(0) @binding(5) var glow: texture_2d<f32>;
@group(0) @binding(6) var result: texture_storage_2d<rgba8unorm, write>;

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
    let light = mix(textureLoad(source, id.xy, 0), textureSampleLevel(glow, clamping, pixel * frame.inverse_size, 0.0), frame.bloom).rgb;
    let shaded = 1.0 - frame.vignette * smoothstep(0.35, 1.45, length(clip_from_pixel(pixel)));
    // An even scatter of half a step either way hides banding.
    let dither = (fract(dot(pixel, vec2f(0.7548777, 0.5698403))) - 0.5) / 255.0;
    let shown = srgb_from_linear(film(min(max(light, vec3f(0.0)), vec3f(1e4)) * frame.exposure * shaded)) + dither;
    textureStore(result, id.xy, vec4f(shown, luminance(shown)));
}
