//! Copies of unsaved work, which outlast a crash.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use crossbeam::channel::{Receiver, Sender, unbounded};
use determinism::Hash;
use source_text::Fault;
use store::Format;

use crate::{File, Snapshot};

const AUTOSAVE: Format = Format { name: "autosave", kind: *b"AUTO", version: 1 };
const LOCK: &str = "lock";

/// What an editor that is no longer running had not saved.
#[derive(Debug)]
#[non_exhaustive]
pub struct Orphan {
    /// What it is, as [`Recovery::keep`] was told.
    pub role: String,
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    pub(crate) known: Option<Hash>,
    copy: PathBuf,
}

impl Orphan {
    pub fn discard(self) {
        drop(fs::remove_file(self.copy));
    }
}

type Order = (PathBuf, Option<(String, PathBuf, Snapshot, Option<Hash>)>);

/// Each running editor has a folder of its own, and holds a lock in it. Copies are written on another thread.
#[derive(Debug)]
pub struct Recovery {
    folder: PathBuf,
    /// By role, the file and the revision that was kept.
    kept: BTreeMap<&'static str, (PathBuf, u64)>,
    writer: Option<(Sender<Order>, JoinHandle<()>)>,
    faults: Receiver<Fault>,
    _lock: Option<fs::File>,
}

/// Whether the editor that a folder belongs to is still running.
fn is_in_use(folder: &Path) -> bool {
    fs::File::open(folder.join(LOCK)).is_ok_and(|lock| lock.try_lock().is_err())
}

fn orphans_in(folder: &Path, faults: &Sender<Fault>) -> Vec<Orphan> {
    if is_in_use(folder) {
        return Vec::new();
    }
    let files = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let copies: Vec<_> = files.filter(|file| file.extension().is_some_and(|it| it == "autosave")).collect();
    if copies.is_empty() {
        drop(fs::remove_dir_all(folder));
    }
    let read = |copy: PathBuf| {
        let found = fs::read(&copy).map_err(Fault::new).and_then(|bytes| AUTOSAVE.decode(&bytes).map_err(Fault::new));
        let (role, path, bytes, known): (_, String, _, _) =
            found.map_err(|fault| faults.send(fault.in_file(&copy))).ok()?;
        Some(Orphan { role, path: path.into(), bytes, known, copy })
    };
    copies.into_iter().filter_map(read).collect()
}

impl Recovery {
    /// Also gives what others have left in `folder`.
    pub fn open(folder: &Path) -> (Self, Vec<Orphan>) {
        let (orders, taken) = unbounded::<Order>();
        let (report, faults) = unbounded();
        let others = folder.read_dir().into_iter().flatten().flatten();
        let orphans = others.flat_map(|entry| orphans_in(&entry.path(), &report)).collect();
        let folder = folder
            .join(Hash::of(format!("{:?}{}", std::time::SystemTime::now(), std::process::id()).as_bytes()).to_string());
        let lock = fs::create_dir_all(&folder).and_then(|()| fs::File::create(folder.join(LOCK))).ok();
        let write = move || {
            for (copy, work) in taken {
                let Some((role, path, snapshot, known)) = work else {
                    drop(fs::remove_file(copy));
                    continue;
                };
                if let Err(error) = store::write_atomically(
                    &copy,
                    &AUTOSAVE.encode(&(role, path.to_string_lossy(), snapshot.bytes(), known)),
                ) {
                    drop(report.send(Fault::new(format!("the autosave cannot be written: {error}")).in_file(&copy)));
                }
            }
        };
        let writer =
            std::thread::Builder::new().name("autosave".to_owned()).spawn(write).ok().map(|thread| (orders, thread));
        let _lock = lock.filter(|lock| lock.try_lock().is_ok());
        (Self { folder, kept: BTreeMap::new(), writer, faults, _lock }, orphans)
    }

    /// Brings the copy for `role` up to date. If there is no file or it is saved, there is no copy.
    pub fn keep(&mut self, role: &'static str, file: Option<&File>) {
        let file = file.filter(|file| !file.is_saved());
        let state = file.map(|file| (file.path().to_owned(), file.document.revision()));
        if self.kept.get(role) != state.as_ref() {
            self.kept.remove(role);
            self.kept.extend(state.map(|state| (role, state)));
            let work = file
                .map(|file| (role.to_owned(), file.path().to_owned(), file.document.snapshot().clone(), file.known));
            let copy = self.folder.join(role).with_extension("autosave");
            drop(self.writer.as_ref().map(|(orders, _)| orders.send((copy, work))));
        }
    }

    /// Takes over an orphan as the copy for its role, so that there is no moment without one.
    pub fn adopt(&mut self, role: &'static str, orphan: Orphan) {
        drop(store::rename(&orphan.copy, &self.folder.join(role).with_extension("autosave")));
        self.kept.insert(role, (orphan.path, u64::MAX));
    }

    /// Returns all the unsaved work that other editors have left, unless one is running or a copy cannot be read.
    pub fn orphans_if_alone(&self) -> Option<Vec<Orphan>> {
        let folders = self.folder.parent()?.read_dir().ok()?.flatten().map(|entry| entry.path());
        let others: Vec<_> = folders.filter(|folder| *folder != self.folder).collect();
        if others.iter().any(|folder| is_in_use(folder)) {
            return None;
        }
        let (report, faults) = unbounded();
        let orphans = others.iter().flat_map(|folder| orphans_in(folder, &report)).collect();
        faults.is_empty().then_some(orphans)
    }

    pub fn take_faults(&self) -> impl Iterator<Item = Fault> {
        self.faults.try_iter()
    }
}

/// What was last kept stays on disk, for the next editor to find.
impl Drop for Recovery {
    fn drop(&mut self) {
        if let Some((orders, thread)) = self.writer.take() {
            drop(orders);
            drop(thread.join());
        }
    }
}
