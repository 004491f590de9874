// Meshes, instances and skinning.

import package::lib::frame::frame;
import package::lib::surface::normal_from_octahedral;

// The rows of an affine transform.
struct Affine {
    x: vec4f,
    y: vec4f,
    z: vec4f,
}

struct Instance {
    world_from_model: Affine,
    flash: vec3f,
    // Its second byte is the dimming.
    flags: u32,
    // Snow and moss.
    gathered: vec2f,
    opacity: f32,
    first_joint: u32,
    ember: vec3f,
    burnt: f32,
}

const IS_ACTOR = 1u;
const IS_SKINNED = 2u;
const IS_PUNCHABLE = 4u;
// Decals and weather spare these.
const IS_ALIVE = IS_ACTOR | IS_SKINNED;

struct Material {
    colour: vec3f,
    roughness: f32,
    emission: vec3f,
    metallic: f32,
    grains_per_metre: vec3f,
    grain: f32,
    emission_cover: f32,
    // Zero where the maps follow the UVs.
    tiles_per_metre: f32,
    displacement: f32,
    mortar: f32,
    // Each map is an index into `maps`, or -1.
    colour_map: i32,
    normal_map: i32,
    surface_map: i32,
    emission_map: i32,
    height_map: i32,
    gathers: f32,
    is_reflective: u32,
    // From 1, or 0 for none.
    snippet: u32,
    occlusion_map: i32,
    occlusion_strength: f32,
    normal_scale: f32,
    flags: u32,
    alpha: f32,
    // The G-buffer takes only what has this much alpha. It is 0 for an opaque material.
    alpha_cutoff: f32,
}

const IS_TWO_SIDED = 1u;
const IS_UNLIT = 2u;
const IS_BLENDED = 4u;

// This is laid out as `model::GpuVertex` is.
struct MeshVertex {
    position: vec3f,
    normal: u32,
    shade: u32,
    weights: u32,
    joint_numbers: vec2u,
    uv: vec2f,
    bulge: u32,
    link: u32,
}

// This is laid out as `model::GpuExtras` is.
struct VertexExtras {
    second_uv: vec2f,
    joint_numbers: vec2u,
    weights: u32,
    tangent: u32,
    handedness: f32,
    alpha: f32,
    first_delta: u32,
    delta_count: u32,
}

// This is laid out as `model::MorphDelta` is.
struct MorphDelta {
    position: vec3f,
    slot: u32,
    normal: vec3f,
}

var<storage> instances: array<Instance>;
var<storage> joints: array<Affine>;
var<storage> materials: array<Material>;
var<storage> vertices: array<MeshVertex>;
var<storage> vertex_extras: array<VertexExtras>;
var<storage> morph_deltas: array<MorphDelta>;
// Three vertices and a material. An index names a triangle, and stands for its first vertex.
var<storage> triangles: array<vec4u>;
// The `clip_from_world` of each view that is being drawn.
var<storage> mesh_views: array<mat4x4f>;

// How deep snow and moss lie at their thickest.
const THICKEST = vec2f(0.11, 0.03);

struct PlacedVertex {
    position: vec3f,
    normal: vec3f,
}

// A draw is given each instance's number with that of its view above it.
fn instance_number(drawn: u32) -> u32 {
    return drawn & 0xFFFFFFu;
}

fn clip_in_view(drawn: u32, position: vec3f) -> vec4f {
    return mesh_views[drawn >> 24u] * vec4f(position, 1.0);
}

fn unpack_normal(packed: u32) -> vec3f {
    return normal_from_octahedral(unpack2x16snorm(packed));
}

// Returns the index of a vertex's extras, which is 0 if it has none.
fn extras_index(source: MeshVertex) -> u32 {
    return source.link & 0x7FFFFFFFu;
}

// Returns 0 for a vertex that displacement must leave in place, and 1 for any other.
fn freedom_of(source: MeshVertex) -> f32 {
    return f32(1u - (source.link >> 31u));
}

// Returns -1 for a transform that mirrors, and 1 for any other.
fn handedness_of(affine: Affine) -> f32 {
    return select(1.0, -1.0, dot(affine.x.xyz, cross(affine.y.xyz, affine.z.xyz)) < 0.0);
}

fn carried(affine: Affine, direction: vec3f) -> vec3f {
    return vec3f(dot(affine.x.xyz, direction), dot(affine.y.xyz, direction), dot(affine.z.xyz, direction));
}

fn transformed(affine: Affine, point: PlacedVertex) -> PlacedVertex {
    let x = affine.x.xyz;
    let y = affine.y.xyz;
    let z = affine.z.xyz;
    // The cofactors carry a normal through any scale, and the determinant's sign through a mirror.
    let normal = vec3f(dot(cross(y, z), point.normal), dot(cross(z, x), point.normal), dot(cross(x, y), point.normal));
    let position = carried(affine, point.position) + vec3f(affine.x.w, affine.y.w, affine.z.w);
    return PlacedVertex(position, normal * handedness_of(affine));
}

// Adds up to four weighted joints to a sum. It stops after the last that has a weight, which is mostly the first.
fn add_joints(start: Affine, joint_numbers: vec2u, weights: u32, first_joint: u32) -> Affine {
    var sum = start;
    var numbers_left = joint_numbers;
    var weights_left = weights;
    loop {
        let rows = joints[first_joint + (numbers_left.x & 0xFFFFu)];
        let weight = unpack4x8unorm(weights_left).x;
        sum = Affine(sum.x + rows.x * weight, sum.y + rows.y * weight, sum.z + rows.z * weight);
        continuing {
            numbers_left = vec2u((numbers_left.x >> 16u) | (numbers_left.y << 16u), numbers_left.y >> 16u);
            weights_left >>= 8u;
            break if weights_left == 0u;
        }
    }
    return sum;
}

// Mixes in a vertex's morph targets. The weight of each is the translation along X of one transform of the skin.
fn morphed(base: PlacedVertex, extras: u32, first_joint: u32) -> PlacedVertex {
    var sum = base;
    let first = vertex_extras[extras].first_delta;
    let end = first + vertex_extras[extras].delta_count;
    for (var index = first; index < end; index++) {
        let delta = morph_deltas[index];
        let weight = joints[first_joint + delta.slot].x.w;
        sum = PlacedVertex(sum.position + delta.position * weight, sum.normal + delta.normal * weight);
    }
    return sum;
}

// Returns a vertex in the world. Its normal is not of unit length.
fn place_bare_vertex(source: MeshVertex, instance: Instance) -> PlacedVertex {
    var placed = PlacedVertex(source.position, unpack_normal(source.normal));
    if (instance.flags & IS_SKINNED) != 0u && source.weights != 0u {
        var skin = add_joints(Affine(), source.joint_numbers, source.weights, instance.first_joint);
        let extras = extras_index(source);
        if extras != 0u {
            placed = morphed(placed, extras, instance.first_joint);
            skin = add_joints(skin, vertex_extras[extras].joint_numbers, vertex_extras[extras].weights, instance.first_joint);
        }
        placed = transformed(skin, placed);
    }
    return transformed(instance.world_from_model, placed);
}

// The snow and moss on an instance, before its materials have their say.
fn gathered_on(instance: Instance) -> vec2f {
    return select(max(frame.gathered, instance.gathered), vec2f(0.0), (instance.flags & IS_ALIVE) != 0u);
}

// The same, raised by what lies on it. All vertices in one place rise alike.
fn place_vertex(source: MeshVertex, instance: Instance, material: u32) -> PlacedVertex {
    var placed = place_bare_vertex(source, instance);
    let thickness = dot(gathered_on(instance), THICKEST);
    if thickness > 0.0 {
        let upward = normalize(transformed(instance.world_from_model, PlacedVertex(vec3f(0.0), unpack_normal(source.bulge))).normal).y;
        placed.position.y += thickness * materials[material].gathers * freedom_of(source) * smoothstep(0.1, 0.8, upward);
    }
    return placed;
}
