//! The heroes in the player's data folder.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use campaign::Campaign;
use rules::Rules;

use crate::file::{Error, SaveFile, bytes_of};

/// One file named `*.save`, whether or not it can be read.
#[derive(Debug)]
pub struct Slot {
    pub file: PathBuf,
    /// The hero as last saved, or why the file cannot be read.
    pub hero: Result<Campaign, Error>,
    modified: Option<SystemTime>,
}

impl Slot {
    /// Makes a slot that is not on disk, as for a picture of the list.
    pub fn new(file: PathBuf, hero: Campaign) -> Self {
        Self { file, hero: Ok(hero), modified: None }
    }

    fn read(file: PathBuf, rules: &Rules) -> Self {
        let modified = file.metadata().and_then(|found| found.modified()).ok();
        Self { hero: read_hero(&file, rules), file, modified }
    }

    /// Returns 1 for `campaign.save` and N for `campaign-N.save`. A file that the player has named has no number.
    pub fn number(&self) -> Option<u32> {
        match self.file.file_stem()?.to_str()?.strip_prefix("campaign")? {
            "" => Some(1),
            rest => rest.strip_prefix('-')?.parse().ok(),
        }
    }
}

/// Something about a slot that the player should be told, once.
#[derive(Debug, PartialEq, Eq)]
pub enum Finding {
    /// It cannot be read, for this cause. If its backup could, that has been copied to a slot of its own.
    Unreadable(String),
    /// This file could not be read before, and now it can.
    Restored(PathBuf),
}

/// The slots of one folder, as they were when it was last [scanned](Self::scan).
#[derive(Debug)]
pub struct Slots {
    folder: PathBuf,
    slots: Vec<Slot>,
    /// The unreadable files that the player has been told of, in case that cannot be noted on disk.
    reported: BTreeSet<PathBuf>,
}

/// Reads a slot. One whose file is gone goes on from its backup.
fn read_hero(file: &Path, rules: &Rules) -> Result<Campaign, Error> {
    let bytes = match bytes_of(file)? {
        Some(bytes) => Some(bytes),
        None => bytes_of(&store::backup_of(file))?,
    };
    let bytes = bytes.ok_or_else(|| Error::Read(file.to_owned(), std::io::ErrorKind::NotFound.into()))?;
    Campaign::from_bytes(&bytes, rules).map_err(|cause| Error::Unreadable(file.to_owned(), cause))
}

/// Returns the empty file whose presence says that the player has been told of a slot's damage.
fn report_marker(file: &Path) -> PathBuf {
    file.with_added_extension("reported")
}

/// Takes the first numbered slot that holds nothing, and that no other program has taken.
pub(crate) fn claim_vacant(folder: &Path) -> SaveFile {
    let mut number = 1_u32;
    loop {
        let name = if number == 1 { "campaign.save".to_owned() } else { format!("campaign-{number}.save") };
        let path = folder.join(name);
        number += 1;
        if path.symlink_metadata().is_ok() {
            continue;
        }
        match SaveFile::claim(&path) {
            Ok(file) if file.is_vacant() => return file,
            Ok(_) | Err(Error::InUse(_)) => {}
            // The folder cannot be looked into. The first write says so.
            Err(_) => return SaveFile::unclaimed(path),
        }
    }
}

impl Slots {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), slots: Vec::new(), reported: BTreeSet::new() }
    }

    /// The numbered slots in order, and then the others by name.
    pub fn all(&self) -> &[Slot] {
        &self.slots
    }

    /// Returns the readable slot that was written last.
    pub fn latest(&self) -> Option<&Slot> {
        self.slots.iter().filter(|slot| slot.hero.is_ok()).max_by_key(|slot| slot.modified)
    }

    /// Reads every slot again.
    pub fn scan(&mut self, rules: &Rules) {
        let paths = self.folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let has_extension =
            |path: &Path, wanted| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(wanted));
        let owners = paths.map(|path| if has_extension(&path, "bak") { path.with_extension("") } else { path });
        let files: BTreeSet<PathBuf> = owners.filter(|path| has_extension(path, "save")).collect();
        self.slots = files.into_iter().map(|file| Slot::read(file, rules)).collect();
        self.slots.sort_by_key(|slot| slot.number().unwrap_or(u32::MAX));
    }

    /// Returns what is new among the scanned slots, and rescues the backup of each that has become unreadable.
    pub fn take_findings(&mut self, rules: &Rules) -> Vec<Finding> {
        let mut findings = Vec::new();
        for slot in &self.slots {
            let marker = report_marker(&slot.file);
            match &slot.hero {
                Ok(_) => {
                    self.reported.remove(&slot.file);
                    if fs::remove_file(&marker).is_ok() {
                        findings.push(Finding::Restored(slot.file.clone()));
                    }
                }
                Err(_) if self.reported.contains(&slot.file) || marker.exists() => {}
                Err(error) => {
                    self.reported.insert(slot.file.clone());
                    findings.push(Finding::Unreadable(error.to_string()));
                    // A file that merely could not be opened just now may be whole.
                    if matches!(error, Error::Unreadable(..)) && self.rescue_backup(&slot.file, rules).is_ok() {
                        _ = fs::write(&marker, "");
                    }
                }
            }
        }
        if !findings.is_empty() {
            self.scan(rules);
        }
        findings
    }

    /// Copies a slot's backup to a vacant slot, if it has one that can be read.
    fn rescue_backup(&self, file: &Path, rules: &Rules) -> Result<(), Error> {
        match crate::read(&store::backup_of(file), rules) {
            Ok(hero) => claim_vacant(&self.folder).write(&hero),
            Err(_) => Ok(()),
        }
    }

    /// Takes a slot, and reads the hero as the file has it now, which may be later than the scan.
    pub fn claim(&self, file: &Path, rules: &Rules) -> Result<(SaveFile, Campaign), Error> {
        let claimed = SaveFile::claim(file)?;
        Ok((claimed, read_hero(file, rules)?))
    }

    /// Takes a slot for a new hero.
    pub fn claim_vacant(&self) -> SaveFile {
        claim_vacant(&self.folder)
    }

    /// Removes a hero for good, unless another program has it open.
    pub fn delete(&mut self, file: &Path) -> Result<(), Error> {
        let _claimed = SaveFile::claim(file)?;
        // The backup goes first, since a slot would go on from it.
        for part in [store::backup_of(file), file.to_owned(), report_marker(file)] {
            store::remove(&part).map_err(|error| Error::Write(part, error))?;
        }
        self.reported.remove(file);
        self.slots.retain(|slot| slot.file != file);
        Ok(())
    }
}
