//! What shows each object that has no body, and the selection, over the picture.

use std::collections::BTreeSet;

use document::Key;
use egui::{Align2, Color32, FontId, Stroke, vec2};
use geometry::plan;
use glam::Vec3;
use oven::Problem;
use scene::{Kind, Scene, is_closed, number_of};
use viewport::Overlay;

use crate::look;

/// Of marks, and again of selected objects.
const MOST: usize = 600;

pub(crate) fn colour_of(kind: Kind) -> Color32 {
    match kind {
        Kind::Start | Kind::Exit => Color32::from_rgb(120, 235, 140),
        Kind::Pack | Kind::Marker => Color32::from_rgb(255, 125, 125),
        Kind::Door | Kind::Fixture | Kind::Trigger => Color32::from_rgb(205, 160, 255),
        Kind::Light | Kind::Effect | Kind::Sprite => Color32::from_rgb(255, 236, 150),
        Kind::Hazard => Color32::from_rgb(255, 150, 70),
        Kind::Floor | Kind::Row | Kind::Paving => Color32::from_rgb(150, 195, 235),
        _ => Color32::from_gray(190),
    }
}

fn draw_one(overlay: &Overlay, scene: &Scene, key: Key, is_selected: bool) -> Option<()> {
    let (kind, record, points) = (scene.kind(key)?, scene.record(key)?, scene.points(key));
    let (colour, &first) = (if is_selected { look::ACCENT } else { colour_of(kind) }, points.first()?);
    let (stroke, number) =
        (if is_selected { Stroke::new(2.0, colour) } else { Stroke::new(1.0, colour.gamma_multiply(0.7)) }, |key| {
            number_of(kind, record, key)
        });
    if let Some((mesh, world_from_model)) = scene.body(key) {
        overlay.bounds(mesh.bounds(), &world_from_model, Stroke::new(1.5, colour));
        return Some(());
    } else if kind.corners().is_some() && kind != Kind::Marker {
        overlay.path(points.iter().copied().chain(is_closed(kind).then_some(first)), stroke);
        return Some(());
    }
    number("radius")
        .or(number("range").filter(|_| is_selected))
        .into_iter()
        .for_each(|radius_m| overlay.circle(first, radius_m, stroke));
    if let Some(door) = Some(record)
        .filter(|_| kind == Kind::Door)
        .and_then(|record| record.read::<level::Door>("", &level::Level::NOTES))
    {
        overlay.path([0, 1, 2, 3, 0].map(|corner| plan::lift(door.outline()[corner], first.y)), stroke);
    }
    if let Some(yaw) = number("yaw").filter(|_| kind == Kind::Start || (is_selected && kind != Kind::Light)) {
        overlay.arrow(first, first + plan::lift(plan::heading(yaw.to_radians()) * 2.0, 0.0), stroke);
    }
    if number("lift").is_some() {
        overlay.line(first, scene.ground_at(plan::of(first)), stroke);
    }
    for at in points.iter().filter_map(|&point| overlay.point(point)) {
        overlay.painter.circle(at, 7.5, Color32::from_black_alpha(190), Stroke::new(1.5, colour));
        overlay.painter.text(
            at,
            Align2::CENTER_CENTER,
            kind.name()[..1].to_uppercase(),
            FontId::proportional(10.0),
            colour,
        );
        if is_selected || kind.is_signal() || kind.is_single() {
            overlay.words(at + vec2(14.0, 0.0), Align2::LEFT_CENTER, scene.title(key), colour);
        }
    }
    Some(())
}

pub(crate) fn draw(overlay: &Overlay, scene: &Scene, hidden: &BTreeSet<Kind>, problems: &[Problem]) {
    puffin::profile_function!();
    let (frustum, is_shown) = (overlay.frustum(overlay.rect), |kind: Kind| !hidden.contains(&kind));
    let shown =
        scene.marks_in(&frustum).filter(|key| scene.kind(*key).is_some_and(is_shown) && !scene.selection.contains(key));
    let waiters =
        Kind::all().filter(|&kind| kind.waits_by().is_some() && is_shown(kind)).flat_map(|kind| scene.keys(kind));
    for (key, signal) in waiters.take(MOST).flat_map(|key| scene.awaited_by(key).map(move |signal| (key, signal))) {
        let share = if scene.selection.contains(&key) || scene.selection.contains(&signal) { 1.0 } else { 0.55 };
        if let Some((from, to)) = scene.anchor(signal).zip(scene.anchor(key)) {
            overlay.arrow(from, to, Stroke::new(1.5, colour_of(Kind::Door).gamma_multiply(share)));
        }
    }
    shown.take(MOST).for_each(|key| _ = draw_one(overlay, scene, key, false));
    scene.selection.iter().take(MOST).for_each(|&key| _ = draw_one(overlay, scene, key, true));
    for at in problems.iter().take(MOST).filter_map(|problem| scene.anchor(problem.culprit?)) {
        overlay.line(at, at + Vec3::Y * 3.0, Stroke::new(2.0, look::TROUBLE));
        if let Some(top) = overlay.point(at + Vec3::Y * 3.0) {
            overlay.painter.circle_filled(top, 10.0, look::TROUBLE);
            overlay.painter.text(top, Align2::CENTER_CENTER, "!", FontId::proportional(16.0), Color32::BLACK);
        }
    }
}
