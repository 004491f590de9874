//! The glTF file that a level follows.

use std::path::{Component, Path, PathBuf};

use scene::Scene;
use source_text::Fault;

/// The file that a level is kept up to date with.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub file: PathBuf,
    /// Metres to its unit.
    pub scale: f32,
}

impl Source {
    pub fn of(scene: &Scene) -> Option<Self> {
        let root = scene.file().document.root();
        let file = scene.file().path().with_file_name("").join(root.text("imported.file")?);
        Some(Self { file, scale: root.number("imported.scale").unwrap_or(1.0) })
    }

    /// Whether it can be read at all.
    pub fn check(&self) -> Result<(), Fault> {
        asset_import::layout(&self.file).map(drop)
    }

    /// As a level at that path notes it.
    pub fn name_from(&self, level: &Path) -> String {
        let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let (file, folder) = (real(&self.file), real(&level.with_file_name("")));
        let shared = file.components().zip(folder.components()).take_while(|(a, b)| a == b).count();
        let up = folder.components().skip(shared).map(|_| Component::ParentDir);
        let path: PathBuf = if shared == 0 { file.clone() } else { up.chain(file.components().skip(shared)).collect() };
        path.to_string_lossy().replace('\\', "/")
    }
}
