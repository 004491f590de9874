//! Widgets for every field of the schema.
//!
//! A form changes nothing itself, and gives an edit only for what the user has done: showing a record never alters it.

mod ramps;
mod widgets;

use document::{Record, Value};
use egui::{Id, Response, RichText, Ui};
use schema::{Field, Names, Presence, Widget};
pub use widgets::{choose, text};

const LABEL_WIDTH: f32 = 104.0;

/// A path in a record, and its new value. `None` takes the key away.
pub type Edit = (String, Option<Value>);

pub struct Form<'a> {
    /// Asked only while a list is open.
    names: &'a dyn Fn(Names) -> Vec<String>,
}

/// A row with its label at the left, dim if nothing is given.
pub fn row<T>(ui: &mut Ui, label: &str, is_given: bool, add: impl FnOnce(&mut Ui, Id) -> T) -> T {
    let row = ui.horizontal(|ui| {
        let (start, text) = (ui.cursor().left(), RichText::new(label.replace('_', " ")));
        let label = ui.label(if is_given { text.strong() } else { text });
        ui.add_space((start + LABEL_WIDTH - ui.cursor().left()).max(0.0));
        add(ui, label.id)
    });
    row.inner
}

fn small(ui: &mut Ui, sign: &str, meaning: String) -> Response {
    let button = ui.add(egui::Button::new(sign).small().frame(false)).on_hover_text(&meaning);
    button.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &meaning));
    button
}

impl<'a> Form<'a> {
    pub fn new(names: &'a dyn Fn(Names) -> Vec<String>) -> Self {
        Self { names }
    }

    pub fn show(&self, ui: &mut Ui, fields: &[Field], record: &Record) -> Option<Edit> {
        self.fields(ui, fields, &|key| record.get(key))
    }

    fn fields(&self, ui: &mut Ui, fields: &[Field], get: &dyn Fn(&str) -> Option<Value>) -> Option<Edit> {
        fields.iter().fold(None, |edit, field| ui.push_id(field.key, |ui| self.field(ui, field, get)).inner.or(edit))
    }

    fn field(&self, ui: &mut Ui, field: &Field, get: &dyn Fn(&str) -> Option<Value>) -> Option<Edit> {
        let (given, usual) = (get(field.key), || field.usual.parse::<Value>().ok());
        let shown = given.clone().or_else(|| usual().filter(|_| field.presence != Presence::Optional));
        let mut edit = None;
        row(ui, field.key, given.is_some(), |ui, label| {
            let mut is_on = given.is_some();
            if field.presence == Presence::Optional
                && ui.checkbox(&mut is_on, "").labelled_by(label).on_hover_text("Give one, or none").changed()
            {
                edit = Some(usual().filter(|_| is_on));
            }
            if let Some(changed) = shown.as_ref().and_then(|shown| self.line(ui, &field.widget, shown, label)) {
                edit = Some(Some(changed));
            }
            let can_reset =
                field.presence == Presence::Implied && given.is_some() && !matches!(field.widget, Widget::Group(_));
            if can_reset && small(ui, "↺", format!("Reset {}", field.key)).clicked() {
                edit = Some(None);
            }
        });
        let inner = shown.as_ref().and_then(|shown| self.block(ui, &field.widget, shown, get));
        let inner = inner.map(|(path, value)| match (field.widget, path.as_str()) {
            (_, "") => (field.key.to_owned(), value),
            (Widget::Gradient, _) => (path, value),
            _ => (format!("{}.{path}", field.key), value),
        });
        edit.map(|value| (field.key.to_owned(), value)).or(inner)
    }

    /// What stands beside the label.
    fn line(&self, ui: &mut Ui, widget: &Widget, value: &Value, label: Id) -> Option<Value> {
        let word = value.as_str().unwrap_or_default();
        match *widget {
            Widget::Flag => widgets::flag(ui, value, label),
            Widget::Number(range) => widgets::number(ui, value, range, label),
            Widget::Whole(range) => widgets::whole(ui, value, range, label),
            Widget::Numbers(count, range) => widgets::numbers(ui, value, (count, range), label),
            Widget::Span(range) => widgets::span(ui, value, range, label),
            Widget::Text => text(ui, word, label).map(Value::from),
            Widget::Colour => widgets::colour(ui, value, label),
            Widget::Choice(words) => {
                choose(ui, word, label, || words.iter().map(ToString::to_string).collect()).map(Value::from)
            }
            Widget::Name(of) => choose(ui, word, label, || (self.names)(of)).map(Value::from),
            Widget::List(item, fresh) => {
                let with = |item: Value| {
                    document::value::items(value)
                        .cloned()
                        .chain([item])
                        .map(|item| item.decorated("", ""))
                        .collect::<Value>()
                };
                let mut longer = match *item {
                    Widget::Name(of) => choose(ui, "Add…", label, || (self.names)(of)).map(|name| with(name.into())),
                    _ => ui.small_button("Add").clicked().then(|| fresh.parse().ok()).flatten().map(with),
                }?;
                longer.as_array_mut()?.fmt();
                Some(longer)
            }
            Widget::Curve | Widget::Gradient | Widget::Group(_) => None,
        }
    }

    /// What stands under the label. An empty path is the value itself.
    fn block(
        &self,
        ui: &mut Ui,
        widget: &Widget,
        value: &Value,
        sibling: &dyn Fn(&str) -> Option<Value>,
    ) -> Option<Edit> {
        match *widget {
            Widget::Curve => ramps::curve(ui, value).map(|value| (String::new(), Some(value))),
            Widget::Gradient => ramps::gradient(ui, value, sibling("alpha")),
            Widget::Group(fields) => {
                ui.indent("group", |ui| self.fields(ui, fields, &|key| value.as_inline_table()?.get(key).cloned()))
                    .inner
            }
            Widget::List(item, _) if document::value::items(value).next().is_some() => {
                ui.indent("list", |ui| self.list(ui, item, value)).inner.map(|value| (String::new(), Some(value)))
            }
            _ => None,
        }
    }

    fn list(&self, ui: &mut Ui, widget: &Widget, value: &Value) -> Option<Value> {
        let (mut list, mut is_changed) = (value.as_array()?.clone(), false);
        for (index, item) in document::value::items(value).enumerate() {
            ui.push_id(index, |ui| {
                let line = ui.horizontal(|ui| {
                    let label = ui.weak((index + 1).to_string()).id;
                    (self.line(ui, widget, item, label), small(ui, "✖", format!("Remove item {}", index + 1)).clicked())
                });
                let inner = self.block(ui, widget, item, &|_| None).and_then(|(key, value)| {
                    let mut table = item.as_inline_table()?.clone();
                    drop(match value {
                        Some(value) => table.insert(key, value),
                        None => table.remove(&key),
                    });
                    table.fmt();
                    Some(Value::from(table))
                });
                match (line.inner.0.or(inner), line.inner.1) {
                    _ if is_changed => return,
                    (_, true) => (list.remove(index), list.fmt()).1,
                    (Some(item), _) => drop(list.replace(index, item)),
                    _ => return,
                }
                is_changed = true;
            });
        }
        is_changed.then(|| list.into())
    }
}
