//! What the pointer does in the Scene tab.

use std::collections::BTreeSet;

use document::{Key, Record};
use egui::{Align2, Color32, PointerButton, Pos2, Rect, Response, Sense, Stroke, Ui, vec2};
use geometry::plan;
use glam::Vec3;
use scene::{Grip, Kind, Motion, Scene, is_closed};
use viewport::{Drag, Gizmo, Handles, Overlay};

use crate::desk::Desk;
use crate::shelf::Carried;
use crate::{look, navigation};

/// A mark is hit from this many points away.
const REACH: f32 = 10.0;

pub(crate) enum Tool {
    Select,
    /// With the corners that have been drawn, if it has such.
    Place {
        kind: Kind,
        record: Box<Record>,
        corners: Vec<Vec3>,
    },
    Link(Option<Key>),
    Path(Vec<Vec3>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Move,
    Rotate,
    Scale,
}

/// The state of selecting and dragging.
#[derive(Default)]
pub(crate) struct Hand {
    pub(crate) mode: Mode,
    gizmo: Gizmo,
    grip: Option<Grip>,
    /// The state of the level, and the selection, that the grip is of.
    gripped: (u64, BTreeSet<Key>),
    box_from: Option<Pos2>,
    /// Where a drag of the selection itself began.
    slid_from: Option<Vec3>,
}

impl Hand {
    pub(crate) fn is_dragging(&self) -> bool {
        self.gizmo.is_held() || self.slid_from.is_some()
    }
}

type Picture<'a> = (&'a Overlay, &'a Response);

fn snapped(point: Vec3, snap_m: Option<f32>) -> Vec3 {
    snap_m.map_or(point, |step| plan::lift((plan::of(point) / step).round() * step, point.y))
}

fn pick(desk: &Desk, overlay: &Overlay, at: Pos2) -> Option<Key> {
    desk.scene.pick(&overlay.ray(at), overlay.radians(REACH), |kind| !desk.view.hidden.contains(&kind))
}

pub(crate) fn work(ui: &mut Ui, desk: &mut Desk, (overlay, picture): Picture<'_>, snap_m: Option<f32>) {
    let is_escaped = desk.dialog.is_none() && ui.input(|input| input.key_pressed(egui::Key::Escape));
    let is_dropped = picture.dnd_release_payload::<Carried>().is_some();
    let cursor = ui.input(|input| input.pointer.latest_pos()).filter(|_| picture.contains_pointer());
    let (ground, is_clicked) =
        (cursor.and_then(|at| desk.scene.ground_along(&overlay.ray(at))), picture.clicked_by(PointerButton::Primary));
    let tool = match std::mem::replace(&mut desk.view.tool, Tool::Select) {
        Tool::Select => return select(ui, desk, (overlay, picture), snap_m),
        _ if is_escaped => return,
        Tool::Place { kind, record, corners } => {
            let at = ground.map(|ground| snapped(ground, snap_m));
            place(ui, desk, overlay, (kind, record, corners), (at, is_clicked || is_dropped))
        }
        Tool::Link(first) => link(desk, overlay, first, (cursor, is_clicked)),
        Tool::Path(mut ends) => {
            if let Some(at) = ground.filter(|_| is_clicked) {
                ends = ends.last().filter(|_| ends.len() == 1).copied().into_iter().chain([at]).collect();
            }
            let drawn = desk.kitchen.cooked.as_ref().and_then(|cooked| {
                navigation::draw_path(overlay, &cooked.dish, [*ends.first()?, ends.get(1).copied().or(ground)?])
            });
            ends.iter()
                .filter_map(|&end| overlay.point(end))
                .for_each(|at| _ = overlay.painter.circle_filled(at, 5.0, Color32::WHITE));
            drawn.iter().for_each(|line| {
                _ = ui.place(
                    Rect::from_min_size(overlay.rect.min + vec2(10.0, 30.0), vec2(240.0, 22.0)),
                    egui::Button::new(line).sense(Sense::hover()),
                )
            });
            overlay.hint("Click two points to see the hero's path, with every door open. Esc ends this.");
            Tool::Path(ends)
        }
    };
    desk.view.tool = tool;
}

fn place(
    ui: &Ui,
    desk: &mut Desk,
    overlay: &Overlay,
    (kind, record, mut corners): (Kind, Box<Record>, Vec<Vec3>),
    (at, is_clicked): (Option<Vec3>, bool),
) -> Tool {
    let stroke = Stroke::new(2.0, look::ACCENT);
    let (is_entered, is_undone, goes_on) = ui.input(|input| {
        (input.key_pressed(egui::Key::Enter), input.key_pressed(egui::Key::Backspace), input.modifiers.shift)
    });
    let is_near = |corner: Option<&Vec3>| {
        corner
            .zip(at)
            .and_then(|(&a, b)| Some(overlay.point(a)?.distance(overlay.point(b)?)))
            .is_some_and(|away| away < REACH)
    };
    let is_again = is_near(corners.last()) || (is_closed(kind) && is_near(corners.first()));
    corners.extend(at.filter(|_| is_clicked && !is_again));
    corners.truncate(corners.len().saturating_sub(usize::from(is_undone)));
    overlay.path(corners.iter().copied().chain(at).chain(corners.first().copied().filter(|_| is_closed(kind))), stroke);
    corners.iter().chain(&at).for_each(|&corner| overlay.circle(corner, 0.3, stroke));
    overlay.hint(&match kind.corners() {
        Some(_) => {
            format!("Click each point of the {}, then press Enter. Backspace takes one back; Esc cancels.", kind.name())
        }
        None => format!("Click to place the {}; with Shift, go on placing. Esc cancels.", kind.name()),
    });
    if corners.len() < kind.fewest_corners() || (kind.corners().is_some() && !is_entered && !(is_clicked && is_again)) {
        return Tool::Place { kind, record, corners };
    }
    let (mut placed, scene) = (Record::clone(&record), &mut desk.scene);
    if kind == Kind::Floor {
        // It goes on from the ground where it was begun, in the kit of the latest floor.
        placed.set("kit", scene.keys(kind).last().and_then(|key| scene.record(key)?.get("kit")));
        placed.set("height", (corners[0].y.abs() > 1e-3).then(|| document::value::measure(corners[0].y)));
    }
    let key = scene.place(kind, &placed, &Vec::from_iter(corners.into_iter().map(plan::of)));
    (desk.latest, desk.outliner.revealed) = (Some(key), Some(key));
    if goes_on { Tool::Place { kind, record, corners: Vec::new() } } else { Tool::Select }
}

fn link(desk: &mut Desk, overlay: &Overlay, first: Option<Key>, (cursor, is_clicked): (Option<Pos2>, bool)) -> Tool {
    let linkable = |kind: Kind| kind.waits_by().is_some();
    let hovered = cursor.and_then(|at| desk.scene.pick(&overlay.ray(at), overlay.radians(REACH), linkable));
    if let Some((from, to)) = first.and_then(|key| overlay.point(desk.scene.anchor(key)?)).zip(cursor) {
        overlay.painter.line_segment([from, to], Stroke::new(2.0, look::ACCENT));
    }
    if let Some((key, at)) = hovered.zip(cursor) {
        overlay.words(at + vec2(16.0, 16.0), Align2::LEFT_TOP, desk.scene.title(key), look::ACCENT);
    }
    overlay.hint("Click a pack, a fixture or a trigger, and then what waits for it. Doing so again unlinks them.");
    match (first, hovered.filter(|_| is_clicked)) {
        (Some(first), Some(second)) => {
            let (outcome, [a, b]) =
                (desk.scene.toggle_link(first, second), [first, second].map(|key| desk.scene.title(key)));
            match outcome {
                Some(is_linked) => {
                    desk.log.tell(format!("{} {a} and {b}", if is_linked { "Linked" } else { "Unlinked" }))
                }
                None => {
                    desk.log.warn(format!("{a} and {b} cannot be linked: one must be a pack, a fixture or a trigger"))
                }
            }
            desk.scene.selection = [second].into();
            Tool::Select
        }
        (first, clicked) => Tool::Link(first.or(clicked)),
    }
}

/// Handles on the corners of a lone shape, and on the middles of its sides.
fn reshape(ui: &Ui, scene: &mut Scene, overlay: &Overlay, snap_m: Option<f32>) -> bool {
    let lone = scene.selection.first().copied().filter(|_| scene.selection.len() == 1);
    let Some((key, kind)) = lone.and_then(|key| Some((key, scene.kind(key).filter(|kind| kind.corners().is_some())?)))
    else {
        return false;
    };
    let points = scene.points(key);
    let handle = |what: &str, index: usize, at: Vec3, side: f32, colour: Color32| {
        let rect = Rect::from_center_size(overlay.point(at).filter(|&at| overlay.rect.contains(at))?, vec2(side, side));
        let handle = ui.interact(rect.expand(4.0), ui.scope_id().with((what, index)), Sense::click_and_drag());
        handle.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, format!("{what} {}", index + 1)));
        overlay.painter.rect_filled(rect, 1.0, if handle.hovered() { Color32::WHITE } else { colour });
        Some(handle)
    };
    for (index, &point) in points.iter().enumerate() {
        let next = points.get(index + 1).or(points.first().filter(|_| is_closed(kind)));
        if next
            .and_then(|&next| handle("Side", index, point.midpoint(next), 6.0, Color32::GRAY))
            .is_some_and(|side| side.clicked())
        {
            scene.split_side(key, index);
        }
        let Some(corner) = handle("Corner", index, point, 9.0, look::ACCENT) else { continue };
        let is_dragged = corner.dragged_by(PointerButton::Primary) || corner.drag_stopped_by(PointerButton::Primary);
        if let Some(to) =
            corner.interact_pointer_pos().filter(|_| is_dragged).and_then(|at| overlay.on_level(at, point.y))
        {
            scene.move_corner(key, index, plan::of(snapped(to, snap_m)));
        } else if corner.secondary_clicked() {
            scene.remove_corner(key, index);
        }
    }
    true
}

/// Returns whether the gizmo has the pointer.
fn transform(desk: &mut Desk, picture: Picture<'_>, snap_m: Option<f32>) -> bool {
    let (was_held, hand, scene) = (desk.view.is_dragging(), &mut desk.view.hand, &mut desk.scene);
    let version = scene.file().document.revision() + desk.kitchen.servings;
    if !was_held && (hand.gripped.0 != version || hand.gripped.1 != scene.selection) {
        (hand.grip, hand.gripped) = (scene.grip(), (version, scene.selection.clone()));
    }
    let Some(grip) = &hand.grip else { return false };
    let handles = match (hand.mode, grip.lone) {
        (Mode::Move, _) => Handles::Move,
        (Mode::Rotate, Some(Kind::Prop)) => Handles::Turn,
        (Mode::Rotate, _) => Handles::Yaw,
        (Mode::Scale, Some(Kind::Prop | Kind::Door | Kind::Floor | Kind::Hazard)) => Handles::Scale,
        (Mode::Scale, _) => Handles::Grow,
    };
    match hand.gizmo.show(picture, handles, (grip.pivot, grip.axes), snap_m) {
        Some(Drag::Shift(shift)) => scene.carry(grip, Motion { shift, ..Motion::NONE }),
        Some(Drag::Turn(turn)) => scene.carry(grip, Motion { turn, ..Motion::NONE }),
        Some(Drag::Scale(scale)) => scene.carry(grip, Motion { scale, ..Motion::NONE }),
        None => {}
    }
    hand.slid_from.is_none() && (was_held || hand.gizmo.is_held())
}

fn select(ui: &Ui, desk: &mut Desk, (overlay, picture): Picture<'_>, snap_m: Option<f32>) {
    overlay.hint(match reshape(ui, &mut desk.scene, overlay, snap_m) {
        true => "Drag a corner, or right-click to remove it. Click the middle of a side to add one.",
        false => "Click or drag a box to select. Right drag turns, middle drag slides, the wheel zooms, F frames.",
    });
    if transform(desk, (overlay, picture), snap_m) {
        return;
    }
    let (adds, origin, cursor) = ui.input(|input| {
        (input.modifiers.shift || input.modifiers.command, input.pointer.press_origin(), input.pointer.latest_pos())
    });
    if let Some(origin) = origin.filter(|_| picture.drag_started_by(PointerButton::Primary)) {
        let is_held = |key: &Key| desk.scene.selection.contains(key) && desk.scene.kind(*key) != Some(Kind::Floor);
        let held = pick(desk, overlay, origin).filter(is_held).and_then(|key| desk.scene.anchor(key));
        desk.view.hand.slid_from = held.and_then(|held| overlay.on_level(origin, held.y));
        desk.view.hand.box_from = desk.view.hand.slid_from.is_none().then_some(origin);
    }
    if let Some(from) = desk.view.hand.slid_from {
        if let Some((grip, to)) = desk.view.hand.grip.as_ref().zip(cursor.and_then(|at| overlay.on_level(at, from.y))) {
            desk.scene.carry(grip, Motion { shift: snapped((to - from).with_y(0.0), snap_m), ..Motion::NONE });
        }
        desk.view.hand.slid_from = picture.dragged().then_some(from);
    } else if let Some(area) = desk.view.hand.box_from.zip(cursor).map(|(from, to)| Rect::from_two_pos(from, to)) {
        overlay.painter.rect(
            area,
            0.0,
            look::ACCENT.gamma_multiply(0.12),
            Stroke::new(1.0, look::ACCENT),
            egui::StrokeKind::Inside,
        );
        if !picture.dragged() {
            let frustum = overlay.frustum(area.intersect(overlay.rect));
            let inside = desk
                .scene
                .within(&frustum)
                .filter(|&key| desk.scene.kind(key).is_some_and(|kind| !desk.view.hidden.contains(&kind)));
            desk.scene.selection = inside.chain(desk.scene.selection.iter().copied().filter(|_| adds)).collect();
            desk.view.hand.box_from = None;
        }
    } else if let Some(at) = picture.interact_pointer_pos().filter(|_| picture.clicked_by(PointerButton::Primary)) {
        let picked = pick(desk, overlay, at);
        desk.click(picked, adds);
        desk.outliner.revealed = picked;
    }
}

impl Desk {
    /// Selects an object alone, or adds it to the selection or takes it out.
    pub(crate) fn click(&mut self, key: Option<Key>, adds: bool) {
        let selection = &mut self.scene.selection;
        if !adds {
            selection.clear();
        }
        let added = key.filter(|key| !selection.remove(key));
        selection.extend(added);
        self.latest = key;
    }
}
