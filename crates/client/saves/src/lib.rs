//! Saved heroes on disk. Each has a file of its own, which is called a slot.
//!
//! A save is only ever replaced by a later state of the same hero. One program at a time may have a hero open, and it
//! writes only over the bytes that it last read or wrote. A file that cannot be read is never written to.

mod file;
mod open_hero;
mod slots;

pub use file::{Error, SaveFile, read};
pub use open_hero::{OpenHero, Written};
pub use slots::{Finding, Slot, Slots};
