// Empties one tile of a shadow atlas.

import package::lib::frame::target_cover;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return target_cover(index);
}
