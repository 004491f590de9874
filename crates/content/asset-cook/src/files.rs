//! Listing a folder of sources.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

/// Every file at any depth in `folder` that is not hidden, in order, each with its path from there.
pub(crate) fn walk(folder: &Path) -> Vec<(String, PathBuf)> {
    let mut files = Vec::new();
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        if name.starts_with('.') {
            continue;
        } else if path.is_dir() {
            files.extend(walk(&path).into_iter().map(|(inner, file)| (format!("{name}/{inner}"), file)));
        } else {
            files.push((name, path));
        }
    }
    files.sort();
    files
}

/// `name` without that extension, if it has it in any letter case.
pub(crate) fn without<'a>(name: &'a str, extension: &str) -> Option<&'a str> {
    name.rsplit_once('.').filter(|(_, found)| found.eq_ignore_ascii_case(extension)).map(|(stem, _)| stem)
}

/// The names of the files with this extension at any depth in `folder`, in order and without the extension.
pub fn files_under(folder: &Path, extension: &str) -> Vec<String> {
    let mut names: Vec<String> =
        walk(folder).iter().filter_map(|(name, _)| Some(without(name, extension)?.to_owned())).collect();
    names.sort();
    names
}

/// It changes whenever one of `paths`, or a file under one, is saved, added or removed.
pub fn stamp(paths: &[&Path]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for file in paths.iter().flat_map(|path| walk(path).into_iter().map(|(_, file)| file).chain([path.to_path_buf()])) {
        let found = file.metadata().ok().filter(|found| found.is_file());
        (found.map(|found| (found.len(), found.modified().ok())), file).hash(&mut hasher);
    }
    hasher.finish()
}
