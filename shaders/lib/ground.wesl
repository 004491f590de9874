// What soil and paving share: the water that stands on both.

import package::lib::frame::{frame, solid_noise};
import package::lib::point::MaterialPoint;
import package::lib::surface::Surface;

// The mesh's V says how wet the ground is: water stands above a half. `height` is from 0 in a hollow to 1.
fn wetted(dry: Surface, point: MaterialPoint, height: f32, ragged: f32) -> Surface {
    let depth = point.uv.y - 0.5 + ragged * 0.06 - height * 0.05;
    let damp = smoothstep(-0.11, -0.01, depth);
    let water = smoothstep(0.0, 0.012, depth);
    var surface = dry;
    surface.albedo *= 1.0 - damp * 0.35 - water * 0.4;
    surface.roughness = mix(mix(dry.roughness, 0.46, damp), 0.75, water);
    if water > 0.0 {
        let ripple = solid_noise(vec3f(point.position.xz * 5.0, frame.seconds * 0.7)).xy - 0.5;
        surface.normal = normalize(mix(dry.normal, vec3f(ripple.x * 0.07, 1.0, ripple.y * 0.07), water));
        // It mirrors smoke, lit by the sky and by the fires under it, which slides over it as the camera moves.
        let above = point.position.xz * 0.3 + reflect(-point.to_eye, surface.normal).xz * 5.0 + frame.seconds * vec2f(0.03, 0.08);
        let smoke = solid_noise(vec3f(above, 2.0)) * 0.65 + solid_noise(vec3f(above * 2.9, 6.0)) * 0.35;
        let mirrored = frame.sky_colour * smoothstep(0.35, 0.8, smoke.x) * 0.42 + frame.bounce_colour * smoothstep(0.5, 0.85, smoke.y) * 1.2;
        let shore = water * (1.0 - smoothstep(0.008, 0.02, depth));
        surface.emission += (mirrored + frame.sky_colour * shore * 0.12) * water * dry.openness;
    }
    return surface;
}
