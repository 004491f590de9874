// Stains, scorches and shade, blended into the G-buffer before it is lit.

import package::lib::frame::{box_cover, frame, solid_noise, world_from_pixel};
import package::lib::gbuffer::{ACTOR_BIT, id_texture, metres_at};
import package::lib::surface::encode_emission;

struct Decal {
    centre: vec3f,
    radius: f32,
    colour: vec3f,
    opacity: f32,
    variation: f32,
    is_scorch: f32,
    is_shade: f32,
}

var<storage> decals: array<Decal>;

// It fades out this far above and below its centre, and farther off as much more as a steep ramp rises.
const REACH_M = 0.25;

struct Varyings {
    @builtin(position) clip: vec4f,
    @location(0) @interpolate(flat) decal: u32,
}

struct Changes {
    // Premultiplied.
    @location(0) albedo: vec4f,
    // Alpha is the roughest that the surface may be.
    @location(1) normal: vec4f,
    // The least that it glows.
    @location(2) emission: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
    let decal = decals[index / 6u];
    return Varyings(box_cover(index % 6u, decal.centre, vec3f(decal.radius, REACH_M + decal.radius * 0.75, decal.radius), 0.0), index / 6u);
}

@fragment
fn fragment(point: Varyings) -> Changes {
    let decal = decals[point.decal];
    let pixel = vec2u(point.clip.xy);
    let offset = world_from_pixel(point.clip.xy, metres_at(pixel)) - decal.centre;
    let at = offset.xz / decal.radius;
    let out = length(at);
    let above = abs(offset.y) - length(offset.xz) * 0.75;
    if out > 1.0 || above > REACH_M || (textureLoad(id_texture, pixel, 0).x & ACTOR_BIT) != 0u {
        discard;
    }
    let opacity = decal.opacity * (1.0 - smoothstep(0.5, 1.0, above / REACH_M)) * saturate((1.0 - out) * 8.0);
    if decal.is_shade > 0.0 {
        return Changes(vec4f(0.0, 0.0, 0.0, (smoothstep(0.0, 0.6, 1.0 - out) * 0.42 + smoothstep(0.28, 0.52, 1.0 - out) * 0.44) * opacity), vec4f(1.0), vec4f(0.0));
    }
    let seed = decal.variation * 31.0;
    let rays = solid_noise(vec3f(at / max(out, 1e-3) * 3.2, seed + out * 0.5));
    let blots = solid_noise(vec3f(at * 3.0, seed + 9.0));
    let specks = solid_noise(vec3f(at * 9.0 + blots.zw, seed + 17.0));

    if decal.is_scorch > 0.0 {
        let soot = smoothstep(0.0, 0.45, 0.55 + rays.x * 0.5 + specks.x * 0.15 - out * 1.1) * opacity * 0.94;
        let crack = saturate(1.0 - abs(blots.x * 0.8 + specks.y * 0.2 - 0.5) * 26.0) * saturate(1.0 - out * 1.5);
        let glow = decal.colour * (crack * opacity * (0.8 + 0.2 * sin(frame.seconds * 4.0 + blots.y * 12.0)));
        return Changes(vec4f(vec3f(0.07), 1.0) * soot, vec4f(1.0), vec4f(encode_emission(glow), 0.0));
    }
    let pool = 0.2 + blots.x * 0.3 + rays.x * rays.x * rays.x * 0.45 - out;
    let drops = specks.x - 0.68 - out * 0.2;
    let wet = smoothstep(0.0, 0.035, max(pool, drops)) * opacity;
    let colour = sqrt(saturate(decal.colour)) * (1.0 - saturate(pool * 1.2) * 0.6);
    return Changes(vec4f(colour, 1.0) * wet * 0.92, vec4f(1.0 - wet * 0.7), vec4f(0.0));
}
