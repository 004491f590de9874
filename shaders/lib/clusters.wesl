// Point lights and their clusters. Bindings 10 and 11.

const TILE_PIXELS = 16u;
const SLICES = 256;

struct Light {
    position: vec3f,
    range: f32,
    colour: vec3f,
    depth: f32,
}

struct Clusters {
    tiles: vec2u,
    words: u32,
    light_count: u32,
    nearest: f32,
    slices_per_metre: f32,
    // For each slice, its first light and one past its last.
    slices: array<vec2u, SLICES>,
}

@group(0) @binding(10) var<storage> lights: array<Light>;
@group(0) @binding(11) var<storage> clusters: Clusters;

fn first_word_of(tile: vec2u) -> u32 {
    return (tile.y * clusters.tiles.x + tile.x) * clusters.words;
}

fn lights_at_depth(metres: f32) -> vec2u {
    return clusters.slices[u32(clamp((metres - clusters.nearest) * clusters.slices_per_metre, 0.0, f32(SLICES - 1)))];
}
