//! glTF files to meshes, rigs and textures.
//!
//! Every index and length in a file is checked before it is followed, so a broken file gives a [`Fault`] that names
//! it, and every number that comes out is finite. What is sound but not supported is left out with a warning.

mod accessor;
mod clips;
mod materials;
mod scene;
mod skeleton;
mod source;
mod triangles;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use animation::Rig;
use model::{Mesh, Texture};
use skeleton::Skeleton;
use source::Source;
use source_text::Fault;

/// The default scene of a file, as one model.
#[derive(Debug)]
#[non_exhaustive]
pub struct Imported {
    /// Of one level of detail.
    pub mesh: Mesh,
    /// Empty if nothing is skinned or moves. Its clips are looped.
    pub rig: Rig,
    /// Named by their content, so that those of different files never clash.
    pub textures: BTreeMap<String, Arc<Texture>>,
    /// What was left out. Each has been logged.
    pub warnings: Vec<String>,
}

/// Reads a `.gltf` or `.glb` file, and the files that it names.
pub fn gltf(file: &Path) -> Result<Imported, Fault> {
    puffin::profile_function!();
    let imported = convert(file).map_err(|cause| Fault::new(cause).in_file(file))?;
    for warning in &imported.warnings {
        log::warn!("{}: {warning}", file.display());
    }
    Ok(imported)
}

fn convert(file: &Path) -> Result<Imported, String> {
    let source = Source::read(file)?;
    let nodes = scene::walk(&source)?;
    let mut skeleton = Skeleton::new(&source, &nodes)?;
    clips::add(&source, &mut skeleton)?;
    let (materials, textures) = materials::read(&source)?;
    let mesh = triangles::gather(&source, &nodes, &skeleton, materials)?;
    Ok(Imported { mesh, rig: skeleton.rig, textures, warnings: source.into_warnings() })
}
