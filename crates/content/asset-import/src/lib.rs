//! glTF and OBJ files to meshes, rigs and textures.
//!
//! Every index and length in a file is checked before it is followed, so a broken file gives a [`Fault`] that names
//! it, and every number that comes out is finite. What is sound but not supported is left out with a warning.

mod conversion;
mod gltf;
mod neighbours;
mod obj;
mod textures;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use animation::Rig;
use determinism::Hash;
use model::{Mesh, Texture};
use neighbours::Neighbours;
use serde::Serialize;
use source_text::Fault;

pub use crate::gltf::{Lamp, Layout, Node, Piece, PieceContent};

pub use crate::textures::{TextureCook, TextureJob};

/// Those of the files that [`model`] reads, in any letter case.
pub const EXTENSIONS: [&str; 3] = ["glb", "gltf", "obj"];
/// Also keeps every valid index exact as an `f32`.
const MOST_ITEMS: usize = 1 << 24;
/// Keeps sums and products finite.
const LARGEST: f32 = 1e9;

/// A file as one model, in the file's own axes and units.
#[derive(Debug)]
#[non_exhaustive]
pub struct Imported {
    /// Of one level of detail.
    pub mesh: Mesh,
    /// Empty if nothing is skinned or moves. Its clips are looped.
    pub rig: Rig,
    /// Named by their content, so that those of different files never clash.
    pub textures: BTreeMap<String, Arc<Texture>>,
    pub counts: Counts,
    /// What was left out or not found.
    pub warnings: Vec<String>,
    /// Every other file that was looked for, from the model's folder, with the digest of each that was found.
    pub files: Vec<(PathBuf, Option<Hash>)>,
}

/// What a file holds, as it is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Of each mesh once, however many nodes show it, and degenerate ones too.
    pub triangles: usize,
    /// The nodes that any skin names.
    pub joints: usize,
    pub animations: usize,
}

#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Options {
    /// The names of nodes or objects to leave out.
    pub hidden: Vec<String>,
    /// How far a height map moves the surface. At zero it only shades it.
    pub displacement_m: f32,
}

/// Reads a `.gltf`, `.glb` or `.obj` file, and the files that it names.
pub fn model(file: &Path, options: &Options) -> Result<Imported, Fault> {
    model_with(file, options, &|job| job.cook().map(Arc::new))
}

/// Reads a model as [`model`] does, but has `cook` make its textures, which lets a caller cache them.
pub fn model_with(file: &Path, options: &Options, cook: TextureCook<'_>) -> Result<Imported, Fault> {
    puffin::profile_function!();
    let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let read = || source_text::read_bytes(file);
    let neighbours = Neighbours::of(file);
    let imported = match extension.as_str() {
        "gltf" | "glb" => read().and_then(|bytes| gltf::read(&bytes, neighbours, options, cook).map_err(Fault::new)),
        "obj" => read().and_then(|bytes| obj::read(&source_text::decode(&bytes), neighbours, options, cook)),
        _ => Err(Fault::new("this kind of file is not supported; export it as glTF, GLB or OBJ")),
    };
    imported.map_err(|fault| fault.in_file(file))
}

/// Takes the scene of a `.gltf` or `.glb` file apart.
pub fn layout(file: &Path) -> Result<Layout, Fault> {
    puffin::profile_function!();
    gltf::layout(&source_text::read_bytes(file)?, Neighbours::of(file)).map_err(|cause| Fault::new(cause).in_file(file))
}
