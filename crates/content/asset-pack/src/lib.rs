//! The shipped archive: compressed, checksummed, and read one file at a time.
//!
//! A pack is the length of its index as a little-endian `u32`, the index as a `store` value, then each file in
//! Zstandard, in the index's order. The same files give the same bytes. Damage is an error, never a wrong file.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use determinism::Hash;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use store::Format;

const INDEX: Format = Format { name: "asset pack", kind: *b"PACK", version: 1 };
/// Higher levels take several times as long, for a few hundredths.
const LEVEL: i32 = 9;

#[derive(Serialize, Deserialize)]
struct Entry {
    name: String,
    bytes: u64,
    stored_bytes: u64,
    /// Of what is stored.
    checksum: Hash,
}

/// Makes a pack of `files`, by name. `on_packed` is called with each name, on any thread.
pub fn write(files: &BTreeMap<String, Vec<u8>>, on_packed: impl Fn(&str) + Sync) -> io::Result<Vec<u8>> {
    let compress = |(name, bytes): (&String, &Vec<u8>)| {
        let (stored, bytes) = (zstd::bulk::compress(bytes, LEVEL)?, bytes.len() as u64);
        on_packed(name);
        Ok((
            Entry { name: name.clone(), bytes, stored_bytes: stored.len() as u64, checksum: Hash::of(&stored) },
            stored,
        ))
    };
    let packed = Vec::from_iter(files).into_par_iter().with_max_len(1).map(compress).collect::<io::Result<Vec<_>>>()?;
    let (entries, stored): (Vec<_>, Vec<_>) = packed.into_iter().unzip();
    let index = INDEX.encode(&entries);
    Ok([(index.len() as u32).to_le_bytes().to_vec(), index].into_iter().chain(stored).collect::<Vec<_>>().concat())
}

pub struct Pack {
    file: Mutex<File>,
    /// Each with where it starts.
    entries: BTreeMap<String, (u64, Entry)>,
}

fn damaged() -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, store::Error::Damaged(INDEX.name))
}

fn is_plain(name: &str) -> bool {
    name.split('/').all(|part| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':', '\0']))
}

impl Pack {
    /// Reads and checks the index. Each file is checked when it is read.
    pub fn open(file: &Path) -> io::Result<Self> {
        let (mut file, mut index_bytes, mut index) = (File::open(file)?, [0; 4], Vec::new());
        file.read_exact(&mut index_bytes).map_err(|_| damaged())?;
        let index_bytes = u64::from(u32::from_le_bytes(index_bytes)).min(asset_files::MOST_BYTES);
        (&file).take(index_bytes).read_to_end(&mut index)?;
        let (mut end, mut entries) = (4 + index_bytes, BTreeMap::new());
        for entry in INDEX.decode::<Vec<Entry>>(&index).map_err(io::Error::other)? {
            if !is_plain(&entry.name) || entry.bytes.max(entry.stored_bytes) > asset_files::MOST_BYTES {
                return Err(damaged());
            }
            end += entry.stored_bytes;
            entries.insert(entry.name.clone(), (end - entry.stored_bytes, entry));
        }
        if end == file.metadata()?.len() { Ok(Self { file: Mutex::new(file), entries }) } else { Err(damaged()) }
    }
}

impl asset_files::Archive for Pack {
    fn names(&self) -> Vec<String> {
        self.entries.keys().cloned().collect()
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        puffin::profile_scope!("unpack", name);
        let (start, entry) = self.entries.get(name).ok_or(io::ErrorKind::NotFound)?;
        let mut stored = vec![0; entry.stored_bytes as usize];
        {
            let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
            file.seek(SeekFrom::Start(*start))?;
            file.read_exact(&mut stored)?;
        }
        let is_sound = Hash::of(&stored) == entry.checksum;
        let bytes = is_sound.then(|| zstd::bulk::decompress(&stored, entry.bytes as usize).ok()).flatten();
        bytes.filter(|bytes| bytes.len() as u64 == entry.bytes).ok_or_else(damaged)
    }
}

#[cfg(test)]
mod tests {
    use asset_files::Archive;

    use super::*;

    fn unpack(bytes: &[u8]) -> io::Result<BTreeMap<String, Vec<u8>>> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        let pack = Pack::open(file.path())?;
        pack.names().into_iter().map(|name| Ok((name.clone(), pack.read(&name)?))).collect()
    }

    fn files() -> BTreeMap<String, Vec<u8>> {
        [("assets/på.toml", "ash ".repeat(50)), ("empty", String::new())].map(|(a, b)| (a.into(), b.into())).into()
    }

    #[test]
    fn every_cut_and_every_flipped_bit_is_refused() {
        let bytes = write(&files(), |_| {}).unwrap();
        assert_eq!(unpack(&bytes).unwrap(), files());
        for at in 0..bytes.len() {
            assert!(unpack(&bytes[..at]).is_err());
            for bit in 0..8 {
                let mut damaged = bytes.clone();
                damaged[at] ^= 1 << bit;
                assert!(unpack(&damaged).is_err());
            }
        }
    }

    #[test]
    fn a_name_that_leads_outside_is_refused() {
        for name in ["../a", "/a", "a/../../b", "C:/a", "a\\b"] {
            assert!(unpack(&write(&[(name.to_owned(), Vec::new())].into(), |_| {}).unwrap()).is_err(), "{name}");
        }
    }
}
