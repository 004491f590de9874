// A serpent's overlapping scales in dark bands, with a glow between them, laid out by the UVs of a tube.

import package::lib::frame::frame;
import package::lib::point::MaterialPoint;
import package::lib::surface::Surface;

fn scales(point: MaterialPoint, given: Surface) -> Surface {
    let grid = point.uv * vec2f(22.0, 30.0);
    let cell = fract(vec2f(grid.x + floor(grid.y) * 0.5, grid.y)) - vec2f(0.5, 0.0);
    let from_root = length(cell * vec2f(1.5, 1.0));
    let seam = smoothstep(0.8, 1.05, from_root);
    let band = smoothstep(0.2, 0.3, abs(fract(point.uv.y * 4.0) - 0.5) + abs(fract(point.uv.x * 3.0) - 0.5) * 0.6 - 0.15);

    var surface = given;
    surface.albedo *= (0.55 + 0.75 * from_root) * (1.0 - 0.7 * seam) * mix(0.3, 1.15, band);
    surface.normal = normalize(given.normal + point.tangent * cell.x * 0.7 + point.bitangent * (cell.y - 0.5) * 0.6);
    surface.emission = vec3f(0.04, 0.5, 0.2) * seam * (1.0 - band) * (1.2 + sin(frame.seconds * 2.5 + point.uv.y * 9.0));
    return surface;
}
