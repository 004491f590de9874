//! The ground about the hero from above, turned as the camera is.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, vec2};
use geometry::plan;
use glam::{Vec2, Vec3};

use crate::HudFrame;
use crate::batch::Batch;
use crate::theme::{self, BLOOD, GOLD, PARCHMENT, SOOT};

const SIZE: egui::Vec2 = vec2(168.0, 132.0);
const POINTS_PER_METRE: f32 = 2.8;
const RANGE_M: f32 = 40.0;
/// Enemies that have not noticed her show within this.
const SEEN_M: f32 = 16.0;
const FLOOR: Color32 = Color32::from_rgb(104, 96, 86);
const EXIT: Color32 = Color32::from_rgb(110, 190, 255);

/// Returns what it covers.
pub(crate) fn show(painter: &Painter, screen: Rect, frame: &HudFrame<'_>, goal: Vec3) -> Rect {
    let (setup, view, rect) = (
        frame.sim.setup(),
        frame.sim.view(),
        Rect::from_min_size(screen.right_top() + vec2(-SIZE.x - 16.0, 98.0), SIZE),
    );
    theme::plate(painter, rect, 9.0, SOOT, GOLD);
    let (inside, hero) =
        (rect.shrink(5.0), plan::of((frame.position_of)(view.hero().id).unwrap_or(view.hero().position)));
    let (painter, up, mesh) =
        (&painter.with_clip_rect(inside), plan::of(frame.camera.forward()).normalize_or(Vec2::NEG_Y), setup.navmesh());
    let place = |at: Vec2| -> Pos2 {
        rect.center() + vec2((at - hero).dot(up.perp()), -(at - hero).dot(up)) * POINTS_PER_METRE
    };

    let mut floor = Mesh::default();
    for corners in mesh.triangles().map(|triangle| mesh.corners(triangle).map(plan::of)) {
        if plan::edges(&corners).any(|[a, b]| plan::distance_to_segment(a, b, hero) < RANGE_M) {
            let first = floor.vertices.len() as u32;
            corners.into_iter().for_each(|corner| floor.colored_vertex(place(corner), FLOOR));
            floor.add_triangle(first, first + 1, first + 2);
        }
    }
    painter.add(floor);
    for pool in setup.level.hazards.iter().filter(|pool| pool.outline[0].distance(hero) < RANGE_M) {
        painter
            .add(egui::Shape::closed_line(pool.outline.iter().map(|&at| place(at)).collect(), Stroke::new(1.0, SOOT)));
    }
    for (_, door) in (0..=u8::MAX).zip(&setup.level.doors).filter(|&(number, _)| view.closed_doors.contains(number)) {
        let [a, _, c, _] = door.outline().map(place);
        painter.line_segment([a, c], Stroke::new(2.5, Color32::from_rgb(214, 120, 50)));
    }
    for (_, fixture) in setup.level.fixtures.iter().enumerate().filter(|&(index, _)| !view.is_used(index)) {
        painter.rect_filled(Rect::from_center_size(place(fixture.at), vec2(5.0, 5.0)), 0.0, GOLD);
    }
    let mut drops = Batch::new(painter);
    for loot in view.loot.iter().filter(|loot| plan::of(loot.at).distance(hero) < RANGE_M) {
        drops.diamond(place(plan::of(loot.at)), 3.0, theme::rarity_colour(loot.item.rarity));
    }
    painter.add(drops);
    for enemy in view.enemies().iter().filter(|enemy| !setup.rules[enemy.kind].harmless) {
        if plan::of(enemy.position).distance(hero) < if enemy.mood.is_alert { RANGE_M } else { SEEN_M } {
            painter.circle_filled(place(plan::of(enemy.position)), 1.0 + setup.rules[enemy.kind].radius.0 * 1.6, BLOOD);
        }
    }
    painter.circle_stroke(place(setup.level.exit.at), 4.0, Stroke::new(1.6, EXIT));
    // Beyond the edge, it stays on the edge.
    let (to_goal, room) = (place(plan::of(goal)) - rect.center(), inside.size() * 0.5 - vec2(6.0, 6.0));
    theme::diamond(painter, rect.center() + to_goal / (to_goal.abs() / room).max_elem().max(1.0), 5.5, GOLD);
    let ahead = (place(hero + view.hero().facing) - rect.center()).normalized();
    let arrow = [ahead * 6.0, ahead.rot90() * 3.6 - ahead * 3.5, -ahead.rot90() * 3.6 - ahead * 3.5]
        .map(|corner| rect.center() + corner);
    painter.add(egui::Shape::convex_polygon(arrow.to_vec(), PARCHMENT, Stroke::new(1.0, SOOT)));
    rect
}
