// The G-buffer's encoding.

struct Surface {
    albedo: vec3f,
    openness: f32,
    normal: vec3f,
    roughness: f32,
    emission: vec3f,
    metallic: f32,
    is_actor: bool,
    is_reflective: bool,
    // It shows its albedo and its emission as they are.
    is_unlit: bool,
}

struct SurfaceTexels {
    // The root of the base colour, then openness.
    albedo: vec4f,
    // The top eight bits of each half of an octahedral normal; three more of each with two flags; roughness.
    normal: vec4f,
    // The cube root of the emission, then metalness up to 254, or 255 for what is unlit.
    emission: vec4f,
}

const BRIGHTEST_EMISSION = 32.0;
const FULL_METAL = 254.0 / 255.0;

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

fn encode_emission(emission: vec3f) -> vec3f {
    return pow(max(emission / BRIGHTEST_EMISSION, vec3f(1e-9)), vec3f(1.0 / 3.0));
}

fn encode_surface(surface: Surface) -> SurfaceTexels {
    let folded = vec2u(saturate(octahedral_from_normal(surface.normal) * 0.5 + 0.5) * 2046.0 + 0.5);
    let rest = (folded.x & 7u) | ((folded.y & 7u) << 3u) | (u32(surface.is_actor) << 6u) | (u32(surface.is_reflective) << 7u);
    return SurfaceTexels(
        vec4f(sqrt(saturate(surface.albedo)), surface.openness),
        vec4f(vec3f(vec3u(folded >> vec2u(3u), rest)) / 255.0, surface.roughness),
        vec4f(encode_emission(surface.emission), select(saturate(surface.metallic) * FULL_METAL, 1.0, surface.is_unlit)),
    );
}

fn decode_surface(texels: SurfaceTexels) -> Surface {
    let bytes = vec3u(texels.normal.xyz * 255.0 + 0.5);
    let folded = (bytes.xy << vec2u(3u)) | (vec2u(bytes.z, bytes.z >> 3u) & vec2u(7u));
    let glow = texels.emission.rgb;
    return Surface(
        texels.albedo.rgb * texels.albedo.rgb,
        texels.albedo.a,
        normal_from_octahedral(vec2f(folded) / 1023.0 - 1.0),
        texels.normal.a,
        glow * glow * glow * BRIGHTEST_EMISSION,
        min(texels.emission.a / FULL_METAL, 1.0),
        (bytes.z & 64u) != 0u,
        (bytes.z & 128u) != 0u,
        texels.emission.a > (FULL_METAL + 1.0) * 0.5,
    );
}
