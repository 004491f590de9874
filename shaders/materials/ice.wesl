// Clear ice with cracks at three depths, and water that creeps beneath it.

import package::lib::frame::{frame, solid_noise};
import package::lib::point::MaterialPoint;
import package::lib::surface::Surface;

fn ice(point: MaterialPoint, given: Surface) -> Surface {
    let inward = refract(-point.to_eye, given.normal, 0.76);
    var cracks = 0.0;
    for (var layer = 0.0; layer < 3.0; layer += 1.0) {
        let at = (point.position + inward * layer * 0.16) * vec3f(0.9, 0.2, 0.9) + layer * 9.0;
        let veins = abs(solid_noise(at).xy + (solid_noise(at * 7.0).zw - 0.5) * 0.07 - 0.5);
        cracks += saturate(1.0 - min(veins.x, veins.y) / (0.014 + layer * 0.014)) / (1.0 + layer * 1.5);
    }
    let deep = point.position + inward * 0.7;
    let current = solid_noise(vec3f(deep.xz * 1.2 + frame.seconds * vec2f(0.2, -0.13), frame.seconds * 0.1)).x;
    let mottle = solid_noise(point.position * 1.4 + 5.0);
    let frost = smoothstep(0.55, 0.85, mottle.x + (1.0 - given.openness) * 0.5);

    var surface = given;
    surface.albedo = mix(vec3f(0.1, 0.26, 0.4), vec3f(0.7, 0.84, 0.95), saturate(frost * 0.7 + cracks * 0.7));
    surface.normal = normalize(given.normal + vec3f(mottle.y - 0.5, 0.0, mottle.z - 0.5) * 0.05);
    surface.emission = vec3f(0.02, 0.14, 0.3) * (current * current + cracks * 0.6);
    surface.roughness = mix(0.06, 0.5, frost);
    surface.metallic = 0.45 * (1.0 - frost);
    surface.is_reflective = true;
    return surface;
}
