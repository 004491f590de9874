// Winds round the upright line through the effect, faster near it, in a funnel that widens as it rises.

import package::lib::particles::{Moment, Particle};

fn vortex(moment: Moment, given: Particle) -> Particle {
    let offset = (given.position - moment.origin) / moment.scale;
    let out = max(length(offset.xz), 0.05);
    let wanted = (0.12 + offset.y * offset.y * 0.07 + offset.y * 0.1) * (0.6 + 0.8 * moment.variation);
    let angle = atan2(offset.z, offset.x) + moment.step * 3.5 / (0.35 + out);
    let flat = vec2f(cos(angle), sin(angle)) * mix(wanted, out, exp(-2.5 * moment.step));

    var particle = given;
    particle.position = moment.origin + vec3f(flat.x, offset.y, flat.y) * moment.scale;
    return particle;
}
