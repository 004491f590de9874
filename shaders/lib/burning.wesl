// Burning away.

import package::lib::frame::solid_noise;

// How far a point of a model is from being gone, once `burnt` of it is: negative if it is gone.
fn unburnt(model_position: vec3f, burnt: f32) -> f32 {
    let toughness = solid_noise(model_position * 4.0).x * 0.7 + solid_noise(model_position.zxy * 15.0).y * 0.3;
    return clamp(toughness, 0.15, 0.85) - mix(0.05, 0.86, burnt);
}
