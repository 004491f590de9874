// Each triangle of a mesh as a small pyramid in flight, straight into the G-buffer. It depends on the time alone.

import package::lib::frame::frame;
import package::lib::gbuffer::ACTOR_BIT;
import package::lib::maps::{footprint_of, linear_from_srgb, read_map};
import package::lib::particles::chance;
import package::lib::point::{unit, unpack_shade};
import package::lib::scene::{IS_UNLIT, instances, materials, place_bare_vertex, triangles, vertices};
import package::lib::surface::{Surface, encode_surface};

struct Shattering {
    centre: vec3f,
    seconds: f32,
    push: vec3f,
    force: f32,
    gravity: f32,
    drag: f32,
    life: f32,
    floor: f32,
    along_normals: u32,
    instance: u32,
    first_triangle: u32,
    // How many pieces those before it have.
    before: u32,
}

// The last has more before it than are drawn.
var<storage> shatterings: array<Shattering>;

struct Varyings {
    @builtin(position) clip: vec4f,
    @location(0) @interpolate(flat) texels: vec3u,
    @location(1) @interpolate(flat) ids: vec2u,
}

struct Texels {
    @location(0) albedo: vec4f,
    @location(1) normal: vec4f,
    @location(2) emission: vec4f,
    @location(3) ids: vec2u,
}

// Where something thrown is after `seconds`, with drag.
fn flown(velocity: vec3f, gravity: f32, drag: f32, seconds: f32) -> vec3f {
    let once = (1.0 - exp(-drag * seconds)) / drag;
    return velocity * once - vec3f(0.0, gravity * (seconds - once) / drag, 0.0);
}

fn spun(point: vec3f, axis: vec3f, angle: f32) -> vec3f {
    return mix(axis * dot(axis, point), point, cos(angle)) + cross(axis, point) * sin(angle);
}

// Four faces to a piece: the triangle itself, then one on each of its edges.
@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
    let piece = index / 12u;
    var which = 0u;
    while shatterings[which + 1u].before <= piece {
        which++;
    }
    let burst = shatterings[which];
    let instance = instances[burst.instance];
    let number = burst.first_triangle + piece - burst.before;
    let numbers = triangles[number];
    let first = vertices[numbers.x];
    let a = place_bare_vertex(first, instance);
    let b = place_bare_vertex(vertices[numbers.y], instance).position;
    let c = place_bare_vertex(vertices[numbers.z], instance).position;

    // A mirrored instance winds the other way, and its normals tell.
    let winding = cross(b - a.position, c - a.position);
    let is_mirrored = dot(winding, a.normal) < 0.0;
    let outward = unit(select(winding, -winding, is_mirrored));
    let middle = (a.position + b + c) / 3.0;
    let corners = mat4x3f(a.position - middle, select(b, c, is_mirrored) - middle, select(c, b, is_mirrored) - middle, -outward * min(sqrt(length(winding)) * 0.6, 0.15));
    let face = index / 3u % 4u;
    let order = select(vec3u(face % 3u, face - 1u, 3u), vec3u(0u, 1u, 2u), face == 0u);

    let own = piece - burst.before;
    let dice = vec3f(chance(1u, own, 0u), chance(1u, own, 1u), chance(1u, own, 2u));
    let aside = vec3f(chance(1u, own, 3u), chance(1u, own, 4u), chance(1u, own, 5u)) - 0.5;
    let way = select(unit(middle - burst.centre), outward, burst.along_normals != 0u);
    let velocity = (way + aside * 0.7) * burst.force * (0.3 + 1.4 * dice.x) + burst.push * (0.4 + 1.2 * dice.y);
    // It stops where it lands. Height rises at most once, so halving finds when.
    var landing = vec2f(0.0, burst.life);
    let ground = min(burst.floor + 0.02, middle.y);
    for (var halving = 0; halving < 12; halving++) {
        let between = (landing.x + landing.y) * 0.5;
        landing = select(vec2f(between, landing.y), vec2f(landing.x, between), middle.y + flown(velocity, burst.gravity, burst.drag, between).y < ground);
    }
    let flight = min(burst.seconds, landing.y);
    let axis = unit(aside.zxy + 1e-4);
    let angle = flight * (4.0 + 12.0 * dice.z);
    let size = 1.0 - smoothstep(0.45, 0.7 + 0.3 * dice.z, burst.seconds / burst.life);
    let position = middle + flown(velocity, burst.gravity, burst.drag, flight) + spun(corners[order[index % 3u]], axis, angle) * size;

    let material = materials[numbers.w];
    var albedo = material.colour * unpack_shade(first.shade).rgb;
    if material.colour_map >= 0 {
        albedo *= linear_from_srgb(read_map(material.colour_map, first.uv, footprint_of(select(1.0 / 128.0, 0.5, material.tiles_per_metre > 0.0))).rgb);
    }
    let normal = spun(unit(cross(corners[order.y] - corners[order.x], corners[order.z] - corners[order.x])), axis, angle);
    let emission = material.emission * material.emission_cover * f32(material.emission_map < 0) + instance.flash;
    let texels = encode_surface(Surface(albedo, 1.0, normal, material.roughness, emission, material.metallic, true, false, (material.flags & IS_UNLIT) != 0u));
    return Varyings(
        frame.clip_from_world * vec4f(position, 1.0),
        vec3u(pack4x8unorm(texels.albedo), pack4x8unorm(texels.normal), pack4x8unorm(texels.emission)),
        vec2u(burst.instance | ACTOR_BIT, number),
    );
}

@fragment
fn fragment(point: Varyings) -> Texels {
    return Texels(unpack4x8unorm(point.texels.x), unpack4x8unorm(point.texels.y), unpack4x8unorm(point.texels.z), point.ids);
}
