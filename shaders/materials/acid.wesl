// A glowing broth, with scum that turns on it and bubbles that burst.

import package::lib::frame::{frame, solid_noise};
import package::lib::point::MaterialPoint;
import package::lib::surface::Surface;

fn acid(point: MaterialPoint, given: Surface) -> Surface {
    let drift = vec3f(point.position.xz * 1.3 - frame.seconds * vec2f(0.12, 0.2), frame.seconds * 0.25);
    let swirl = solid_noise(drift) - 0.5;
    let ripple = solid_noise(drift * 2.6 + swirl.xyz * 2.8) - 0.5;
    let scum = smoothstep(0.9, 1.0, 1.0 - abs(ripple.x));

    // One bubble to a cell, each on a clock of its own.
    let cell = floor(point.position.xz * 2.2);
    let chance = solid_noise(vec3f(cell, 7.0));
    let age = fract(frame.seconds * (0.3 + chance.z * 0.4) + chance.w);
    let offset = point.position.xz * 2.2 - cell - 0.3 - chance.xy * 0.4;
    let ring = saturate(1.0 - abs(length(offset) - age * 0.28) * 22.0) * (1.0 - age * age);

    var surface = given;
    surface.albedo = vec3f(0.02, 0.05, 0.005);
    surface.normal = normalize(given.normal + vec3f(ripple.y + offset.x * ring * 5.0, 0.0, ripple.z + offset.y * ring * 5.0) * 0.35);
    surface.emission = vec3f(0.1, 0.42, 0.012) * (0.55 + swirl.w) + vec3f(0.55, 1.0, 0.06) * (scum * 0.6 + ring * 1.3);
    surface.roughness = 0.12;
    surface.metallic = 0.0;
    return surface;
}
