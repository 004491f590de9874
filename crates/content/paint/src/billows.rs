//! A flipbook of smoke.

use determinism::Rng;
use geometry::smoothstep;
use glam::{UVec2, Vec2};
use model::Texture;

use crate::{SIDE, paint_sprite};

use crate::noise::Noise;

const FRAMES_ACROSS: u32 = 4;

/// Sixteen frames of one puff, lit from above, which swells, rolls outward and comes apart.
pub(crate) fn billows(mut rng: Rng) -> Texture {
    let lumps = Noise::new(&mut rng, 4, 4);
    let drift = Noise::new(&mut rng, 3, 2);
    let side = SIDE / FRAMES_ACROSS;
    let thickness = |at: Vec2, age: f32| {
        let swirl = Vec2::new(drift.at(at * 0.4), drift.at(at * 0.4 + 0.5)) * age * 0.12;
        let lump = lumps.at(at * (0.46 - 0.16 * age) + swirl + Vec2::Y * age * 0.08).abs();
        (1.0 - at.length_squared() * 1.5) * (1.0 - age * 0.55) + (lump - 0.3) * (0.55 + age * 0.5) - age * 0.22
    };
    paint_sprite(|column, row| {
        let age = (row / side * FRAMES_ACROSS + column / side) as f32 / (FRAMES_ACROSS * FRAMES_ACROSS - 1) as f32;
        let at = (UVec2::new(column % side, row % side).as_vec2() + 0.5) / side as f32 * 2.0 - 1.0;
        let light = 0.78 + (thickness(at, age) - thickness(at - Vec2::Y * 0.1, age)) * 0.6;
        let alpha = smoothstep(0.0, 0.55, thickness(at, age)) * smoothstep(0.96, 0.72, at.length());
        [light, light, light, alpha].map(|value| (value * 255.0).round() as u8)
    })
}
