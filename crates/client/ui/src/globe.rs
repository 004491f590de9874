//! A ball of glass, filled with liquid.

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Painter, Pos2, Vec2, vec2};

use crate::theme;

/// The model `hud/globe` is made to this.
pub(crate) const GLOBE_RADIUS: f32 = 46.0;

/// `colours` are those of the liquid's depths, its body and its glow.
pub(crate) fn globe(
    painter: &Painter,
    centre: Pos2,
    [share, trailing_share]: [f32; 2],
    colours: [Color32; 3],
    seconds: f32,
) {
    painter.circle_filled(centre, GLOBE_RADIUS + 1.0, Color32::from_rgb(26, 12, 14));
    if trailing_share > share {
        liquid(painter, centre, trailing_share, seconds, |_| Color32::from_rgb(170, 104, 84));
    }
    liquid(painter, centre, share, seconds, |at| {
        // Currents, seen through a ball of glass: they crowd toward its edge.
        let (depth, time) = ((1.0 - at.length_sq()).max(0.0).sqrt(), seconds * 0.5);
        let bent = at / (0.5 + depth);
        let current = (bent.x * 5.0 + (bent.y * 4.0 + time * 1.7).sin() * 1.8 + time).sin()
            + (bent.y * 9.0 + (bent.x * 7.0 - time * 2.3).sin() * 1.4 + time * 2.0).sin() * 0.5;
        let glow = (depth * (0.62 + at.y * 0.3 + current * 0.13)).clamp(0.0, 1.0);
        let body = colours[0].lerp_to_gamma(colours[1], (glow * 1.35).min(1.0));
        body.lerp_to_gamma(colours[2], (glow * 3.0 - 1.9).clamp(0.0, 1.0))
    });
    gleam(painter, centre + vec2(-9.0, -24.0), vec2(26.0, 16.0), 60);
    gleam(painter, centre + vec2(-19.0, -25.0), vec2(7.0, 5.0), 210);
}

/// A soft white spot.
fn gleam(painter: &Painter, centre: Pos2, radii: Vec2, opacity: u8) {
    let rim = (0..=20_u8).map(|step| centre + Vec2::angled(f32::from(step) / 20.0 * TAU) * radii);
    let fan: Vec<Pos2> = [centre].into_iter().chain(rim).collect();
    theme::shaded(painter, &fan, |point| Color32::from_white_alpha(if point == centre { opacity } else { 0 }));
}

/// Fills the globe to a rippling level. `colour_at` takes a point of the unit disc.
fn liquid(painter: &Painter, centre: Pos2, share: f32, seconds: f32, colour_at: impl Fn(Vec2) -> Color32) {
    const COLUMNS: u32 = 36;
    const ROWS: u32 = 20;
    let mut mesh = Mesh::default();
    for column in 0..=COLUMNS {
        let (bottom, x) = (column as f32 / COLUMNS as f32 * TAU * 0.5).sin_cos();
        let ripple =
            ((x * 4.0 + seconds * 2.3).sin() + (x * 7.0 - seconds * 3.1).sin() * 0.5) * 0.1 * share * (1.0 - share);
        let top = (1.0 - 2.0 * share + ripple).clamp(-bottom.abs(), bottom.abs());
        for row in 0..=ROWS {
            let at = vec2(x, top + (bottom - top) * row as f32 / ROWS as f32);
            mesh.colored_vertex(centre + at * GLOBE_RADIUS, colour_at(at));
            if column > 0 && row > 0 {
                let corner = column * (ROWS + 1) + row;
                mesh.add_triangle(corner, corner - 1, corner - ROWS - 1);
                mesh.add_triangle(corner - 1, corner - ROWS - 2, corner - ROWS - 1);
            }
        }
    }
    painter.add(mesh);
}
