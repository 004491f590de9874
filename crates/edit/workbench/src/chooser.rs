//! Choosing a file to read, or a name for a new one.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use asset_load::Assets;
use egui::{Button, ScrollArea, TextEdit, Ui};
use geometry::Axes;
use scene_import::Source;

use crate::files::{Request, Role, name_of};
use crate::look;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    NewLevel,
    OpenLevel,
    SaveLevelAs,
    NewEffect,
    OpenEffect,
    NewFromScene,
    ImportScene,
    ImportNavmesh,
    Replay,
}

impl Purpose {
    /// Its title, its button, and the extensions that it takes.
    fn words(self) -> (&'static str, &'static str, &'static [&'static str]) {
        match self {
            Self::NewLevel => ("New level", "Create", &["toml"]),
            Self::OpenLevel => ("Open a level", "Open", &["toml"]),
            Self::SaveLevelAs => ("Save the level as", "Save", &["toml"]),
            Self::NewEffect => ("New effect", "Create", &["toml"]),
            Self::OpenEffect => ("Open an effect", "Open", &["toml"]),
            Self::NewFromScene => ("New level from a glTF scene", "Import", &["glb", "gltf"]),
            Self::ImportScene => ("Import a glTF scene into this level", "Import", &["glb", "gltf"]),
            Self::ImportNavmesh => ("Import a navmesh", "Import", &["obj"]),
            Self::Replay => ("Open a replay", "Open", &["replay"]),
        }
    }

    fn writes(self) -> bool {
        matches!(self, Self::NewLevel | Self::SaveLevelAs | Self::NewEffect)
    }
}

pub(crate) struct Chooser {
    purpose: Purpose,
    assets: Assets,
    folder: PathBuf,
    /// Folders first, each with whether it is one.
    entries: Vec<(bool, String)>,
    /// A name in the folder, or a whole path.
    typed: String,
    scale: f32,
    axes: Axes,
    wants_focus: bool,
}

impl Chooser {
    pub(crate) fn new(purpose: Purpose, assets: &Assets) -> Self {
        let folder = match purpose {
            Purpose::NewLevel | Purpose::OpenLevel | Purpose::SaveLevelAs => assets.folder().join("levels"),
            Purpose::NewEffect | Purpose::OpenEffect => assets.folder().join("effects"),
            Purpose::Replay => asset_load::data_folder(),
            Purpose::NewFromScene | Purpose::ImportScene | Purpose::ImportNavmesh => ".".into(),
        };
        let (entries, typed, axes) = Default::default();
        // A new mod has no `levels` or `effects` yet. Saving makes them.
        let is_usable = folder.is_dir() || assets.holds(&folder);
        let assets = assets.clone();
        let mut chooser =
            Self { purpose, assets, folder: PathBuf::new(), entries, typed, scale: 1.0, axes, wants_focus: true };
        chooser.enter(if is_usable { &folder } else { Path::new(".") });
        chooser
    }

    fn suits(&self, file: &Path) -> bool {
        file.extension()
            .is_some_and(|found| self.purpose.words().2.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
    }

    fn enter(&mut self, folder: &Path) {
        self.folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let paths: BTreeSet<PathBuf> = paths.chain(asset_files::showing_through(folder)).collect();
        self.entries = paths
            .into_iter()
            .filter(|path| path.is_dir() || self.suits(path))
            .map(|path| (path.is_dir(), name_of(&path)))
            .collect();
        self.entries.retain(|(_, name)| !name.starts_with('.'));
        self.entries.sort_by_key(|(is_folder, name)| (!is_folder, name.to_lowercase()));
        self.wants_focus = true;
    }

    /// With a mod, a file that would be written among the game's own goes into the mod.
    fn path(&self) -> PathBuf {
        let typed = self.typed_path();
        if self.purpose.writes() { self.assets.path_to_edit(&typed) } else { typed }
    }

    fn typed_path(&self) -> PathBuf {
        let typed = self.typed.trim().trim_matches('"');
        let path = self.folder.join(typed);
        if self.suits(&path) || ((path.exists() || asset_files::is_file(&path)) && !self.purpose.writes()) {
            path
        } else {
            self.folder.join(format!("{typed}.{}", self.purpose.words().2[0]))
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui) -> Option<Request> {
        let (title, verb, _) = self.purpose.words();
        ui.heading(title);
        let mut next = ui
            .horizontal(|ui| {
                (ui.button("Up").clicked(), ui.add(egui::Label::new(self.folder.display().to_string()).truncate())).0
            })
            .inner
            .then(|| self.folder.parent().map(Path::to_owned))
            .flatten();
        let mut is_done = false;
        ScrollArea::vertical().max_height(260.0).min_scrolled_height(260.0).auto_shrink(false).show_rows(
            ui,
            ui.spacing().interact_size.y,
            self.entries.len(),
            |ui, rows| {
                for (is_folder, name) in &self.entries[rows] {
                    let row = ui.selectable_label(
                        *name == self.typed,
                        if *is_folder { format!("{name}/") } else { name.clone() },
                    );
                    if row.clicked() && *is_folder {
                        next = Some(self.folder.join(name));
                    } else if row.clicked() {
                        (self.typed, is_done) = (name.clone(), row.double_clicked() && !self.purpose.writes());
                    }
                }
            },
        );
        let field = forms::row(ui, "Name or path", true, |ui, label| {
            ui.add(TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY)).labelled_by(label)
        });
        if std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        self.show_options(ui);
        let (path, is_named) = (self.path(), !self.typed.trim().is_empty());
        let (is_entered, is_taken) = (
            field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)),
            self.purpose.writes() && (path.exists() || asset_files::is_file(&path)),
        );
        let replaces = is_taken && self.purpose == Purpose::SaveLevelAs;
        let is_sound =
            is_named && if self.purpose.writes() { !is_taken || replaces } else { asset_files::is_file(&path) };
        ui.horizontal(|ui| {
            is_done |= ui.add_enabled(is_sound, Button::new(if replaces { "Replace" } else { verb })).clicked()
                || (is_entered && !is_taken);
            if ui.button("Cancel").clicked() {
                ui.close();
            }
            if is_taken {
                ui.colored_label(look::TROUBLE, format!("{} is there already.", name_of(&path)));
            }
        });
        if is_entered && is_named && path.is_dir() {
            (next, self.typed) = (Some(path.clone()), String::new());
        }
        self.wants_focus |= is_entered;
        next.into_iter().for_each(|folder| self.enter(&folder));
        (is_done && is_sound).then(|| self.request(path))
    }

    fn show_options(&mut self, ui: &mut Ui) {
        if matches!(self.purpose, Purpose::NewFromScene | Purpose::ImportScene) {
            let scale = egui::DragValue::new(&mut self.scale).range(0.0001..=1000.0).speed(0.01).suffix(" m");
            forms::row(ui, "One unit is", true, |ui, label| {
                ui.add(scale).labelled_by(label).on_hover_text("0.01 for a scene in centimetres")
            });
        } else if self.purpose == Purpose::ImportNavmesh {
            let choices = [
                (Axes::Gltf, "Y up"),
                (Axes::Blender, "Blender's"),
                (Axes::Unity, "Unity's"),
                (Axes::Unreal, "Unreal's"),
            ];
            forms::row(ui, "Axes", true, |ui, _| {
                choices.map(|(axes, name)| ui.selectable_value(&mut self.axes, axes, name))
            });
        }
    }

    fn request(&self, file: PathBuf) -> Request {
        match self.purpose {
            Purpose::NewLevel => Request::NewLevel(file),
            Purpose::OpenLevel => Request::Open(Role::Level, file),
            Purpose::SaveLevelAs => Request::SaveAs(file),
            Purpose::NewEffect => Request::NewEffect(file),
            Purpose::OpenEffect => Request::Open(Role::Effect, file),
            Purpose::NewFromScene => Request::NewFromScene(Source { file, scale: self.scale }),
            Purpose::ImportScene => Request::ImportScene(Source { file, scale: self.scale }),
            Purpose::ImportNavmesh => Request::ImportNavmesh(file, self.axes),
            Purpose::Replay => Request::Replay(file),
        }
    }
}
