//! The files that hold a scene's meshes and images.
//!
//! Each is named by its content and is never written over. A level that uses one, an undo that goes back to it, and a
//! file that was replaced by hand are therefore all safe from the next export.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use asset_import::{Layout, PieceContent};
use asset_load::Assets;
use glam::{Affine3A, Quat};
use source_text::Fault;

use crate::tags::Tags;

/// A node counts as sheared if a prop would stray from it by more than this fraction of its scale.
const SHEAR_TOLERANCE: f32 = 0.01;

/// Returns the name, without its extension, under which a mesh with this content is stored.
pub(crate) fn stored_name(piece_name: &str, content: &PieceContent) -> String {
    format!("{piece_name}-{:08x}", content.hash.0 as u32)
}

/// Whether a level's `imported.models` names a folder that an import could have chosen.
pub(crate) fn is_import_folder(folder: &str) -> bool {
    folder.strip_prefix("imported/").is_some_and(|name| !name.is_empty() && !name.contains(['/', '\\', '.', ':']))
}

/// Returns a folder under `models/` that holds no other scene's meshes.
pub(crate) fn free_folder(assets: &Assets, level: &Path) -> String {
    let stem = level.file_stem().unwrap_or_default().to_string_lossy().replace(['.', ':', '\\'], "-");
    let numbered = (2..u32::MAX).map(|number| format!("imported/{stem}-{number}"));
    let mut names = [format!("imported/{stem}")].into_iter().chain(numbered);
    let is_free = |folder: PathBuf| !folder.exists() && asset_files::list(&folder).is_empty();
    names.find(|name| is_free(assets.folder().join("models").join(name))).unwrap_or_default()
}

/// Writes a file unless one of that name is there.
pub(crate) fn write_new(file: &Path, bytes: &[u8]) -> Result<(), Fault> {
    if asset_files::is_file(file) {
        return Ok(());
    }
    store::write_atomically(file, bytes)
        .map_err(|error| Fault::new(format!("cannot be written: {error}")).in_file(file))
}

/// Gives each sheared node a mesh of its own with the shear in it, since a prop can only be moved, turned and scaled.
pub(crate) fn bake_shear(layout: &mut Layout, tags: &[Tags]) -> Result<(), String> {
    for (node, tags) in layout.nodes.iter_mut().zip(tags) {
        let Some(piece) = node.piece.filter(|_| tags.is_drawn()) else { continue };
        let (scale, turn, at) = node.world_from_node.to_scale_rotation_translation();
        let turn = if turn.is_finite() { turn.normalize() } else { Quat::IDENTITY };
        let unsheared = Affine3A::from_scale_rotation_translation(scale, turn, at);
        let shear = Affine3A::from_mat3((unsheared.matrix3.inverse() * node.world_from_node.matrix3).into());
        let tolerance = scale.abs().max_element() * SHEAR_TOLERANCE;
        if shear.is_finite() && !unsheared.abs_diff_eq(node.world_from_node, tolerance) {
            layout.pieces.push(layout.pieces[piece].transformed(shear)?);
            node.piece = Some(layout.pieces.len() - 1);
            node.world_from_node = unsheared;
        }
    }
    Ok(())
}

/// The meshes that a scene draws, and where they belong.
pub(crate) struct Meshes {
    pub(crate) folder: PathBuf,
    /// This holds each mesh's stored name, by the index of its piece.
    pub(crate) names: BTreeMap<usize, String>,
    images: BTreeSet<String>,
}

impl Meshes {
    /// Fails if any of them cannot be read. Nothing is written yet.
    pub(crate) fn of(layout: &Layout, tags: &[Tags], folder: PathBuf) -> Result<Self, String> {
        let drawn = layout.nodes.iter().zip(tags).filter_map(|(node, tags)| node.piece.filter(|_| tags.is_drawn()));
        let mut meshes = Self { folder, names: BTreeMap::new(), images: BTreeSet::new() };
        for index in BTreeSet::from_iter(drawn) {
            let piece = &layout.pieces[index];
            let content = piece.mesh().and_then(|_| PieceContent::of(&piece.glb));
            let content = content.map_err(|cause| format!("`{}`: {cause}", piece.name))?;
            meshes.names.insert(index, stored_name(&piece.name, &content));
            meshes.images.extend(content.images);
        }
        Ok(meshes)
    }

    pub(crate) fn write(&self, layout: &Layout) -> Result<(), Fault> {
        for (name, bytes) in layout.images.iter().filter(|(name, _)| self.images.contains(name)) {
            write_new(&self.folder.join(name), bytes)?;
        }
        for (&piece, name) in &self.names {
            write_new(&self.folder.join(format!("{name}.glb")), &layout.pieces[piece].glb)?;
        }
        Ok(())
    }
}

/// Gives each mesh's new revision the sidecar of its old one. `revisions` holds model names, the old one first.
pub(crate) fn carry_sidecars(assets: &Assets, revisions: &BTreeMap<String, String>) -> Result<(), Fault> {
    let sidecar_of = |model: &str| assets.folder().join("models").join(format!("{model}.toml"));
    // The loop runs backwards, so that a name with a hash comes before the older one without.
    for (old, new) in revisions.iter().rev() {
        let is_imported = old.rsplit_once('/').is_some_and(|(folder, _)| is_import_folder(folder));
        if is_imported && asset_files::is_file(&sidecar_of(old)) {
            write_new(&sidecar_of(new), &source_text::read_bytes(&sidecar_of(old))?)?;
        }
    }
    Ok(())
}
