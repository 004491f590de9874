//! One save file, held by one program.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Context;
use campaign::Campaign;
use rules::Rules;

/// Why a save cannot be opened or written. Each message names the file.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: this hero is being played in another window", .0.display())]
    InUse(PathBuf),
    #[error("{}: another program has changed it, and it is left as it is", .0.display())]
    Changed(PathBuf),
    #[error("{}: {}; it is left as it is", .0.display(), .1)]
    Unreadable(PathBuf, store::Error),
    #[error("{}: cannot be read: {}", .0.display(), .1)]
    Read(PathBuf, io::Error),
    #[error("{}: cannot be written: {}", .0.display(), .1)]
    Write(PathBuf, io::Error),
}

/// Reads a save without holding it.
pub fn read(file: &Path, rules: &Rules) -> anyhow::Result<Campaign> {
    let name = || file.display().to_string();
    let bytes = asset_files::read_from_disk(file).with_context(name)?;
    Campaign::from_bytes(&bytes, rules).with_context(name)
}

/// Returns the bytes of a file, or `None` if there is no such file.
pub(crate) fn bytes_of(path: &Path) -> Result<Option<Vec<u8>>, Error> {
    let failed = |error| Error::Read(path.to_owned(), error);
    match path.metadata() {
        Ok(found) if found.is_file() => asset_files::read_from_disk(path).map(Some).map_err(failed),
        Ok(_) => Err(failed(io::Error::other("it is not a plain file"))),
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
        Err(error) => Err(failed(error)),
    }
}

/// A lock on `NAME.lock`, which the system lifts when the process ends, however it ends.
#[derive(Debug)]
struct Lock {
    path: PathBuf,
    file: File,
}

impl Lock {
    /// Where no lock can be had at all, as on a read-only disk, this gives `None` and play goes on.
    fn take(save: &Path) -> Result<Option<Self>, Error> {
        let path = save.with_added_extension("lock");
        _ = fs::create_dir_all(save.with_file_name(""));
        let Ok(file) = File::options().write(true).create(true).truncate(false).open(&path) else { return Ok(None) };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(Error::InUse(save.to_owned())),
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Self { path, file })),
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // A file of that name that holds something is not ours.
        if self.file.metadata().is_ok_and(|found| found.len() == 0) {
            _ = fs::remove_file(&self.path);
        }
        _ = self.file.unlock();
    }
}

/// The right to write one save. No other program has it until this is dropped.
#[derive(Debug)]
pub struct SaveFile {
    path: PathBuf,
    /// What the file held when it was last read or written, or `None` if it was not there.
    known: Option<Vec<u8>>,
    _lock: Option<Lock>,
}

impl SaveFile {
    /// Takes a file as it is now, whatever it holds.
    pub(crate) fn claim(path: &Path) -> Result<Self, Error> {
        let lock = Lock::take(path)?;
        store::clear_abandoned_drafts_of(path);
        Ok(Self { path: path.to_owned(), known: bytes_of(path)?, _lock: lock })
    }

    /// Stands for a new file in a folder that cannot be looked into just now.
    pub(crate) fn unclaimed(path: PathBuf) -> Self {
        Self { path, known: None, _lock: None }
    }

    /// Takes a file that a command line names. It must be new, empty or a save, and so must its backup.
    pub fn for_output(path: &Path, rules: &Rules) -> Result<Self, Error> {
        for file in [path, &store::backup_of(path)] {
            if let Some(bytes) = bytes_of(file)?.filter(|bytes| !bytes.is_empty()) {
                Campaign::from_bytes(&bytes, rules).map_err(|cause| Error::Unreadable(file.to_owned(), cause))?;
            }
        }
        Self::claim(path)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Tells whether neither the file nor a backup of it was there when it was taken.
    pub(crate) fn is_vacant(&self) -> bool {
        self.known.is_none() && !store::backup_of(&self.path).exists()
    }

    /// Replaces the file, and keeps the version before as its backup. It fails if another program has changed it.
    pub fn write(&mut self, campaign: &Campaign) -> Result<(), Error> {
        let on_disk = bytes_of(&self.path)?;
        if on_disk.is_some() && on_disk != self.known {
            return Err(Error::Changed(self.path.clone()));
        }
        let bytes = campaign.to_bytes();
        // Writing the same again would only push the version before out of the backup.
        if on_disk.as_ref() != Some(&bytes) {
            store::write_with_backup(&self.path, &bytes).map_err(|error| Error::Write(self.path.clone(), error))?;
            self.known = Some(bytes);
        }
        Ok(())
    }
}
