use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use level::Level;
use source_text::Fault;

/// A parsed level, with what is needed to point at a fault in it.
#[derive(Clone, Debug)]
pub struct LevelSource {
    pub level: Arc<Level>,
    file: PathBuf,
    text: String,
}

impl LevelSource {
    pub fn read(file: PathBuf) -> Result<Self, Fault> {
        source_text::read(&file).and_then(|text| Self::parse(file, text))
    }

    /// As if `file` held `text`.
    pub fn parse(file: PathBuf, text: String) -> Result<Self, Fault> {
        let level = Level::parse(&text).map_err(|fault| fault.in_file(&file))?;
        Ok(Self { level: Arc::new(level), file, text })
    }

    /// A level that was put together from the rooms in `folder`.
    pub fn joined(level: Level, folder: PathBuf) -> Self {
        Self { level: Arc::new(level), file: folder, text: String::new() }
    }

    pub fn file(&self) -> &Path {
        &self.file
    }

    /// A fault on the first line that holds `word`.
    pub fn fault(&self, word: &str, cause: impl Display) -> Fault {
        Fault::new(cause).at_word(&self.text, word).in_file(&self.file)
    }

    pub(crate) fn floor_fault(&self, floor: usize, cause: impl Display) -> Fault {
        Fault::new(cause).at_nth(&self.text, "outline=[", floor).in_file(&self.file)
    }
}
