// Each thread marks which of 32 lights touch one tile.

import package::lib::clusters::{TILE_PIXELS, clusters, first_word_of, lights};
import package::lib::frame::{clip_from_pixel, frame};

@group(0) @binding(12) var<storage, read_write> new_masks: array<u32>;

@compute @workgroup_size(8, 8)
fn bin_lights(@builtin(global_invocation_id) id: vec3u) {
    if any(id.xy >= clusters.tiles) {
        return;
    }
    // The slopes of the tile's four sides: left, top, right, bottom.
    let extent = vec2f(frame.half_width, frame.half_height);
    let slopes = vec4f(clip_from_pixel(vec2f(id.xy * TILE_PIXELS)) * extent, clip_from_pixel(vec2f((id.xy + 1u) * TILE_PIXELS)) * extent);
    let inward = vec4f(1.0, -1.0, -1.0, 1.0) * inverseSqrt(1.0 + slopes * slopes);

    var mask = 0u;
    let first = id.z * 32u;
    for (var index = first; index < min(first + 32u, clusters.light_count); index++) {
        let light = lights[index];
        let offset = light.position - frame.eye;
        let across = vec2f(dot(offset, frame.right), dot(offset, frame.up));
        if all((across.xyxy - slopes * light.depth) * inward >= vec4f(-light.range)) {
            mask |= 1u << (index - first);
        }
    }
    new_masks[first_word_of(id.xy) + id.z] = mask;
}
