//! The files that a model names, and a record of reading it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use animation::Rig;
use determinism::Hash;
use model::{Mesh, Texture};

use crate::{Counts, Imported};

/// Of all that one model names, each as often as it is named.
const MOST_BYTES: usize = 1500 << 20;

pub(crate) struct Neighbours {
    bytes_read: AtomicUsize,
    model: PathBuf,
    looked_for: Mutex<BTreeMap<PathBuf, Option<Hash>>>,
    warnings: Mutex<BTreeSet<String>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The entry of `folder` with that name, in another letter case if need be.
fn entry(folder: PathBuf, name: &str) -> PathBuf {
    let exact = folder.join(name);
    let is_alike = |other: &fs::DirEntry| other.file_name().to_string_lossy().to_lowercase() == name.to_lowercase();
    let alike = || Some(folder.join(".").read_dir().ok()?.flatten().find(is_alike)?.file_name());
    if exact.exists() { exact } else { alike().map_or(exact, |name| folder.join(name)) }
}

impl Neighbours {
    pub(crate) fn of(file: &Path) -> Self {
        Self {
            bytes_read: AtomicUsize::new(0),
            model: file.to_owned(),
            looked_for: Mutex::default(),
            warnings: Mutex::default(),
        }
    }

    /// Returns the path to a file that [`read`](Self::read) found, from the model's folder.
    pub(crate) fn relative(&self, file: &Path) -> PathBuf {
        file.strip_prefix(self.model.with_file_name("")).unwrap_or(file).to_owned()
    }

    /// Reads the file that `name` means on any system. A path from another computer is not followed:
    /// like any that leads nowhere, it is looked for beside the model and in `textures` there.
    pub(crate) fn read(&self, name: &str) -> Option<(PathBuf, Vec<u8>)> {
        if self.bytes_read.load(Ordering::Relaxed) > MOST_BYTES {
            self.warn(format!("it names over {} MB of other files, and the rest are not read", MOST_BYTES >> 20));
            return None;
        }
        let parts: Vec<&str> = name.trim().trim_matches('"').split(['/', '\\']).collect();
        let (last, is_relative) = (*parts.last()?, !name.contains(':') && !parts[0].is_empty());
        let paths = [is_relative.then_some(&parts[..]), Some(&[last]), Some(&["textures", last])];
        paths.into_iter().flatten().filter(|_| !last.contains(':')).find_map(|path| {
            let folder = self.model.with_file_name("");
            if !asset_files::may_name(&self.model, &folder.join(path.join("/"))) {
                self.warn(format!("{name} lies outside the model's asset folder, and is looked for only beside it"));
                return None;
            }
            let file = path.iter().fold(folder.clone(), |folder, name| entry(folder, name));
            let is_there = asset_files::may_name(&self.model, &file) && asset_files::is_file(&file);
            let bytes = is_there.then(|| asset_files::read(&file).ok()).flatten();
            self.bytes_read.fetch_add(bytes.as_ref().map_or(0, Vec::len), Ordering::Relaxed);
            lock(&self.looked_for).insert(self.relative(&file), bytes.as_deref().map(Hash::of));
            Some((file, bytes?))
        })
    }

    pub(crate) fn warn(&self, warning: impl Into<String>) {
        lock(&self.warnings).insert(warning.into());
    }

    pub(crate) fn warnings(&self) -> Vec<String> {
        lock(&self.warnings).iter().cloned().collect()
    }

    pub(crate) fn finish(
        &self,
        mesh: Mesh,
        rig: Rig,
        textures: BTreeMap<String, Arc<Texture>>,
        counts: Counts,
    ) -> Imported {
        let files = lock(&self.looked_for).clone().into_iter().collect();
        Imported { mesh, rig, textures, counts, warnings: self.warnings(), files }
    }
}
