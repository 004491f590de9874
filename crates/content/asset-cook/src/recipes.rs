use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use animation::Rig;
use asset_id::ModelId;
use determinism::Hash;
use model::{Mesh, Texture};
use sculpt::{Blueprint, Fittings, Import};
use serde::{Deserialize, Serialize};
use source_text::Fault;

use crate::Cache;

/// A cooked recipe, or an imported file.
#[derive(Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Model {
    pub mesh: Arc<Mesh>,
    pub rig: Rig,
    pub fittings: Fittings,
    /// Those that came with an imported file, by the names that its materials use.
    pub textures: BTreeMap<String, Arc<Texture>>,
}

impl Model {
    /// Reads a `.gltf` or `.glb` file. It is not cached.
    pub fn import(file: &Path) -> Result<Self, Fault> {
        let asset_import::Imported { mut mesh, rig, textures, .. } = asset_import::gltf(file)?;
        sculpt::add_lods(&mut mesh);
        Ok(Self { mesh: Arc::new(mesh), rig, fittings: Fittings::default(), textures })
    }
}

/// The names of the files with this extension at any depth in `folder`, in order and without the extension.
pub fn files_under(folder: &Path, extension: &str) -> Vec<String> {
    let mut names = Vec::new();
    for path in folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()) {
        let name = |part: Option<&std::ffi::OsStr>| part.unwrap_or_default().to_string_lossy().into_owned();
        if name(path.file_name()).starts_with('.') {
            continue;
        } else if path.is_dir() {
            names.extend(
                files_under(&path, extension).iter().map(|inner| format!("{}/{inner}", name(path.file_name()))),
            );
        } else if path.extension().is_some_and(|found| found == extension) {
            names.push(name(path.file_stem()));
        }
    }
    names.sort();
    names
}

/// The model recipes in one folder.
#[derive(Debug)]
pub struct Recipes {
    folder: PathBuf,
    imports: BTreeMap<String, Import>,
    imports_digest: Hash,
}

impl Recipes {
    pub fn open(folder: PathBuf) -> Result<Self, Fault> {
        let (mut imports, mut imports_digest) = (BTreeMap::new(), Hash(0));
        for name in files_under(&folder.join("lib"), "rhai").iter().map(|name| format!("lib/{name}")) {
            let file = folder.join(format!("{name}.rhai"));
            let source = source_text::read(&file)?;
            imports_digest = imports_digest.then(name.as_bytes()).then(source.as_bytes());
            imports.insert(name, Import { file, source });
        }
        Ok(Self { folder, imports, imports_digest })
    }

    pub fn names(&self) -> Vec<ModelId> {
        files_under(&self.folder, "rhai")
            .iter()
            .filter(|name| !name.starts_with("lib/"))
            .flat_map(|name| ModelId::new(name))
            .collect()
    }

    pub fn file_of(&self, model: &ModelId) -> PathBuf {
        self.folder.join(format!("{model}.rhai"))
    }

    /// Quick: it makes no mesh.
    pub fn fittings(&self, model: &ModelId) -> Result<Fittings, Fault> {
        let file = self.file_of(model);
        Ok(self.evaluate(&file, &source_text::read(&file)?)?.fittings().clone())
    }

    pub fn model(&self, model: &ModelId, cache: &Cache) -> Result<Model, Fault> {
        puffin::profile_function!(model.as_str());
        let file = self.file_of(model);
        let source = source_text::read(&file)?;
        cache.get_or_cook(&file, &(&source, self.imports_digest), || {
            let blueprint = self.evaluate(&file, &source)?;
            let mesh = Arc::new(blueprint.build_mesh().map_err(|fault| fault.in_file(&file))?);
            Ok(Model {
                mesh,
                rig: blueprint.rig().clone(),
                fittings: blueprint.fittings().clone(),
                textures: BTreeMap::new(),
            })
        })
    }

    fn evaluate(&self, file: &Path, source: &str) -> Result<Blueprint, Fault> {
        sculpt::evaluate(source, &self.imports).map_err(|fault| fault.in_file(file))
    }
}
