//! The campaign's levels in order, and all the others.

use document::{Key, Value};
use egui::{Button, ScrollArea, Ui};
use schema::Names;

use crate::desk::Desk;
use crate::files::{Request, Role};

fn show_name(ui: &mut Ui, desk: &mut Desk, title: &str, name: &str) {
    let file = desk.assets.folder().join(format!("{name}.toml"));
    let is_open = desk.scene.file().path().ends_with(format!("{name}.toml"));
    if ui.add(Button::selectable(is_open, title).truncate()).clicked() && !is_open {
        desk.ask(Request::Open(Role::Level, file));
    }
}

fn sign(ui: &mut Ui, is_enabled: bool, sign: &str, meaning: String) -> bool {
    let button = ui.add_enabled(is_enabled, Button::new(sign).small().frame(false)).on_hover_text(&meaning);
    button.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, is_enabled, &meaning));
    button.clicked()
}

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk) {
    let before: Vec<String> = desk.campaign.document.root().texts("levels").map(str::to_owned).collect();
    let (mut order, catalogue) = (before.clone(), desk.catalogue.clone());
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.strong(if desk.campaign.is_saved() { "Campaign" } else { "Campaign *" });
        for (index, name) in before.iter().enumerate() {
            ui.horizontal(|ui| {
                sign(ui, index > 0, "⏶", format!("Play {name} earlier")).then(|| order.swap(index - 1, index));
                sign(ui, index + 1 < before.len(), "⏷", format!("Play {name} later"))
                    .then(|| order.swap(index, index + 1));
                sign(ui, before.len() > 1, "✖", format!("Take {name} out of the campaign"))
                    .then(|| order.remove(index));
                show_name(ui, desk, &format!("{}. {name}", index + 1), &format!("levels/{name}"));
            });
        }
        ui.separator();
        ui.strong("Others");
        for name in catalogue.names(Names::Level).iter().filter(|name| !before.contains(name)) {
            ui.horizontal(|ui| {
                sign(ui, true, "➕", format!("Add {name} to the campaign")).then(|| order.push(name.clone()));
                show_name(ui, desk, name, &format!("levels/{name}"));
            });
        }
        ui.collapsing("Rooms of the Ossuary", |ui| {
            catalogue.names(Names::Room).iter().for_each(|name| show_name(ui, desk, name, &format!("rooms/{name}")))
        });
    });
    if order != before {
        let mut list: Value = order.into_iter().collect();
        if let Some(list) = list.as_array_mut() {
            list.iter_mut().for_each(|name| name.decor_mut().set_prefix("\n    "));
            list.set_trailing("\n");
            list.set_trailing_comma(true);
        }
        desk.campaign.document.set(Key::ROOT, "levels", Some(list));
        desk.subject = Role::Campaign;
    }
}
