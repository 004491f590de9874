//! The bar at the foot of the picture: the health globe, with a skill on either side.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Vec2, vec2};
use rules::CreatureKind;
use sim::Sim;

use crate::art::Art;
use crate::text;
use crate::theme::{self, GOLD, PARCHMENT, SOOT};

// The models under `hud/` are made to these measures.
const GLOBE_RADIUS: f32 = 46.0;
const GLOBE_HEIGHT: f32 = 62.0;
const SLOT_SIDE: f32 = 44.0;
/// From the middle of the picture's foot, to the right and up.
const SLOT_PLACE: Vec2 = vec2(108.0, 46.0);
const BAR_SIZE: Vec2 = vec2(430.0, 82.0);

/// Returns what it covers. `shown_health` trails the true health, to show what was just lost.
pub(crate) fn show(
    painter: &Painter,
    art: &mut Art,
    screen: Rect,
    sim: &Sim,
    shown_health: f32,
    seconds: f32,
) -> [Rect; 2] {
    let (view, rules, foot) = (sim.view(), &sim.setup().rules, screen.center_bottom());
    art.paint(painter, "bar", foot);

    let (centre, full) = (foot - vec2(0.0, GLOBE_HEIGHT), rules[CreatureKind::HERO].health.0);
    globe(painter, centre, view.hero().health / full, shown_health / full, seconds);
    art.paint(painter, "globe", centre);
    theme::label(
        painter,
        centre - vec2(0.0, 2.0),
        Align2::CENTER_CENTER,
        &format!("{:.0}", view.hero().health.ceil()),
        21.0,
        PARCHMENT,
    );

    let [attack, dash] =
        [-1.0, 1.0].map(|side| Rect::from_center_size(foot + SLOT_PLACE * vec2(side, -1.0), Vec2::splat(SLOT_SIDE)));
    art.paint(painter, "attack", attack.center());
    art.paint(painter, "dash", dash.center());
    if view.dash_charges < f32::from(rules.hero().dash_charges) {
        let shade = Color32::from_black_alpha(if view.dash_charges < 1.0 { 200 } else { 90 });
        painter.rect_filled(dash.with_max_y(dash.bottom() - dash.height() * view.dash_charges.fract()), 0.0, shade);
    }
    for (slot, key) in [(attack, text::ATTACK_KEY), (dash, text::DASH_KEY)] {
        art.paint(painter, "slot", slot.center());
        theme::capitals(painter, slot.center_bottom() + vec2(0.0, 13.5), Align2::CENTER_CENTER, key, 11.0, PARCHMENT);
    }
    let combo = rules.combo(rules.hero().attack);
    let step = combo.iter().position(|&blow| Some(blow) == view.next_attack).unwrap_or(0);
    pips(painter, attack.left_center() - vec2(15.0, 0.0), combo.len(), step + 1);
    pips(painter, dash.right_center() + vec2(15.0, 0.0), rules.hero().dash_charges.into(), view.dash_charges as usize);
    [
        Rect::from_center_size(foot - vec2(0.0, BAR_SIZE.y * 0.5), BAR_SIZE),
        Rect::from_center_size(centre, Vec2::splat(GLOBE_RADIUS * 2.4)),
    ]
}

/// A column of diamonds, lit from the bottom.
fn pips(painter: &Painter, centre: Pos2, count: usize, lit: usize) {
    for index in 0..count {
        let at = centre + vec2(0.0, (count as f32 - 1.0) * 6.5 - index as f32 * 13.0);
        theme::diamond(painter, at, 5.0, if index < lit { GOLD } else { SOOT });
    }
}

fn globe(painter: &Painter, centre: Pos2, share: f32, trailing_share: f32, seconds: f32) {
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
        let body = Color32::from_rgb(30, 0, 6).lerp_to_gamma(Color32::from_rgb(184, 18, 22), (glow * 1.35).min(1.0));
        body.lerp_to_gamma(Color32::from_rgb(255, 110, 50), (glow * 3.0 - 1.9).clamp(0.0, 1.0))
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
