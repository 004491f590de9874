// Lines over the finished picture, dimmed where the scene hides them.

import package::lib::frame::frame;
import package::lib::gbuffer::metres_at;

struct Varyings {
    @builtin(position) clip: vec4f,
    @location(0) seen_at: vec4f,
    @location(1) colour: vec4f,
}

@vertex
fn vertex(@location(0) position: vec3f, @location(1) colour: vec4f) -> Varyings {
    let clip = frame.clip_from_world * vec4f(position, 1.0);
    return Varyings(clip, clip, colour);
}

@fragment
fn fragment(point: Varyings) -> @location(0) vec4f {
    // The target may be larger than the depth.
    let pixel = (point.seen_at.xy / point.seen_at.w * vec2f(0.5, -0.5) + 0.5) * frame.size;
    let is_hidden = point.seen_at.w > metres_at(vec2u(clamp(pixel, vec2f(0.0), frame.size - 1.0))) + 0.25;
    return point.colour * select(1.0, 0.3, is_hidden);
}
