//! Reading asset files: from folders, from archives, and from one laid over another.
//!
//! Assets are named by ordinary paths, so that a message can name its file. A *mount* gives the paths under one
//! root their meaning, for the whole process. Under a mount no link leads outside it, and an extension may be in any
//! letter case. No file is read past [`MOST_BYTES`], wherever it lies.

mod listing;
mod mounts;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use listing::{Listed, check_folder, list, names_under, showing_through, stamp};
pub use mounts::{Archive, mount_archive, mount_folder};
use mounts::{Place, find};

pub const MOST_BYTES: u64 = 512 << 20;

/// A clone that was made without Git LFS holds a short text that starts like this in place of each large file.
const LFS_POINTER: &[u8] = b"version https://git-lfs.";

pub fn read(file: &Path) -> io::Result<Vec<u8>> {
    let bytes = match find(file)?.0 {
        Place::Packed(archive, name) => archive.read(&name)?,
        Place::Disk(file) => read_from_disk(&file)?,
    };
    if bytes.starts_with(LFS_POINTER) {
        return Err(io::Error::new(io::ErrorKind::InvalidData, "it is only a Git LFS pointer; run `git lfs pull`"));
    }
    Ok(bytes)
}

/// The same, whatever is mounted: for files that are not assets.
pub fn read_from_disk(file: &Path) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(file)?, Vec::new());
    let length = file.metadata()?.len();
    if length <= MOST_BYTES {
        bytes.reserve_exact(length as usize);
        // A pipe or a device does not say how long it is.
        file.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    }
    if length.max(bytes.len() as u64) > MOST_BYTES {
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, format!("it is over {} MB", MOST_BYTES >> 20)));
    }
    Ok(bytes)
}

/// How many folders are laid over the file, if there is one.
pub fn depth_of(file: &Path) -> Option<usize> {
    find(file).ok().filter(|(place, _)| !matches!(place, Place::Disk(file) if !file.is_file())).map(|(_, depth)| depth)
}

pub fn is_file(file: &Path) -> bool {
    depth_of(file).is_some()
}

/// Of several files that could serve, the one in the uppermost folder, and of those the first.
pub fn uppermost(files: impl IntoIterator<Item = PathBuf>) -> Option<PathBuf> {
    let found = files.into_iter().filter_map(|file| Some((depth_of(&file)?, file)));
    found.min_by_key(|(depth, _)| *depth).map(|(_, file)| file)
}

/// Where the file that `file` stands for really is.
pub fn origin(file: &Path) -> PathBuf {
    let mut at = file.to_owned();
    for _ in 0..depth_of(file).unwrap_or(0) {
        at = mounts::beneath(&at).unwrap_or(at);
    }
    spelled(&at)
}

/// Returns the folder that `folder` is laid over, if there is one.
pub fn folder_beneath(folder: &Path) -> Option<PathBuf> {
    mounts::beneath(folder)
}

/// Returns the path from `folder` to `file` if the one holds the other, through any links. Neither need exist.
pub fn path_within(folder: &Path, file: &Path) -> Option<PathBuf> {
    let without_links = |path: &Path| {
        let path = mounts::tidy(path);
        let resolve = |above: &Path| Some(above.canonicalize().ok()?.join(path.strip_prefix(above).ok()?));
        path.ancestors().find_map(resolve)
    };
    let inner = without_links(file)?.strip_prefix(without_links(folder)?).ok()?.to_owned();
    Some(inner)
}

/// `file`, with its extension in the letter case that it has on disk.
pub fn spelled(file: &Path) -> PathBuf {
    mounts::spellings(file).find(|file| file.exists()).unwrap_or_else(|| file.to_owned())
}

/// Whether `asset` may name `other`: both lie under one mount, or else `other` lies in the asset's own folder.
pub fn may_name(asset: &Path, other: &Path) -> bool {
    if let Some(root) = mounts::root_of(asset) {
        return mounts::tidy(other).starts_with(root);
    }
    let folder = mounts::tidy(asset).with_file_name("");
    let stays = |real: PathBuf| folder.canonicalize().is_ok_and(|folder| real.starts_with(folder));
    mounts::tidy(other).starts_with(&folder) && other.canonicalize().ok().is_none_or(stays)
}

#[cfg(test)]
mod tests;
