//! Bins lights into clusters, finds ambient occlusion, and shades the G-buffer, all in compute.
//!
//! Clusters hold bits and ranges, not lists, so none can fill up: the picture is always the one that a loop over
//! every light would give.

mod bins;
mod occlusion;
mod shade;

pub use bins::BinPass;
pub use occlusion::OcclusionPass;
pub use shade::ShadePass;
