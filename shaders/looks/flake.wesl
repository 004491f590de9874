// A hard, uneven scrap: ash, snow or a chip of stone.

import package::lib::frame::solid_noise;
import package::lib::particles::ParticlePixel;

fn flake(pixel: ParticlePixel, given: vec4f) -> vec4f {
    let out = length(pixel.at);
    let edge = 0.35 + 0.65 * solid_noise(vec3f(pixel.at / max(out, 1e-3) * 1.2, pixel.variation * 29.0)).x;
    return vec4f(pixel.colour * (0.8 + 0.4 * pixel.at.y), 1.0) * saturate((edge - out) * 6.0);
}
