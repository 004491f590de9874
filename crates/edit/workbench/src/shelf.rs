//! The asset browser: click a thing and then the scene, or drag it there.

use asset_id::ModelId;
use egui::{Align2, Color32, FontId, Rect, ScrollArea, Sense, TextEdit, Ui, pos2, vec2};
use scene::Kind;
use schema::{Names, Widget};

use crate::desk::Desk;
use crate::files::Request;
use crate::tabs::Tab;
use crate::thumbnails::Thumbnails;
use crate::tools::Tool;

const TILE: egui::Vec2 = vec2(84.0, 84.0);
/// The groups that are not folders of models: what each places, by which key.
const GROUPS: [(&str, Kind, &str); 3] =
    [("Enemies", Kind::Pack, "enemy"), ("Fixtures", Kind::Fixture, "kind"), ("Effects", Kind::Effect, "effect")];

/// Something is being dragged from the shelf.
pub(crate) struct Carried;

pub(crate) struct Shelf {
    pub(crate) thumbnails: Thumbnails,
    group: String,
    search: String,
}

impl Default for Shelf {
    fn default() -> Self {
        Self { thumbnails: Thumbnails::default(), group: "village".to_owned(), search: String::new() }
    }
}

#[derive(Clone, Copy)]
struct Item<'a> {
    group: &'a str,
    kind: Kind,
    key: &'static str,
    name: &'a str,
}

fn items(catalogue: &oven::Catalogue) -> Vec<Item<'_>> {
    let mut items = Vec::new();
    for (group, kind, key) in GROUPS {
        let item = |name| Item { group, kind, key, name };
        match kind.field(key).map(|field| field.widget) {
            Some(Widget::Name(of)) => items.extend(catalogue.names(of).iter().map(|name| item(name.as_str()))),
            Some(Widget::Choice(names)) => items.extend(names.iter().copied().map(item)),
            _ => {}
        }
    }
    let (first, models) = (items.len(), catalogue.names(Names::Model).iter());
    items.extend(models.map(|name| Item {
        group: name.rsplit_once('/').map_or("(top)", |(folder, _)| folder),
        kind: Kind::Prop,
        key: "model",
        name,
    }));
    items[first..].sort_by_key(|item| item.group);
    items
}

fn model_of(item: Item<'_>, desk: &Desk) -> Option<ModelId> {
    let rules = desk.assets.rules();
    match item.kind {
        Kind::Pack => rules.foe_named(item.name).map(|kind| rules[kind].model.clone()),
        Kind::Fixture => ModelId::new(&format!("fixtures/{}", item.name)).ok(),
        Kind::Prop => ModelId::new(item.name).ok(),
        _ => None,
    }
}

fn show_tile(ui: &mut Ui, desk: &mut Desk, item: Item<'_>) {
    let ((rect, tile), model) = (ui.allocate_exact_size(TILE, Sense::click_and_drag()), model_of(item, desk));
    tile.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, item.name));
    let is_held = matches!(&desk.view.tool, Tool::Place { record, .. } if record.text(item.key) == Some(item.name));
    let (painter, visuals) = (ui.painter_at(rect), ui.visuals());
    painter.rect_filled(
        rect,
        4.0,
        if is_held { visuals.selection.bg_fill } else { Color32::from_gray(if tile.hovered() { 72 } else { 54 }) },
    );
    let middle = rect.center() - vec2(0.0, 8.0);
    match model.as_ref().and_then(|model| desk.shelf.thumbnails.get(&desk.assets, model)) {
        Some(texture) => {
            _ = painter.image(
                texture.id(),
                Rect::from_center_size(middle, texture.size_vec2() * 0.5),
                Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
                Color32::WHITE,
            )
        }
        None => {
            _ = painter.text(
                middle,
                Align2::CENTER_CENTER,
                if model.is_some() { "…" } else { "✨" },
                FontId::proportional(26.0),
                crate::marks::colour_of(item.kind),
            )
        }
    }
    painter.text(
        rect.center_bottom() - vec2(0.0, 2.0),
        Align2::CENTER_BOTTOM,
        item.name.rsplit('/').next().unwrap_or_default(),
        FontId::proportional(11.0),
        Color32::from_gray(225),
    );
    tile.dnd_set_drag_payload(Carried);
    if (tile.clicked() || tile.drag_started()) && desk.play.is_none() {
        desk.view.take_up(item.kind, scene::usual(item.kind).with(item.key, item.name));
        desk.raise(Tab::Scene);
    }
    tile.on_hover_text(item.name).context_menu(|ui| match model {
        Some(model) => _ = ui.button("View the model").clicked().then(|| desk.ask(Request::ViewModel(model))),
        None => _ = ui.button("Edit the effect").clicked().then(|| desk.edit_effect(item.name)),
    });
}

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk) {
    let catalogue = desk.catalogue.clone();
    let mut items = items(&catalogue);
    egui::Panel::left("groups").resizable(false).exact_size(150.0).frame(egui::Frame::NONE.inner_margin(2)).show(
        ui,
        |ui| {
            let field = ui.add(TextEdit::singleline(&mut desk.shelf.search).hint_text("Search assets"));
            field.widget_info(|| egui::WidgetInfo::labeled(egui::Role::TextInput, true, "Search assets"));
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                for group in items.chunk_by(|a, b| a.group == b.group).map(|run| run[0].group) {
                    if ui.add(egui::Button::selectable(desk.shelf.group == group, group).truncate()).clicked() {
                        (desk.shelf.group, desk.shelf.search) = (group.to_owned(), String::new());
                    }
                }
            });
        },
    );
    let search = desk.shelf.search.trim().to_lowercase();
    items.retain(|item| {
        if search.is_empty() { item.group == desk.shelf.group } else { item.name.to_lowercase().contains(&search) }
    });
    let columns = ((ui.available_width() - 16.0) / (TILE.x + ui.spacing().item_spacing.x)).max(1.0) as usize;
    let area = ScrollArea::vertical()
        .auto_shrink(false)
        .scroll_source(egui::scroll_area::ScrollSource::SCROLL_BAR | egui::scroll_area::ScrollSource::MOUSE_WHEEL);
    area.id_salt((&desk.shelf.group, &search)).show_rows(ui, TILE.y, items.len().div_ceil(columns), |ui, rows| {
        for row in items.chunks(columns).skip(rows.start).take(rows.len()) {
            ui.horizontal(|ui| {
                ui.add_space(6.0);
                row.iter().for_each(|&item| show_tile(ui, desk, item));
            });
        }
    });
}
