// Any texture of the graph, fitted to the picture.

import package::lib::frame::{frame, is_outside_picture};

struct Choice {
    // The values shown as black and as white.
    range: vec2f,
    // From 0 to 3, or negative for red, green and blue together.
    channel: f32,
}

var<uniform> choice: Choice;
@if(whole_numbers) var source: texture_2d<u32>;
@if(!whole_numbers) var source: texture_2d<f32>;
var result: texture_storage_2d<rgba8unorm, write>;

@compute @workgroup_size(8, 8)
fn show_texture(@builtin(global_invocation_id) id: vec3u) {
    if is_outside_picture(id.xy) {
        return;
    }
    let size = vec2f(textureDimensions(source));
    let at = (vec2f(id.xy) + 0.5 - frame.size * 0.5) * max(size.x / frame.size.x, size.y / frame.size.y) + size * 0.5;
    var colour = vec3f(0.1);
    if all(at >= vec2f(0.0)) && all(at < size) {
        @if(whole_numbers) let texel = vec4f(textureLoad(source, vec2u(at), 0) & vec4u(255u)) / 255.0;
        @if(!whole_numbers) let texel = textureLoad(source, vec2u(at), 0);
        let shown = select(vec3f(texel[u32(max(choice.channel, 0.0))]), texel.rgb, choice.channel < 0.0);
        colour = (shown - choice.range.x) / max(choice.range.y - choice.range.x, 1e-6);
    }
    textureStore(result, id.xy, vec4f(colour, 1.0));
}
