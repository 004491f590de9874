//! Finding the meshes, images, baselines and navmeshes that the editor wrote and that nothing uses any more.
//!
//! Each is named by its content. A file whose content does not fit its name has been made or changed by someone, and
//! is never a leftover.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use asset_import::PieceContent;
use determinism::Hash;

use crate::{baseline, meshes};

/// All that stands between quotes in the files that could name an asset.
#[derive(Debug, Default)]
pub struct Mentions(HashSet<String>);

impl Mentions {
    /// Adds a TOML file. It is not parsed, so one that is broken for now still keeps what it names.
    pub fn add(&mut self, text: &str) {
        let pieces = text.lines().flat_map(|line| line.split('"').chain(line.split('\'')));
        for piece in pieces.filter(|piece| !piece.is_empty()) {
            let piece = piece.to_lowercase();
            self.0.insert(piece.trim_end_matches(".glb").to_owned());
            // A navmesh is named by a path from its level.
            if let Some((_, name)) = piece.rsplit_once(['/', '\\']).filter(|_| piece.ends_with(".obj")) {
                self.0.insert(name.to_owned());
            }
        }
    }

    fn holds(&self, name: &str) -> bool {
        // A name with one of these may be written with escapes.
        name.contains(['"', '\\']) || self.0.contains(&name.to_lowercase())
    }
}

/// Returns the plain files that are right in a folder, by name.
fn files_in(folder: &Path) -> BTreeMap<String, PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
    files.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path())).collect()
}

/// Returns the navmeshes in a folder of levels that nothing names.
pub fn unused_navmeshes(folder: &Path, mentions: &Mentions) -> Vec<PathBuf> {
    let unused = files_in(folder).into_iter().filter(|(name, _)| name.ends_with(".obj") && !mentions.holds(name));
    unused.map(|(_, file)| file).filter(|file| oven::is_stored_navmesh(file)).collect()
}

/// Returns the content of a mesh that is as an import wrote it.
fn untouched_mesh(stem: &str, bytes: &[u8]) -> Option<PieceContent> {
    let (piece_name, _) = stem.rsplit_once('-')?;
    PieceContent::of(bytes).ok().filter(|content| meshes::stored_name(piece_name, content) == stem)
}

/// One folder under `models/imported/`.
struct ImportFolder<'a> {
    /// This is its path under `models/`, as a level writes it.
    name: String,
    files: BTreeMap<String, PathBuf>,
    mentions: &'a Mentions,
}

impl ImportFolder<'_> {
    fn is_used(&self, stem: &str) -> bool {
        self.mentions.holds(&format!("{}/{stem}", self.name))
    }

    fn with_extension<'a>(&'a self, wanted: &'a [&str]) -> impl Iterator<Item = (&'a str, &'a PathBuf)> {
        self.files.iter().filter_map(|(name, file)| {
            let (stem, extension) = name.rsplit_once('.')?;
            wanted.contains(&extension.to_lowercase().as_str()).then_some((stem, file))
        })
    }

    /// A sidecar is somebody's work, so its mesh stays unless a mesh that is in use has a copy of it.
    fn unused_meshes(&self) -> BTreeSet<PathBuf> {
        let used_sidecars = self.with_extension(&["toml"]).filter(|(stem, _)| self.is_used(stem));
        let used_sidecars: HashSet<_> = used_sidecars.filter_map(|(_, file)| fs::read(file).ok()).collect();
        let mut unused = BTreeSet::new();
        for (stem, file) in self.with_extension(&["glb"]).filter(|(stem, _)| !self.is_used(stem)) {
            let sidecar = self.files.get(&format!("{stem}.toml"));
            let is_copied = |sidecar: &PathBuf| fs::read(sidecar).is_ok_and(|bytes| used_sidecars.contains(&bytes));
            let is_untouched = fs::read(file).is_ok_and(|bytes| untouched_mesh(stem, &bytes).is_some());
            if is_untouched && sidecar.is_none_or(is_copied) {
                unused.insert(file.clone());
                unused.extend(sidecar.cloned());
            }
        }
        unused
    }

    fn unused_images(&self, unused_meshes: &BTreeSet<PathBuf>) -> Vec<PathBuf> {
        let mut images: BTreeMap<_, _> = self.with_extension(&["png", "jpg"]).collect();
        for (stem, file) in self.with_extension(&["glb", "gltf", "mtl"]).filter(|(_, it)| !unused_meshes.contains(*it))
        {
            if images.is_empty() {
                break;
            }
            let Ok(bytes) = fs::read(file) else { return Vec::new() };
            let names = match untouched_mesh(stem, &bytes) {
                Some(content) => Vec::from_iter(content.images).join(" "),
                None => String::from_utf8_lossy(&bytes).into_owned(),
            };
            images.retain(|image, _| !names.contains(image));
        }
        images.retain(|stem, file| fs::read(file).is_ok_and(|bytes| Hash::of(&bytes).to_string() == *stem));
        images.into_values().cloned().collect()
    }

    fn unused_baselines(&self) -> Vec<PathBuf> {
        let is_used = |digest: &str| self.mentions.holds(digest) && self.mentions.holds(&self.name);
        let unused = self.with_extension(&[baseline::EXTENSION]).filter(|(digest, _)| !is_used(digest));
        let is_baseline = |file: &PathBuf| fs::read(file).is_ok_and(|bytes| baseline::FORMAT.is_kind_of(&bytes));
        unused.map(|(_, file)| file.clone()).filter(is_baseline).collect()
    }
}

/// Returns what imports wrote into an assets folder and nothing names.
pub fn unused_imports(assets_folder: &Path, mentions: &Mentions) -> Vec<PathBuf> {
    let mut unused = Vec::new();
    let entries = assets_folder.join("models/imported").read_dir().into_iter().flatten().flatten();
    for entry in entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir())) {
        let name = format!("imported/{}", entry.file_name().display());
        let folder = ImportFolder { name, files: files_in(&entry.path()), mentions };
        let meshes = folder.unused_meshes();
        unused.extend(folder.unused_images(&meshes));
        unused.extend(folder.unused_baselines());
        unused.extend(meshes);
    }
    unused
}
