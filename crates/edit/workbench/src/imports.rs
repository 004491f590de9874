//! Importing a glTF scene, and again whenever it is exported anew.

use std::time::SystemTime;

use oven::Job;
use scene::Scene;
use scene_import::{Import, Occasion, Outcome, Source};

use crate::desk::Desk;
use crate::files::name_of;
use crate::look;

type Stamp = Option<(u64, SystemTime)>;

#[derive(Default)]
pub(crate) struct Imports {
    job: Job<Outcome>,
    /// The name of the file that is being imported, and why.
    about: (String, Occasion),
    /// Whether the scene differs from the level, and the user has yet to say whether to import it.
    is_offered: bool,
    /// The scene's file when the level was opened, at the latest look, and when it was last read.
    opened: Stamp,
    seen: Stamp,
    read: Stamp,
    /// Whether the user has chosen this level's scene, and whether they have been told that it is not followed.
    is_chosen: bool,
    has_been_told: bool,
}

fn stamp(source: &Source) -> Stamp {
    source.file.metadata().ok().and_then(|found| Some((found.len(), found.modified().ok()?)))
}

/// Offers an export that was there before the level was opened.
pub(crate) fn show_banner(ui: &mut egui::Ui, desk: &mut Desk) {
    let Some(source) = Source::of(&desk.scene).filter(|_| desk.imports.is_offered) else { return };
    ui.horizontal(|ui| {
        ui.colored_label(
            look::ACCENT,
            format!("{} differs from what this level last imported.", name_of(&source.file)),
        );
        if ui.button("Import it").clicked() {
            desk.start_import(source, Occasion::Exported);
        }
        if ui.button("Not now").clicked() {
            desk.imports.is_offered = false;
        }
    });
}

impl Imports {
    pub(crate) fn for_level(scene: &Scene) -> Self {
        Self { opened: Source::of(scene).and_then(|source| stamp(&source)), ..Self::default() }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.job.is_busy()
    }
}

impl Desk {
    pub(crate) fn start_import(&mut self, source: Source, occasion: Occasion) {
        self.imports.is_offered = false;
        let (assets, file) = (self.assets.clone(), self.scene.file());
        let (level, snapshot) = (file.path().to_owned(), file.document.snapshot().clone());
        (self.imports.about, self.imports.read) = ((name_of(&source.file), occasion), stamp(&source));
        self.imports.job =
            Job::start("import a scene", move || Import::prepare(&assets, &source, &level, &snapshot, occasion));
    }

    /// Only once the file holds still, so that a half-written export is seldom read.
    pub(crate) fn watch_import(&mut self) {
        let Some(source) = Source::of(&self.scene).filter(|_| !self.imports.is_busy()) else { return };
        // A level from someone else could name any file.
        self.imports.is_chosen |= self.recent.knows_scene(&source.file);
        if !self.imports.is_chosen && !asset_files::may_name(self.scene.file().path(), &source.file) {
            if !std::mem::replace(&mut self.imports.has_been_told, true) {
                let name = name_of(&source.file);
                self.log.tell(format!("{name} lies outside the assets; import it again to follow its exports"));
            }
            return;
        }
        if self.imports.is_chosen {
            self.recent.note_scene(source.file.clone(), &mut self.log);
        }
        let now = stamp(&source);
        if std::mem::replace(&mut self.imports.seen, now) == now && now.is_some() && self.imports.read != now {
            self.start_import(source, if now == self.imports.opened { Occasion::Opened } else { Occasion::Exported });
        }
    }

    pub(crate) fn receive_import(&mut self) {
        let Some(result) = self.imports.job.poll() else { return };
        let (name, occasion) = self.imports.about.clone();
        match result {
            Ok(Outcome::Ready(import)) => {
                let removed = import.apply(&mut self.scene);
                self.log.tell(format!("Imported {name}"));
                if let Some(first) = removed.first() {
                    let others =
                        if removed.len() > 1 { format!(" and {} more", removed.len() - 1) } else { String::new() };
                    self.log.warn(format!("{name} lacks `{first}`{others}; Undo brings back what was removed"));
                }
                import.warnings.into_iter().for_each(|warning| self.log.warn(format!("{name}: {warning}")));
                if occasion == Occasion::Asked {
                    self.imports.is_chosen = true;
                    self.scene.selection.clear();
                    self.frame_selection();
                }
            }
            Ok(Outcome::Offered) => self.imports.is_offered = true,
            Ok(Outcome::UpToDate) => {}
            Err(fault) => _ = self.report(Err(fault)),
        }
    }
}
