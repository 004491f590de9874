// Works out the surface of the triangle that each pixel sees.

import package::lib::frame::{frame, is_outside_picture, pixel_angle, world_from_pixel};
import package::lib::gbuffer::{id_texture, is_backdrop, metres_at};
import package::lib::material::surface_of;
import package::lib::point::point_on_triangle;
import package::lib::surface::{SurfaceTexels, encode_surface};

var new_albedo: texture_storage_2d<rgba8unorm, write>;
var new_normal: texture_storage_2d<rgba8unorm, write>;
var new_emission: texture_storage_2d<rgba8unorm, write>;

@compute @workgroup_size(8, 8)
fn fill(@builtin(global_invocation_id) id: vec3u) {
    let pixel = id.xy;
    if is_outside_picture(pixel) {
        return;
    }
    var texels = SurfaceTexels();
    if !is_backdrop(pixel) {
        let position = world_from_pixel(vec2f(pixel) + 0.5, metres_at(pixel));
        texels = encode_surface(surface_of(point_on_triangle(textureLoad(id_texture, pixel, 0).xy, position, frame.eye, pixel_angle())));
    }
    textureStore(new_albedo, pixel, texels.albedo);
    textureStore(new_normal, pixel, texels.normal);
    textureStore(new_emission, pixel, texels.emission);
}
