// A ragged cloud that erodes with age.

import package::lib::frame::solid_noise;
import package::lib::particles::ParticlePixel;

fn puff(pixel: ParticlePixel, given: vec4f) -> vec4f {
    let drift = vec3f(pixel.at * 1.8, pixel.variation * 29.0 + pixel.age * 1.5);
    let ragged = solid_noise(drift).x * 0.65 + solid_noise(drift * 2.5).y * 0.35;
    let cover = smoothstep(0.0, 0.6, saturate(1.0 - dot(pixel.at, pixel.at)) * (0.35 + ragged) - pixel.age * 0.45);
    return vec4f(pixel.colour * (0.55 + ragged * 0.9), 1.0) * cover;
}
