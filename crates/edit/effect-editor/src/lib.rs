//! Edits an effect beside its live preview.
//!
//! The preview is the game's own player. While the file has a fault, the last sound version goes on playing.

mod measure;
mod stage;

use std::path::Path;

use asset_load::Assets;
use document::{File, Form, Key, Part, Record};
use egui::{ScrollArea, Ui};
use oven::Catalogue;
use source_text::Fault;
use stage::Stage;
use viewport::Studio;

pub const PARTS: &[Part] = &[Part { path: "emitters", form: Form::Headers, has_ids: false }];
const BLANK: &str = include_str!("blank.toml");

pub struct EffectEditor {
    pub file: File,
    chosen: Option<Key>,
    stage: Stage,
}

impl EffectEditor {
    /// `file` was opened with [`PARTS`].
    pub fn new(file: File) -> Self {
        Self { file, chosen: None, stage: Stage::default() }
    }

    /// A plume of sparks, which is not saved yet.
    pub fn blank(path: &Path) -> Result<File, Fault> {
        File::unsaved(path, BLANK.into(), PARTS)
    }

    /// Why the game would refuse it.
    pub fn fault(&self) -> Option<&Fault> {
        self.stage.fault.as_ref()
    }

    /// After the assets have changed, or the GPU.
    pub fn refresh(&mut self) {
        self.stage.refresh();
    }

    fn emitters(&self) -> Vec<Key> {
        self.file.document.snapshot().records().map(|(key, _)| key).filter(|&key| key != Key::ROOT).collect()
    }

    pub fn show_preview(&mut self, ui: &mut Ui, assets: &Assets, studio: &mut dyn Studio) {
        let chosen = self.emitters().iter().position(|&key| Some(key) == self.chosen);
        self.stage.follow(&self.file, assets);
        self.stage.show(ui, chosen, studio);
    }

    /// The emitters, and the fields of the chosen one.
    pub fn show_fields(&mut self, ui: &mut Ui, catalogue: &Catalogue) {
        let emitters = self.emitters();
        let chosen = self
            .chosen
            .filter(|&key| self.file.document.get(key).is_some())
            .or(emitters.first().copied())
            .unwrap_or(Key::ROOT);
        self.chosen = Some(chosen);
        for (index, &key) in emitters.iter().enumerate() {
            let Some(record) = self.file.document.get(key) else { continue };
            let look = ["look", "image", "model"].into_iter().find_map(|key| record.text(key)).unwrap_or("dot");
            let most =
                self.stage.emitters.get(index).map_or(String::new(), |measured| format!(", up to {}", measured.most));
            let title = format!(
                "Emitter {}: {look} on the {}{most}",
                index + 1,
                record.text("system").unwrap_or("cpu").to_uppercase()
            );
            ui.selectable_value(&mut self.chosen, Some(key), title);
        }
        ui.selectable_value(&mut self.chosen, Some(Key::ROOT), "Light, decal and shockwave");
        let document = &mut self.file.document;
        ui.horizontal(|ui| {
            let (has_room, is_emitter) = (emitters.len() < effect::Effect::MOST_EMITTERS, chosen != Key::ROOT);
            let mut button =
                |is_enabled: bool, text: &str| ui.add_enabled(is_enabled, egui::Button::new(text)).clicked();
            let fresh = button(has_room, "Add emitter").then(|| Record::default().with("rate", 20).with("speed", 1));
            let copy = button(has_room && is_emitter, "Copy")
                .then(|| document.get(chosen).map(|record| Record::clone(record)))
                .flatten();
            if let Some(record) = fresh.or(copy) {
                self.chosen = Some(document.add(0, &record));
            }
            if button(is_emitter, "Remove") {
                document.remove(chosen);
            }
        });
        ui.separator();
        let (names, fields) = (
            |of| catalogue.names(of).to_vec(),
            if chosen == Key::ROOT { schema::effects::EFFECT } else { schema::effects::EMITTER },
        );
        let form = |ui: &mut Ui| forms::Form::new(&names).show(ui, fields, document.get(chosen)?);
        if let Some((path, value)) = ScrollArea::vertical().id_salt(chosen).auto_shrink(false).show(ui, form).inner {
            document.set(chosen, &path, value);
        }
        document.take_changed();
    }
}
