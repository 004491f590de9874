// Glowing sectors, laid on the ground that the G-buffer holds.

import package::lib::frame::{box_cover, pixel_angle, world_from_pixel};
import package::lib::gbuffer::{metres_at, shape_at};

struct Mark {
    apex: vec3f,
    radius: f32,
    colour: vec3f,
    fill: f32,
    rim_colour: vec3f,
    half_angle: f32,
    direction: vec2f,
}

var<storage> marks: array<Mark>;

// Ground this far above or below the apex is still marked, and farther off as much more as the steepest ramp rises.
const REACH_M = 0.5;
const RIM_M = 0.045;

struct Varyings {
    @builtin(position) clip: vec4f,
    @location(0) @interpolate(flat) mark: u32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
    let mark = marks[index / 6u];
    return Varyings(box_cover(index % 6u, mark.apex, vec3f(mark.radius, REACH_M + mark.radius, mark.radius), 0.0), index / 6u);
}

@fragment
fn fragment(point: Varyings) -> @location(0) vec4f {
    let mark = marks[point.mark];
    let pixel = vec2u(point.clip.xy);
    let metres = metres_at(pixel);
    let offset = world_from_pixel(point.clip.xy, metres) - mark.apex;
    let from_apex = length(offset.xz);
    if from_apex > mark.radius || abs(offset.y) > REACH_M + from_apex {
        discard;
    }
    let surface = shape_at(pixel);
    var inside = mark.radius - from_apex;
    if mark.half_angle < 3.14 {
        let angle = acos(clamp(dot(offset.xz, mark.direction) / max(from_apex, 1e-4), -1.0, 1.0));
        inside = min(inside, from_apex * sin(clamp(mark.half_angle - angle, -1.5, 1.5)));
    }
    let pixel_m = metres * pixel_angle();
    let cover = saturate(inside / pixel_m) * smoothstep(0.2, 0.5, surface.normal.y) * f32(!surface.is_actor);
    let rim = 1.0 - smoothstep(RIM_M * 0.5, RIM_M + pixel_m, inside);
    let behind_front = mark.fill * mark.radius - from_apex;
    let filled = saturate(behind_front / pixel_m) * (0.18 + 0.82 * exp(-7.0 * max(behind_front, 0.0)));
    let body = 0.04 + 0.3 * exp(-8.0 * max(inside, 0.0)) + 0.6 * filled;
    // It darkens the ground as much as it glows, so that it reads on bright ground too.
    let opacity = saturate(length(mark.colour)) * (0.22 + 0.3 * filled);
    return vec4f(mix(mark.colour * body, mark.rim_colour, rim), opacity) * cover;
}
