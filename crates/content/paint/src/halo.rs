//! The glow round a light.

use geometry::smoothstep;
use glam::Vec2;
use model::Texture;

use crate::{SIDE, paint_sprite};

/// White, with a bright core and a long tail that reaches nothing inside the edge.
pub(crate) fn halo() -> Texture {
    paint_sprite(|column, row| {
        let radius = ((Vec2::new(column as f32, row as f32) + 0.5) / SIDE as f32 * 2.0 - 1.0).length();
        let alpha = smoothstep(0.98, 0.2, radius) / (1.0 + 14.0 * radius * radius);
        [255, 255, 255, (alpha * 255.0).round() as u8]
    })
}
