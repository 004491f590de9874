//! The labels of items on the ground. They yield while enemies are near.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, vec2};
use glam::Vec3;

use crate::{HudFrame, theme};

/// With an alert enemy this near the hero, there are none.
const COMBAT_M: f32 = 9.0;
const SHOWN_M: f32 = 14.0;
const SIZE: f32 = 13.0;
const HEIGHT: f32 = 19.0;

/// Adds each label that it shows to `labels`, with where its item lies.
pub(crate) fn show(
    painter: &Painter,
    frame: &HudFrame<'_>,
    cursor: Option<Pos2>,
    on_screen: impl Fn(Vec3) -> Option<Pos2>,
    labels: &mut Vec<(Rect, Vec3)>,
) {
    let (view, rules, hero) = (frame.sim.view(), &frame.sim.setup().rules, frame.sim.view().hero().position);
    if view
        .enemies()
        .iter()
        .any(|enemy| enemy.mood.is_alert && !rules[enemy.kind].harmless && enemy.position.distance(hero) < COMBAT_M)
    {
        return;
    }
    for (loot, at) in view
        .loot
        .iter()
        .filter(|loot| loot.at.distance(hero) < SHOWN_M)
        .filter_map(|loot| Some((loot, on_screen(loot.at)?)))
    {
        let (item, marks) = (&loot.item, f32::from(loot.item.rarity as u8) * 9.0);
        let mut rect = Rect::from_center_size(
            at - vec2(0.0, 30.0),
            vec2(theme::width_of(painter, &item.title, SIZE) + marks + 22.0, HEIGHT),
        );
        while labels.iter().any(|(other, _)| other.intersects(rect)) {
            rect = rect.translate(vec2(0.0, -HEIGHT - 2.0));
        }
        labels.push((rect, loot.at));
        let is_lit = cursor.is_some_and(|cursor| rect.contains(cursor));
        let colour = theme::rarity_colour(item.rarity);
        painter.rect(
            rect,
            2.0,
            Color32::from_black_alpha(if is_lit { 240 } else { 190 }),
            Stroke::new(1.0, colour.gamma_multiply(if is_lit { 1.0 } else { 0.5 })),
            StrokeKind::Inside,
        );
        theme::rarity_marks(painter, rect.left_center() + vec2(5.0 + marks * 0.5, 0.0), vec2(9.0, 0.0), item.rarity);
        theme::label(
            painter,
            rect.left_center() + vec2(marks + 9.0, 0.0),
            Align2::LEFT_CENTER,
            &item.title,
            SIZE,
            colour,
        );
    }
}
