//! What a path stands for.

use std::collections::BTreeSet;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};

/// Longer extensions are looked for only as they are written.
const LONGEST_EXTENSION: usize = 4;

/// Files that are not on disk as such. Their names have `/` between the parts, and extensions in lower case.
pub trait Archive: Send + Sync {
    fn names(&self) -> Vec<String>;

    fn read(&self, name: &str) -> io::Result<Vec<u8>>;
}

pub(crate) enum Mount {
    Archive(Arc<dyn Archive>, BTreeSet<String>),
    /// `real` has no links in it.
    Folder {
        real: PathBuf,
        beneath: Option<PathBuf>,
    },
}

pub(crate) enum Place {
    Disk(PathBuf),
    Packed(Arc<dyn Archive>, String),
}

static MOUNTS: RwLock<Vec<(PathBuf, Arc<Mount>)>> = RwLock::new(Vec::new());

fn mount(root: &Path, mount: Mount) {
    let (root, mut mounts) = (tidy(root), MOUNTS.write().unwrap_or_else(PoisonError::into_inner));
    mounts.retain(|(other, _)| *other != root);
    mounts.push((root, Arc::new(mount)));
}

/// From now on `root` reads as a folder that holds the archive's files.
pub fn mount_archive(root: &Path, archive: Arc<dyn Archive>) {
    let names = archive.names().into_iter().collect();
    mount(root, Mount::Archive(archive, names));
}

/// From now on, a file that `folder` lacks is looked for in `beneath`, unless the one lies within the other.
pub fn mount_folder(folder: &Path, beneath: Option<&Path>) -> io::Result<()> {
    folder.read_dir()?;
    let real = folder.canonicalize()?;
    let is_apart = |beneath: &&Path| {
        !beneath.canonicalize().unwrap_or_else(|_| tidy(beneath)).starts_with(&real)
            && !tidy(beneath).starts_with(tidy(folder))
    };
    let beneath = beneath.filter(is_apart).map(Path::to_owned);
    mount(folder, Mount::Folder { real, beneath });
    Ok(())
}

/// Absolute, and without `.` or `..`.
pub(crate) fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in std::path::absolute(Path::new(".").join(path)).as_deref().unwrap_or(path).components() {
        match part {
            Component::ParentDir => drop(tidy.pop()),
            Component::CurDir => {}
            _ => tidy.push(part),
        }
    }
    tidy
}

/// The innermost mount that holds `path`, its root, and the path from there.
pub(crate) fn mount_of(path: &Path) -> Option<(Arc<Mount>, PathBuf, PathBuf)> {
    let (path, mounts) = (tidy(path), MOUNTS.read().unwrap_or_else(PoisonError::into_inner));
    let holding = mounts.iter().filter_map(|(root, mount)| Some((root, mount, path.strip_prefix(root).ok()?)));
    let (root, mount, inner) = holding.max_by_key(|(root, ..)| root.as_os_str().len())?;
    Some((Arc::clone(mount), root.clone(), inner.to_owned()))
}

pub(crate) fn root_of(path: &Path) -> Option<PathBuf> {
    mount_of(path).map(|(_, root, _)| root)
}

/// The same path in the folder that this one's is laid over.
pub(crate) fn beneath(path: &Path) -> Option<PathBuf> {
    let (mount, _, inner) = mount_of(path)?;
    let Mount::Folder { beneath, .. } = &*mount else { return None };
    Some(beneath.as_ref()?.join(inner))
}

/// As an archive would name it.
pub(crate) fn name_of(inner: &Path) -> String {
    let parts: Vec<_> = inner.components().map(|part| part.as_os_str().to_string_lossy()).collect();
    let name = parts.join("/");
    match name.rsplit_once('.').filter(|(_, extension)| !extension.contains('/')) {
        Some((stem, extension)) => format!("{stem}.{}", extension.to_ascii_lowercase()),
        None => name,
    }
}

/// `file`, and then the same with its extension in every other letter case.
pub(crate) fn spellings(file: &Path) -> impl Iterator<Item = PathBuf> {
    let extension = file.extension().and_then(|extension| extension.to_str()).unwrap_or_default();
    let letters = if extension.len() <= LONGEST_EXTENSION { extension.len() } else { 0 };
    let other = move |flips: u32| {
        let flipped = |(at, letter): (usize, char)| match flips >> at & 1 {
            0 => letter,
            _ if letter.is_ascii_lowercase() => letter.to_ascii_uppercase(),
            _ => letter.to_ascii_lowercase(),
        };
        file.with_extension(extension.char_indices().map(flipped).collect::<String>())
    };
    [file.to_owned()].into_iter().chain((1..1 << letters).map(other))
}

pub(crate) fn leads_outside() -> io::Error {
    io::Error::new(io::ErrorKind::PermissionDenied, "it is a link that leads outside its asset folder")
}

/// Also returns how many folders are laid over it.
pub(crate) fn find(file: &Path) -> io::Result<(Place, usize)> {
    let Some((mount, root, inner)) = mount_of(file) else { return Ok((Place::Disk(file.to_owned()), 0)) };
    let missing = || io::Error::new(io::ErrorKind::NotFound, "there is no such file");
    match &*mount {
        Mount::Archive(archive, names) => {
            let name = names.get(&name_of(&inner)).ok_or_else(missing)?;
            Ok((Place::Packed(Arc::clone(archive), name.clone()), 0))
        }
        Mount::Folder { real, beneath } => match spellings(&root.join(&inner)).find(|file| file.exists()) {
            Some(file) if !file.canonicalize()?.starts_with(real) => Err(leads_outside()),
            // Reading a pipe could wait for ever.
            Some(file) if !file.is_file() => Err(io::Error::other("it is not a plain file")),
            Some(file) => Ok((Place::Disk(file), 0)),
            None => find(&beneath.as_ref().ok_or_else(missing)?.join(inner)).map(|(place, depth)| (place, depth + 1)),
        },
    }
}
