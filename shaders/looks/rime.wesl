// A patch of hoar frost, thin toward its ragged edge and split by pale cracks. It melts inward as it ages.

import package::lib::frame::solid_noise;
import package::lib::particles::ParticlePixel;

fn rime(pixel: ParticlePixel, given: vec4f) -> vec4f {
    let out = length(pixel.at);
    let seed = pixel.variation * 29.0;
    let grain = solid_noise(vec3f(pixel.at * 26.0, seed));
    let patches = solid_noise(vec3f(pixel.at * 4.0, seed + 7.0));
    let cover = smoothstep(0.0, 0.6, 0.6 + patches.x * 0.4 - out - pixel.age * 0.3);

    // A crack lies where two scattered points are equally near.
    let at = pixel.at * 4.5 + (grain.zw - 0.5) * 0.08;
    var nearest = vec2f(9.0);
    for (var i = 0; i < 9; i++) {
        let cell = floor(at) + vec2f(f32(i % 3 - 1), f32(i / 3 - 1));
        let gap = distance(at, cell + solid_noise(vec3f(cell, floor(seed))).xy);
        nearest = vec2f(min(nearest.x, gap), min(nearest.y, max(nearest.x, gap)));
    }
    let crack = saturate(1.0 - (nearest.y - nearest.x) * 16.0) * smoothstep(0.2, 0.6, patches.y);
    return vec4f(pixel.colour, 1.0) * cover * saturate(grain.x * grain.y * 0.55 + crack);
}
