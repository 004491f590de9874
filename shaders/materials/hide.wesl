// Wet, ringed skin with a row of glowing spots, laid out by the UVs of a tube.

import package::lib::frame::frame;
import package::lib::point::MaterialPoint;
import package::lib::surface::Surface;

fn hide(point: MaterialPoint, given: Surface) -> Surface {
    let ridge = sin(point.uv.y * 50.0);
    let cell = fract(point.uv * vec2f(4.0, 4.0)) - 0.5;
    let spot = 1.0 - smoothstep(0.1, 0.2, length(cell));

    var surface = given;
    surface.albedo *= 0.8 + 0.3 * ridge;
    surface.normal = normalize(given.normal + point.bitangent * cos(point.uv.y * 50.0) * 0.35);
    surface.emission = vec3f(0.5, 1.4, 0.1) * spot * (1.0 + sin(frame.seconds * 3.0 + point.uv.y * 5.0));
    return surface;
}
