//! Versioned, checksummed, atomic files.
//!
//! A stored value is `ASHR`, a four-byte kind, a `u32` version, a `u64` checksum of everything else, then the
//! value in postcard. Numbers are little-endian. Damage is always an error, and never a wrong value.
//!
//! Postcard stores fields and variants by position. So a format that changes gets the next version, keeps frozen
//! copies of the types that it held before, and reads those through [`Format::decode_or_migrate`].

mod drafts;
mod format;
mod output;
mod write;

pub use drafts::{clear_abandoned_drafts, clear_abandoned_drafts_of};
pub use format::{Error, Format, OlderValue, resealed};
pub use output::OutputKind;
pub use write::{backup_of, remove, rename, write_atomically, write_with_backup};
