//! Drafts: files that are being written, and that take their real name once they are whole.
//!
//! A draft of `NAME` is called `NAME.PROCESS-NUMBER.part`, and its writer holds a lock on it. The lock ends with the
//! process, so a draft that nobody holds was left by a program that was killed.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

/// An empty draft that is younger than this may be about to be locked by its writer.
const LOCKING_TIME: Duration = Duration::from_secs(2);
const MAX_FOLDER_DEPTH: usize = 32;

/// A new, locked draft. It is removed when dropped, unless it has been renamed.
pub(crate) struct Draft {
    pub(crate) path: PathBuf,
    pub(crate) file: File,
}

impl Draft {
    pub(crate) fn create(target: &Path) -> io::Result<Self> {
        static DRAFTS_MADE: AtomicU32 = AtomicU32::new(0);
        let number = DRAFTS_MADE.fetch_add(1, Ordering::Relaxed);
        let path = target.with_added_extension(format!("{}-{number}.part", std::process::id()));
        let file = File::options().read(true).write(true).create(true).truncate(true).open(&path)?;
        // Some network drives have no locks. Writing works there all the same.
        _ = file.try_lock();
        Ok(Self { path, file })
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}

/// Returns the name of the file that a draft of this name was to become.
fn target_of(name: &str) -> Option<&str> {
    let (target, tag) = name.strip_suffix(".part")?.rsplit_once('.')?;
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let (process, number) = tag.split_once('-')?;
    (is_number(process) && is_number(number)).then_some(target)
}

fn is_abandoned(draft: &Path) -> io::Result<bool> {
    let file = File::options().write(true).open(draft)?;
    let metadata = file.metadata()?;
    let age = metadata.modified()?.elapsed().unwrap_or_default();
    let may_be_starting = metadata.len() == 0 && age < LOCKING_TIME;
    Ok(!may_be_starting && file.try_lock().is_ok())
}

fn clear(folder: &Path, depth_left: usize, is_wanted: &dyn Fn(&str) -> bool) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let Ok(kind) = entry.file_type() else { continue };
        let name = entry.file_name().to_string_lossy().into_owned();
        if kind.is_dir() && depth_left > 0 && !name.starts_with('.') {
            clear(&entry.path(), depth_left - 1, is_wanted);
        }
        let is_draft = kind.is_file() && target_of(&name).is_some_and(is_wanted);
        if is_draft && is_abandoned(&entry.path()).unwrap_or(false) {
            _ = fs::remove_file(entry.path());
        }
    }
}

/// Removes the drafts that killed programs left in a folder, at any depth. Those still being written stay.
pub fn clear_abandoned_drafts(folder: &Path) {
    clear(folder, MAX_FOLDER_DEPTH, &|_| true);
}

/// Removes the drafts that killed programs left of one file, and of those beside it whose names start with its name.
pub fn clear_abandoned_drafts_of(file: &Path) {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let folder = Path::new(".").join(file).with_file_name("");
    clear(&folder, 0, &|target| target.starts_with(&*name));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_drafts_that_nobody_is_writing_are_cleared() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("levels")).unwrap();
        let abandoned = ["a.save.41-0.part", "levels/b.toml.41-7.part"].map(|name| folder.path().join(name));
        let unrelated = ["film.mkv.part", "backup.7z.001.part", "a.save"].map(|name| folder.path().join(name));
        for file in abandoned.iter().chain(&unrelated) {
            fs::write(file, "half").unwrap();
        }
        let mut in_use = Draft::create(&folder.path().join("c.toml")).unwrap();
        io::Write::write_all(&mut in_use.file, b"half").unwrap();

        clear_abandoned_drafts_of(&folder.path().join("a.save"));
        assert_eq!(abandoned.each_ref().map(|file| file.exists()), [false, true]);
        clear_abandoned_drafts(folder.path());
        assert!(!abandoned[1].exists());
        assert!(unrelated.iter().all(|file| file.exists()));
        assert!(in_use.path.exists());
    }
}
