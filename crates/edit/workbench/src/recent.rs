//! The levels that were open last and the scenes that were imported, in `editor.toml` among the user's settings.

use std::path::{Path, PathBuf};

use document::Value;
use serde::Deserialize;
use source_text::Fault;

use crate::log::Log;

const VERSION: u32 = 1;
const MOST_SHOWN: usize = 10;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Recent {
    /// Every level that has been open. What one of them names is in use, even if it lies outside the assets.
    recent: Vec<PathBuf>,
    /// Those that were open in this run before they had a file.
    #[serde(skip)]
    unsaved: Vec<PathBuf>,
    /// As the levels that follow them name them.
    scenes: Vec<PathBuf>,
    /// One that cannot be read is left as it is.
    #[serde(skip)]
    file: Option<PathBuf>,
}

impl Recent {
    fn read(file: &Path) -> Result<Self, Fault> {
        if file.exists() { source_text::parse_table(&source_text::read(file)?, VERSION) } else { Ok(Self::default()) }
    }

    pub(crate) fn open(folder: Option<&Path>, log: &mut Log) -> Self {
        let Some(file) = folder.map(|folder| folder.join("editor.toml")) else { return Self::default() };
        Self::read(&file)
            .map_err(|fault| log.warn(fault.in_file(&file).to_string()))
            .map(|read| Self { file: Some(file), ..read })
            .unwrap_or_default()
    }

    /// Returns the latest levels, the very latest first.
    pub(crate) fn levels(&self) -> &[PathBuf] {
        &self.recent[..self.recent.len().min(MOST_SHOWN)]
    }

    /// Whether the list of levels is whole, since its file could be read. It also takes in what other editors have added.
    pub(crate) fn catch_up(&mut self) -> bool {
        let Some(on_disk) = self.file.as_deref().and_then(|file| Self::read(file).ok()) else { return false };
        for (mine, theirs) in [(&mut self.recent, on_disk.recent), (&mut self.scenes, on_disk.scenes)] {
            let added: Vec<_> = theirs.into_iter().filter(|file| !mine.contains(file)).collect();
            mine.extend(added);
        }
        true
    }

    pub(crate) fn all_levels(&self) -> impl Iterator<Item = &Path> {
        self.recent.iter().chain(&self.unsaved).map(PathBuf::as_path)
    }

    pub(crate) fn note(&mut self, level: &Path, log: &mut Log) {
        if !asset_files::is_file(level) {
            self.unsaved.push(level.to_owned());
            return;
        }
        if self.recent.first().is_some_and(|first| first == level) {
            return;
        }
        self.recent.retain(|other| other != level);
        self.recent.insert(0, level.to_owned());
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

    fn save(&mut self, log: &mut Log) {
        self.catch_up();
        let list = |files: &[PathBuf]| files.iter().map(|file| file.to_string_lossy().into_owned()).collect::<Value>();
        let text = format!("version = {VERSION}\nrecent = {}\nscenes = {}\n", list(&self.recent), list(&self.scenes));
        if let Some(file) = &self.file
            && let Err(error) = store::write_atomically(file, text.as_bytes())
        {
            log.warn(format!("{}: cannot be written: {error}", file.display()));
        }
    }
}
