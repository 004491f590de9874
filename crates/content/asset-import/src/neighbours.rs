//! The files that a model names, and a record of reading it.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use animation::Rig;
use determinism::Hash;
use model::Mesh;

use crate::images::Images;
use crate::{Counts, Imported};

/// Of all that one model names, each as often as it is named.
const MOST_BYTES: usize = 1500 << 20;

pub(crate) struct Neighbours {
    bytes_read: Cell<usize>,
    model: PathBuf,
    looked_for: RefCell<BTreeMap<PathBuf, Option<Hash>>>,
    warnings: RefCell<BTreeSet<String>>,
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
            bytes_read: Cell::new(0),
            model: file.to_owned(),
            looked_for: RefCell::default(),
            warnings: RefCell::default(),
        }
    }

    /// Reads the file that `name` means on any system. A path from another computer is not followed:
    /// like any that leads nowhere, it is looked for beside the model and in `textures` there.
    pub(crate) fn read(&self, name: &str) -> Option<(PathBuf, Vec<u8>)> {
        if self.bytes_read.get() > MOST_BYTES {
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
            self.bytes_read.set(self.bytes_read.get() + bytes.as_ref().map_or(0, Vec::len));
            let from_folder = file.strip_prefix(&folder).unwrap_or(&file).to_owned();
            self.looked_for.borrow_mut().insert(from_folder, bytes.as_deref().map(Hash::of));
            Some((file, bytes?))
        })
    }

    pub(crate) fn warn(&self, warning: impl Into<String>) {
        self.warnings.borrow_mut().insert(warning.into());
    }

    pub(crate) fn into_warnings(self) -> Vec<String> {
        self.warnings.into_inner().into_iter().collect()
    }

    pub(crate) fn finish(self, mesh: Mesh, rig: Rig, images: Images, counts: Counts) -> Imported {
        let (warnings, files) = (self.warnings.into_inner().into_iter(), self.looked_for.into_inner().into_iter());
        let textures = images.into_used(mesh.materials());
        Imported { mesh, rig, textures, counts, warnings: warnings.collect(), files: files.collect() }
    }
}
