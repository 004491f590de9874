//! The folder `models/`: recipes, imported files and their sidecars.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use animation::Rig;
use asset_id::ModelId;
use model::{Mesh, Texture};
use sculpt::{Fittings, Import};
use serde::{Deserialize, Serialize};
use source_text::Fault;

use crate::cache::Slot;
use crate::imports::Sizing;
use crate::sidecar::Sidecar;
use crate::{Cache, imports};

const RECIPE: &str = "rhai";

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

#[derive(Debug)]
pub struct Models {
    folder: PathBuf,
    /// By name, without the extension.
    files: BTreeMap<ModelId, PathBuf>,
    scripts: BTreeMap<String, Import>,
    /// This holds the different heights of the creatures that use each file. An imported model is scaled to the first,
    /// unless its sidecar gives a size.
    heights_m: BTreeMap<PathBuf, Vec<f32>>,
}

fn is_recipe(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(RECIPE))
}

fn real_path(file: &Path) -> PathBuf {
    file.canonicalize().unwrap_or_else(|_| file.to_owned())
}

impl Models {
    /// `creatures` has the model and the height of each.
    pub fn open<'a>(folder: PathBuf, creatures: impl Iterator<Item = (&'a ModelId, f32)>) -> Result<Self, Fault> {
        let (found, mut files, mut scripts) = (asset_files::list(&folder), BTreeMap::new(), BTreeMap::new());
        let kinds = [RECIPE].into_iter().chain(asset_import::EXTENSIONS);
        let mut sources: Vec<_> = kinds
            .flat_map(|kind| found.iter().filter_map(move |listed| Some((listed.without(kind)?, listed))))
            .collect();
        sources.sort_by_key(|(_, listed)| listed.depth);
        for (name, asset_files::Listed { name: whole, file, .. }) in sources {
            if name.starts_with("lib/") && is_recipe(file) {
                scripts.insert(name.to_owned(), Import { file: file.clone(), source: source_text::read(file)? });
                continue;
            }
            // Of two files with one name, the lower one, or else the later kind, goes by its extension too.
            let mut names = [name, whole].into_iter().flat_map(ModelId::new);
            files.extend(names.find(|name| !files.contains_key(name)).map(|name| (name, file.clone())));
        }
        let mut models = Self { folder, files, scripts, heights_m: BTreeMap::new() };
        for (model, height_m) in creatures {
            let Ok(file) = models.file_of(model).map(real_path) else { continue };
            let heights_m = models.heights_m.entry(file).or_default();
            if !heights_m.contains(&height_m) {
                heights_m.push(height_m);
            }
        }
        Ok(models)
    }

    pub fn names(&self) -> Vec<ModelId> {
        self.files.keys().cloned().collect()
    }

    /// A model may be named with its extension or without. If there is none, this says so.
    pub fn file_of(&self, model: &ModelId) -> Result<&Path, String> {
        let whole = self.folder.join(model.as_str());
        let found = self.files.get(model).or_else(|| self.files.values().find(|file| **file == whole));
        found.map(PathBuf::as_path).ok_or_else(|| {
            format!("there is no model `{model}`, which would be {}.rhai, .glb, .gltf or .obj", whole.display())
        })
    }

    pub fn is_imported(&self, model: &ModelId) -> bool {
        self.file_of(model).is_ok_and(|file| !is_recipe(file))
    }

    pub fn model(&self, model: &ModelId, cache: &Cache) -> Result<Model, Fault> {
        self.cook(self.file_of(model).map_err(Fault::new)?, cache)
    }

    /// Tells whether a creature of this height needs its model at another size than [`model`](Self::model) gives.
    pub fn needs_resizing(&self, model: &ModelId, height_m: f32) -> bool {
        self.file_of(model).is_ok_and(|file| !is_recipe(file) && self.sizing(file, Some(height_m)).number > 0)
    }

    /// Returns a model at the size that a creature of this height has. A recipe keeps its own size.
    pub fn creature_model(&self, model: &ModelId, height_m: f32, cache: &Cache) -> Result<Model, Fault> {
        self.cook_for(self.file_of(model).map_err(Fault::new)?, Some(height_m), cache)
    }

    /// Returns the rig of that model. For a recipe it is quick, and makes no mesh.
    pub fn creature_rig(&self, model: &ModelId, height_m: f32, cache: &Cache) -> Result<Rig, Fault> {
        if self.is_imported(model) {
            return Ok(self.creature_model(model, height_m, cache)?.rig);
        }
        Ok(self.outline(model, cache)?.0)
    }

    /// A recipe, or a glTF or OBJ file, from anywhere.
    pub fn cook(&self, file: &Path, cache: &Cache) -> Result<Model, Fault> {
        self.cook_for(file, None, cache)
    }

    fn cook_for(&self, file: &Path, creature_m: Option<f32>, cache: &Cache) -> Result<Model, Fault> {
        puffin::profile_function!(file.to_string_lossy());
        let sidecar = Sidecar::beside(file, is_recipe(file))?;
        let mut model = if is_recipe(file) {
            self.run_recipe((file, "model"), cache, |blueprint| {
                let (rig, fittings) = (blueprint.rig().clone(), blueprint.fittings().clone());
                Ok(Model { mesh: Arc::new(blueprint.build_mesh()?), rig, fittings, textures: BTreeMap::new() })
            })?
        } else {
            let (model, warnings) = imports::cook(file, &sidecar, self.sizing(file, creature_m), cache)?;
            warnings.iter().for_each(|warning| log::warn!("{}: {warning}", file.display()));
            model
        };
        self.borrow(&mut model.rig, &sidecar, cache)?;
        Ok(model)
    }

    /// All that play needs of a model. For a recipe it is quick, and makes no mesh.
    pub fn outline(&self, model: &ModelId, cache: &Cache) -> Result<(Rig, Fittings), Fault> {
        let (mut rig, fittings, sidecar) = self.own_outline(model, cache)?;
        self.borrow(&mut rig, &sidecar, cache)?;
        Ok((rig, fittings))
    }

    fn sizing(&self, file: &Path, creature_m: Option<f32>) -> Sizing {
        let heights_m = self.heights_m.get(&real_path(file)).map_or(&[][..], Vec::as_slice);
        let number = heights_m.iter().position(|&height_m| Some(height_m) == creature_m).unwrap_or(0);
        let height_m = heights_m.first().copied();
        Sizing { height_m, factor: height_m.map_or(1.0, |first_m| heights_m[number] / first_m), number }
    }

    /// Before it borrows any clips.
    fn own_outline(&self, model: &ModelId, cache: &Cache) -> Result<(Rig, Fittings, Sidecar), Fault> {
        let file = self.file_of(model).map_err(Fault::new)?;
        let sidecar = Sidecar::beside(file, is_recipe(file))?;
        let (rig, fittings) = if is_recipe(file) {
            self.run_recipe((file, "outline"), cache, |blueprint| {
                Ok((blueprint.rig().clone(), blueprint.fittings().clone()))
            })?
        } else {
            let (model, _) = imports::cook(file, &sidecar, self.sizing(file, None), cache)?;
            (model.rig, model.fittings)
        };
        Ok((rig, fittings, sidecar))
    }

    fn borrow(&self, rig: &mut Rig, sidecar: &Sidecar, cache: &Cache) -> Result<(), Fault> {
        for loan in &sidecar.settings.borrow {
            self.file_of(&loan.from).map_err(|cause| sidecar.fault(loan.from.as_str(), cause))?;
            sidecar.lend(loan, &self.own_outline(&loan.from, cache)?.0, rig)?;
        }
        Ok(())
    }

    fn run_recipe<T: Serialize + serde::de::DeserializeOwned>(
        &self,
        (file, part): (&Path, &str),
        cache: &Cache,
        finish: impl FnOnce(sculpt::Blueprint) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let source = source_text::read(file)?;
        let scripts = self.scripts_named_by(&source);
        let inputs: Vec<(&String, &String)> = scripts.iter().map(|(name, script)| (name, &script.source)).collect();
        cache.get_or_cook(Slot { source: file, part }, &(&source, inputs), || {
            sculpt::evaluate(&source, &scripts).and_then(finish).map_err(|fault| fault.in_file(file))
        })
    }

    /// A recipe may import only those whose names it or they hold in quotes, so no other can make it stale.
    fn scripts_named_by(&self, source: &str) -> BTreeMap<String, Import> {
        let (mut named, mut unread) = (BTreeMap::new(), vec![source]);
        while let Some(source) = unread.pop() {
            for (name, script) in source.split('"').filter_map(|words| self.scripts.get_key_value(words)) {
                if named.insert(name.clone(), script.clone()).is_none() {
                    unread.push(&script.source);
                }
            }
        }
        named
    }
}
