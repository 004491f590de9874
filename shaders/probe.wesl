// Lights what one probe saw, then blurs it into the probe's row of the atlas.

import package::lib::air::{backdrop, through_air};
import package::lib::clusters::Light;
import package::lib::frame::clamping;
import package::lib::gbuffer::{depth_texture, id_texture};
import package::lib::lighting::{arrival, finite, natural_light, unless_unlit};
import package::lib::material::surface_of;
import package::lib::pbr::reflect_light;
import package::lib::point::point_on_triangle;
import package::lib::probes::{PROBE_LEVELS, PROBE_ROUGHNESS, PROBE_SIDE, probe_texel};
import package::lib::scene::mesh_views;
import package::lib::surface::normal_from_octahedral;

struct Refresh {
    eye: vec3f,
    near: f32,
    row: u32,
    light_count: u32,
}

var<uniform> refresh: Refresh;
var<storage> nearby_lights: array<Light>;
var new_picture: texture_storage_2d<rgba16float, write>;
var picture: texture_2d<f32>;
var new_atlas: texture_storage_2d<rgba16float, write>;

const FARTHEST_M = 60.0;
const BLUR_TAPS = 32.0;

fn direction_of(texel: vec2u) -> vec3f {
    return normal_from_octahedral((vec2f(texel) + 0.5) / f32(PROBE_SIDE) * 2.0 - 1.0);
}

// The faces lie three across and two down.
@compute @workgroup_size(8, 8)
fn light_probe(@builtin(global_invocation_id) id: vec3u) {
    let direction = direction_of(id.xy);
    let size = abs(direction);
    var face = select(4u + u32(direction.z < 0.0), 2u + u32(direction.y < 0.0), size.y >= size.z);
    face = select(face, u32(direction.x < 0.0), size.x >= max(size.y, size.z));
    let clip = mesh_views[face] * vec4f(direction, 0.0);
    let side = textureDimensions(depth_texture).y / 2u;
    let pixel = min(vec2u((clip.xy / clip.w * vec2f(0.5, -0.5) + 0.5) * f32(side)), vec2u(side - 1u)) + vec2u(face % 3u, face / 3u) * side;
    let depth = textureLoad(depth_texture, pixel, 0);
    if depth == 0.0 {
        textureStore(new_picture, id.xy, vec4f(backdrop(refresh.eye, direction), FARTHEST_M));
        return;
    }
    let metres = refresh.near / (depth * clip.w);
    let position = refresh.eye + direction * metres;
    let surface = surface_of(point_on_triangle(textureLoad(id_texture, pixel, 0).xy, position, refresh.eye, 2.0 / f32(side)));
    var sum = natural_light(surface, position, -direction);
    for (var index = 0u; index < refresh.light_count; index++) {
        let arriving = arrival(nearby_lights[index], position);
        if arriving.w > 0.0 {
            sum += nearby_lights[index].colour * arriving.w * reflect_light(surface, -direction, arriving.xyz) * mix(0.3, 1.0, surface.openness);
        }
    }
    textureStore(new_picture, id.xy, vec4f(finite(through_air(unless_unlit(surface, sum), refresh.eye, position)), min(metres, FARTHEST_M)));
}

@compute @workgroup_size(8, 8)
fn blur_probe(@builtin(global_invocation_id) id: vec3u) {
    let direction = direction_of(id.xy);
    let roughness = f32(id.z) / f32(PROBE_LEVELS - 1u) * PROBE_ROUGHNESS;
    let across = normalize(cross(direction, select(vec3f(0.0, 1.0, 0.0), vec3f(1.0, 0.0, 0.0), abs(direction.y) > 0.9)));
    let taps = select(BLUR_TAPS, 4.0, id.z == 0u);
    var sum = vec4f(0.0);
    for (var tap = 0.5; tap < taps; tap += 1.0) {
        let aside = vec2f(cos(tap * 2.4), sin(tap * 2.4)) * sqrt(tap / taps) * (0.012 + 1.6 * roughness * roughness);
        let aimed = normalize(direction + across * aside.x + cross(direction, across) * aside.y);
        sum += textureSampleLevel(picture, clamping, probe_texel(aimed) / f32(PROBE_SIDE), 0.0);
    }
    textureStore(new_atlas, id.xy + vec2u(id.z, refresh.row) * PROBE_SIDE, sum / taps);
}
