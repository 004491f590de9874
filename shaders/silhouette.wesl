// The parts of an instance that something else hides.

import package::lib::frame::frame;
import package::lib::gbuffer::{ACTOR_BIT, id_texture, metres_at};
import package::lib::scene::{clip_in_view, instance_number, instances, place_vertex, triangles, vertices};

const COLOUR = vec3f(1.5, 0.85, 0.2);
const OPACITY = 0.6;
// What is nearer by less, such as the ground about a foot, hides nothing.
const GAP_M = vec2f(0.3, 0.55);

struct Varyings {
    @builtin(position) clip: vec4f,
    @location(0) @interpolate(flat) instance: u32,
    @location(1) metres: f32,
    @location(2) facing: f32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) drawn: u32) -> Varyings {
    let numbers = triangles[index];
    let placed = place_vertex(vertices[numbers.x], instances[instance_number(drawn)], numbers.w);
    let clip = clip_in_view(drawn, placed.position);
    return Varyings(clip, instance_number(drawn), clip.w, dot(normalize(placed.normal), normalize(frame.eye - placed.position)));
}

@fragment
fn fragment(point: Varyings) -> @location(0) vec4f {
    let pixel = vec2u(point.clip.xy);
    let hidden = smoothstep(GAP_M.x, GAP_M.y, point.metres - metres_at(pixel));
    if hidden == 0.0 || (textureLoad(id_texture, pixel, 0).x & ~ACTOR_BIT) == point.instance {
        discard;
    }
    return vec4f(COLOUR * mix(0.25, 1.0, saturate(point.facing)), 1.0) * hidden * OPACITY;
}
