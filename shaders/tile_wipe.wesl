// Empties the strips of `lib/tiles`.

import package::lib::tiles::strip_start;

var<storage, read_write> blank_strips: array<vec4u>;

@compute @workgroup_size(256)
fn wipe(@builtin(global_invocation_id) id: vec3u) {
    if id.x < strip_start(1u) {
        blank_strips[strip_start(id.y) + id.x] = vec4u(0u);
    }
}
