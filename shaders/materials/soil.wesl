// Trodden earth, with clods, grit and pebbles. U says how much dead grass covers it.

import package::lib::frame::solid_noise;
import package::lib::ground::wetted;
import package::lib::point::MaterialPoint;
import package::lib::surface::Surface;

const PEBBLES_PER_METRE = 5.0;

fn soil(point: MaterialPoint, given: Surface) -> Surface {
    let at = point.position;
    let broad = solid_noise(at * 1.3) - 0.5;
    let clods = solid_noise(at.zyx * 5.1 + broad.xyz * 1.6) - 0.5;
    let grit = solid_noise(vec3f(at.x + at.z, at.y, at.x - at.z) * 15.0) - 0.5;

    // One pebble to a cell, in drifts.
    let cells = (at.xz + broad.zw * 0.3) * PEBBLES_PER_METRE;
    let lot = solid_noise(vec3f(floor(cells), 11.0));
    let radius = (0.1 + lot.z * lot.z * 0.24) * f32(lot.w < 0.12 + broad.y * 0.9) * smoothstep(0.7, 0.9, point.normal.y);
    let offset = (fract(cells) - 0.36 - lot.xy * 0.28 + grit.xy * 0.1) / max(radius, 1e-3);
    let pebble = 1.0 - smoothstep(0.75, 1.0, length(offset));
    let seat = 1.0 - smoothstep(0.9, 1.6, length(offset));

    // Short stalks, which lie one way or another by turns.
    let stalks = vec2f(solid_noise(vec3f(at.xz * vec2f(30.0, 7.0), 5.0)).x, solid_noise(vec3f(at.x + at.z * 0.6, at.z - at.x * 0.6, 9.0) * vec3f(6.0, 27.0, 1.0)).x);
    let blades = mix(stalks.x, stalks.y, smoothstep(-0.08, 0.08, clods.z)) - 0.5;
    let grass = smoothstep(0.3, 0.6, point.uv.x + clods.y * 0.9) * smoothstep(0.6, 0.9, point.normal.y);

    var surface = given;
    let earth = (1.0 + broad.w * 0.45 + clods.x * 0.5 + grit.x * 0.45) * (1.0 - seat * 0.4);
    surface.albedo *= mix(vec3f(earth), vec3f(1.0, 1.0, 0.85) * (1.0 + blades * 0.9 + clods.x * 0.4), grass * (1.0 - seat));
    surface.albedo = mix(surface.albedo, vec3f(dot(given.albedo, vec3f(0.45))) * (0.9 + lot.x * 0.8), pebble);
    let slope = mix(clods.zw * 0.65 + grit.zw * 0.55, offset * 0.8, pebble);
    surface.normal = normalize(given.normal + vec3f(slope.x, 0.0, slope.y));
    surface.openness *= saturate(1.0 + clods.x * 0.4 - (seat - pebble) * 0.4);
    return wetted(surface, point, 0.2 + clods.x + pebble * 2.0 + grass, broad.x);
}
