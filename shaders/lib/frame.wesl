// What every pass may use.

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
    // Snow and moss.
    gathered: vec2f,
    // Along the camera's axis.
    haze_start: f32,
    shadow_taps: f32,
    mortar_colour: vec3f,
    haze_density: f32,
    shadow_tint: vec3f,
    saturation: f32,
    highlight_tint: vec3f,
    contrast: f32,
    hole_centre: vec3f,
    hole_radius: f32,
    // The game's camera, even while the picture is an observer's.
    detail_eye: vec3f,
    // How long a subdivided edge may be, for each metre from there. Zero turns displacement off.
    longest_edge: f32,
}

var<uniform> frame: Frame;
var noise_texture: texture_3d<f32>;
var wrapping: sampler;
var clamping: sampler;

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

// The width of a pixel, one metre ahead.
fn pixel_angle() -> f32 {
    return 2.0 * frame.half_height * frame.inverse_size.y;
}

fn is_outside_picture(pixel: vec2u) -> bool {
    return any(vec2f(pixel) >= frame.size);
}

// From 0 to 1, as far as can be from that of each neighbour.
fn ordered_dither(pixel: vec2u) -> f32 {
    let crossed = pixel.x ^ pixel.y;
    let rank = (crossed & 1u) * 8u + (pixel.y & 1u) * 4u + (crossed & 2u) + (pixel.y & 2u) / 2u;
    return (f32(rank) + 0.5) / 16.0;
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

// The lowest and the highest corner, in clip space, of what a box of the world covers.
fn box_extent(centre: vec3f, half_size: vec3f) -> mat2x2f {
    var low = vec2f(1e9);
    var high = vec2f(-1e9);
    for (var corner = 0u; corner < 8u; corner++) {
        let side = vec3f(vec3u(corner, corner >> 1u, corner >> 2u) & vec3u(1u)) * 2.0 - 1.0;
        let at = frame.clip_from_world * vec4f(centre + side * half_size, 1.0);
        low = min(low, at.xy / max(at.w, 1e-3));
        high = max(high, at.xy / max(at.w, 1e-3));
    }
    return mat2x2f(low, high);
}

// Corner `index` of a quad that covers a box of the world on the picture, with a margin of some pixels.
fn box_cover(index: u32, centre: vec3f, half_size: vec3f, margin: f32) -> vec4f {
    let extent = box_extent(centre, half_size);
    let side = quad_corner(index);
    let at = select(extent[0], extent[1], side > vec2f(0.0)) + side * margin * 2.0 * frame.inverse_size;
    return vec4f(clamp(at, vec2f(-1.0), vec2f(1.0)), 0.5, 1.0);
}

// Corner `index` of a triangle that covers the whole target, at the farthest depth.
fn target_cover(index: u32) -> vec4f {
    return vec4f(vec2f(vec2u(index & 1u, index >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}
