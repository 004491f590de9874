//! What a folder holds.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};

use crate::mounts::{self, Mount};

const DEEPEST: usize = 32;
const MOST_ENTRIES: usize = 200_000;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Listed {
    /// Its path from the folder that was listed, with `/` between the parts and its extension in lower case.
    pub name: String,
    pub file: PathBuf,
    /// How many folders are laid over it.
    pub depth: usize,
}

impl Listed {
    /// Its name without that extension, if it has it.
    pub fn without(&self, extension: &str) -> Option<&str> {
        self.name.strip_suffix(extension)?.strip_suffix('.')
    }
}

/// One pass over a folder on disk. It skips what is hidden, and goes on past a fault.
#[derive(Default)]
struct Walk {
    /// Where links must stay.
    bound: Option<PathBuf>,
    linked: BTreeSet<PathBuf>,
    entries: usize,
    files: Vec<PathBuf>,
    fault: Option<(PathBuf, io::Error)>,
}

impl Walk {
    fn of(folder: &Path) -> Self {
        let mut walk = Self::default();
        match mounts::mount_of(folder).as_ref().map(|(mount, ..)| &**mount) {
            Some(Mount::Archive(..)) => return walk,
            Some(Mount::Folder { real, .. }) => walk.bound = Some(real.clone()),
            None => {}
        }
        if walk.may_follow(folder) {
            walk.enter(folder, 0);
        }
        walk
    }

    /// Each linked folder is entered once, which ends a circle of links.
    fn may_follow(&mut self, link: &Path) -> bool {
        let Ok(real) = link.canonicalize() else { return false };
        if self.bound.as_ref().is_some_and(|bound| !real.starts_with(bound)) {
            self.fault.get_or_insert((link.to_owned(), mounts::leads_outside()));
            return false;
        }
        !real.is_dir() || self.linked.insert(real)
    }

    fn enter(&mut self, folder: &Path, depth: usize) {
        for entry in folder.read_dir().into_iter().flatten().flatten() {
            self.entries += 1;
            if depth > DEEPEST || self.entries > MOST_ENTRIES {
                let cause = format!("an asset folder holds at most {MOST_ENTRIES} files, {DEEPEST} folders deep");
                self.fault.get_or_insert((folder.to_owned(), io::Error::other(cause)));
                return;
            }
            let (path, Ok(kind)) = (entry.path(), entry.file_type()) else { continue };
            if entry.file_name().as_encoded_bytes().starts_with(b".") || (kind.is_symlink() && !self.may_follow(&path))
            {
                continue;
            } else if kind.is_dir() || (kind.is_symlink() && path.is_dir()) {
                self.enter(&path, depth + 1);
            } else {
                self.files.push(path);
            }
        }
    }
}

/// Names a link in `folder` that leads outside it, or what is too deep or too much. [`list`] leaves those out.
pub fn check_folder(folder: &Path) -> Result<(), (PathBuf, io::Error)> {
    Walk::of(folder).fault.map_or(Ok(()), Err)
}

/// Every file at any depth in `folder` that is not hidden, in order of name.
pub fn list(folder: &Path) -> Vec<Listed> {
    let mut all = BTreeMap::new();
    let mut add = |name: String, file, depth| all.insert(name.clone(), Listed { name, file, depth });
    for Listed { name, depth, .. } in mounts::beneath(folder).iter().flat_map(|beneath| list(beneath)) {
        add(name.clone(), folder.join(name), depth + 1);
    }
    if let Some((mount, _, inner)) = mounts::mount_of(folder)
        && let Mount::Archive(_, names) = &*mount
    {
        let prefix: String = inner.iter().map(|part| format!("{}/", part.display())).collect();
        for name in names.range(prefix.clone()..).map_while(|name| name.strip_prefix(&prefix)) {
            add(name.to_owned(), folder.join(name), 0);
        }
    }
    let mut files = Walk::of(folder).files;
    files.sort();
    for file in files {
        add(mounts::name_of(file.strip_prefix(folder).unwrap_or(&file)), file, 0);
    }
    all.into_values().collect()
}

/// The files right in `folder` that are there only in what it is laid over.
pub fn showing_through(folder: &Path) -> Vec<PathBuf> {
    let all = mounts::beneath(folder).map_or(Vec::new(), |_| list(folder));
    all.into_iter().filter(|listed| listed.depth > 0 && !listed.name.contains('/')).map(|listed| listed.file).collect()
}

/// The names of the files with this extension at any depth in `folder`, in order and without the extension.
pub fn names_under(folder: &Path, extension: &str) -> Vec<String> {
    let mut names: Vec<_> = list(folder).iter().filter_map(|file| Some(file.without(extension)?.to_owned())).collect();
    names.sort();
    names
}

/// It changes whenever one of `paths`, or a file under one, is saved, added or removed.
pub fn stamp(paths: &[&Path]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for path in
        paths.iter().flat_map(|&path| std::iter::successors(Some(path.into()), |path: &PathBuf| mounts::beneath(path)))
    {
        let mut files = Walk::of(&path).files;
        files.sort();
        for file in files.into_iter().chain([path]) {
            let found = file.metadata().ok().filter(|found| found.is_file());
            (found.map(|found| (found.len(), found.modified().ok())), file).hash(&mut hasher);
        }
    }
    hasher.finish()
}
