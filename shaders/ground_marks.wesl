// Glowing sectors, rings and lanes, laid on the ground that the G-buffer holds.

import package::lib::frame::{box_cover, frame, pixel_angle, world_from_pixel};
import package::lib::gbuffer::{metres_at, surface_at};

struct Mark {
    apex: vec3f,
    radius: f32,
    colour: vec3f,
    fill: f32,
    rim_colour: vec3f,
    half_angle: f32,
    direction: vec2f,
    inner: f32,
    // Above zero for a lane.
    half_width: f32,
    // It merges with those of its colour among this many of the first marks.
    among: f32,
}

var<storage> marks: array<Mark>;

// Ground this far above or below the apex is still marked, and farther off as much more as the steepest ramp rises.
const REACH_M = 0.5;
const HIGHEST_M = 4.0;
const RIM_M = 0.04;
const CHEVRON_M = 0.5;
// How strongly the rim shows through an actor who stands before it.
const THROUGH_ACTORS = 0.3;

struct Varyings {
    @builtin(position) clip: vec4f,
    @location(0) @interpolate(flat) mark: u32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
    let mark = marks[index / 6u];
    var centre = mark.apex;
    var half = vec2f(mark.radius);
    if mark.half_width > 0.0 {
        centre += vec3f(mark.direction.x, 0.0, mark.direction.y) * mark.radius * 0.5;
        half = abs(mark.direction) * mark.radius * 0.5 + mark.half_width;
    }
    return Varyings(box_cover(index % 6u, centre, vec3f(half.x, REACH_M + min(mark.radius, HIGHEST_M), half.y), 0.0), index / 6u);
}

// How far a point of the ground lies inside the shape. `out` is how far out it is, and `aside` how far from the axis.
fn depth_in(mark: Mark, offset: vec2f, out: f32, aside: f32) -> f32 {
    let has_inner_edge = mark.inner > 0.0 || mark.half_width > 0.0;
    let from_ends = select(mark.radius - out, min(mark.radius - out, out - mark.inner), has_inner_edge);
    if mark.half_width > 0.0 {
        return min(from_ends, mark.half_width - aside);
    }
    if mark.half_angle >= 3.14 {
        return from_ends;
    }
    let angle = acos(clamp(dot(offset, mark.direction) / max(out, 1e-4), -1.0, 1.0));
    return min(from_ends, out * sin(clamp(mark.half_angle - angle, -1.5, 1.5)));
}

// How many other marks of its colour cover a point of the ground, with soft edges.
fn others_over(own: u32, at: vec3f) -> f32 {
    var count = 0.0;
    for (var index = 0u; index < u32(marks[own].among); index++) {
        let other = marks[index];
        let offset = (at - other.apex).xz;
        if index != own && all(other.colour == marks[own].colour) && length(offset) < other.radius + other.half_width {
            let out = select(length(offset), dot(offset, other.direction), other.half_width > 0.0);
            count += smoothstep(RIM_M, RIM_M * 2.0, depth_in(other, offset, out, abs(offset.x * other.direction.y - offset.y * other.direction.x)));
        }
    }
    return count;
}

@fragment
fn fragment(point: Varyings) -> @location(0) vec4f {
    let mark = marks[point.mark];
    let pixel = vec2u(point.clip.xy);
    let metres = metres_at(pixel);
    let seen = world_from_pixel(point.clip.xy, metres);
    let surface = surface_at(pixel);
    // Behind an actor, the ground is taken to be level.
    let ray = seen - frame.eye;
    let offset = select(seen, frame.eye + ray * (mark.apex.y - frame.eye.y) / min(ray.y, -1e-3), surface.is_actor) - mark.apex;
    let from_apex = select(length(offset.xz), dot(offset.xz, mark.direction), mark.half_width > 0.0);
    let aside = abs(offset.x * mark.direction.y - offset.z * mark.direction.x);
    let inside = depth_in(mark, offset.xz, from_apex, aside);
    if inside < 0.0 || abs(offset.y) > REACH_M + min(from_apex, HIGHEST_M) {
        discard;
    }
    let pixel_m = metres * pixel_angle();
    // Marks that overlap have one strong rim round them all, and are little brighter than one.
    let others = others_over(point.mark, mark.apex + offset);
    let rim = (1.0 - smoothstep(RIM_M * 0.5, RIM_M + pixel_m, inside)) * (1.0 - saturate(others) * 0.7);
    let cover = saturate(inside / pixel_m);
    if surface.is_actor {
        return vec4f(mark.colour * 0.5, saturate(length(mark.colour)) * 0.6) * (rim * cover * THROUGH_ACTORS);
    }
    let behind_front = mix(mark.inner, mark.radius, mark.fill) - from_apex;
    let filled = saturate(behind_front / pixel_m) * (0.18 + 0.82 * exp(-9.0 * max(behind_front, 0.0)));
    // Chevrons run outward, and in a circle they are rings.
    let along = select(dot(offset.xz, mark.direction) + aside * 0.9, from_apex, mark.half_angle > 1.5);
    let from_chevron_m = abs(fract(along / CHEVRON_M - frame.seconds * 2.0) - 0.5) * CHEVRON_M;
    let chevron = saturate((0.045 - from_chevron_m) / pixel_m + 0.5) * smoothstep(0.06, 0.16, inside);
    // The ground's own joints and shade show through it.
    let grain = saturate(sqrt(surface.albedo.g) * 3.6 - 0.06);
    let body = (0.09 + 0.35 * exp(-1.6 * from_apex) + 0.2 * exp(-10.0 * max(inside, 0.0)) + 0.6 * filled + chevron * 0.17) * grain;
    // It darkens the ground as much as it glows, so that it reads on bright ground too.
    let opacity = saturate(length(mark.colour)) * (0.3 + 0.3 * filled);
    return vec4f(mix(mark.colour * body, mark.rim_colour, rim), opacity) * cover * smoothstep(0.2, 0.5, surface.normal.y) / (1.0 + others * 0.7);
}
