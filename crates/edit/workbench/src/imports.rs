//! Importing a glTF scene, and again whenever it is exported anew.

use std::time::SystemTime;

use oven::Job;
use scene_import::{Import, Source};

use crate::desk::Desk;
use crate::files::name_of;

type Stamp = Option<(u64, SystemTime)>;

#[derive(Default)]
pub(crate) struct Imports {
    job: Job<Option<Import>>,
    /// What is being imported, and whether the user asked for that.
    about: (String, bool),
    /// The scene's file at the latest look, and when it was last read.
    seen: Stamp,
    read: Stamp,
    /// Whether the user has chosen this level's scene, and whether they have been told that it is not followed.
    is_chosen: bool,
    has_been_told: bool,
}

fn stamp(source: &Source) -> Stamp {
    source.file.metadata().ok().and_then(|found| Some((found.len(), found.modified().ok()?)))
}

impl Imports {
    pub(crate) fn is_busy(&self) -> bool {
        self.job.is_busy()
    }
}

impl Desk {
    pub(crate) fn start_import(&mut self, source: Source, is_asked: bool) {
        let (assets, file) = (self.assets.clone(), self.scene.file());
        let (level, snapshot) = (file.path().to_owned(), file.document.snapshot().clone());
        (self.imports.about, self.imports.read) = ((name_of(&source.file), is_asked), stamp(&source));
        self.imports.job =
            Job::start("import a scene", move || Import::prepare(&assets, &source, (&level, &snapshot), is_asked));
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
            self.start_import(source, false);
        }
    }

    pub(crate) fn receive_import(&mut self) {
        let Some(result) = self.imports.job.poll() else { return };
        let (name, is_asked) = self.imports.about.clone();
        match result {
            Ok(Some(import)) => {
                let removed = import.apply(&mut self.scene);
                self.log.tell(format!("Imported {name}"));
                if let Some(first) = removed.first() {
                    let others =
                        if removed.len() > 1 { format!(" and {} more", removed.len() - 1) } else { String::new() };
                    self.log.warn(format!("{name} lacks `{first}`{others}; Undo brings back what was removed"));
                }
                import.warnings.into_iter().for_each(|warning| self.log.warn(format!("{name}: {warning}")));
                if is_asked {
                    self.imports.is_chosen = true;
                    self.scene.selection.clear();
                    self.frame_selection();
                }
            }
            Ok(None) => {}
            Err(fault) => _ = self.report(Err(fault)),
        }
    }
}
