// A ring with a sharp front, which breaks up as it ages.

import package::lib::frame::solid_noise;
import package::lib::particles::ParticlePixel;

fn ring(pixel: ParticlePixel, given: vec4f) -> vec4f {
    let out = length(pixel.at);
    let ragged = solid_noise(vec3f(pixel.at / max(out, 1e-3) * 5.0, pixel.variation * 29.0 + out * 2.0)).x;
    let band = saturate(1.0 - (0.97 - out) / (0.1 + 0.3 * ragged * (1.0 - pixel.age))) * saturate((1.0 - out) * 30.0);
    return vec4f(pixel.colour, 1.0) * band * band * smoothstep(pixel.age - 0.3, pixel.age + 0.1, ragged);
}
