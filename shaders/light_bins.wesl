// Each thread marks which of 32 lights touch one column or one row of tiles.

import package::lib::clusters::{TILE_PIXELS, clusters, lights};
import package::lib::frame::{clip_from_pixel, frame};

var<storage, read_write> new_masks: array<u32>;

@compute @workgroup_size(64)
fn bin_lights(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= clusters.tiles.x + clusters.tiles.y {
        return;
    }
    let is_row = id.x >= clusters.tiles.x;
    let first_pixel = f32((id.x - select(0u, clusters.tiles.x, is_row)) * TILE_PIXELS);
    let near_side = clip_from_pixel(vec2f(first_pixel));
    let far_side = clip_from_pixel(vec2f(first_pixel + f32(TILE_PIXELS)));
    // Those of the strip's two sides, the lesser first.
    let slopes = select(vec2f(near_side.x, far_side.x) * frame.half_width, vec2f(far_side.y, near_side.y) * frame.half_height, is_row);
    let inward = vec2f(1.0, -1.0) * inverseSqrt(1.0 + slopes * slopes);
    let across = select(frame.right, frame.up, is_row);

    var mask = 0u;
    let first = id.y * 32u;
    for (var index = first; index < min(first + 32u, clusters.binned_count); index++) {
        let offset = lights[index].position - frame.eye;
        if all((dot(offset, across) - slopes * dot(offset, frame.forward)) * inward >= vec2f(-lights[index].range)) {
            mask |= 1u << (index - first);
        }
    }
    new_masks[id.x * clusters.words + id.y] = mask;
}
