// Lights the G-buffer.

import package::lib::air::{backdrop, through_air};
import package::lib::frame::{clamping, frame, is_outside_picture, world_from_pixel};
import package::lib::gbuffer::{is_backdrop, metres_at, surface_at};
import package::lib::lighting::{all_light, finite};

// How much of the ambient light is kept out.
var occlusion: texture_2d<f32>;
var lit: texture_storage_2d<rgba16float, write>;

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
    textureStore(lit, pixel, vec4f(finite(through_air(all_light(surface, position, pixel), frame.eye, position)), 1.0));
}
