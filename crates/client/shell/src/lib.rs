//! The window, its surface, the frame loop and the puffin server.
//!
//! An [`App`] is only ever asked to draw into a target that exists: while the window is minimised or hidden,
//! frames are skipped.

mod app;
mod attributes;
mod clock;
#[cfg(target_os = "linux")]
mod desktop_entry;
mod frames;
mod profile;
mod surface;
mod window;

pub use app::{App, Flow, Pacing, Screen};
pub use attributes::WindowSpec;
pub use clock::TickClock;
pub use profile::{Capture, serve_profile};
pub use window::Display;
