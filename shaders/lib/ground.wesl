// What soil and paving share: ash that has drifted over both, and water that stands on both.

import package::lib::frame::{frame, solid_noise};
import package::lib::point::MaterialPoint;
import package::lib::surface::Surface;

// The mesh's V says how wet the ground is: water stands above a half. `height` is from 0 in a hollow to 1.
fn wetted(dry: Surface, point: MaterialPoint, height: f32, ragged: f32) -> Surface {
    let depth = point.uv.y - 0.5 + ragged * 0.06 - height * 0.05;
    let damp = smoothstep(-0.11, -0.01, depth);
    let water = smoothstep(0.0, 0.012, depth);
    var surface = dry;
    surface.albedo *= 1.0 - damp * 0.35 - water * 0.3;
    surface.roughness = mix(mix(dry.roughness, 0.36, damp), 0.14, water);
    if water > 0.0 {
        let ripple = solid_noise(vec3f(point.position.xz * 5.0, frame.seconds * 0.7)).xy - 0.5;
        surface.normal = normalize(mix(dry.normal, vec3f(ripple.x * 0.07, 1.0, ripple.y * 0.07), water));
        // Water mirrors far more of the sky than its angle to the camera would let it, or it would read as a hole.
        surface.metallic = water * 0.55;
        surface.albedo = mix(surface.albedo, vec3f(0.16, 0.18, 0.2), water * smoothstep(0.0, 0.08, depth) * 0.6);
    }
    return surface;
}
