// Transparent meshes, with the materials and the light of opaque ones.

import package::lib::air::through_air;
import package::lib::alpha::{alpha_inputs, alpha_of};
import package::lib::burning::unburnt;
import package::lib::frame::{frame, pixel_angle};
import package::lib::hole::opening;
import package::lib::lighting::{all_light, finite};
import package::lib::material::surface_of;
import package::lib::point::point_on_triangle;
import package::lib::scene::{IS_BLENDED, IS_PUNCHABLE, clip_in_view, instance_number, instances, materials, place_vertex, triangles, vertices};

struct Varyings {
    @builtin(position) clip: vec4f,
    @location(0) @interpolate(flat) ids: vec2u,
    @location(1) position: vec3f,
    @location(2) alpha_inputs: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) drawn: u32) -> Varyings {
    let numbers = triangles[index];
    let position = place_vertex(vertices[numbers.x], instances[instance_number(drawn)], numbers.w).position;
    return Varyings(clip_in_view(drawn, position), vec2u(instance_number(drawn), index), position, alpha_inputs(vertices[numbers.x], numbers.w));
}

@fragment
fn fragment(seen: Varyings) -> @location(0) vec4f {
    let material = triangles[seen.ids.y].w;
    let alpha = alpha_of(material, seen.alpha_inputs);
    let instance = instances[seen.ids.x];
    let is_solid = alpha >= materials[material].alpha_cutoff;
    let coverage = select(f32(is_solid), alpha, (materials[material].flags & IS_BLENDED) != 0u);
    // The G-buffer already has the solid parts of an opaque instance.
    if coverage < 0.5 / 255.0 || (is_solid && instance.opacity >= 1.0) {
        discard;
    }
    let point = point_on_triangle(seen.ids, seen.position, frame.eye, pixel_angle());
    var surface = surface_of(point);
    // A faded instance is like glass: it hides more and glows more where it is seen edge on.
    let edge = 1.0 - saturate(dot(surface.normal, point.to_eye));
    surface.emission += instance.flash * (edge * edge * 3.0 - 0.7) * f32(instance.opacity < 1.0);
    let kept = select(1.0, 1.0 - opening(seen.position), (instance.flags & IS_PUNCHABLE) != 0u) * f32(unburnt(point.model_position, instance.burnt) >= 0.0);
    let opacity = saturate(instance.opacity * (1.0 + edge * edge * (1.0 - instance.opacity))) * kept * coverage;
    return vec4f(finite(through_air(all_light(surface, seen.position, vec2u(seen.clip.xy)), frame.eye, seen.position)), 1.0) * opacity;
}
