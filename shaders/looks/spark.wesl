// A streak with a white-hot head and a thin tail.

import package::lib::particles::ParticlePixel;

fn spark(pixel: ParticlePixel, given: vec4f) -> vec4f {
    let along = pixel.at.y * 0.5 + 0.5;
    let core = saturate(1.0 - abs(pixel.at.x) / (0.25 + 0.75 * along)) * along * saturate((1.0 - along) * 8.0);
    return vec4f(pixel.colour + max(pixel.colour.r, pixel.colour.b) * core * core * 0.4, 1.0) * core;
}
