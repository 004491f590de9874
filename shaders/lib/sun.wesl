// The sun's shadow. Bindings 7 to 9.

struct SunView {
    clip_from_world: mat4x4f,
    texel_m: f32,
    texel_uv: f32,
}

@group(0) @binding(7) var<uniform> sun_view: SunView;
@group(0) @binding(8) var sun_map: texture_depth_2d;
@group(0) @binding(9) var sun_sampler: sampler_comparison;

// The share of the sun that a point sees.
fn sun_visibility(position: vec3f, normal: vec3f, toward_sun: vec3f) -> f32 {
    // Stepping off the surface, not only toward the light, cures acne without parting shadows from feet.
    let lifted = position + (normal * 1.8 + toward_sun) * sun_view.texel_m;
    let at = (sun_view.clip_from_world * vec4f(lifted, 1.0)).xyz;
    let uv = at.xy * vec2f(0.5, -0.5) + 0.5;
    var seen = 0.0;
    for (var y = -1; y <= 1; y++) {
        for (var x = -1; x <= 1; x++) {
            seen += textureSampleCompareLevel(sun_map, sun_sampler, uv + vec2f(vec2i(x, y)) * sun_view.texel_uv, at.z);
        }
    }
    return mix(seen / 9.0, 1.0, smoothstep(0.95, 1.0, max(abs(at.x), abs(at.y))));
}
