// What every pass may use. Bindings 0 to 3.

struct Frame {
    clip_from_world: mat4x4f,
    eye: vec3f,
    seconds: f32,
    forward: vec3f,
    near: f32,
    right: vec3f,
    // Of the view, one metre ahead.
    half_width: f32,
    up: vec3f,
    half_height: f32,
    toward_sun: vec3f,
    exposure: f32,
    sun_colour: vec3f,
    bloom: f32,
    sky_colour: vec3f,
    vignette: f32,
    bounce_colour: vec3f,
    fog_top: f32,
    fog_colour: vec3f,
    fog_density: f32,
    size: vec2f,
    inverse_size: vec2f,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(1) var noise_texture: texture_3d<f32>;
@group(0) @binding(2) var wrapping: sampler;
@group(0) @binding(3) var clamping: sampler;

// From -1 to 1 across the picture, with y up.
fn clip_from_pixel(pixel: vec2f) -> vec2f {
    return (pixel * frame.inverse_size * 2.0 - 1.0) * vec2f(1.0, -1.0);
}

// Distance along the camera's axis. The backdrop, at depth 0, is very far but finite.
fn metres_from_depth(depth: f32) -> f32 {
    return frame.near / max(depth, 1e-6);
}

fn world_from_pixel(pixel: vec2f, metres: f32) -> vec3f {
    let offset = clip_from_pixel(pixel) * vec2f(frame.half_width, frame.half_height);
    return frame.eye + (frame.forward + frame.right * offset.x + frame.up * offset.y) * metres;
}

// Four independent smooth noises from 0 to 1, with features one unit wide.
fn solid_noise(at: vec3f) -> vec4f {
    let within = fract(at);
    let eased = floor(at) + within * within * (3.0 - 2.0 * within);
    return textureSampleLevel(noise_texture, wrapping, (eased + 0.5) / 32.0, 0.0);
}

fn luminance(colour: vec3f) -> f32 {
    return dot(colour, vec3f(0.2126, 0.7152, 0.0722));
}

// Corner `index` of a square from -1 to 1, drawn as two triangles.
fn quad_corner(index: u32) -> vec2f {
    return vec2f(vec2u(0x16u >> index, 0x34u >> index) & vec2u(1u)) * 2.0 - 1.0;
}
