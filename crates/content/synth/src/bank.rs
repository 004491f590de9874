//! A folder of sounds, by name.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use asset_files::Listed;
use determinism::Rng;
use source_text::Fault;

use crate::recipe::Recipe;
use crate::{SOUND_EXTENSIONS, Sound, file};

/// These are sound files of kinds that are not read. Each gets a warning, so that nobody waits to hear it.
const OTHER_SOUND_EXTENSIONS: [&str; 8] = ["aac", "aif", "aiff", "caf", "m4a", "oga", "opus", "wma"];

/// Tells whether a file is FLAC or MP3. People keep those beside what they converted them to, which is then used.
fn gives_way(listed: &Listed) -> bool {
    listed.without("flac").or(listed.without("mp3")).is_some()
}

/// Every sound under a folder, checked but not rendered. A name is a path without its extension: `hero/swing`.
#[derive(Debug, Default)]
pub struct Bank {
    entries: BTreeMap<String, Entry>,
}

#[derive(Debug)]
struct Entry {
    path: PathBuf,
    /// How many folders are laid over it.
    depth: usize,
    /// A sound file has none.
    recipe: Option<Recipe>,
}

impl Bank {
    /// Checks every recipe, and the start of every sound file. It skips `events.toml` and hidden files.
    pub fn load(folder: &Path) -> Result<Self, Fault> {
        let mut bank = Self::default();
        let mut files = asset_files::list(folder);
        files.sort_by_key(|listed| (listed.depth, gives_way(listed)));
        for listed in files.iter().filter(|listed| listed.name != "events.toml") {
            bank.add(listed).map_err(|fault| fault.in_file(&listed.file))?;
        }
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

    /// Decodes all of every sound file, and refuses one that is damaged anywhere.
    pub fn check_files(&self) -> Result<(), Fault> {
        let mut files = self.entries.values().filter(|entry| entry.recipe.is_none());
        files.try_for_each(|entry| file::read_file(&entry.path).map(drop))
    }

    /// A file that is damaged after its start gives what can be decoded, and a warning.
    pub fn render(&self, name: &str) -> Result<Sound, Fault> {
        let entry = self.entries.get(name).ok_or_else(|| Fault::new(format!("there is no sound `{name}`")))?;
        match &entry.recipe {
            Some(recipe) => Ok(recipe.render(Rng::new(recipe.seed.into(), name))),
            None => {
                let decoded = file::decode(&entry.path)?;
                if let Some(damage) = decoded.damage {
                    log::warn!("{damage}; the rest of it is played");
                }
                Ok(decoded.sound)
            }
        }
    }

    fn add(&mut self, listed: &Listed) -> Result<(), Fault> {
        let path = listed.file.clone();
        let depth = listed.depth;
        let Some((name, kind)) = listed.name.rsplit_once('.') else { return Ok(()) };
        if kind != "toml" && !SOUND_EXTENSIONS.contains(&kind) {
            if OTHER_SOUND_EXTENSIONS.contains(&kind) {
                log::warn!(
                    "{}: this kind of sound is not played; save it as WAV, Ogg Vorbis, FLAC or MP3",
                    path.display()
                );
            }
            return Ok(());
        }
        match self.entries.get(name) {
            Some(other) if other.depth < depth => return Ok(()),
            Some(other) if gives_way(listed) => {
                log::warn!("{}: is not played, since {} has the same name", path.display(), other.path.display());
                return Ok(());
            }
            Some(other) => {
                return Err(Fault::new(format!("has the same name as {}; keep one of them", other.path.display())));
            }
            None => {}
        }
        let recipe = match kind {
            "toml" => Some(Recipe::parse(&source_text::read(&path)?)?),
            _ => file::check(&path).map(|()| None)?,
        };
        self.entries.insert(name.to_owned(), Entry { path, depth, recipe });
        Ok(())
    }
}
