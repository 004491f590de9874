// The G-buffer's encoding.

struct Surface {
    albedo: vec3f,
    openness: f32,
    normal: vec3f,
    roughness: f32,
    emission: vec3f,
    metallic: f32,
    is_actor: bool,
}

struct SurfaceTexels {
    @location(0) albedo: vec4f,
    @location(1) normal: vec4f,
    @location(2) emission: vec4f,
}

// Emission is stored as a cube root, up to this.
const BRIGHTEST_EMISSION = 32.0;

fn fold_octahedron(flat: vec2f) -> vec2f {
    return (1.0 - abs(flat.yx)) * select(vec2f(-1.0), vec2f(1.0), flat >= vec2f(0.0));
}

fn octahedral_from_normal(normal: vec3f) -> vec2f {
    let flat = normal.xz / dot(abs(normal), vec3f(1.0));
    return select(fold_octahedron(flat), flat, normal.y >= 0.0);
}

fn normal_from_octahedral(folded: vec2f) -> vec3f {
    let y = 1.0 - abs(folded.x) - abs(folded.y);
    let flat = select(fold_octahedron(folded), folded, y >= 0.0);
    return normalize(vec3f(flat.x, y, flat.y));
}

fn encode_surface(surface: Surface) -> SurfaceTexels {
    return SurfaceTexels(
        vec4f(surface.albedo, surface.openness),
        vec4f(octahedral_from_normal(surface.normal) * 0.5 + 0.5, surface.roughness, f32(surface.is_actor)),
        vec4f(pow(max(surface.emission / BRIGHTEST_EMISSION, vec3f(1e-9)), vec3f(1.0 / 3.0)), surface.metallic),
    );
}

fn decode_surface(albedo: vec4f, normal: vec4f, emission: vec4f) -> Surface {
    let glow = emission.rgb * emission.rgb * emission.rgb * BRIGHTEST_EMISSION;
    return Surface(albedo.rgb, albedo.a, normal_from_octahedral(normal.xy * 2.0 - 1.0), normal.z, glow, emission.a, normal.w > 0.5);
}
