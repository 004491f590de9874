//! Hands out cooked assets on demand.
//!
//! What it returns has been checked against everything that it names. [`Assets::level`] makes no recipe's mesh,
//! so a program that draws nothing never waits for any.

mod effects;
mod folders;
mod home;
mod links;
mod mesh_budget;
mod ossuary;
mod survey;
mod visuals;
mod voices;
mod watch;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use animation::Rig;
use asset_cook::{Cache, LevelSource, Models, Site};
pub use asset_cook::{
    Counts, Fire, Harvest, Inspection, Lamp, MODEL_EXTENSIONS, Model, PlacedProp, Progress, Report, guess_roles,
    inspect,
};
use asset_files::{is_file, names_under};
use asset_id::{LevelId, ModelId};
pub use folders::{config_folder, data_folder};
pub use home::{BuiltIn, PACK, fall_back_on, find_folder};
use level::{Environment, Level};
use model::{CubeMap, Texture};
use navmesh_search::Roadmap;
pub use ossuary::{OSSUARY, Ossuary, seeded_name};
use rules::{CreatureKind, Rules};
use source_text::Fault;
pub use survey::Stock;
pub use visuals::Visuals;
pub use watch::{Loaded, Watcher};

/// A level, ready to play.
#[derive(Debug)]
pub struct LoadedLevel {
    name: String,
    source: LevelSource,
    site: Site,
    rigs: Arc<[Rig]>,
    /// Every kind of creature that can appear in it.
    cast: Vec<CreatureKind>,
    /// Those that it was joined from, if it was, each with its offset.
    rooms: Vec<(LevelSource, Site, glam::Vec3)>,
}

impl LoadedLevel {
    /// What finds it again: its name, or the full path of a file from elsewhere.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn level(&self) -> Arc<Level> {
        Arc::clone(&self.source.level)
    }

    /// Its doors are open.
    pub fn roadmap(&self) -> Roadmap {
        self.site.roadmap.clone()
    }

    /// The ground, under props too.
    pub fn surface(&self) -> &navmesh_core::NavMesh {
        &self.site.surface
    }

    pub fn props(&self) -> &[PlacedProp] {
        &self.site.props
    }

    /// One for each of the level's fixtures.
    pub fn fixtures(&self) -> Arc<[level::FixtureBody]> {
        Arc::clone(&self.site.fixtures)
    }

    /// Finds a place of the level on the navmesh: on its highest floor, or beside the fixture that stands on it.
    pub fn ground_at(&self, place: glam::Vec2) -> Option<navmesh_core::Location> {
        asset_cook::ground_at(self.site.roadmap.mesh(), &self.site.fixtures, place)
    }

    /// Fails unless the hero can get from the start to every signal, and to the exit.
    pub fn check_reach(&self) -> Result<(), Fault> {
        self.site.reach.clone()
    }

    pub fn blockers(&self) -> Arc<blockers::Blockers> {
        Arc::clone(&self.site.blockers)
    }

    /// By kind of creature. Those that play does not depend on are empty.
    pub fn rigs(&self) -> Arc<[Rig]> {
        Arc::clone(&self.rigs)
    }
}

/// What menus need to know of a level of the campaign.
#[derive(Clone, Debug)]
pub struct CampaignLevel {
    pub title: String,
    pub depth: u8,
}

/// One assets folder.
#[derive(Clone, Debug)]
pub struct Assets {
    folder: PathBuf,
    cache: Cache,
    rules: Arc<Rules>,
    models: Arc<Models>,
}

impl Assets {
    /// Opens the game's own assets, under the loose files in `folder` if one is given, with the user's cache.
    pub fn find(folder: Option<&Path>) -> Result<Self, Fault> {
        let (home, mut cache) = (home::home()?, Cache::new(folders::cache_folder().join("cooked")));
        cache.packed = home.as_ref().map(|home| home.join(survey::COOKED));
        let Some(folder) = folder else { return Self::read(find_folder("assets")?, cache) };
        home::mount(folder, home.map(|home| home.join("assets")).as_deref())?;
        Self::read(folder.to_owned(), cache)
    }

    /// Opens a folder that holds everything.
    pub fn open(folder: PathBuf, cache: PathBuf) -> Result<Self, Fault> {
        home::mount(&folder, None)?;
        Self::read(folder, Cache::new(cache))
    }

    /// The same folder, as it is now.
    pub fn reopen(&self) -> Result<Self, Fault> {
        Self::read(self.folder.clone(), self.cache.clone())
    }

    fn read(folder: PathBuf, cache: Cache) -> Result<Self, Fault> {
        asset_files::check_folder(&folder).map_err(|(file, cause)| Fault::new(cause).in_file(&file))?;
        let rules = Rules::parse(|name| {
            let file = folder.join("rules").join(name);
            source_text::read(&file).map(|text| (file, text))
        })?;
        let creatures = rules.creatures().map(|(kind, _)| (&rules[kind].model, rules[kind].height.0));
        let assets = Self {
            models: Arc::new(Models::open(folder.join("models"), creatures)?),
            folder,
            cache,
            rules: Arc::new(rules),
        };
        assets.check_links().map(|()| assets)
    }

    pub fn rules(&self) -> Arc<Rules> {
        Arc::clone(&self.rules)
    }

    pub fn level_names(&self) -> Vec<String> {
        names_under(&self.folder.join("levels"), "toml")
    }

    pub fn model_names(&self) -> Vec<ModelId> {
        self.models.names()
    }

    /// Its recipe, or its imported file.
    pub fn model_file(&self, model: &ModelId) -> Result<&Path, Fault> {
        self.models.file_of(model).map_err(Fault::new)
    }

    pub fn is_imported(&self, model: &ModelId) -> bool {
        self.models.is_imported(model)
    }

    pub fn texture_names(&self) -> Vec<String> {
        asset_cook::texture_names(&self.folder.join("textures"))
    }

    pub fn sky_names(&self) -> Vec<String> {
        asset_cook::sky_names(&self.folder.join("skies"))
    }

    /// It changes whenever a file of this folder, or that of the level, is saved, added or removed.
    pub fn stamp(&self, level: &str) -> u64 {
        asset_files::stamp(&[&self.folder, &self.locate_level(level).map(|(_, file)| file).unwrap_or_default()])
    }

    pub fn progress(&self) -> &Progress {
        self.cache.progress()
    }

    /// `wanted` is a campaign number, a name or a file.
    pub fn level(&self, wanted: &str) -> Result<LoadedLevel, Fault> {
        puffin::profile_function!(wanted);
        if let Some(ossuary) = Ossuary::named(wanted) {
            return self.ossuary(ossuary);
        }
        let (name, file) = self.locate_level(wanted)?;
        let level = self.survey(name, LevelSource::read(file)?)?;
        level.check_reach().map(|()| level)
    }

    /// The level that `file` would be if it held `text`, whether or not it [can be won](LoadedLevel::check_reach).
    pub fn draft(&self, file: &Path, text: String) -> Result<LoadedLevel, Fault> {
        self.survey(file.display().to_string(), LevelSource::parse(file.to_owned(), text)?)
    }

    fn site_of(&self, source: &LevelSource) -> Result<Site, Fault> {
        let hero_radius_m = self.rules[CreatureKind::HERO].radius.0;
        Site::survey(source, &self.models, &self.folder.join("kits"), hero_radius_m, &self.cache)
    }

    fn survey(&self, name: String, source: LevelSource) -> Result<LoadedLevel, Fault> {
        let cast = self.cast_of(&source)?;
        let site = self.site_of(&source)?;
        Ok(LoadedLevel { name, site, source, rigs: self.rigs_for_play(&cast)?, cast, rooms: Vec::new() })
    }

    /// Holds every creature to its rules, whether or not a level has it.
    pub(crate) fn check_creatures(&self) -> Result<(), Fault> {
        let all: Vec<_> = self.rules.creatures().map(|(kind, _)| kind).collect();
        self.rigs_for_play(&all)?;
        let models = all
            .iter()
            .map(|&kind| Ok((self.rules[kind].model.clone(), Arc::new(self.model(&self.rules[kind].model)?))));
        let models: BTreeMap<_, _> = models.collect::<Result<_, Fault>>()?;
        all.iter().try_for_each(|&kind| self.check_clips(kind, &models[&self.rules[kind].model]))?;
        let effects = effects::EffectFiles::read(self.folder.join("effects"), &self.models)?;
        effects.link(&self.rules, &models, |model| self.models.is_imported(model)).map(drop)
    }

    pub fn model(&self, model: &ModelId) -> Result<Model, Fault> {
        self.models.model(model, &self.cache)
    }

    /// A recipe, or a glTF or OBJ file, from anywhere.
    pub fn model_from_file(&self, file: &Path) -> Result<Model, Fault> {
        self.models.cook(file, &self.cache)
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

    /// That of a level, without loading the rest of it.
    pub fn environment(&self, wanted: &str) -> Result<(Environment, Option<Arc<CubeMap>>), Fault> {
        let source = LevelSource::read(self.locate_level(wanted)?.1)?;
        Ok((source.level.environment.clone(), self.cube_map_of(&source)?))
    }

    /// Returns the campaign's levels in order. One that cannot be read has its name for a title.
    pub fn campaign_levels(&self) -> Vec<CampaignLevel> {
        let describe = |name: &LevelId| match LevelSource::read(self.level_file(name)) {
            Ok(source) => CampaignLevel { title: source.level.title.clone(), depth: source.level.depth },
            Err(_) => CampaignLevel { title: name.to_string(), depth: 0 },
        };
        self.rules.campaign().iter().map(describe).collect()
    }

    /// Removes what has been cooked from a source file that is gone for good.
    pub fn forget(&self, source: &Path) {
        self.cache.forget(source);
    }

    /// Removes the half-written files that killed programs left in the cache.
    pub fn clear_abandoned_drafts(&self) {
        self.cache.clear_abandoned_drafts();
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Whether this folder is laid over the game's own assets.
    pub fn is_mod(&self) -> bool {
        asset_files::folder_beneath(&self.folder).is_some()
    }

    /// Whether a path lies in this folder.
    pub fn holds(&self, path: &Path) -> bool {
        asset_files::path_within(&self.folder, path).is_some()
    }

    /// Returns the path under which to edit a file. In a mod, a file of the game's own is edited as the mod's copy.
    pub fn path_to_edit(&self, file: &Path) -> PathBuf {
        let own_assets = asset_files::folder_beneath(&self.folder).filter(|_| !self.holds(file));
        let inner = own_assets.and_then(|own_assets| asset_files::path_within(&own_assets, file));
        inner.map_or_else(|| file.to_owned(), |inner| self.folder.join(inner))
    }

    /// The game's own shaders, under those in this folder's `shaders` if it has one.
    pub fn shader_folder(&self) -> Result<PathBuf, Fault> {
        let (own, over) = (find_folder("shaders")?, self.folder.join("shaders"));
        if !over.is_dir() {
            return Ok(own);
        }
        home::mount(&over, Some(&own)).map(|()| over)
    }

    fn level_file(&self, name: &LevelId) -> PathBuf {
        asset_files::spelled(&self.folder.join("levels").join(format!("{name}.toml")))
    }

    /// Its name and its file.
    pub fn locate_level(&self, wanted: &str) -> Result<(String, PathBuf), Fault> {
        let campaign = self.rules.campaign();
        let numbered = wanted.parse::<usize>().ok().and_then(|number| campaign.get(number.checked_sub(1)?).cloned());
        let file_of = |name: &LevelId| self.level_file(name);
        if let Some(name) = numbered.or_else(|| LevelId::new(wanted).ok().filter(|name| is_file(&file_of(name)))) {
            return Ok((name.to_string(), file_of(&name)));
        }
        match std::path::absolute(wanted) {
            Ok(file) if is_file(&file) => Ok((file.display().to_string(), wanted.into())),
            _ => Err(Fault::new(format!(
                "there is no level `{wanted}`; give a campaign number from 1 to {}, a file, or one of {}",
                campaign.len(),
                self.level_names().join(", ")
            ))),
        }
    }
}
