//! Bins lights into clusters and shades the G-buffer in compute.
//!
//! Clusters hold bits and ranges, not lists, so none can fill up: the picture is always the one that a loop over
//! every light would give.

mod bins;
mod shade;

pub use bins::BinPass;
pub use shade::ShadePass;
