// Depth from the sun.

import package::lib::scene::{MeshVertex, instances, place_vertex};
import package::lib::sun::sun_view;

@vertex
fn vertex(source: MeshVertex) -> @builtin(position) vec4f {
    return sun_view.clip_from_world * vec4f(place_vertex(source, instances[source.instance]).position, 1.0);
}
