// A flash of uneven spikes.

import package::lib::frame::solid_noise;
import package::lib::particles::ParticlePixel;

fn star(pixel: ParticlePixel, given: vec4f) -> vec4f {
    let out = length(pixel.at);
    let spikes = solid_noise(vec3f(pixel.at / max(out, 1e-3) * 2.6, pixel.variation * 29.0)).x;
    let body = saturate(1.0 - out / (0.16 + 1.3 * spikes * spikes * spikes)) * saturate((1.0 - out) * 5.0);
    return vec4f(pixel.colour, 1.0) * body * body * (1.0 + body);
}
