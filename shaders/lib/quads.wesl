// A particle as it is drawn, in the 32 bytes that its twin in the spare pool has just left free.

import package::lib::frame::frame;

struct Quad {
    centre: vec3f,
    // Eight bits for each channel, and an exponent.
    colour: u32,
    // Six 16-bit shares of `axis_unit`: from the centre to the right edge, and to the top edge.
    axes: vec3u,
    // Ten bits of style, ten of age, eight of alpha and four of variation.
    look: u32,
}

// A quad that is not to be drawn sorts after every other.
const UNSEEN = 0xFFFFFFu;

// It grows with distance, so the error is always a small part of a pixel.
fn axis_unit(centre: vec3f) -> f32 {
    return 2.0 * distance(centre, frame.eye) + 1.0;
}

fn pack_light(light: vec3f) -> u32 {
    let exponent = clamp(ceil(log2(max(max(light.r, light.g), max(light.b, 1e-9)))), -32.0, 9.0);
    // As roots, so that a weak channel beside a strong one keeps its shade.
    return pack4x8unorm(vec4f(sqrt(max(light, vec3f(0.0)) * exp2(-exponent)), (exponent + 32.0) / 255.0));
}

fn unpack_light(packed: u32) -> vec3f {
    let root = unpack4x8unorm(packed).rgb;
    return root * root * exp2(f32(packed >> 24u) - 32.0);
}
