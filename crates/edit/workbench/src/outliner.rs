//! Every object by kind and parent, or those that a search finds. Only the rows in view cost anything.

use std::collections::BTreeSet;

use document::Key;
use egui::{Button, RichText, ScrollArea, Sense, TextEdit, Ui};
use scene::{Kind, Scene};

use crate::desk::Desk;
use crate::marks;

pub(crate) struct Outliner {
    /// It is scrolled to, once.
    pub(crate) revealed: Option<Key>,
    search: String,
    /// What was found, with the text and the naming that it was found by.
    found: (String, u64, Vec<Key>),
    open_kinds: BTreeSet<Kind>,
    open: BTreeSet<Key>,
}

impl Default for Outliner {
    fn default() -> Self {
        let (revealed, search, found, open) = Default::default();
        Self { revealed, search, found, open_kinds: [Kind::Pack, Kind::Door, Kind::Fixture].into(), open }
    }
}

/// What is being dragged onto a new parent.
struct Dragged(Key);

/// Rows that follow each other.
enum Run<'a> {
    Header(Kind),
    /// At one depth.
    Objects(usize, &'a [Key]),
    Child(usize, Key),
}

#[derive(Clone, Copy)]
enum Row {
    Header(Kind),
    Object(usize, Key),
}

impl Run<'_> {
    fn len(&self) -> usize {
        if let Self::Objects(_, keys) = self { keys.len() } else { 1 }
    }

    fn row(&self, index: usize) -> Row {
        match *self {
            Self::Header(kind) => Row::Header(kind),
            Self::Objects(depth, keys) => Row::Object(depth, keys[index]),
            Self::Child(depth, key) => Row::Object(depth, key),
        }
    }

    fn position(&self, wanted: Key) -> Option<usize> {
        match *self {
            Self::Header(_) => None,
            Self::Objects(_, keys) => keys.binary_search(&wanted).ok(),
            Self::Child(_, key) => (key == wanted).then_some(0),
        }
    }
}

impl Outliner {
    fn add_children(&self, scene: &Scene, key: Key, depth: usize, runs: &mut Vec<Run<'_>>) {
        for child in scene.children(key).take_while(|_| self.open.contains(&key)) {
            runs.push(Run::Child(depth, child));
            self.add_children(scene, child, depth + 1, runs);
        }
    }

    fn runs<'a>(&'a self, scene: &'a Scene) -> Vec<Run<'a>> {
        if !self.search.trim().is_empty() {
            return vec![Run::Objects(0, &self.found.2)];
        }
        let mut runs = Vec::new();
        for (kind, mut rest) in Kind::all().map(|kind| (kind, scene.roots(kind))).filter(|(_, roots)| !roots.is_empty())
        {
            runs.extend((!kind.is_single()).then_some(Run::Header(kind)));
            if kind.is_single() || self.open_kinds.contains(&kind) {
                let depth = usize::from(!kind.is_single());
                for &key in &self.open {
                    let Ok(at) = rest.binary_search(&key) else { continue };
                    runs.push(Run::Objects(depth, &rest[..=at]));
                    self.add_children(scene, key, depth + 1, &mut runs);
                    rest = &rest[at + 1..];
                }
                runs.push(Run::Objects(depth, rest));
            }
        }
        runs
    }
}

fn toggle<T: Ord>(set: &mut BTreeSet<T>, item: T) {
    if !set.remove(&item) {
        set.insert(item);
    }
}

fn show_row(ui: &mut Ui, desk: &mut Desk, row: Row) -> Option<()> {
    let arrow = |is_open: bool| if is_open { "⏷" } else { "⏵" };
    let (line, parent) = match row {
        Row::Header(kind) => {
            let title = format!(
                "{} {}s ({})",
                arrow(desk.outliner.open_kinds.contains(&kind)),
                kind.name(),
                desk.scene.roots(kind).len()
            );
            let line = ui.add(Button::new(RichText::new(title).color(marks::colour_of(kind))).frame(false));
            line.clicked().then(|| toggle(&mut desk.outliner.open_kinds, kind));
            (line, None)
        }
        Row::Object(depth, key) => {
            ui.add_space(depth.min(8) as f32 * 10.0);
            if desk.scene.children(key).next().is_some()
                && ui.add(Button::new(arrow(desk.outliner.open.contains(&key))).frame(false)).clicked()
            {
                toggle(&mut desk.outliner.open, key);
            }
            let (id, title) = (desk.scene.id(key)?, desk.scene.title(key));
            let (title, id) = (title, if id.kind.is_single() { String::new() } else { id.to_string() });
            let button = Button::selectable(desk.scene.selection.contains(&key), title)
                .right_text(RichText::new(id).weak().small());
            let line = ui
                .add(button.truncate().min_size(egui::vec2(ui.available_width(), 0.0)).sense(Sense::click_and_drag()));
            line.dnd_set_drag_payload(Dragged(key));
            if line.clicked() {
                desk.click(Some(key), ui.input(|input| input.modifiers.command || input.modifiers.shift));
                line.double_clicked().then(|| desk.frame_selection());
            }
            (line, Some(key))
        }
    };
    if line.dnd_hover_payload::<Dragged>().is_some() {
        ui.painter().rect_stroke(line.rect, 2.0, ui.visuals().selection.stroke, egui::StrokeKind::Inside);
    }
    let dragged = line.dnd_release_payload::<Dragged>()?.0;
    let moved = if desk.scene.selection.contains(&dragged) { desk.scene.selection.clone() } else { [dragged].into() };
    moved.into_iter().for_each(|key| _ = desk.scene.set_parent(key, parent));
    desk.outliner.open.extend(parent);
    Some(())
}

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk) {
    if desk.play.is_some() {
        ui.disable();
    }
    let (outliner, scene) = (&mut desk.outliner, &desk.scene);
    ui.horizontal(|ui| {
        let label = ui.label("Find").id;
        ui.add(TextEdit::singleline(&mut outliner.search).hint_text("Name or id").desired_width(f32::INFINITY))
            .labelled_by(label);
    });
    if !outliner.search.trim().is_empty() && (&outliner.found.0, outliner.found.1) != (&outliner.search, scene.naming())
    {
        outliner.found = (outliner.search.clone(), scene.naming(), scene.search(&outliner.search));
        outliner.found.2.sort();
    }
    let revealed = outliner.revealed.take();
    for key in std::iter::successors(revealed, |&key| scene.parent(key)).take(u8::MAX.into()) {
        match scene.parent(key) {
            Some(parent) => _ = outliner.open.insert(parent),
            None => outliner.open_kinds.extend(scene.kind(key)),
        }
    }
    let (runs, height) = (outliner.runs(scene), ui.spacing().interact_size.y);
    let starts: Vec<usize> =
        runs.iter().scan(0, |next, run| Some(std::mem::replace(next, *next + run.len()))).collect();
    let mut area = ScrollArea::vertical()
        .auto_shrink(false)
        .scroll_source(egui::scroll_area::ScrollSource::SCROLL_BAR | egui::scroll_area::ScrollSource::MOUSE_WHEEL);
    if let Some(row) =
        revealed.and_then(|key| runs.iter().zip(&starts).find_map(|(run, start)| Some(start + run.position(key)?)))
    {
        area = area.vertical_scroll_offset(
            (row as f32 * (height + ui.spacing().item_spacing.y) - ui.available_height() * 0.5).max(0.0),
        );
    }
    let count = runs.iter().map(Run::len).sum();
    area.show_rows(ui, height, count, |ui, range| {
        let runs = desk.outliner.runs(&desk.scene);
        let row = |index: usize| {
            Some(starts.partition_point(|&start| start <= index) - 1).map(|run| runs[run].row(index - starts[run]))
        };
        for (index, row) in Vec::from_iter(range.filter_map(|index| Some((index, row(index)?)))) {
            ui.push_id(index, |ui| ui.horizontal(|ui| show_row(ui, desk, row)));
        }
    });
}
