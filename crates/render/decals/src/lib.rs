//! What is laid on whatever ground the G-buffer holds, so that it follows slopes and never floats or sinks.
//! Actors are spared.

mod marks;
mod surface;

pub use marks::MarkPass;
pub use surface::DecalPass;
