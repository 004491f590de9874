// One aspect of the frame, in place of the picture.

import package::lib::clusters::{lights_in_word, words_at_depth};
import package::lib::displacement::parts_of_edges;
import package::lib::frame::{frame, is_outside_picture, pixel_angle, world_from_pixel};
import package::lib::gbuffer::{id_texture, is_backdrop, metres_at, surface_at};
import package::lib::point::{MaterialPoint, point_on_triangle};
import package::lib::scene::materials;
import package::lib::shadows::{lamp_moving, lamp_still, sun_moving, sun_still};

// In the order of `View`.
const ALBEDO = 0u;
const NORMALS = 1u;
const VERTEX_NORMALS = 2u;
const MATERIAL = 3u;
const EMISSION = 4u;
const DEPTH = 5u;
const OBJECT_ID = 6u;
const WIREFRAME = 7u;
const SHADOW_MAP = 8u;
const LIGHT_COUNT = 9u;

struct Choice {
    view: u32,
    // How far off the camera's focus is.
    focus_m: f32,
}

var<uniform> choice: Choice;
var result: texture_storage_2d<rgba8unorm, write>;

// Each map is fitted to its quarter. Beside it is negative.
fn depth_in(map: texture_depth_2d, at: vec2f) -> f32 {
    let size = vec2f(textureDimensions(map));
    let texel = at * 2.0 * max(size.x / frame.size.x, size.y / frame.size.y);
    return select(-1.0, textureLoad(map, vec2u(min(texel, size - 1.0)), 0), all(texel < size));
}

// The sun's are on the left and the lamps' on the right. What stands still is above, and what moves below.
fn shadow_maps(pixel: vec2f) -> vec3f {
    let is_past = pixel >= frame.size * 0.5;
    let at = pixel - select(vec2f(0.0), frame.size * 0.5, is_past);
    let sun = select(depth_in(sun_still, at), depth_in(sun_moving, at), is_past.y);
    let lamps = select(depth_in(lamp_still, at), depth_in(lamp_moving, at), is_past.y);
    let near = select(saturate((sun - 0.5) * 5.0 + 0.5), sqrt(max(lamps, 0.0)) * 1.3, is_past.x);
    return select(vec3f(near), vec3f(0.05, 0.07, 0.14), select(sun, lamps, is_past.x) < 0.0);
}

fn wires(point: MaterialPoint) -> f32 {
    let corners = point.corners;
    var parts = 1.0;
    if materials[point.material].displacement > 0.0 && frame.longest_edge > 0.0 {
        let edges = parts_of_edges(corners, vec3f(1.0));
        parts = f32(max(edges.x, max(edges.y, edges.z)));
    }
    let sides = vec3f(distance(corners[1], corners[2]), distance(corners[0], corners[2]), distance(corners[0], corners[1]));
    let heights = length(cross(corners[1] - corners[0], corners[2] - corners[0])) / sides;
    let apart = abs(point.shares - round(point.shares * parts) / parts) * heights;
    return saturate(1.0 - min(apart.x, min(apart.y, apart.z)) / (point.pixel_m * 0.8));
}

// Black for none, blue for one, and red for 64 or more.
fn lights_in_cluster(pixel: vec2u, metres: f32) -> vec3f {
    var count = 0u;
    let words = words_at_depth(metres);
    for (var word = words.x; word < words.y; word++) {
        count += countOneBits(lights_in_word(pixel, word));
    }
    let heat = min(log2(max(f32(count), 1.0)) / 6.0, 1.0) * 4.0;
    return saturate(vec3f(heat - 2.0, 2.0 - abs(heat - 2.0), 2.0 - heat)) * f32(count > 0u);
}

fn view_at(pixel: vec2u) -> vec3f {
    if choice.view == SHADOW_MAP {
        return shadow_maps(vec2f(pixel) + 0.5);
    }
    if is_backdrop(pixel) {
        return vec3f(0.0);
    }
    let metres = metres_at(pixel);
    let surface = surface_at(pixel);
    let point = point_on_triangle(textureLoad(id_texture, pixel, 0).xy, world_from_pixel(vec2f(pixel) + 0.5, metres), frame.eye, pixel_angle());
    let relief = 0.6 + 0.4 * dot(point.normal, normalize(point.to_eye + frame.up));
    switch choice.view {
        case ALBEDO: { return sqrt(surface.albedo); }
        case NORMALS: { return surface.normal * 0.5 + 0.5; }
        case VERTEX_NORMALS: { return point.normal * 0.5 + 0.5; }
        case MATERIAL: { return vec3f(surface.metallic, surface.roughness, f32(surface.is_reflective)) * (0.3 + 0.7 * surface.openness); }
        case EMISSION: { return sqrt(surface.emission / (surface.emission + 1.0)); }
        case DEPTH: { return vec3f(1.0 / (1.0 + pow(metres / choice.focus_m, 8.0))); }
        case OBJECT_ID: { return 0.15 + 0.85 * unpack4x8unorm((point.instance + 1u) * 0x9E3779B1u).yzw; }
        case WIREFRAME: { return mix(vec3f(0.16, 0.17, 0.2), vec3f(0.6, 0.95, 1.0), wires(point)) * relief; }
        case LIGHT_COUNT: { return (0.1 + 0.9 * lights_in_cluster(pixel, metres)) * relief; }
        default: { return vec3f(0.32 * relief * surface.openness); }
    }
}

@compute @workgroup_size(8, 8)
fn show_view(@builtin(global_invocation_id) id: vec3u) {
    if !is_outside_picture(id.xy) {
        textureStore(result, id.xy, vec4f(view_at(id.xy), 1.0));
    }
}
