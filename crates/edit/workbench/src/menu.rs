//! The menu bar, the play buttons, and the keys that stand for both.

use egui::{Button, Key, KeyboardShortcut, Modifiers, Ui};
use scene::Kind;

use crate::chooser::{Chooser, Purpose};
use crate::desk::Desk;
use crate::dialogs::Dialog;
use crate::files::{Request, Role, name_of};
use crate::play::Wish;
use crate::tabs::Tab;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Choose(Purpose),
    Save,
    Quit,
    Undo,
    Redo,
    Duplicate,
    Delete,
    Parent,
    Unparent,
    SelectAll,
    Frame,
    Play,
    PlayFromHere,
    Pause,
    Step,
    Stop,
}

type Item = (&'static str, Action, Option<KeyboardShortcut>);

const fn keys(modifiers: Modifiers, key: Key) -> Option<KeyboardShortcut> {
    Some(KeyboardShortcut::new(modifiers, key))
}

const BOTH: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

const FILE: [Item; 10] = [
    ("New level…", Action::Choose(Purpose::NewLevel), keys(Modifiers::COMMAND, Key::N)),
    ("Open level…", Action::Choose(Purpose::OpenLevel), keys(Modifiers::COMMAND, Key::O)),
    ("New level from glTF…", Action::Choose(Purpose::NewFromScene), None),
    ("Import glTF into this level…", Action::Choose(Purpose::ImportScene), None),
    ("New effect…", Action::Choose(Purpose::NewEffect), None),
    ("Open effect…", Action::Choose(Purpose::OpenEffect), None),
    ("Open replay…", Action::Choose(Purpose::Replay), None),
    ("Save all", Action::Save, keys(Modifiers::COMMAND, Key::S)),
    ("Save level as…", Action::Choose(Purpose::SaveLevelAs), keys(BOTH, Key::S)),
    ("Quit", Action::Quit, keys(Modifiers::COMMAND, Key::Q)),
];
const EDIT: [Item; 8] = [
    ("Undo", Action::Undo, keys(Modifiers::COMMAND, Key::Z)),
    ("Redo", Action::Redo, keys(BOTH, Key::Z)),
    ("Duplicate", Action::Duplicate, keys(Modifiers::COMMAND, Key::D)),
    ("Delete", Action::Delete, keys(Modifiers::NONE, Key::Delete)),
    ("Parent to the last clicked", Action::Parent, keys(Modifiers::COMMAND, Key::P)),
    ("Unparent", Action::Unparent, keys(BOTH, Key::P)),
    ("Select all", Action::SelectAll, keys(Modifiers::COMMAND, Key::A)),
    ("Frame", Action::Frame, keys(Modifiers::NONE, Key::F)),
];
const PLAY: [Item; 5] = [
    ("▶ Play", Action::Play, keys(Modifiers::NONE, Key::F5)),
    ("Play from here", Action::PlayFromHere, keys(Modifiers::SHIFT, Key::F5)),
    ("⏸ Pause", Action::Pause, keys(Modifiers::NONE, Key::F6)),
    ("Step", Action::Step, keys(Modifiers::NONE, Key::F7)),
    ("⏹ Stop", Action::Stop, keys(Modifiers::NONE, Key::Escape)),
];
const ALSO: [Item; 1] = [("Redo", Action::Redo, keys(Modifiers::COMMAND, Key::Y))];

impl Desk {
    pub(crate) fn choose(&mut self, purpose: Purpose) {
        self.dialog = Some(Dialog::Choose(Chooser::new(purpose, &self.assets)));
    }

    pub(crate) fn edit_effect(&mut self, name: &str) {
        self.ask(Request::Open(Role::Effect, self.assets.folder().join(format!("effects/{name}.toml"))));
    }

    fn allows(&self, action: Action) -> bool {
        let is_editing = self.play.is_none() && !self.view.is_dragging();
        let (is_at_level, document) = (
            is_editing && matches!(self.subject, Role::Level | Role::Campaign),
            self.file(self.subject).map(|file| &file.document),
        );
        match action {
            Action::Choose(_) | Action::Save | Action::Quit => true,
            Action::Undo => is_editing && document.is_some_and(document::Document::can_undo),
            Action::Redo => is_editing && document.is_some_and(document::Document::can_redo),
            Action::Duplicate | Action::Delete | Action::Unparent => is_at_level && !self.scene.selection.is_empty(),
            Action::Parent => {
                is_at_level
                    && self.scene.selection.len() > 1
                    && self.latest.is_some_and(|key| self.scene.selection.contains(&key))
            }
            Action::SelectAll | Action::Frame => is_at_level,
            Action::Play => self.play.as_ref().is_none_or(|play| play.is_paused),
            Action::PlayFromHere => self.play.is_none(),
            Action::Pause => self.play.as_ref().is_some_and(|play| !play.is_paused),
            Action::Step => self.play.is_some(),
            Action::Stop => self.play.is_some() || self.wish.is_some(),
        }
    }

    fn act(&mut self, action: Action) {
        self.with_file(self.subject, |file| file.document.end_step());
        let (scene, parent) = (&mut self.scene, self.latest.filter(|_| action == Action::Parent));
        match (action, &mut self.play) {
            (Action::Choose(purpose), _) => self.choose(purpose),
            (Action::Save, _) => _ = self.save(&Role::ALL),
            (Action::Quit, _) => self.ask(Request::Quit),
            (Action::Undo, _) => _ = self.with_file(self.subject, |file| file.document.undo()),
            (Action::Redo, _) => _ = self.with_file(self.subject, |file| file.document.redo()),
            (Action::Duplicate, _) => scene.duplicate_selection(),
            (Action::Delete, _) => scene.delete_selection(),
            (Action::Parent | Action::Unparent, _) => {
                scene.selection.clone().into_iter().for_each(|key| _ = scene.set_parent(key, parent))
            }
            (Action::SelectAll, _) => scene.selection = Kind::all().flat_map(|kind| scene.keys(kind)).collect(),
            (Action::Frame, _) => self.frame_selection(),
            (Action::Play | Action::Pause, Some(play)) => play.is_paused = action == Action::Pause,
            (Action::Step, Some(play)) => play.step(),
            (Action::Play, None) => self.wish = Some(Wish::Play(None)),
            (Action::PlayFromHere, _) => self.wish = Some(Wish::Play(Some(self.view.orbit.focus))),
            (Action::Stop, _) => self.stop(),
            (Action::Pause | Action::Step, None) => {}
        }
    }
}

/// While a field is being typed in, only the file menu's keys count.
fn pressed(ui: &Ui, desk: &Desk) -> Option<Action> {
    let is_typing = ui.ctx().text_edit_focused();
    let others = EDIT.iter().chain(&PLAY).chain(&ALSO).filter(|_| !is_typing);
    let mut items: Vec<_> = FILE.iter().chain(others).filter_map(|&(_, action, keys)| Some((action, keys?))).collect();
    // A shortcut without Shift also matches a press with it.
    items.sort_by_key(|(_, keys)| !keys.modifiers.shift);
    let is_free = desk.dialog.is_none() && desk.orphans.is_empty();
    items
        .into_iter()
        .find(|(action, keys)| is_free && desk.allows(*action) && ui.input_mut(|input| input.consume_shortcut(keys)))
        .map(|(action, _)| action)
}

fn show_items(ui: &mut Ui, desk: &mut Desk, items: &[Item], is_menu: bool) {
    for &(title, action, keys) in items {
        let keys = keys.map(|keys| ui.ctx().format_shortcut(&keys)).unwrap_or_default();
        let button = ui.add_enabled(
            desk.allows(action),
            if is_menu { Button::new(title).shortcut_text(&keys) } else { Button::new(title) },
        );
        if if is_menu { button } else { button.on_hover_text(keys) }.clicked() {
            desk.act(action);
        }
    }
}

/// Returns whether the panels are to go back to their usual places.
pub(crate) fn show(ui: &mut Ui, desk: &mut Desk) -> bool {
    pressed(ui, desk).into_iter().for_each(|action| desk.act(action));
    let mut resets = false;
    egui::MenuBar::new().ui(ui, |ui| {
        ui.menu_button("File", |ui| {
            show_items(ui, desk, &FILE[..2], true);
            ui.menu_button("Recent", |ui| {
                for file in desk.recent.levels().to_vec() {
                    if ui.button(name_of(&file)).on_hover_text(file.display().to_string()).clicked() {
                        desk.ask(Request::Open(Role::Level, file));
                    }
                }
            });
            show_items(ui, desk, &FILE[2..], true);
        });
        ui.menu_button("Edit", |ui| show_items(ui, desk, &EDIT, true));
        ui.menu_button("Window", |ui| {
            Tab::ALL.into_iter().filter(|tab| ui.button(format!("{tab:?}")).clicked()).for_each(|tab| desk.raise(tab));
            ui.separator();
            resets = ui.button("Reset the layout").clicked();
        });
        ui.separator();
        show_items(ui, desk, &PLAY, false);
        ui.separator();
        if desk.is_busy() {
            ui.spinner();
        }
        if let Some((colour, line)) = desk.log.latest() {
            ui.add(egui::Label::new(egui::RichText::new(line).color(*colour)).truncate());
        }
    });
    resets
}
