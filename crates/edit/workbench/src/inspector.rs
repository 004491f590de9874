//! The fields of what is selected, and those of the level itself.

use document::Key;
use egui::{ScrollArea, Ui};
use forms::{Edit, Form};
use scene::Kind;
use schema::{Field, Names};

use crate::desk::Desk;
use crate::files::{Request, Role};

/// With several objects selected, these change the shown one alone.
const OWN: [&str; 6] = ["name", "at", "outline", "path", "places", "rise"];

fn form(ui: &mut Ui, desk: &Desk, key: Key, fields: &[Field]) -> Option<Edit> {
    let names = |of| {
        if of == Names::Signal {
            desk.scene.signal_names().map(str::to_owned).collect()
        } else {
            desk.catalogue.names(of).to_vec()
        }
    };
    let show = |ui: &mut Ui| ui.push_id(key, |ui| Form::new(&names).show(ui, fields, desk.scene.record(key)?)).inner;
    ScrollArea::vertical().id_salt(fields.as_ptr()).auto_shrink(false).show(ui, show).inner
}

pub(crate) fn show_world(ui: &mut Ui, desk: &mut Desk) {
    if let Some((path, value)) =
        ui.add_enabled_ui(desk.play.is_none(), |ui| form(ui, desk, Key::ROOT, schema::levels::LEVEL)).inner
    {
        desk.scene.set(Key::ROOT, &path, value);
    }
}

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk) {
    match (desk.subject, &mut desk.effect, &mut desk.model, &mut desk.play) {
        (Role::Effect, Some(effect), ..) => effect.show_fields(ui, &desk.catalogue),
        (Role::Model, _, Some(model), _) => model.show_fields(ui, &desk.catalogue),
        (.., Some(play)) => {
            _ = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| play.inspector.show(ui, play.timeline.sim()))
        }
        _ => {
            if show_selection(ui, desk).is_none() {
                ui.weak(
                    "Select something in the Scene or the Outliner. The World tab has the sun, the fog and the ground.",
                );
            }
        }
    }
}

/// An edit goes to all that are selected and of the shown one's kind.
fn show_selection(ui: &mut Ui, desk: &mut Desk) -> Option<()> {
    let key = desk.latest.filter(|key| desk.scene.selection.contains(key)).or(desk.scene.selection.first().copied())?;
    let (id, record, others) = (desk.scene.id(key)?, desk.scene.record(key)?.clone(), desk.scene.selection.len() - 1);
    ui.horizontal(|ui| {
        ui.heading(id.to_string());
        (others > 0).then(|| ui.weak(format!("and {others} more")));
        if let Some(name) = record.text("effect").filter(|_| ui.button("Edit the effect").clicked()) {
            desk.edit_effect(name);
        }
        if let Some(Ok(name)) =
            record.text("model").filter(|_| ui.button("View the model").clicked()).map(asset_id::ModelId::new)
        {
            desk.ask(Request::ViewModel(name));
        }
    });
    let label = ui
        .push_id(key, |ui| {
            forms::row(ui, "label", record.text("label").is_some(), |ui, label| {
                forms::text(ui, record.text("label").unwrap_or_default(), label)
            })
        })
        .inner;
    let mut edit = label.map(|label| ("label".to_owned(), (!label.is_empty()).then(|| label.into())));
    if let Some(parent) = desk.scene.parent(key)
        && forms::row(ui, "parent", true, |ui, _| ui.link(desk.scene.title(parent)).clicked())
    {
        desk.reveal(parent);
    }
    record
        .text("imported")
        .into_iter()
        .for_each(|node| drop(forms::row(ui, "from the node", false, |ui, _| ui.label(node))));
    ui.separator();
    edit = form(ui, desk, key, id.kind.fields()).or(edit);
    if let Some((path, value)) = edit {
        let is_alike = |other: &Key| {
            *other == key || (!OWN.contains(&path.as_str()) && desk.scene.kind(*other) == Some::<Kind>(id.kind))
        };
        Vec::from_iter(desk.scene.selection.iter().copied().filter(is_alike))
            .into_iter()
            .for_each(|key| desk.scene.set(key, &path, value.clone()));
        desk.subject = Role::Level;
    }
    Some(())
}
