//! Resident meshes, textures and instances; culling, LOD and skinning.
//!
//! All meshes share their buffers, and shaders fetch from them by number. Still instances are uploaded once and
//! found through a tree; a view then costs four bytes for each instance that it sees, and one draw for each mesh and
//! level of detail.

mod atlas;
mod blend_order;
mod cube_map;
mod draws;
mod geometry;
mod materials;
mod pipeline;
mod records;
mod scene;
mod shelves;

pub use draws::{Faces, MeshDraws, Style, Tile};
pub use pipeline::{MeshPipeline, MeshPipelineDescription};
pub use scene::{Among, Placed, Scene};
