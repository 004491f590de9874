// Opaque meshes into the G-buffer.

import package::lib::frame::{frame, solid_noise};
import package::lib::scene::{IS_ACTOR, MeshVertex, instances, materials, place_vertex};
import package::lib::surface::{Surface, SurfaceTexels, encode_surface};

struct Varyings {
    @builtin(position) clip: vec4f,
    @location(0) normal: vec3f,
    // Where the point lies in the solid noise.
    @location(1) grain_at: vec3f,
    // Colour, and openness to ambient light.
    @location(2) albedo: vec4f,
    // The flash, and 1 for an actor.
    @location(3) @interpolate(flat) flash: vec4f,
    @location(4) @interpolate(flat) material: u32,
}

@vertex
fn vertex(source: MeshVertex) -> Varyings {
    let instance = instances[source.instance];
    let placed = place_vertex(source, instance);
    let material = instance.first_material + source.material;
    return Varyings(
        frame.clip_from_world * vec4f(placed.position, 1.0),
        normalize(placed.normal),
        source.position * materials[material].grains_per_metre,
        vec4f(source.shade.rgb * source.shade.rgb * 4.0, source.shade.a),
        vec4f(instance.flash, f32(instance.flags & IS_ACTOR)),
        material,
    );
}

@fragment
fn fragment(point: Varyings) -> SurfaceTexels {
    let material = materials[point.material];
    let coarse = solid_noise(point.grain_at) - 0.5;
    // Turned against the first, so that neither shows its grid.
    let fine = solid_noise(point.grain_at.yzx * 2.3 + point.grain_at.zxy * vec3f(1.7, -1.7, 1.7)) - 0.5;
    let grain = coarse * 0.6 + fine * 0.5;
    let smooth_normal = normalize(point.normal);
    let dent = (grain.xyz - smooth_normal * dot(grain.xyz, smooth_normal)) * material.grain;

    var glow = 1.0;
    if material.emission_cover < 1.0 {
        let patchy = saturate((material.emission_cover * 0.9 - 0.45 - grain.z) * 4.0 + 0.2);
        glow = patchy * patchy * (0.75 + 0.25 * sin(frame.seconds * 3.0 + coarse.x * 14.0));
    }
    return encode_surface(Surface(
        saturate(material.colour * point.albedo.rgb * (1.0 + grain.w * material.grain * 1.4)),
        point.albedo.a,
        normalize(smooth_normal + dent * 0.9),
        saturate(material.roughness + grain.x * material.grain * 0.5),
        material.emission * glow + point.flash.rgb,
        material.metallic,
        point.flash.a > 0.5,
    ));
}
