//! The device, uploads, pipelines and readback.
//!
//! No GPU error panics: the first one is kept, and [`Gpu::check`] returns it.

mod adapters;
mod binder;
mod create;
mod device;
mod picture;
mod pipeline;
mod quads;
mod staging;
mod upload;

pub use adapters::{AdapterChoice, create_instance};
pub use binder::Resource;
pub use device::{Error, Gpu};
pub use picture::Offscreen;
pub use pipeline::{Compute, Raster, RasterDescription};
pub use quads::Quads;
pub use upload::Upload;
