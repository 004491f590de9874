//! Made-up letters, and a circle of them.

use std::f32::consts::TAU;

use determinism::Rng;
use geometry::smoothstep;
use glam::Vec2;
use model::Texture;

use crate::{SIDE, paint_sprite};

fn to_segment(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    point.distance(from.lerp(to, ((point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0)))
}

/// How far `point` is from the strokes of a rune that reaches from -1 to 1 in y: a stave, with twigs.
pub(crate) fn distance(mut rng: Rng, point: Vec2) -> f32 {
    let mut nearest = to_segment(point, Vec2::NEG_Y, Vec2::Y);
    for twig in 0..2 {
        let root = [[-1.0, -0.4], [0.3, 1.0]][twig][rng.below(2)];
        let way = if root * root > 0.5 || rng.chance(0.5) { -f32::signum(root) } else { f32::signum(root) };
        let tip = Vec2::new(if rng.chance(0.5) { 0.6 } else { -0.6 }, root + way * 0.55);
        let point = if rng.chance(0.35) { point.with_x(point.x.copysign(tip.x)) } else { point };
        nearest = nearest.min(to_segment(point, Vec2::Y * root, tip));
        if rng.chance(0.4) {
            nearest = nearest.min(to_segment(point, tip, Vec2::Y * (root + way * 1.1).clamp(-1.0, 1.0)));
        }
    }
    nearest
}

/// White rings, runes and a star, on transparency.
pub(crate) fn sigil(mut rng: Rng) -> Texture {
    const RUNES: f32 = 20.0;
    let tips = [5, 7, 8][rng.below(3)];
    let tip = |at: usize| Vec2::from_angle(at as f32 / tips as f32 * TAU).perp() * -0.68;
    let star: Vec<[Vec2; 2]> = (0..tips).map(|at| [tip(at), tip(at + (tips - 1) / 2)]).collect();
    paint_sprite(|column, row| {
        let point = (Vec2::new(column as f32, row as f32) + 0.5) / SIDE as f32 * 2.0 - 1.0;
        let radius = point.length();
        let rings = [(0.95, 0.011), (0.915, 0.004), (0.715, 0.004), (0.685, 0.008), (0.12, 0.006)];
        let rings = rings.map(|(at, width): (f32, f32)| (radius - at).abs() - width);
        let turn = (libm::atan2f(point.y, point.x) / TAU + 0.5) * RUNES;
        let in_band = Vec2::new((turn.fract() - 0.5) * TAU / RUNES * radius, 0.815 - radius);
        let rune = distance(rng.fork(turn as u64), in_band / 0.065) * 0.065 - 0.007;
        let lines = star.iter().map(|&[from, to]| to_segment(point, from, to) - 0.005);
        let outside = lines.chain(rings).fold(rune, f32::min);
        let alpha = smoothstep(0.003, -0.003, outside).max(0.2 * smoothstep(0.025, -0.005, outside));
        [255, 255, 255, (alpha * 255.0).round() as u8]
    })
}
