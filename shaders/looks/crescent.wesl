// The wake of a swing about the centre: 160 degrees wide, running from the right, through the top.

import package::lib::frame::solid_noise;
import package::lib::particles::ParticlePixel;

fn crescent(pixel: ParticlePixel, given: vec4f) -> vec4f {
    let radius = length(pixel.at);
    let along = 0.5 - atan2(pixel.at.x, pixel.at.y + 1e-6) / 2.8;
    let behind = min(0.3 + pixel.age * 2.6, 1.0 + pixel.age * 0.3) - along;
    let trail = smoothstep(0.0, 0.04, behind) * saturate(1.0 - behind * 1.1) * smoothstep(0.0, 0.2, along) * (1.0 - smoothstep(0.92, 1.0, along));
    let streaks = 0.45 + solid_noise(vec3f(radius * 24.0, along * 1.5, pixel.variation * 29.0)).x;
    let blade = saturate(1.0 - (1.0 - radius) / (0.05 + 0.3 * trail)) * (1.0 - smoothstep(0.97, 1.0, radius));
    // Its edge burns white.
    let light = mix(pixel.colour * 0.6, vec3f(pixel.colour.r * 1.6), pow(max(blade, 1e-4), 7.0) * 0.7);
    return vec4f(light, 1.0) * blade * blade * trail * smoothstep(pixel.age * 0.9, pixel.age * 0.9 + 0.5, streaks);
}
