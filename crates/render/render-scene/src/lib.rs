//! Resident meshes and instances, culling, LOD and skinning.
//!
//! All meshes share one vertex and one index buffer. Still instances are uploaded once, and found through a tree;
//! a view then costs four bytes for each instance that it sees, and one draw for each mesh and level of detail.

mod records;
mod scene;
mod view;

pub use scene::Scene;
pub use view::{MeshView, Selection};
