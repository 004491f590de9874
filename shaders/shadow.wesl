// Depth from a light.

import package::lib::frame::frame;
import package::lib::scene::{IS_SKINNED, clip_in_view, instance_number, instances, materials, place_bare_vertex, triangles, unpack_normal, vertices};

@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) drawn: u32) -> @builtin(position) vec4f {
    let instance = instances[instance_number(drawn)];
    let numbers = triangles[index];
    var source = vertices[numbers.x];
    // A displaced surface casts from its lowest, so that its hollows are not in its own shadow.
    if (instance.flags & IS_SKINNED) == 0u && frame.longest_edge > 0.0 {
        let depth = materials[numbers.w].displacement * source.freedom;
        if depth > 0.0 {
            source.position -= unpack_normal(source.bulge) * depth * 0.8;
        }
    }
    return clip_in_view(drawn, place_bare_vertex(source, instance).position);
}
