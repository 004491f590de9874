// The alpha of a material, for the passes that rasterise. They all cut a surface out at the same place.

import package::lib::maps::{footprint_of, read_map, uses_second_uv};
import package::lib::scene::{MeshVertex, extras_index, materials, vertex_extras};

// Returns what a vertex hands to its fragments: the UVs of the colour map, and then its own alpha.
fn alpha_inputs(source: MeshVertex, material: u32) -> vec3f {
    let extras = extras_index(source);
    if extras == 0u {
        return vec3f(source.uv, 1.0);
    }
    let map = materials[material].colour_map;
    let uv = select(source.uv, vertex_extras[extras].second_uv, map >= 0 && uses_second_uv(max(map, 0)));
    return vec3f(uv, vertex_extras[extras].alpha);
}

// Returns the alpha of a fragment, which is 1 for an opaque material. Call it before any branch or discard.
fn alpha_of(material: u32, inputs: vec3f) -> f32 {
    let across = dpdx(inputs.xy);
    let down = dpdy(inputs.xy);
    if materials[material].alpha_cutoff == 0.0 {
        return 1.0;
    }
    var alpha = materials[material].alpha * inputs.z;
    let map = materials[material].colour_map;
    if map >= 0 {
        alpha *= read_map(map, inputs.xy, footprint_of(sqrt(abs(across.x * down.y - across.y * down.x)))).a;
    }
    return alpha;
}
