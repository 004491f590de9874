//! The level through the editor's camera, with its toolbar.

use std::collections::BTreeSet;

use draw_list::Camera;
use egui::{Align2, Color32, Key, Ui};
use glam::Vec3;
use scene::Kind;
use viewport::{Orbit, Overlay, Picture, Studio, View};

use crate::desk::Desk;
use crate::tools::{Hand, Mode, Tool};
use crate::{look, marks, navigation, tools};

pub(crate) struct SceneView {
    pub(crate) orbit: Orbit,
    pub(crate) tool: Tool,
    pub(crate) hand: Hand,
    /// These have no marks, and are not picked.
    pub(crate) hidden: BTreeSet<Kind>,
    pub(crate) shows_navmesh: bool,
    pub(crate) is_animated: bool,
    pub(crate) game_picture: Picture<(u64, Camera)>,
    picture: Picture<(u64, Option<u64>, Camera)>,
    snaps: bool,
    step_m: f32,
}

impl Default for SceneView {
    fn default() -> Self {
        let (orbit, hidden) =
            (Orbit::new(Vec3::ZERO, 52.0, 42.0), [Kind::Paving, Kind::Decal, Kind::Scatter, Kind::Probe].into());
        let (hand, game_picture, picture) = Default::default();
        Self {
            orbit,
            tool: Tool::Select,
            hand,
            hidden,
            shows_navmesh: false,
            is_animated: true,
            game_picture,
            picture,
            snaps: true,
            step_m: 0.5,
        }
    }
}

impl SceneView {
    /// For another level, whose start is given unless the camera is to stay.
    pub(crate) fn start_over(&mut self, start: Option<Vec3>) {
        (self.tool, self.hand) = (Tool::Select, Hand::default());
        if let Some(start) = start {
            self.orbit = Orbit::new(start - Vec3::new(5.0, 0.0, 5.0), 52.0, 42.0);
        }
    }

    pub(crate) fn is_dragging(&self) -> bool {
        self.hand.is_dragging()
    }

    pub(crate) fn take_up(&mut self, kind: Kind, record: document::Record) {
        self.hidden.remove(&kind);
        self.tool = Tool::Place { kind, record: Box::new(record), corners: Vec::new() };
    }
}

fn show_toolbar(ui: &mut Ui, desk: &mut Desk) {
    let (view, takes_keys) =
        (&mut desk.view, !ui.ctx().text_edit_focused() && ui.is_enabled() && desk.dialog.is_none());
    for (mode, key) in [(Mode::Move, Key::W), (Mode::Rotate, Key::E), (Mode::Scale, Key::R)] {
        let button = ui
            .selectable_label(matches!(view.tool, Tool::Select) && view.hand.mode == mode, format!("{mode:?}"))
            .on_hover_text(key.name());
        if (button.clicked() || (takes_keys && ui.input(|input| input.key_pressed(key) && input.modifiers.is_none())))
            && !view.is_dragging()
        {
            (view.tool, view.hand.mode) = (Tool::Select, mode);
        }
    }
    ui.separator();
    ui.menu_button("Add", |ui| {
        for kind in Kind::all().filter(|kind| ui.button(kind.name()).clicked()).collect::<Vec<_>>() {
            view.take_up(kind, scene::usual(kind));
        }
    });
    if ui
        .selectable_label(matches!(view.tool, Tool::Link(_)), "Link")
        .on_hover_text("Make a door, the exit or a signal wait for a signal")
        .clicked()
    {
        view.tool = Tool::Link(None);
    }
    ui.menu_button("Navmesh", |ui| navigation::show_menu(ui, desk));
    let view = &mut desk.view;
    ui.separator();
    ui.toggle_value(&mut view.snaps, "Snap").on_hover_text("Hold Alt for the opposite");
    ui.add(egui::DragValue::new(&mut view.step_m).range(0.01..=10.0).speed(0.01).suffix(" m"));
    ui.toggle_value(&mut view.is_animated, "Animate");
    let stays_open =
        egui::containers::menu::MenuConfig::new().close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
    egui::containers::menu::MenuButton::new("Marks").config(stays_open).ui(ui, |ui| {
        for kind in Kind::all() {
            if ui.checkbox(&mut !view.hidden.contains(&kind), kind.name()).changed() && !view.hidden.remove(&kind) {
                view.hidden.insert(kind);
            }
        }
    });
}

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk, studio: &mut dyn Studio) {
    ui.add_enabled_ui(desk.play.is_none(), |ui| ui.horizontal(|ui| show_toolbar(ui, desk)));
    let (picture, size) = viewport::reserve(ui, "Scene view");
    desk.view.orbit.steer(&picture);
    let lens = desk.view.orbit.camera();
    let (overlay, wanted) = (
        Overlay::new(ui, picture.rect, lens),
        ((desk.kitchen.version, desk.play.as_ref().map(|play| play.version), lens), size),
    );
    desk.view.picture.show(ui, picture.rect, wanted, || {
        let list = match &mut desk.play {
            Some(play) => play.picture(Some(lens), size),
            None => desk.kitchen.picture(&desk.scene, lens, size)?,
        };
        studio.draw(View::Scene, list, size)
    });
    if let Some(play) = &mut desk.play {
        picture
            .interact_pointer_pos()
            .filter(|_| picture.clicked())
            .into_iter()
            .for_each(|at| play.pick(&overlay.ray(at)));
        play.mark_inspected(&overlay);
        return overlay.hint("Click a creature to inspect it. Stop to go on editing.");
    }
    match &desk.kitchen.cooked {
        Some(cooked) if desk.view.shows_navmesh => navigation::draw(&overlay, &cooked.dish),
        None if desk.is_busy() => overlay.words(
            picture.rect.center(),
            Align2::CENTER_CENTER,
            &format!("Cooking, {:.0}%", desk.assets.progress().report().share * 100.0),
            Color32::WHITE,
        ),
        _ => {}
    }
    marks::draw(&overlay, &desk.scene, &desk.view.hidden, &desk.kitchen.problems);
    if let Some(problem) = desk.kitchen.problems.first().filter(|_| !desk.imports.is_busy()) {
        overlay.words(
            picture.rect.center_top() + egui::vec2(0.0, 8.0),
            Align2::CENTER_TOP,
            &problem.text,
            look::TROUBLE,
        );
    }
    let snap_m = (desk.view.snaps != ui.input(|input| input.modifiers.alt)).then_some(desk.view.step_m);
    tools::work(ui, desk, (&overlay, &picture), snap_m);
}
