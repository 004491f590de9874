// Finds the nearest triangle at each pixel. Materials wait for `gbuffer`, which shades each pixel once.

import package::lib::alpha::{alpha_inputs, alpha_of};
import package::lib::burning::unburnt;
import package::lib::displacement::displace;
import package::lib::frame::ordered_dither;
import package::lib::gbuffer::ACTOR_BIT;
import package::lib::hole::opening;
import package::lib::scene::{IS_ALIVE, IS_PUNCHABLE, clip_in_view, instance_number, instances, materials, place_vertex, triangles, vertices};

struct Varyings {
    @builtin(position) clip: vec4f,
    // The first vertex of a triangle gives these.
    @location(0) @interpolate(flat) ids: vec2u,
    // In the world, and 1 if the hole opens it.
    @if(punched) @location(1) position: vec4f,
    // In the model, and how much has burnt.
    @if(punched) @location(2) burning: vec4f,
    @if(cutout) @location(3) alpha_inputs: vec3f,
    @if(cutout) @location(4) @interpolate(flat) material: u32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) drawn: u32) -> Varyings {
    let instance = instances[instance_number(drawn)];
    @if(displaced) let number = index >> 8u;
    @if(displaced) let displaced = displace(index, instance);
    @if(displaced) let position = displaced.position;
    @if(!displaced) let number = index;
    @if(!displaced) let position = place_vertex(vertices[triangles[index].x], instance, triangles[index].w).position;

    var out: Varyings;
    out.clip = clip_in_view(drawn, position);
    out.ids = vec2u(instance_number(drawn) | select(0u, ACTOR_BIT, (instance.flags & IS_ALIVE) != 0u), number);
    @if(punched) {
        out.position = vec4f(position, f32((instance.flags & IS_PUNCHABLE) != 0u));
        out.burning = vec4f(vertices[triangles[number].x].position, instance.burnt);
    }
    @if(cutout) {
        out.material = triangles[number].w;
        out.alpha_inputs = alpha_inputs(vertices[triangles[number].x], out.material);
    }
    @if(cutout && displaced) {
        let second = alpha_inputs(vertices[triangles[number].y], out.material);
        let third = alpha_inputs(vertices[triangles[number].z], out.material);
        out.alpha_inputs = mat3x3f(out.alpha_inputs, second, third) * displaced.barycentrics;
    }
    return out;
}

@fragment
fn fragment(point: Varyings) -> @location(0) vec2u {
    @if(cutout) if alpha_of(point.material, point.alpha_inputs) < materials[point.material].alpha_cutoff {
        discard;
    }
    @if(punched) if opening(point.position.xyz) * point.position.w > ordered_dither(vec2u(point.clip.xy)) || (point.burning.w > 0.0 && unburnt(point.burning.xyz, point.burning.w) < 0.0) {
        discard;
    }
    return point.ids;
}
