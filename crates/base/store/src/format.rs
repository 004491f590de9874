//! The header of a stored value, its checksum, and the way in for older versions.

use determinism::Hash;
use serde::Serialize;
use serde::de::DeserializeOwned;

const MAGIC: &[u8; 4] = b"ASHR";
const VERSION_AT: usize = 8;
const CHECKSUM_AT: usize = 12;
const HEADER_BYTES: usize = 20;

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
    #[error("the {name} has format version {found}, and this build reads up to version {known}")]
    UnknownVersion { name: &'static str, found: u32, known: u32 },
}

/// A value that an earlier version of its format stored. Its checksum has been verified.
#[derive(Clone, Copy, Debug)]
pub struct OlderValue<'a> {
    format: Format,
    version: u32,
    body: &'a [u8],
}

impl OlderValue<'_> {
    /// Reads the value as the frozen type of `version`, and fails if it was stored by another version.
    pub fn decode<T: DeserializeOwned>(&self, version: u32) -> Result<T, Error> {
        if version != self.version {
            return Err(self.format.unknown_version(self.version));
        }
        self.format.decode_body(self.body)
    }

    pub fn version(&self) -> u32 {
        self.version
    }
}

impl Format {
    pub fn encode(&self, value: &impl Serialize) -> Vec<u8> {
        let header = [MAGIC.as_slice(), &self.kind, &self.version.to_le_bytes(), &[0; 8]].concat();
        resealed(postcard::to_extend(value, header).expect("stored types have a known length"))
    }

    /// Reads a value of the current version, and refuses any other.
    pub fn decode<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, Error> {
        self.decode_or_migrate(bytes, |older| Err(self.unknown_version(older.version)))
    }

    /// Reads a value of the current version, and hands one of an earlier version to `migrate`.
    pub fn decode_or_migrate<T: DeserializeOwned>(
        &self,
        bytes: &[u8],
        migrate: impl FnOnce(OlderValue<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if !self.is_kind_of(bytes) {
            return Err(Error::WrongKind(self.name));
        }
        if bytes.len() < HEADER_BYTES || bytes[CHECKSUM_AT..HEADER_BYTES] != checksum(bytes) {
            return Err(Error::Damaged(self.name));
        }
        let version = u32::from_le_bytes(std::array::from_fn(|index| bytes[VERSION_AT + index]));
        let body = &bytes[HEADER_BYTES..];
        match version.cmp(&self.version) {
            std::cmp::Ordering::Less => migrate(OlderValue { format: *self, version, body }),
            std::cmp::Ordering::Equal => self.decode_body(body),
            std::cmp::Ordering::Greater => Err(self.unknown_version(version)),
        }
    }

    /// Tells whether the bytes start as a value of this kind does, of whatever version and however damaged.
    pub fn is_kind_of(&self, bytes: &[u8]) -> bool {
        bytes.strip_prefix(MAGIC).is_some_and(|rest| rest.starts_with(&self.kind))
    }

    fn decode_body<T: DeserializeOwned>(&self, body: &[u8]) -> Result<T, Error> {
        postcard::from_bytes(body).map_err(|_| Error::Damaged(self.name))
    }

    fn unknown_version(&self, found: u32) -> Error {
        Error::UnknownVersion { name: self.name, found, known: self.version }
    }
}

/// Returns a stored value with its checksum made to fit, whatever it holds. A checksum tells of damage, not of malice.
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
    fn an_earlier_version_is_migrated_and_any_other_is_named() {
        let read = |bytes: Vec<u8>| {
            let migrate = |older: OlderValue<'_>| older.decode::<u8>(1).map(|number| number.to_string());
            Format { version: 2, ..NOTE }.decode_or_migrate(&bytes, migrate)
        };
        assert_eq!(read(NOTE.encode(&7_u8)), Ok("7".to_owned()));
        assert_eq!(read(Format { version: 2, ..NOTE }.encode(&"seven")), Ok("seven".to_owned()));
        for found in [0, 3] {
            let unknown = Error::UnknownVersion { name: "note", found, known: 2 };
            assert_eq!(read(Format { version: found, ..NOTE }.encode(&7_u8)), Err(unknown));
        }
    }
}
