// Every texture of the scenery. Each mip is a rectangle in an atlas, so wrapping and blending mips are done here.

import package::lib::frame::clamping;

// One use of a texture. `MapRecord` in the crate `render-scene` describes the fields.
struct Map {
    size: u32,
    flags: u32,
    density: f32,
    last_mip: f32,
    u_axis: vec2f,
    v_axis: vec2f,
    offset: vec2f,
    corners: array<u32, 14>,
}

// Recipes paint textures of this side.
const MAP_SIDE = 512.0;

// The first two hold one flag for U and one for V.
const MAP_CLAMPS = vec2u(1u, 2u);
const MAP_MIRRORS = vec2u(4u, 8u);
const MAP_IS_NEAREST = 16u;
const MAP_USES_SECOND_UV = 32u;
const MAP_IS_COMPRESSED = 64u;
const MAP_IS_TRANSFORMED = 128u;

var<storage> maps: array<Map>;
var compressed_atlas: texture_2d_array<f32>;
var plain_atlas: texture_2d_array<f32>;

fn uses_second_uv(map: i32) -> bool {
    return (maps[map].flags & MAP_USES_SECOND_UV) != 0u;
}

// Reads one mip at a point from 0 to 1. `size` is that of the largest mip.
fn read_mip(map: i32, flags: u32, size: vec2u, mip: u32, point: vec2f) -> vec4f {
    let texels = vec2f(max(size >> vec2u(mip), vec2u(1u)));
    var place = point * texels - 0.5;
    if (flags & MAP_IS_NEAREST) != 0u {
        place = min(floor(place + 0.5), texels - 1.0);
    }
    // A mip has its first column and row again after its last, so the seam of a repeating map is blended there.
    let repeated = select(place, place + texels, place < vec2f(0.0));
    place = select(repeated, clamp(place, vec2f(0.0), texels - 1.0), (vec2u(flags) & MAP_CLAMPS) != vec2u(0u));

    let corner = maps[map].corners[mip];
    let in_atlas = vec2f(vec2u(corner, corner >> 12u) & vec2u(0xFFFu)) * 4.0 + place + 0.5;
    if (flags & MAP_IS_COMPRESSED) != 0u {
        return textureSampleLevel(compressed_atlas, clamping, in_atlas / vec2f(textureDimensions(compressed_atlas)), corner >> 24u, 0.0);
    }
    return textureSampleLevel(plain_atlas, clamping, in_atlas / vec2f(textureDimensions(plain_atlas)), corner >> 24u, 0.0);
}

// Returns the footprint that `read_map` takes, given how far the UVs change over one pixel.
// That is the mip that a texture of `MAP_SIDE` would be read at. It may be negative, for larger textures.
fn footprint_of(uv_per_pixel: f32) -> f32 {
    return log2(max(uv_per_pixel * MAP_SIDE, 1e-9));
}

// Reads a map with its own transform and sampler.
fn read_map(map: i32, uv: vec2f, footprint: f32) -> vec4f {
    let flags = maps[map].flags;
    var point = uv;
    if (flags & MAP_IS_TRANSFORMED) != 0u {
        point = maps[map].u_axis * uv.x + maps[map].v_axis * uv.y + maps[map].offset;
    }
    let mirrored = 1.0 - abs(fract(point * 0.5) * 2.0 - 1.0);
    point = select(fract(point), saturate(point), (vec2u(flags) & MAP_CLAMPS) != vec2u(0u));
    point = select(point, mirrored, (vec2u(flags) & MAP_MIRRORS) != vec2u(0u));

    let size = vec2u(maps[map].size & 0xFFFFu, maps[map].size >> 16u);
    let mip = clamp(footprint + maps[map].density - log2(MAP_SIDE), 0.0, maps[map].last_mip);
    // The two mips are read in a loop, so that the shader holds the code for one.
    var sum = vec4f(0.0);
    var level = floor(mip);
    loop {
        sum += read_mip(map, flags, size, u32(level), point) * (1.0 - abs(level - mip));
        continuing {
            level += 1.0;
            break if !(level < mip + 1.0);
        }
    }
    return sum;
}

// Within half a step of eight bits.
fn linear_from_srgb(colour: vec3f) -> vec3f {
    return colour * (colour * (colour * 0.305 + 0.683) + 0.012);
}

// How much of the projection along each axis a surface takes. Most take only one.
fn projection_shares(normal: vec3f) -> vec3f {
    let squared = normal * normal;
    let sharp = squared * squared * squared;
    let shares = max(sharp / dot(sharp, vec3f(1.0)) - 0.1, vec3f(0.0));
    return shares / dot(shares, vec3f(1.0));
}

// The directions of a map's right and up, when it is projected along an axis.
fn projection_axes(axis: u32) -> mat2x3f {
    return mat2x3f(select(vec3f(1.0, 0.0, 0.0), vec3f(0.0, 0.0, -1.0), axis == 0u), select(vec3f(0.0, 1.0, 0.0), vec3f(0.0, 0.0, -1.0), axis == 1u));
}

fn projected_uv(axis: u32, position: vec3f) -> vec2f {
    let axes = projection_axes(axis);
    return vec2f(dot(axes[0], position), -dot(axes[1], position));
}
