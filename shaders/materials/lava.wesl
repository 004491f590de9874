// Plates of dark crust that drift on molten rock.

import package::lib::frame::{frame, solid_noise};
import package::lib::point::MaterialPoint;
import package::lib::surface::Surface;

fn lava(point: MaterialPoint, given: Surface) -> Surface {
    let drift = vec3f(point.position.xz * 2.4 + frame.seconds * vec2f(0.16, 0.09), frame.seconds * 0.05);
    let swirl = solid_noise(drift * 0.7 + 11.0) - 0.5;
    let plates = solid_noise(drift + swirl.xyz * 0.9);
    let fine = solid_noise(drift * 5.3 + swirl.yzx * 2.0) - 0.5;
    let from_seam = min(abs(plates.x - 0.5), abs(plates.y - 0.5)) + fine.x * 0.045;
    let heat = saturate(1.0 - from_seam * (12.0 - swirl.w * 16.0));

    var surface = given;
    surface.albedo = vec3f(0.016, 0.014, 0.016) * (1.0 + fine.y) * (1.0 - heat);
    surface.normal = normalize(given.normal + vec3f(fine.z, 0.0, fine.w) * (1.0 - heat));
    surface.emission = vec3f(5.0 * heat * heat + 0.012 * (fine.z + 0.5), 1.3 * pow(max(heat, 1e-4), 4.0), 0.12 * pow(max(heat, 1e-4), 9.0));
    surface.roughness = 1.0;
    surface.metallic = 0.0;
    return surface;
}
