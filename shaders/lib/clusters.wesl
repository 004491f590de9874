// Lights and their clusters. A cluster is a column and a row of the picture, within a slice of depth.

const TILE_PIXELS = 8u;
const SLICES = 256;

struct Light {
    position: vec3f,
    // Zero for a directional light.
    range: f32,
    colour: vec3f,
    // Its first of `lamp_views`, or -1.
    shadow: i32,
    // Along the beam, and as long as the cone's edge is sharp. Zero for a point light.
    axis: vec3f,
    cone_offset: f32,
}

struct Clusters {
    tiles: vec2u,
    words: u32,
    // These come first, nearest first. Directional ones follow.
    binned_count: u32,
    light_count: u32,
    // Without it every light counts as touching every cluster.
    uses_bins: u32,
    nearest: f32,
    slices_per_metre: f32,
    // For each slice, its first light and one past its last.
    slices: array<vec2u, SLICES>,
}

var<storage> lights: array<Light>;
var<storage> clusters: Clusters;
// For each column and then each row, one bit for each light.
var<storage> light_masks: array<u32>;

// The first word of bits that matters at this depth, and one past the last.
fn words_at_depth(metres: f32) -> vec2u {
    if clusters.uses_bins == 0u {
        return vec2u(0u, (clusters.light_count + 31u) / 32u);
    }
    let slice = clusters.slices[u32(clamp((metres - clusters.nearest) * clusters.slices_per_metre, 0.0, f32(SLICES - 1)))];
    return vec2u(slice.x, slice.y + 31u) / 32u;
}

fn lights_in_word(pixel: vec2u, word: u32) -> u32 {
    if clusters.uses_bins == 0u {
        return select(0xFFFFFFFFu, (1u << (clusters.binned_count & 31u)) - 1u, word == clusters.binned_count / 32u) * u32(word * 32u < clusters.binned_count);
    }
    let strips = pixel / TILE_PIXELS + vec2u(0u, clusters.tiles.x);
    return light_masks[strips.x * clusters.words + word] & light_masks[strips.y * clusters.words + word];
}
