//! The device, uploads, pipelines and readback.
//!
//! No GPU error panics: the first one is kept, and [`Gpu::check`] returns it.

mod device;
mod picture;
mod pipeline;
mod upload;

pub use device::{Error, Gpu, create_instance};
pub use picture::Offscreen;
pub use pipeline::{Compute, Raster, RasterDescription, Resource};
pub use upload::Upload;
