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

// Light from a dome that is `above` overhead and `below` underfoot.
fn reflect_ambient(surface: Surface, to_eye: vec3f, above: vec3f, below: vec3f) -> vec3f {
    let diffuse = surface.albedo * (1.0 - surface.metallic) * mix(below, above, surface.normal.y * 0.5 + 0.5);
    let grazing = pow(max(1.0 - abs(dot(surface.normal, to_eye)), 1e-4), 5.0) * (1.0 - surface.roughness);
    let mirrored = mix(below, above, reflect(-to_eye, surface.normal).y * 0.5 + 0.5);
    return (diffuse + mix(head_on_reflectance(surface), vec3f(1.0), grazing) * mirrored) * surface.openness;
}
