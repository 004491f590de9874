// Depth from a light.

import package::lib::alpha::{alpha_inputs, alpha_of};
import package::lib::frame::{frame, ordered_dither};
import package::lib::scene::{IS_BLENDED, IS_SKINNED, clip_in_view, freedom_of, instance_number, instances, materials, place_bare_vertex, triangles, unpack_normal, vertices};

struct Varyings {
    @builtin(position) clip: vec4f,
    @if(cutout) @location(0) alpha_inputs: vec3f,
    @if(cutout) @location(1) @interpolate(flat) material: u32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) drawn: u32) -> Varyings {
    let instance = instances[instance_number(drawn)];
    let numbers = triangles[index];
    var source = vertices[numbers.x];
    // A displaced surface casts from its lowest, so that its hollows are not in its own shadow.
    if (instance.flags & IS_SKINNED) == 0u && frame.longest_edge > 0.0 {
        let depth = materials[numbers.w].displacement * freedom_of(source);
        if depth > 0.0 {
            source.position -= unpack_normal(source.bulge) * depth * 0.8;
        }
    }
    var out: Varyings;
    out.clip = clip_in_view(drawn, place_bare_vertex(source, instance).position);
    @if(cutout) {
        out.alpha_inputs = alpha_inputs(source, numbers.w);
        out.material = numbers.w;
    }
    return out;
}

// A blended surface covers as many texels as its alpha says, and filtering turns those into a partial shadow.
@if(cutout)
@fragment
fn fragment(point: Varyings) {
    let alpha = alpha_of(point.material, point.alpha_inputs);
    let is_blended = (materials[point.material].flags & IS_BLENDED) != 0u;
    if alpha < select(materials[point.material].alpha_cutoff, ordered_dither(vec2u(point.clip.xy)), is_blended) {
        discard;
    }
}
