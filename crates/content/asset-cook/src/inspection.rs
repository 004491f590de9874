//! Says what a model file holds, without cooking it.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use animation::Rig;
use asset_import::{Counts, Imported, Options, TextureJob};
use geometry::Aabb;
use glam::UVec2;
use model::Texture;
use source_text::Fault;

/// What a glTF or OBJ file holds.
#[derive(Debug)]
pub struct Inspection {
    pub counts: Counts,
    pub rig: Rig,
    pub bounds: Aabb,
    /// These are the sizes in the file, largest first.
    pub texture_sizes: Vec<UVec2>,
    /// These say what importing it leaves out.
    pub warnings: Vec<String>,
}

/// Checks the whole file, and decodes its images, but compresses none.
pub fn inspect(file: &Path) -> Result<Inspection, Fault> {
    let sizes = Mutex::new(Vec::new());
    let measure = |job: &TextureJob| {
        let size = job.decode()?.size();
        sizes.lock().unwrap_or_else(PoisonError::into_inner).push(size);
        Ok(Arc::new(Texture::placeholder()))
    };
    let Imported { counts, rig, mesh, warnings, .. } = asset_import::model_with(file, &Options::default(), &measure)?;
    let mut texture_sizes = sizes.into_inner().unwrap_or_else(PoisonError::into_inner);
    texture_sizes.sort_by_key(|size| std::cmp::Reverse((size.element_product(), size.x)));
    Ok(Inspection { counts, rig, bounds: mesh.bounds(), texture_sizes, warnings })
}
