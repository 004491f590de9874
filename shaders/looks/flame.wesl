// A tongue of fire, licking upward. Cool edges keep only the colour's strongest channel.

import package::lib::frame::{frame, solid_noise};
import package::lib::particles::ParticlePixel;

fn flame(pixel: ParticlePixel, given: vec4f) -> vec4f {
    let at = pixel.at;
    let height = at.y * 0.5 + 0.5;
    let drift = vec3f(at.x * 1.7, at.y * 1.6 - frame.seconds * 2.6, pixel.variation * 29.0 + frame.seconds * 0.6);
    let churn = (solid_noise(drift).xy - 0.5) + (solid_noise(drift * 2.4 - vec3f(0.0, frame.seconds * 2.0, 0.0)).zw - 0.5) * 0.55;
    let width = sqrt(saturate(height * 5.0)) * (1.0 - height * 0.8);
    let body = 1.0 - abs(at.x + churn.x * height * 1.1) / max(width, 1e-3);
    let worn = height * 0.32 + pixel.age * pixel.age * 0.35;
    let heat = saturate(body * (1.1 - height * 0.6) + churn.y * (0.25 + height * 0.7) - worn) * saturate((1.0 - max(abs(at.x), abs(at.y))) * 6.0);
    let hue = pixel.colour / max(max(pixel.colour.r, pixel.colour.g), max(pixel.colour.b, 1e-4));
    return vec4f(pixel.colour * pow(max(hue, vec3f(1e-4)), vec3f(1.0 - heat * 1.3)) * heat, 0.55) * smoothstep(0.02, 0.22, heat);
}
