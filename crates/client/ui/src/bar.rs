//! The bar at the foot of the picture: the health globe, with a skill on either side.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use rules::CreatureKind;
use sim::Sim;

use crate::text;
use crate::theme::{self, ASH, DARK_GOLD, GOLD, IRON, PARCHMENT, SOOT};

const GLOBE_RADIUS: f32 = 44.0;
const SLOT_SIDE: f32 = 46.0;

/// Returns what it covers. `shown_health` trails the true health, to show what was just lost.
pub(crate) fn show(painter: &Painter, screen: Rect, sim: &Sim, shown_health: f32, seconds: f32) -> [Rect; 2] {
    let (view, rules) = (sim.view(), &sim.setup().rules);
    let bar = Rect::from_center_size(screen.center_bottom() - vec2(0.0, 30.0), vec2(290.0, 76.0));
    theme::plate(painter, bar, 18.0, IRON, GOLD);

    let (centre, full) = (screen.center_bottom() - vec2(0.0, GLOBE_RADIUS + 14.0), rules[CreatureKind::HERO].health.0);
    globe(painter, centre, view.hero().health / full, shown_health / full, seconds);
    theme::label(painter, centre, Align2::CENTER_CENTER, &format!("{:.0}", view.hero().health.ceil()), 20.0, PARCHMENT);

    let [attack, dash] =
        [-1.0, 1.0].map(|side| Rect::from_center_size(bar.center() + vec2(side * 88.0, -9.0), Vec2::splat(SLOT_SIDE)));
    for (slot, key) in [(attack, text::ATTACK_KEY), (dash, text::DASH_KEY)] {
        theme::plate(painter, slot, 5.0, Color32::from_rgb(74, 44, 30), GOLD);
        theme::capitals(painter, slot.center_bottom() + vec2(0.0, 2.0), Align2::CENTER_TOP, key, 10.0, ASH);
    }
    axe_icon(painter, attack.center());
    let combo = rules.combo(rules.hero().attack);
    let step = combo.iter().position(|&blow| Some(blow) == view.next_attack).unwrap_or(0);
    pips(painter, attack.left_center() - vec2(11.0, 0.0), combo.len(), step + 1);

    dash_icon(painter, dash.center());
    if view.dash_charges < f32::from(rules.hero().dash_charges) {
        let waiting = dash.shrink(3.0);
        let shade = Color32::from_black_alpha(if view.dash_charges < 1.0 { 200 } else { 90 });
        painter.rect_filled(
            waiting.with_max_y(waiting.bottom() - waiting.height() * view.dash_charges.fract()),
            0.0,
            shade,
        );
    }
    pips(painter, dash.right_center() + vec2(11.0, 0.0), rules.hero().dash_charges.into(), view.dash_charges as usize);
    [bar, Rect::from_center_size(centre, Vec2::splat(GLOBE_RADIUS * 2.0))]
}

/// A column of diamonds, lit from the bottom.
fn pips(painter: &Painter, centre: Pos2, count: usize, lit: usize) {
    for index in 0..count {
        let at = centre + vec2(0.0, (count as f32 - 1.0) * 6.5 - index as f32 * 13.0);
        theme::diamond(painter, at, 5.0, if index < lit { GOLD } else { SOOT });
    }
}

fn globe(painter: &Painter, centre: Pos2, share: f32, trailing_share: f32, seconds: f32) {
    painter.circle_filled(centre, GLOBE_RADIUS + 9.5, Color32::from_black_alpha(170));
    painter.circle_filled(centre, GLOBE_RADIUS + 1.0, Color32::from_rgb(26, 12, 14));
    if trailing_share > share {
        liquid(painter, centre, trailing_share, seconds, |_| Color32::from_rgb(170, 104, 84));
    }
    liquid(painter, centre, share, seconds, |at| {
        let swirl = (at.x * 4.0 + (at.y * 3.0 + seconds * 0.9).sin() * 1.5 + seconds * 0.6).sin() * 0.07;
        let glow = (1.05 - (at - vec2(-0.15, 0.1)).length_sq() * 0.85 + swirl).clamp(0.0, 1.0);
        Color32::from_rgb(52, 2, 8).lerp_to_gamma(Color32::from_rgb(212, 28, 26), glow)
    });
    let on_rim = |turn: f32, radius: f32| centre + Vec2::angled(turn * TAU) * radius;
    let gleam: Vec<Pos2> = (0..20)
        .map(|step| centre + vec2(-6.0, -25.0) + Vec2::angled(step as f32 / 20.0 * TAU) * vec2(22.0, 13.0))
        .collect();
    theme::shaded(painter, &gleam, |point| {
        Color32::from_white_alpha(((centre.y - 12.0 - point.y) * 2.6).max(0.0) as u8)
    });

    for (offset, width, lit, unlit) in
        [(4.0, 7.0, Color32::from_rgb(96, 94, 100), SOOT), (0.5, 1.8, DARK_GOLD, GOLD), (7.5, 1.8, GOLD, DARK_GOLD)]
    {
        let points = (0..64).map(|step| on_rim(step as f32 / 64.0, GLOBE_RADIUS + offset)).collect();
        let stroke = egui::epaint::PathStroke::new_uv(width, move |rect, at| {
            lit.lerp_to_gamma(unlit, ((at.y - rect.top()) / rect.height()).clamp(0.0, 1.0))
        });
        painter.add(Shape::closed_line(points, stroke));
    }
    for step in 0..8 {
        theme::diamond(painter, on_rim(step as f32 / 8.0, GLOBE_RADIUS + 4.0), if step == 6 { 7.0 } else { 2.8 }, GOLD);
    }
}

/// Fills the globe to a rippling level. `colour_at` takes a point of the unit disc.
fn liquid(painter: &Painter, centre: Pos2, share: f32, seconds: f32, colour_at: impl Fn(Vec2) -> Color32) {
    const COLUMNS: u32 = 28;
    const ROWS: u32 = 8;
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

fn facet(painter: &Painter, centre: Pos2, corners: &[[f32; 2]], colour: Color32) {
    painter.add(Shape::convex_polygon(
        corners.iter().map(|&corner| centre + Vec2::from(corner)).collect(),
        colour,
        Stroke::NONE,
    ));
}

fn axe_icon(painter: &Painter, centre: Pos2) {
    painter.line_segment(
        [centre + vec2(-13.0, 16.0), centre + vec2(5.0, -16.0)],
        Stroke::new(3.2, Color32::from_rgb(168, 118, 66)),
    );
    facet(painter, centre, &[[-2.0, -14.0], [9.0, -8.0], [5.0, -1.0], [-5.0, -8.0]], ASH);
    facet(painter, centre, &[[7.0, -9.0], [15.0, -10.0], [13.0, 2.0], [4.0, 9.0], [3.5, -2.0]], ASH);
    facet(painter, centre, &[[15.0, -10.0], [17.5, -10.5], [15.5, 3.0], [13.0, 2.0]], Color32::WHITE);
    facet(painter, centre, &[[13.0, 2.0], [15.5, 3.0], [4.0, 12.0], [4.0, 9.0]], PARCHMENT);
}

fn dash_icon(painter: &Painter, centre: Pos2) {
    for (shift, colour) in [(-11.0, DARK_GOLD), (-2.0, GOLD), (7.0, PARCHMENT)] {
        let at = centre + vec2(shift, 0.0);
        facet(painter, at, &[[-5.0, -13.0], [-1.0, -13.0], [9.0, 0.0], [3.0, 0.0]], colour);
        facet(
            painter,
            at,
            &[[3.0, 0.0], [9.0, 0.0], [-1.0, 13.0], [-5.0, 13.0]],
            colour.gamma_multiply(0.8).to_opaque(),
        );
    }
}
