//! The window, its surface, the frame loop and the puffin server.
//!
//! An [`App`] is only ever asked to draw into a target that exists: while the window is minimised or hidden,
//! frames are skipped.

mod clock;
mod profile;
mod surface;
mod window;

pub use clock::TickClock;
pub use profile::{Capture, serve_profile};
pub use window::{App, Display, Flow, Pacing, Screen};
