//! A TOML file being edited: its records, undo and redo, saving, and recovery after a crash.
//!
//! An edit costs the same however many records there are. What is not edited keeps its comments and its layout, and
//! a document that is as it was opened gives back the very same bytes.

mod file;
mod history;
mod record;
mod recovery;
mod snapshot;
pub mod value;

use std::sync::Arc;

pub use file::File;
use history::History;
pub use record::Record;
pub use recovery::{Orphan, Recovery};
use snapshot::Slot;
pub use snapshot::{Form, Part, Snapshot};
use source_text::Fault;
pub use toml_edit::Value;

/// Names a record for as long as its document is open, even while the record is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(u32);

impl Key {
    /// The record of all that lies in no [`Part`].
    pub const ROOT: Self = Self(0);

    /// Keys are numbered from 0 without gaps.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug)]
pub struct Document {
    now: Snapshot,
    history: History,
    /// By part, the highest id that has been in use.
    last_ids: Vec<u32>,
    changed: Vec<Key>,
    revision: u64,
}

impl Document {
    pub fn parse(bytes: Vec<u8>, parts: &'static [Part]) -> Result<Self, Fault> {
        let (now, mut last_ids) = (Snapshot::parse(bytes, parts)?, vec![0; parts.len()]);
        for (part, id) in now.records().filter_map(|(_, record)| Some((record.part()?, record.id()))) {
            last_ids[part] = last_ids[part].max(id);
        }
        Ok(Self { now, history: History::default(), last_ids, changed: Vec::new(), revision: 0 })
    }

    /// A clone of it shares every record, and may go to another thread.
    pub fn snapshot(&self) -> &Snapshot {
        &self.now
    }

    /// `None` while it is removed.
    pub fn get(&self, key: Key) -> Option<&Arc<Record>> {
        self.now.get(key)
    }

    pub fn root(&self) -> &Record {
        &self.now.slots[0].record
    }

    /// It rises with every edit, undo and redo.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Those that have changed since the last call, perhaps more than once each.
    pub fn take_changed(&mut self) -> Vec<Key> {
        std::mem::take(&mut self.changed)
    }

    fn put(&mut self, key: Key, slot: Slot) {
        self.history.note(key, std::mem::replace(&mut self.now.slots[key.index()], slot));
        self.changed.push(key);
        self.revision += 1;
    }

    /// Replaces a record with an edited copy of itself.
    pub fn replace(&mut self, key: Key, record: Record) {
        if self.get(key).is_some_and(|before| !before.reads_as(&record)) {
            self.put(key, Slot { record: Arc::new(record), is_there: true });
        }
    }

    /// See [`Record::set`].
    pub fn set(&mut self, key: Key, path: &str, value: Option<Value>) {
        if let Some(mut record) = self.get(key).map(|record| Record::clone(record)) {
            record.set(path, value);
            self.replace(key, record);
        }
    }

    /// Adds a copy of `record` at the end of a list, with an id of its own.
    pub fn add(&mut self, part: usize, record: &Record) -> Key {
        self.last_ids[part] += 1;
        let record = Arc::new(record.fresh(part, self.last_ids[part], self.now.origin.parts[part].has_ids));
        let key = Key(self.now.slots.len() as u32);
        self.now.slots.push(Slot { record: Arc::clone(&record), is_there: false });
        self.put(key, Slot { record, is_there: true });
        key
    }

    /// Only a record of a list can be removed.
    pub fn remove(&mut self, key: Key) {
        let is_listed =
            |record: &&Arc<Record>| record.part().is_some_and(|part| self.now.origin.parts[part].form != Form::Single);
        if let Some(record) = self.get(key).filter(is_listed).cloned() {
            self.put(key, Slot { record, is_there: false });
        }
    }

    /// Edits are undone together until this is called.
    pub fn end_step(&mut self) {
        self.history.end_step();
    }

    pub fn can_undo(&self) -> bool {
        self.history.can(true)
    }

    pub fn can_redo(&self) -> bool {
        self.history.can(false)
    }

    pub fn undo(&mut self) {
        self.travel(true);
    }

    pub fn redo(&mut self) {
        self.travel(false);
    }

    fn travel(&mut self, is_back: bool) {
        self.history.travel(is_back, |key, slot| {
            std::mem::swap(&mut self.now.slots[key.index()], slot);
            self.changed.push(key);
            self.revision += 1;
        });
    }
}
