//! Meshes, materials and textures on the CPU, laid out as the GPU reads them.
//!
//! A [`Mesh`] always has at least one level of detail, and its bounds hold it as it rests.

mod cube_map;
mod gpu_vertex;
mod maps;
mod material;
mod mesh;
mod morph;
mod planes;
mod shapes;
mod texture;
mod tube;
mod vertex;

pub use cube_map::CubeMap;
pub use gpu_vertex::{GpuExtras, GpuVertex};
pub use maps::{Map, Maps, Sampler, Wrap};
pub use material::{AlphaMode, Material};
pub use mesh::{Lod, Mesh, MeshData};
pub use morph::MorphDelta;
pub use texture::{AlphaUse, ColourSpace, Image, Mip, TexelFormat, Texture, TextureUse};
pub use tube::Tube;
pub use vertex::{MAX_INFLUENCES, Vertex, VertexExtras};
