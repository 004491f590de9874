// The hole through which the hero is seen.

import package::lib::frame::frame;

// 1 in the middle of the hole. What is behind its centre or under it stays.
fn opening(position: vec3f) -> f32 {
    let to_centre = frame.hole_centre - frame.detail_eye;
    let offset = position - frame.detail_eye;
    let aside = length(offset * (dot(to_centre, to_centre) / dot(offset, to_centre)) - to_centre);
    let before = frame.hole_centre - position;
    let in_front = smoothstep(0.1, 0.6, dot(before.xz, normalize(to_centre.xz))) * smoothstep(-0.6, -0.2, -before.y);
    return select(0.0, (1.0 - smoothstep(0.6, 1.0, aside / frame.hole_radius)) * in_front, frame.hole_radius > 0.0);
}
