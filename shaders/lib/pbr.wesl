// Metallic-roughness reflection. A light's colour is what a white surface facing it shows, so pi cancels out.

import package::lib::surface::Surface;

fn head_on_reflectance(surface: Surface) -> vec3f {
    return mix(vec3f(0.04), surface.albedo, surface.metallic);
}

// GGX with Smith visibility and Schlick's Fresnel, over Lambert.
fn reflect_light(surface: Surface, to_eye: vec3f, to_light: vec3f) -> vec3f {
    let lit = saturate(dot(surface.normal, to_light));
    let seen = max(dot(surface.normal, to_eye), 1e-3);
    let between = (to_eye + to_light) / max(length(to_eye + to_light), 1e-4);
    let alpha = max(surface.roughness * surface.roughness, 0.02);
    let aligned = saturate(dot(surface.normal, between));
    let peak = alpha / (aligned * aligned * (alpha * alpha - 1.0) + 1.0);
    let visibility = 0.5 / mix(2.0 * lit * seen, lit + seen, alpha);
    let fresnel = mix(head_on_reflectance(surface), vec3f(1.0), pow(max(1.0 - dot(to_eye, between), 1e-4), 5.0));
    return (surface.albedo * (1.0 - surface.metallic) + fresnel * (peak * peak * visibility)) * lit;
}

// `matte` is the light that falls on the surface from all around, and `mirrored` what its roughness reflects.
fn reflect_ambient(surface: Surface, to_eye: vec3f, matte: vec3f, mirrored: vec3f) -> vec3f {
    let grazing = pow(max(1.0 - abs(dot(surface.normal, to_eye)), 1e-4), 5.0) * (1.0 - surface.roughness);
    let gloss = mix(head_on_reflectance(surface), vec3f(1.0), grazing);
    return (surface.albedo * (1.0 - surface.metallic) * matte + gloss * mirrored) * surface.openness;
}
