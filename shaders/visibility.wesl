// Finds the nearest triangle at each pixel. Materials wait for `gbuffer`, which shades each pixel once.

import package::lib::burning::unburnt;
import package::lib::displacement::displaced_position;
import package::lib::frame::ordered_dither;
import package::lib::gbuffer::ACTOR_BIT;
import package::lib::hole::opening;
import package::lib::scene::{IS_ALIVE, IS_PUNCHABLE, clip_in_view, instance_number, instances, place_vertex, triangles, vertices};

struct Varyings {
    @builtin(position) clip: vec4f,
    // The first vertex of a triangle gives these.
    @location(0) @interpolate(flat) ids: vec2u,
    // In the world, and 1 if the hole opens it.
    @if(punched) @location(1) position: vec4f,
    // In the model, and how much has burnt.
    @if(punched) @location(2) burning: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) drawn: u32) -> Varyings {
    let instance = instances[instance_number(drawn)];
    @if(displaced) let number = index >> 8u;
    @if(displaced) let position = displaced_position(index, instance);
    @if(!displaced) let number = index;
    @if(!displaced) let position = place_vertex(vertices[triangles[index].x], instance, triangles[index].w).position;

    var out: Varyings;
    out.clip = clip_in_view(drawn, position);
    out.ids = vec2u(instance_number(drawn) | select(0u, ACTOR_BIT, (instance.flags & IS_ALIVE) != 0u), number);
    @if(punched) {
        out.position = vec4f(position, f32((instance.flags & IS_PUNCHABLE) != 0u));
        out.burning = vec4f(vertices[triangles[number].x].position, instance.burnt);
    }
    return out;
}

@fragment
fn fragment(point: Varyings) -> @location(0) vec2u {
    @if(punched) if opening(point.position.xyz) * point.position.w > ordered_dither(vec2u(point.clip.xy)) || (point.burning.w > 0.0 && unburnt(point.burning.xyz, point.burning.w) < 0.0) {
        discard;
    }
    return point.ids;
}
