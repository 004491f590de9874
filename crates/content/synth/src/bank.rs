//! A folder of sounds, by name.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use determinism::Rng;
use source_text::Fault;

use crate::recipe::Recipe;
use crate::{Sound, file};

/// Folders lie no deeper, which also ends a circle of links.
const DEEPEST: usize = 8;

/// Every sound under a folder, checked but not rendered. A name is a path without its extension: `hero/swing`.
#[derive(Debug, Default)]
pub struct Bank {
    entries: BTreeMap<String, Entry>,
}

#[derive(Debug)]
struct Entry {
    path: PathBuf,
    /// A sound file has none.
    recipe: Option<Recipe>,
}

impl Bank {
    /// Checks every recipe, and the header of every `.wav` and `.ogg`. It skips `events.toml` and hidden files.
    pub fn load(folder: &Path) -> Result<Self, Fault> {
        let mut bank = Self::default();
        bank.add_folder(folder, "")?;
        Ok(bank)
    }

    pub fn has(&self, name: &str) -> bool {
        self.entries.contains_key(name)
    }

    /// In alphabetical order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(String::as_str)
    }

    /// Music and looped recipes are loops, and so are sound files under `music/` and `ambience/`.
    pub fn is_loop(&self, name: &str) -> bool {
        self.entries.get(name).is_some_and(|entry| match &entry.recipe {
            Some(recipe) => recipe.is_loop(),
            None => name.starts_with("music/") || name.starts_with("ambience/"),
        })
    }

    pub fn render(&self, name: &str) -> Result<Sound, Fault> {
        let entry = self.entries.get(name).ok_or_else(|| Fault::new(format!("there is no sound `{name}`")))?;
        match &entry.recipe {
            Some(recipe) => Ok(recipe.render(Rng::new(recipe.seed.into(), name))),
            None => file::decode(&entry.path),
        }
    }

    fn add_folder(&mut self, folder: &Path, prefix: &str) -> Result<(), Fault> {
        if prefix.matches('/').count() > DEEPEST {
            return Err(Fault::new(format!("lies more than {DEEPEST} folders deep")).in_file(folder));
        }
        let mut paths: Vec<PathBuf> = std::fs::read_dir(folder)
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
            .map_err(|error| Fault::new(format!("cannot be read: {error}")).in_file(folder))?;
        paths.sort();
        for path in paths {
            let file_name = path.file_name().unwrap_or_default().to_string_lossy();
            if file_name.starts_with('.') || (prefix.is_empty() && file_name == "events.toml") {
                continue;
            }
            match path.is_dir() {
                true => self.add_folder(&path, &format!("{prefix}{file_name}/"))?,
                false => self.add_file(&path, prefix).map_err(|fault| fault.in_file(&path))?,
            }
        }
        Ok(())
    }

    fn add_file(&mut self, path: &Path, prefix: &str) -> Result<(), Fault> {
        let recipe = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("toml") => Some(Recipe::parse(&source_text::read(path)?)?),
            Some("wav" | "ogg") => file::check(path).map(|()| None)?,
            _ => return Ok(()),
        };
        let name = format!("{prefix}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        match self.entries.insert(name, Entry { path: path.to_owned(), recipe }) {
            Some(other) => Err(Fault::new(format!("has the same name as {}; keep one of them", other.path.display()))),
            None => Ok(()),
        }
    }
}
