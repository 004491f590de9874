//! Files that a command line names for a program's results. A mistyped name must never cost the user a file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::drafts::Draft;

/// This much of a file tells what kind it is.
const HEAD_BYTES: u64 = 256;

/// A kind of file that a program writes, and that may only replace a file of the same kind or an empty one.
#[derive(Clone, Copy, Debug)]
pub struct OutputKind {
    /// What people call it, such as "a replay".
    pub name: &'static str,
    /// Tells from the first bytes of a file whether it is of this kind.
    pub recognises: fn(&[u8]) -> bool,
}

impl OutputKind {
    pub const PNG: Self = Self { name: "a PNG picture", recognises: |head| head.starts_with(b"\x89PNG") };

    /// Fails if writing to `path` would destroy a file of another kind, or could not be done at all. A program calls
    /// this before long work, whose result would otherwise be lost. The error names the file.
    pub fn check(&self, path: &Path) -> io::Result<()> {
        self.check_kind(path)?;
        check_writable(path).map_err(|error| cannot_write(path, &error))
    }

    /// Replaces the file whole or not at all, unless it is of another kind. The error names the file.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.check_kind(path)?;
        crate::write_atomically(path, bytes).map_err(|error| cannot_write(path, &error))
    }

    fn check_kind(&self, path: &Path) -> io::Result<()> {
        // A pipe or a device holds nothing that could be lost.
        if !path.is_file() {
            return Ok(());
        }
        let mut head = Vec::new();
        let read = File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head));
        read.map_err(|error| cannot_write(path, &error))?;
        if head.is_empty() || (self.recognises)(&head) {
            return Ok(());
        }
        let message = format!("{}: this is not {}, and is left as it is; give another name", path.display(), self.name);
        Err(io::Error::new(io::ErrorKind::AlreadyExists, message))
    }
}

fn check_writable(path: &Path) -> io::Result<()> {
    match path.metadata() {
        Ok(found) if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => Ok(()),
        // What a link leads to may lie in another folder.
        _ if path.is_symlink() => Ok(()),
        _ => {
            crate::clear_abandoned_drafts_of(path);
            std::fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
            Draft::create(path).map(drop)
        }
    }
}

fn cannot_write(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: cannot be written: {error}", path.display()))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn only_a_new_file_an_empty_one_or_one_of_the_same_kind_is_written() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("notes.png");
        let cases: [(Option<&[u8]>, bool); 4] =
            [(None, true), (Some(b""), true), (Some(b"\x89PNG old"), true), (Some(b"my notes"), false)];
        for (before, is_allowed) in cases {
            if let Some(before) = before {
                fs::write(&file, before).unwrap();
            }
            assert_eq!(OutputKind::PNG.check(&file).is_ok(), is_allowed);
            assert_eq!(OutputKind::PNG.write(&file, b"\x89PNG new").is_ok(), is_allowed);
            assert_eq!(fs::read(&file).unwrap() == b"\x89PNG new", is_allowed);
        }
        assert!(OutputKind::PNG.check(&file).unwrap_err().to_string().contains("notes.png: this is not a PNG"));
        assert!(OutputKind::PNG.check(&file.join("below a file.png")).is_err());
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
