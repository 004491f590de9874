// Shadow maps. Each comes as two: one of what stands still, which is kept, and one of what moves.

import package::lib::frame::frame;

struct ShadowView {
    clip_from_world: mat4x4f,
    // All in texels: its tile in the still map; the window of that tile in which something moves, whose side may be
    // zero; and where that window lies in the moving map.
    still_corner: vec2f,
    window_corner: vec2f,
    moving_corner: vec2f,
    side: f32,
    window_side: f32,
    // The width of a texel; for a lamp, one metre from it.
    texel_m: f32,
    // How dark the shadow is.
    strength: f32,
}

var<storage> sun_views: array<ShadowView>;
var sun_still: texture_depth_2d;
var sun_moving: texture_depth_2d;
// One for a spot light. Six for a point light: +X, -X, +Y, -Y, +Z and -Z.
var<storage> lamp_views: array<ShadowView>;
var lamp_still: texture_depth_2d;
var lamp_moving: texture_depth_2d;
var comparing: sampler_comparison;

// Taps reach this many texels out.
const PENUMBRA = 1.7;

fn share_seen(view: ShadowView, still: texture_depth_2d, moving: texture_depth_2d, at: vec3f, taps: f32) -> f32 {
    let texel = saturate(at.xy * vec2f(0.5, -0.5) + 0.5) * view.side;
    let in_window = texel - view.window_corner;
    let has_moving = all(in_window > vec2f(2.0)) && all(in_window < vec2f(view.window_side - 2.0));
    let still_texel = 1.0 / vec2f(textureDimensions(still));
    let moving_texel = 1.0 / vec2f(textureDimensions(moving));
    var seen = 0.0;
    var toward = vec2f(0.8, 0.6);
    for (var tap = 0.5; tap < taps; tap += 1.0) {
        let aside = toward * (PENUMBRA * sqrt(tap / taps));
        var tap_seen = textureSampleCompareLevel(still, comparing, (view.still_corner + texel + aside) * still_texel, at.z);
        if has_moving {
            tap_seen = min(tap_seen, textureSampleCompareLevel(moving, comparing, (view.moving_corner + in_window + aside) * moving_texel, at.z));
        }
        seen += tap_seen;
        // By the golden angle.
        toward = vec2f(dot(toward, vec2f(-0.7374, -0.6755)), dot(toward, vec2f(0.6755, -0.7374)));
    }
    return mix(1.0, seen / taps, view.strength);
}

// Stepping off the surface, not only toward the light, cures acne without parting shadows from feet.
fn lifted(position: vec3f, normal: vec3f, toward_light: vec3f, texel_m: f32) -> vec4f {
    return vec4f(position + (normal * 2.0 + toward_light) * texel_m, 1.0);
}

// The share of the sun that a point sees.
fn sun_visibility(position: vec3f, normal: vec3f) -> f32 {
    let view = sun_views[0];
    let at = (view.clip_from_world * lifted(position, normal, frame.toward_sun, view.texel_m)).xyz;
    let beyond = smoothstep(0.95, 1.0, max(abs(at.x), abs(at.y)));
    if view.strength == 0.0 || beyond == 1.0 {
        return 1.0;
    }
    return mix(share_seen(view, sun_still, sun_moving, at, frame.shadow_taps), 1.0, beyond);
}

// The same for a lamp that stands at `offset` from the point.
fn lamp_visibility(first_view: u32, is_spot: bool, position: vec3f, normal: vec3f, offset: vec3f) -> f32 {
    let at = lifted(position, normal, normalize(offset), lamp_views[first_view].texel_m * length(offset));
    let away = at.xyz - position - offset;
    let size = abs(away);
    var face = select(4u + u32(away.z < 0.0), 2u + u32(away.y < 0.0), size.y >= size.z);
    face = select(face, u32(away.x < 0.0), size.x >= max(size.y, size.z));
    let view = lamp_views[first_view + select(face, 0u, is_spot)];
    let clip = view.clip_from_world * at;
    return share_seen(view, lamp_still, lamp_moving, clip.xyz / max(clip.w, 1e-3), ceil(frame.shadow_taps * 0.5));
}
