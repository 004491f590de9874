// Meshes, instances and skinning. Bindings 4 to 6.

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
    flags: u32,
    first_material: u32,
    first_joint: u32,
}

const IS_ACTOR = 1u;
const IS_SKINNED = 2u;

struct Material {
    colour: vec3f,
    roughness: f32,
    emission: vec3f,
    metallic: f32,
    grains_per_metre: vec3f,
    grain: f32,
    emission_cover: f32,
}

@group(0) @binding(4) var<storage> instances: array<Instance>;
@group(0) @binding(5) var<storage> joints: array<Affine>;
@group(0) @binding(6) var<storage> materials: array<Material>;

struct MeshVertex {
    @location(0) position: vec3f,
    @location(1) normal: vec2f,
    @location(2) shade: vec4f,
    @location(3) joint_numbers: vec4u,
    @location(4) weights: vec4f,
    @location(5) material: u32,
    @location(6) instance: u32,
}

struct PlacedVertex {
    position: vec3f,
    normal: vec3f,
}

fn transformed(affine: Affine, point: PlacedVertex) -> PlacedVertex {
    let position = vec4f(point.position, 1.0);
    let x = affine.x.xyz;
    let y = affine.y.xyz;
    let z = affine.z.xyz;
    // The cofactors carry a normal through any scale, and the determinant's sign through a mirror.
    let normal = vec3f(dot(cross(y, z), point.normal), dot(cross(z, x), point.normal), dot(cross(x, y), point.normal));
    return PlacedVertex(
        vec3f(dot(affine.x, position), dot(affine.y, position), dot(affine.z, position)),
        normal * sign(dot(x, cross(y, z))),
    );
}

fn plus_joint(sum: Affine, joint: u32, weight: f32) -> Affine {
    if weight == 0.0 {
        return sum;
    }
    let rows = joints[joint];
    return Affine(sum.x + rows.x * weight, sum.y + rows.y * weight, sum.z + rows.z * weight);
}

// In the world. The normal is not of unit length.
fn place_vertex(source: MeshVertex, instance: Instance) -> PlacedVertex {
    var placed = PlacedVertex(source.position, normal_from_octahedral(source.normal));
    if (instance.flags & IS_SKINNED) != 0u && source.weights.x > 0.0 {
        let numbers = source.joint_numbers + instance.first_joint;
        var skin = plus_joint(Affine(), numbers.x, source.weights.x);
        skin = plus_joint(skin, numbers.y, source.weights.y);
        skin = plus_joint(skin, numbers.z, source.weights.z);
        skin = plus_joint(skin, numbers.w, source.weights.w);
        placed = transformed(skin, placed);
    }
    return transformed(instance.world_from_model, placed);
}
