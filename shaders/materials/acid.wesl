// A dark broth, with bright veins that turn in it and bubbles that burst.

import package::lib::frame::{frame, solid_noise};
import package::lib::point::MaterialPoint;
import package::lib::surface::Surface;

fn acid(point: MaterialPoint, given: Surface) -> Surface {
    let drift = vec3f(point.position.xz * 1.3 - frame.seconds * vec2f(0.12, 0.2), frame.seconds * 0.25);
    let swirl = solid_noise(drift) - 0.5;
    let ripple = solid_noise(drift * 2.6 + swirl.xyz * 2.8) - 0.5;
    let welling = smoothstep(0.25, 0.8, solid_noise(drift * 0.55 + 11.0).x);
    let vein = smoothstep(0.955, 1.0, 1.0 - abs(ripple.x)) * (0.12 + welling);
    let halo = smoothstep(0.75, 1.0, 1.0 - abs(ripple.x)) * welling;

    // One bubble to a cell, each on a clock of its own.
    let cell = floor(point.position.xz * 2.2);
    let chance = solid_noise(vec3f(cell, 7.0));
    let age = fract(frame.seconds * (0.3 + chance.z * 0.4) + chance.w);
    let offset = point.position.xz * 2.2 - cell - 0.3 - chance.xy * 0.4;
    let ring = saturate(1.0 - abs(length(offset) - age * 0.28) * 22.0) * (1.0 - age * age);

    var surface = given;
    surface.albedo = vec3f(0.006, 0.016, 0.003);
    surface.normal = normalize(given.normal + vec3f(ripple.y + offset.x * ring * 5.0, 0.0, ripple.z + offset.y * ring * 5.0) * 0.35);
    surface.emission = vec3f(0.045, 0.19, 0.007) * (0.09 + welling * 0.24 + halo * 0.3) + vec3f(0.5, 1.0, 0.05) * (vein * 0.5 + ring * 0.4);
    surface.roughness = 0.08;
    surface.metallic = 0.0;
    return surface;
}
