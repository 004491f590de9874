//! Versioned, checksummed, atomic files.
//!
//! A stored value is `ASHR`, a four-byte kind, a `u32` version, a `u64` checksum of everything else, then the
//! value in postcard. Numbers are little-endian. Damage is always an error, and never a wrong value.

mod backup;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

pub use backup::{backup_of, write_with_backup};
use determinism::Hash;
use serde::Serialize;
use serde::de::DeserializeOwned;

const MAGIC: &[u8; 4] = b"ASHR";
const CHECKSUM_AT: usize = 12;
const HEADER_BYTES: usize = 20;
const MOST_LINKS: usize = 40;

/// One kind of stored value, at the version this build writes.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    /// What people call it, such as "replay".
    pub name: &'static str,
    pub kind: [u8; 4],
    pub version: u32,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("this is not an Ashrime {0}")]
    WrongKind(&'static str),
    #[error("the {0} is damaged or cut short")]
    Damaged(&'static str),
    #[error("the {name} has format version {found}, and this build reads version {known}")]
    UnknownVersion { name: &'static str, found: u32, known: u32 },
}

impl Format {
    pub fn encode(&self, value: &impl Serialize) -> Vec<u8> {
        let header = [MAGIC.as_slice(), &self.kind, &self.version.to_le_bytes(), &[0; 8]].concat();
        resealed(postcard::to_extend(value, header).expect("stored types have a known length"))
    }

    pub fn decode<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, Error> {
        if !bytes.starts_with(&[*MAGIC, self.kind].concat()) {
            return Err(Error::WrongKind(self.name));
        }
        if bytes.len() < HEADER_BYTES || bytes[CHECKSUM_AT..HEADER_BYTES] != checksum(bytes) {
            return Err(Error::Damaged(self.name));
        }
        let found = u32::from_le_bytes([bytes[8], bytes[9], bytes[10], bytes[11]]);
        if found != self.version {
            return Err(Error::UnknownVersion { name: self.name, found, known: self.version });
        }
        postcard::from_bytes(&bytes[HEADER_BYTES..]).map_err(|_| Error::Damaged(self.name))
    }
}

/// A stored value with its checksum made to fit, whatever it holds. A checksum tells of damage, not of malice.
pub fn resealed(mut bytes: Vec<u8>) -> Vec<u8> {
    if bytes.len() >= HEADER_BYTES {
        let checksum = checksum(&bytes);
        bytes[CHECKSUM_AT..HEADER_BYTES].copy_from_slice(&checksum);
    }
    bytes
}

fn checksum(bytes: &[u8]) -> [u8; 8] {
    Hash::of(&bytes[..CHECKSUM_AT]).then(&bytes[HEADER_BYTES..]).0.to_le_bytes()
}

/// Replaces the file whole or not at all, making its folder if need be.
///
/// A link is followed and kept. A pipe or a device is written to as it is.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    static WRITES: AtomicU32 = AtomicU32::new(0);
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return fs::write(path, bytes);
    }
    let path = &followed(path);
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let draft =
        path.with_added_extension(format!("{}-{}.part", std::process::id(), WRITES.fetch_add(1, Ordering::Relaxed)));
    let write = || {
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_all()
    };
    write().and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Where a chain of links ends, whether or not a file is there yet.
pub(crate) fn followed(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.with_file_name("").join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS).last().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOTE: Format = Format { name: "note", kind: *b"NOTE", version: 1 };

    #[test]
    fn every_cut_and_every_flipped_bit_is_refused() {
        let value = (7_u32, "ash and rime".to_owned());
        let bytes = NOTE.encode(&value);
        assert_eq!(NOTE.decode(&bytes), Ok(value));
        for at in 0..bytes.len() {
            assert!(NOTE.decode::<(u32, String)>(&bytes[..at]).is_err());
            for bit in 0..8 {
                let mut damaged = bytes.clone();
                damaged[at] ^= 1 << bit;
                assert!(NOTE.decode::<(u32, String)>(&damaged).is_err());
            }
        }
    }

    #[test]
    fn a_later_version_is_named() {
        let bytes = Format { version: 2, ..NOTE }.encode(&1_u8);
        assert_eq!(NOTE.decode::<u8>(&bytes), Err(Error::UnknownVersion { name: "note", found: 2, known: 1 }));
    }

    #[test]
    #[cfg(unix)]
    fn links_are_written_through_and_kept() {
        let folder = tempfile::tempdir().unwrap();
        let (link, file) = (folder.path().join("link"), folder.path().join("note"));
        std::os::unix::fs::symlink("note", &link).unwrap();
        for text in ["new", "replaced"] {
            write_atomically(&link, text.as_bytes()).unwrap();
            assert!(link.is_symlink() && fs::read_to_string(&file).unwrap() == text);
        }
    }

    #[test]
    fn writing_leaves_no_draft_behind_even_when_it_fails() {
        let folder = tempfile::tempdir().unwrap();
        write_atomically(&folder.path().join("deep/note"), b"kept").unwrap();
        assert!(write_atomically(&folder.path().join("deep"), b"over a folder").is_err());
        assert_eq!(fs::read(folder.path().join("deep/note")).unwrap(), b"kept");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
