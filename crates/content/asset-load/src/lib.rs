//! Hands out cooked assets on demand.
//!
//! What it returns has been checked against everything that it names. [`Assets::level`] makes no meshes,
//! so a program that draws nothing never waits for any.

mod folders;
mod links;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use asset_cook::{Cache, LevelSource, Recipes, Site};
pub use asset_cook::{Fire, Lamp, Model, PlacedProp};
use asset_id::{LevelId, ModelId};
pub use folders::{cache_folder, data_folder, find_folder};
use geometry::plan;
use glam::{Vec2, Vec3};
use level::Level;
use model::{CubeMap, Mesh, Texture};
use navmesh_core::NavMesh;
use rayon::prelude::*;
use rules::{CreatureKind, Death, Rules};
use source_text::Fault;

/// A level, ready to play.
#[derive(Debug)]
pub struct LoadedLevel {
    name: String,
    source: LevelSource,
    site: Site,
}

impl LoadedLevel {
    /// What finds it again: its name, or the full path of a file from elsewhere.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn level(&self) -> Arc<Level> {
        Arc::clone(&self.source.level)
    }

    pub fn navmesh(&self) -> Arc<NavMesh> {
        Arc::clone(&self.site.navmesh)
    }
}

/// All that is needed to draw a level.
#[derive(Debug)]
#[non_exhaustive]
pub struct Visuals {
    /// Those of every prop and creature. A creature's has every clip that the rules ask of it.
    pub models: BTreeMap<ModelId, Arc<Model>>,
    pub props: Vec<PlacedProp>,
    pub ground: Vec<Arc<Mesh>>,
    /// All that the materials of these name, but for any that has no source.
    pub textures: BTreeMap<String, Arc<Texture>>,
    pub cube_map: Option<Arc<CubeMap>>,
    /// The ground, under props too.
    surface: Arc<NavMesh>,
}

impl Visuals {
    /// The point of the ground at a place, or beyond its edge at the height of the nearest.
    pub fn ground_at(&self, at: Vec2) -> Vec3 {
        let ground = self.surface.under(at).or_else(|| self.surface.nearest(plan::lift(at, 0.0), f32::INFINITY));
        plan::lift(at, ground.map_or(0.0, |ground| ground.position.y))
    }
}

/// One assets folder.
#[derive(Debug)]
pub struct Assets {
    folder: PathBuf,
    cache: Cache,
    rules: Arc<Rules>,
    recipes: Recipes,
}

impl Assets {
    /// Opens `folder`, or else the game's own, with the user's cache.
    pub fn find(folder: Option<&Path>) -> Result<Self, Fault> {
        Self::open(
            folder.map_or_else(|| find_folder("assets"), |folder| Ok(folder.to_owned()))?,
            cache_folder().join("cooked"),
        )
    }

    pub fn open(folder: PathBuf, cache: PathBuf) -> Result<Self, Fault> {
        let rules = Rules::parse(|name| {
            let file = folder.join("rules").join(name);
            source_text::read(&file).map(|text| (file, text))
        })?;
        let recipes = Recipes::open(folder.join("models"))?;
        links::check(&rules, &folder, &recipes)?;
        Ok(Self { recipes, folder, cache: Cache::new(cache), rules: Arc::new(rules) })
    }

    pub fn rules(&self) -> Arc<Rules> {
        Arc::clone(&self.rules)
    }

    pub fn level_names(&self) -> Vec<String> {
        asset_cook::files_under(&self.folder.join("levels"), "toml")
    }

    pub fn model_names(&self) -> Vec<ModelId> {
        self.recipes.names()
    }

    pub fn texture_names(&self) -> Vec<String> {
        asset_cook::texture_names(&self.folder.join("textures"))
    }

    pub fn sky_names(&self) -> Vec<String> {
        asset_cook::sky_names(&self.folder.join("skies"))
    }

    /// How many assets were not in the cache.
    pub fn cooked_count(&self) -> usize {
        self.cache.cooked_count()
    }

    /// `wanted` is a campaign number, a name or a file.
    pub fn level(&self, wanted: &str) -> Result<LoadedLevel, Fault> {
        puffin::profile_function!(wanted);
        let (name, file) = self.locate_level(wanted)?;
        let source = LevelSource::read(file)?;
        if let Some(pack) = source.level.packs.iter().find(|pack| self.rules.enemy_named(&pack.enemy).is_none()) {
            let known: Vec<&str> = self.rules.creatures().skip(1).map(|(_, name)| name).collect();
            return Err(source
                .fault(&pack.enemy, format!("there is no enemy `{}`; there are {}", pack.enemy, known.join(", "))));
        }
        Ok(LoadedLevel {
            name,
            site: Site::survey(&source, &self.recipes, self.rules[CreatureKind::HERO].radius.0)?,
            source,
        })
    }

    pub fn model(&self, model: &ModelId) -> Result<Model, Fault> {
        self.recipes.model(model, &self.cache)
    }

    /// Reads a `.gltf` or `.glb` file from anywhere.
    pub fn import(&self, file: &Path) -> Result<Model, Fault> {
        Model::import(file)
    }

    /// A name that has no source is left out; a broken source is a fault.
    pub fn textures<'a>(
        &self,
        names: impl IntoIterator<Item = &'a str>,
    ) -> Result<BTreeMap<String, Arc<Texture>>, Fault> {
        asset_cook::textures(&self.folder.join("textures"), &names.into_iter().collect(), &self.cache)
    }

    /// Its mean luminance is 1.
    pub fn sky(&self, name: &str) -> Result<Arc<CubeMap>, Fault> {
        asset_cook::sky(&self.folder.join("skies"), name, &self.cache).map(Arc::new)
    }

    pub fn visuals(&self, level: &LoadedLevel) -> Result<Visuals, Fault> {
        puffin::profile_function!();
        let props = level.site.props(&level.source.level);
        let of_creatures = self.rules.creatures().map(|(kind, _)| &self.rules[kind].model);
        let names: BTreeSet<&ModelId> = props.iter().map(|prop| &prop.model).chain(of_creatures).collect();
        let (models, ground) = rayon::join(
            || names.into_par_iter().map(|name| Ok((name.clone(), Arc::new(self.model(name)?)))).collect::<Vec<_>>(),
            || level.site.ground_meshes(&level.source, &self.cache),
        );
        let models: BTreeMap<_, _> = models.into_iter().collect::<Result<_, Fault>>()?;
        self.check_clips(&models)?;
        let ground = ground?;
        let materials = models.values().map(|model| &model.mesh).chain(&ground).flat_map(|mesh| mesh.materials());
        let images = || level.source.level.sprites.iter().map(|sprite| sprite.image.as_str());
        let textures = self.textures(materials.flat_map(|material| material.maps.all()).flatten().chain(images()))?;
        for image in images().filter(|&image| !textures.contains_key(image)).collect::<BTreeSet<_>>() {
            log::warn!("{}", level.source.fault(image, format!("there is no image `{image}`; a placeholder is shown")));
        }
        Ok(Visuals {
            models,
            props,
            ground,
            textures,
            cube_map: self.cube_map_of(level)?,
            surface: Arc::clone(&level.site.surface),
        })
    }

    /// The one that a level's environment names.
    pub fn cube_map_of(&self, level: &LoadedLevel) -> Result<Option<Arc<CubeMap>>, Fault> {
        let (Some(name), known) = (&level.source.level.environment.cube_map, self.sky_names()) else { return Ok(None) };
        if !known.iter().any(|known| known == name.as_str()) {
            return Err(level
                .source
                .fault(name.as_str(), format!("there is no cube map `{name}`; there are {}", known.join(", "))));
        }
        self.sky(name.as_str()).map(Some)
    }

    /// Those that came with a model, and those from this folder that it names.
    pub fn textures_of(&self, model: &Model) -> Result<BTreeMap<String, Arc<Texture>>, Fault> {
        let mut textures =
            self.textures(model.mesh.materials().iter().flat_map(|material| material.maps.all()).flatten())?;
        textures.extend(model.textures.clone());
        Ok(textures)
    }

    fn check_clips(&self, models: &BTreeMap<ModelId, Arc<Model>>) -> Result<(), Fault> {
        for (kind, name) in self.rules.creatures() {
            let creature = &self.rules[kind];
            let of_abilities =
                self.rules.abilities_of(kind).into_iter().map(|ability| self.rules[ability].clip.as_str());
            let mut clips = ["idle", "run", "flinch"]
                .into_iter()
                .chain((creature.death == Death::Fall).then_some("death"))
                .chain(of_abilities);
            if let Some(missing) = clips.find(|clip| models[&creature.model].rig.clip(clip).is_none()) {
                let fault = Fault::new(format!("the model has no clip `{missing}`, which the rules for `{name}` need"));
                return Err(fault.in_file(&self.recipes.file_of(&creature.model)));
            }
        }
        Ok(())
    }

    fn locate_level(&self, wanted: &str) -> Result<(String, PathBuf), Fault> {
        let campaign = self.rules.campaign();
        let numbered = wanted.parse::<usize>().ok().and_then(|number| campaign.get(number.checked_sub(1)?).cloned());
        let file_of = |name: &LevelId| self.folder.join("levels").join(format!("{name}.toml"));
        if let Some(name) = numbered.or_else(|| LevelId::new(wanted).ok().filter(|name| file_of(name).is_file())) {
            return Ok((name.to_string(), file_of(&name)));
        }
        match std::path::absolute(wanted) {
            Ok(file) if file.is_file() => Ok((file.display().to_string(), wanted.into())),
            _ => Err(Fault::new(format!(
                "there is no level `{wanted}`; give a campaign number from 1 to {}, a file, or one of {}",
                campaign.len(),
                self.level_names().join(", ")
            ))),
        }
    }
}
