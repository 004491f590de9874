// A crescent less than half as thick.

import package::lib::particles::ParticlePixel;
import package::looks::crescent::crescent;

fn sliver(pixel: ParticlePixel, given: vec4f) -> vec4f {
    let radius = max(length(pixel.at), 1e-3);
    var squeezed = pixel;
    squeezed.at *= max(radius - max(0.97 - radius, 0.0) * 1.5, 0.01) / radius;
    return crescent(squeezed, given);
}
