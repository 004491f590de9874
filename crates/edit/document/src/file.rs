//! A document, and the file that it belongs in.

use std::path::{Path, PathBuf};

use determinism::Hash;
use source_text::Fault;

use crate::{Document, Orphan, Part};

#[derive(Debug)]
pub struct File {
    pub document: Document,
    path: PathBuf,
    /// The place in the history that is on disk, if any is.
    saved: Option<u64>,
    /// Of what was last read, written or waved away, and of what was last seen there.
    pub(crate) known: Option<Hash>,
    seen: (Option<u64>, Option<Hash>),
}

impl File {
    pub fn open(path: &Path, parts: &'static [Part]) -> Result<Self, Fault> {
        let bytes = source_text::read_bytes(path)?;
        let known = Some(Hash::of(&bytes));
        Ok(Self { saved: Some(0), known, ..Self::unsaved(path, bytes, parts)? })
    }

    /// A file that is not there is taken to hold `blank`, and is not written until it is edited and saved.
    pub fn open_or(path: &Path, blank: &str, parts: &'static [Part]) -> Result<Self, Fault> {
        if asset_files::is_file(path) {
            Self::open(path, parts)
        } else {
            Ok(Self { saved: Some(0), ..Self::unsaved(path, blank.into(), parts)? })
        }
    }

    /// Holds `bytes`, whatever is at `path`, and writes nothing yet.
    pub fn unsaved(path: &Path, bytes: Vec<u8>, parts: &'static [Part]) -> Result<Self, Fault> {
        let document = Document::parse(bytes, parts).map_err(|fault| fault.in_file(path))?;
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let mut file = Self { document, path, saved: None, known: None, seen: (None, None) };
        file.accept_disk();
        Ok(file)
    }

    /// As it stood when it was kept. If its file has been written since, it has changed on disk.
    pub fn recovered(orphan: &Orphan, parts: &'static [Part]) -> Result<Self, Fault> {
        Ok(Self { known: orphan.known, ..Self::unsaved(&orphan.path, orphan.bytes.clone(), parts)? })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_saved(&self) -> bool {
        self.saved == Some(self.document.history.place())
    }

    /// The file is replaced whole or not at all.
    pub fn save(&mut self) -> Result<(), Fault> {
        self.save_as(&self.path.clone())
    }

    pub fn save_as(&mut self, path: &Path) -> Result<(), Fault> {
        let bytes = self.document.snapshot().bytes();
        store::write_atomically(path, &bytes)
            .map_err(|error| Fault::new(format!("cannot be written: {error}")).in_file(path))?;
        self.document.end_step();
        self.path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        (self.saved, self.known, self.seen) =
            (Some(self.document.history.place()), Some(Hash::of(&bytes)), (None, None));
        Ok(())
    }

    fn look(&mut self) -> Option<Hash> {
        let stamp = Some(asset_files::stamp(&[&self.path]));
        if stamp != self.seen.0 {
            self.seen = (stamp, asset_files::read(&self.path).ok().map(|bytes| Hash::of(&bytes)));
        }
        self.seen.1
    }

    /// Whether another program has changed or removed it. It is read only if its time or its length has changed.
    pub fn has_changed_on_disk(&mut self) -> bool {
        self.look() != self.known
    }

    /// Goes on with the document as it is. The next save replaces what is on disk.
    pub fn accept_disk(&mut self) {
        (self.known, self.saved) = (self.look(), None);
    }
}
