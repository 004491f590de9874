// Lights the G-buffer.

import package::lib::air::{backdrop, through_air};
import package::lib::frame::{clamping, frame, is_outside_picture, world_from_pixel};
import package::lib::gbuffer::{is_backdrop, metres_at, shape_at, surface_at};
import package::lib::lighting::{all_light, finite};

// How much of the ambient light is kept out.
var occlusion: texture_2d<f32>;
var lit: texture_storage_2d<rgba16float, write>;

// How dark the line is that sets an actor off from what lies behind it.
fn ink(pixel: vec2u, metres: f32) -> f32 {
    let reach = max(i32(round(frame.size.y / 460.0)), 1);
    var sum = 0.0;
    for (var side = 0; side < 4; side++) {
        let offset = select(vec2i(reach, 0), vec2i(0, reach), side > 1) * (1 - (side & 1) * 2);
        let other = vec2u(clamp(vec2i(pixel) + offset, vec2i(0), vec2i(frame.size) - 1));
        sum += smoothstep(0.2, 0.5, metres - metres_at(other)) * f32(shape_at(other).is_actor);
    }
    return min(sum, 1.25) * 0.66;
}

@compute @workgroup_size(8, 8)
fn shade(@builtin(global_invocation_id) id: vec3u) {
    let pixel = id.xy;
    if is_outside_picture(pixel) {
        return;
    }
    let position = world_from_pixel(vec2f(pixel) + 0.5, metres_at(pixel));
    if is_backdrop(pixel) {
        textureStore(lit, pixel, vec4f(backdrop(frame.eye, normalize(position - frame.eye)), 1.0));
        return;
    }
    var surface = surface_at(pixel);
    let uv = (vec2f(pixel) + 1.0) * 0.5 / vec2f(textureDimensions(occlusion));
    surface.openness *= 1.0 - textureSampleLevel(occlusion, clamping, uv, 0.0).r;
    let light = all_light(surface, position, pixel) * (1.0 - ink(pixel, metres_at(pixel)));
    textureStore(lit, pixel, vec4f(finite(through_air(light, frame.eye, position)), 1.0));
}
