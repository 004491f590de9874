//! The levels that were open last and the scenes that were imported, in `editor.toml` among the user's settings.

use std::path::{Path, PathBuf};

use document::Value;
use serde::Deserialize;

use crate::log::Log;

const VERSION: u32 = 1;
const MOST: usize = 10;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Recent {
    recent: Vec<PathBuf>,
    /// As the levels that follow them name them.
    scenes: Vec<PathBuf>,
    /// One that cannot be read is left as it is.
    #[serde(skip)]
    file: Option<PathBuf>,
}

impl Recent {
    pub(crate) fn open(folder: Option<&Path>, log: &mut Log) -> Self {
        let Some(file) = folder.map(|folder| folder.join("editor.toml")) else { return Self::default() };
        let read = if file.exists() {
            source_text::read(&file).and_then(|text| source_text::parse_table(&text, VERSION))
        } else {
            Ok(Self::default())
        };
        read.map_err(|fault| log.warn(fault.in_file(&file).to_string()))
            .map(|read| Self { file: Some(file), ..read })
            .unwrap_or_default()
    }

    /// The latest first.
    pub(crate) fn levels(&self) -> &[PathBuf] {
        &self.recent
    }

    pub(crate) fn note(&mut self, level: &Path, log: &mut Log) {
        if self.recent.first().is_some_and(|first| first == level) || !level.is_file() {
            return;
        }
        self.recent.retain(|other| other != level);
        self.recent.insert(0, level.to_owned());
        self.recent.truncate(MOST);
        self.save(log);
    }

    /// Whether the user has chosen to import it.
    pub(crate) fn knows_scene(&self, scene: &Path) -> bool {
        self.scenes.iter().any(|known| known == scene)
    }

    pub(crate) fn note_scene(&mut self, scene: PathBuf, log: &mut Log) {
        if !self.knows_scene(&scene) {
            self.scenes.push(scene);
            self.save(log);
        }
    }

    fn save(&self, log: &mut Log) {
        let list = |files: &[PathBuf]| files.iter().map(|file| file.to_string_lossy().into_owned()).collect::<Value>();
        let text = format!("version = {VERSION}\nrecent = {}\nscenes = {}\n", list(&self.recent), list(&self.scenes));
        if let Some(file) = &self.file
            && let Err(error) = store::write_atomically(file, text.as_bytes())
        {
            log.warn(format!("{}: cannot be written: {error}", file.display()));
        }
    }
}
