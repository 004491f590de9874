//! What the user must decide before work goes on.

use egui::{Context, Id, Modal, Ui};

use crate::chooser::Chooser;
use crate::desk::Desk;
use crate::files::{Request, name_of};
use crate::look;

pub(crate) enum Dialog {
    Unsaved(Request),
    Choose(Chooser),
}

pub(crate) fn show(context: &Context, desk: &mut Desk) {
    if desk.dialog.is_none() && desk.orphans.is_empty() {
        return;
    }
    let modal = Modal::new(Id::unique("dialog")).show(context, |ui| {
        ui.set_width(480.0);
        match desk.dialog.take() {
            Some(Dialog::Unsaved(request)) => ask_about_unsaved(ui, desk, request),
            Some(Dialog::Choose(mut chooser)) => match chooser.show(ui) {
                Some(request) => desk.ask(request),
                None => desk.dialog = Some(Dialog::Choose(chooser)),
            },
            None => offer_orphan(ui, desk),
        }
    });
    if modal.should_close() && !modal.backdrop_response.clicked() {
        desk.dialog = None;
    }
}

fn ask_about_unsaved(ui: &mut Ui, desk: &mut Desk, request: Request) {
    let roles = request.closes().to_vec();
    let names: Vec<_> = desk
        .unsaved()
        .filter(|role| roles.contains(role))
        .filter_map(|role| Some(name_of(desk.file(role)?.path())))
        .collect();
    ui.heading(format!("Save {}?", names.join(" and ")));
    ui.label("Changes that are not saved will be lost.");
    ui.add_space(8.0);
    match ui.horizontal(|ui| ["Save", "Discard", "Cancel"].map(|choice| ui.button(choice).clicked())).inner {
        [true, ..] if !desk.save(&roles) => {}
        [true, ..] | [_, true, _] => desk.perform(request),
        [.., true] => {}
        _ => desk.dialog = Some(Dialog::Unsaved(request)),
    }
}

fn offer_orphan(ui: &mut Ui, desk: &mut Desk) {
    let Some(orphan) = desk.orphans.pop() else { return };
    ui.heading(format!("Recover {}?", name_of(&orphan.path)));
    ui.label(format!("The editor ended with unsaved changes to {}.", orphan.path.display()));
    ui.add_space(8.0);
    let role = desk.room_for(&orphan);
    let choices = ui.horizontal(|ui| {
        let recovers = ui
            .add_enabled(role.is_some(), egui::Button::new("Recover"))
            .on_disabled_hover_text("Unsaved work of this kind is open.");
        [recovers.clicked(), ui.button("Discard").clicked(), ui.button("Ask next time").clicked()]
    });
    match (choices.inner, role) {
        ([true, ..], Some(role)) => desk.recover(role, orphan),
        ([_, true, _], _) => orphan.discard(),
        ([.., true], _) => {}
        _ => desk.orphans.push(orphan),
    }
}

/// Shows a banner for each file that another program has changed.
pub(crate) fn show_banners(ui: &mut Ui, desk: &mut Desk) {
    crate::imports::show_banner(ui, desk);
    for role in desk.changed_on_disk.clone() {
        let Some((path, is_saved)) = desk.file(role).map(|file| (file.path().to_owned(), file.is_saved())) else {
            continue;
        };
        ui.horizontal(|ui| {
            ui.colored_label(look::ACCENT, format!("{} has changed on disk.", name_of(&path)));
            if ui.button(if is_saved { "Reload" } else { "Reload and drop my edits" }).clicked() {
                desk.perform(Request::Open(role, path));
            }
            if ui.button("Keep mine").clicked() {
                desk.with_file(role, document::File::accept_disk);
                desk.changed_on_disk.retain(|&other| other != role);
            }
        });
    }
}
