// A line around what can be seen of an instance.

import package::lib::frame::{box_cover, frame};
import package::lib::gbuffer::{ACTOR_BIT, id_texture, is_backdrop};

struct Outline {
    centre: vec3f,
    instance: u32,
    half_size: vec3f,
    width_pixels: f32,
    colour: vec3f,
}

var<storage> outlines: array<Outline>;

struct Varyings {
    @builtin(position) clip: vec4f,
    @location(0) @interpolate(flat) outline: u32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
    let outline = outlines[index / 6u];
    return Varyings(box_cover(index % 6u, outline.centre, outline.half_size, outline.width_pixels + 1.0), index / 6u);
}

fn shows(instance: u32, at: vec2f) -> bool {
    let pixel = vec2u(clamp(at, vec2f(0.0), frame.size - 1.0));
    return (textureLoad(id_texture, pixel, 0).x & ~ACTOR_BIT) == instance && !is_backdrop(pixel);
}

@fragment
fn fragment(point: Varyings) -> @location(0) vec4f {
    let outline = outlines[point.outline];
    var near = 0.0;
    for (var tap = 0u; tap < 12u; tap++) {
        let angle = f32(tap) * 0.5236;
        let reach = outline.width_pixels * select(1.0, 0.6, tap % 3u == 1u);
        near += f32(shows(outline.instance, point.clip.xy + vec2f(cos(angle), sin(angle)) * reach));
    }
    if near == 0.0 || shows(outline.instance, point.clip.xy) {
        discard;
    }
    return vec4f(outline.colour, 1.0) * saturate(near * 0.4);
}
