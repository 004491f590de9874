// Reading the G-buffer.

import package::lib::frame::metres_from_depth;
import package::lib::surface::{Surface, SurfaceTexels, decode_surface};

var albedo_texture: texture_2d<f32>;
var normal_texture: texture_2d<f32>;
var emission_texture: texture_2d<f32>;
var depth_texture: texture_depth_2d;
// The instance, with `ACTOR_BIT` if it is an actor or skinned, and the triangle. They mean nothing where the depth is 0.
var id_texture: texture_2d<u32>;

const ACTOR_BIT = 0x80000000u;

fn is_backdrop(pixel: vec2u) -> bool {
    return textureLoad(depth_texture, pixel, 0) == 0.0;
}

fn metres_at(pixel: vec2u) -> f32 {
    return metres_from_depth(textureLoad(depth_texture, pixel, 0));
}

fn surface_at(pixel: vec2u) -> Surface {
    let texels = SurfaceTexels(textureLoad(albedo_texture, pixel, 0), textureLoad(normal_texture, pixel, 0), textureLoad(emission_texture, pixel, 0));
    return decode_surface(texels);
}

// Only the normal, the roughness and the flags.
fn shape_at(pixel: vec2u) -> Surface {
    return decode_surface(SurfaceTexels(vec4f(0.0), textureLoad(normal_texture, pixel, 0), vec4f(0.0)));
}
