//! Gathers and checks all that a level shows.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use asset_cook::{LevelSource, Model, PlacedProp, Site};
use asset_id::ModelId;
use effect::{EventTable, Library};
use geometry::plan;
use glam::{Vec2, Vec3};
use model::{CubeMap, Mesh, Texture};
use navmesh_core::NavMesh;
use rayon::prelude::*;
use rules::CreatureKind;
use source_text::Fault;

use crate::effects::EffectFiles;
use crate::mesh_budget::{self, MAX_MESH_BYTES};
use crate::{Assets, LoadedLevel};

/// The share of the loading that is done once every mesh is, and about how many textures and skies follow.
const MESHES_DONE: f32 = 0.9;
const USUAL_PICTURES: usize = 4;

/// All that is needed to show and sound a level.
#[derive(Debug)]
#[non_exhaustive]
pub struct Visuals {
    /// Those of every prop and effect, of the creatures that can appear, and all under `hud/`, `loot/` and `fixtures/`.
    pub models: BTreeMap<ModelId, Arc<Model>>,
    /// These are for the creatures that use an imported model at another size than it has in `models`.
    pub resized_models: BTreeMap<CreatureKind, Arc<Model>>,
    pub props: Vec<PlacedProp>,
    /// Each with its offset.
    pub ground: Vec<(Arc<Mesh>, Vec3)>,
    /// All that the materials of these name, but for any that has no source.
    pub textures: BTreeMap<String, Arc<Texture>>,
    pub cube_map: Option<Arc<CubeMap>>,
    pub effects: Arc<Library>,
    /// All that it names is there.
    pub events: Arc<EventTable>,
    pub sounds: Arc<synth::Bank>,
    pub sound_events: Arc<EventTable>,
    pub phrases: Arc<phrases::Phrases>,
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

impl Assets {
    pub fn visuals(&self, level: &LoadedLevel) -> Result<Visuals, Fault> {
        puffin::profile_function!();
        let (props, phrases) = (level.site.props.clone(), self.phrases_for(&level.source)?);
        let (sounds, sound_events) = self.sounds_for(&level.source)?;
        let effects = EffectFiles::read(self.folder.join("effects"), &self.models)?;
        if let Some((name, cause)) = level
            .source
            .level
            .effects
            .iter()
            .find_map(|placed| Some((&placed.effect, effects.lack_of(&placed.effect)?)))
        {
            return Err(level.source.fault(name.as_str(), cause));
        }
        let of_creatures = level.cast.iter().map(|&kind| &self.rules[kind].model);
        let of_doors = level.source.level.doors.iter().map(|door| &door.model);
        let all = self.model_names();
        let of_hud = all
            .iter()
            .filter(|name| ["hud/", "loot/", "fixtures/"].iter().any(|folder| name.as_str().starts_with(folder)));
        let names: BTreeSet<&ModelId> = props
            .iter()
            .map(|prop| &prop.model)
            .chain(of_doors)
            .chain(of_creatures)
            .chain(effects.models())
            .chain(of_hud)
            .collect();
        self.progress().stage([Site::SHARE, MESHES_DONE], names.len() + 1);
        let (models, ground) = rayon::join(
            || {
                Vec::from_iter(names)
                    .into_par_iter()
                    .with_max_len(1)
                    .map(|name| Ok((name.clone(), Arc::new(self.model(name)?))))
                    .collect::<Vec<_>>()
            },
            || self.ground_of(level),
        );
        let models: BTreeMap<_, _> = models.into_iter().collect::<Result<_, Fault>>()?;
        let mut resized_models = BTreeMap::new();
        for &kind in &level.cast {
            let creature = &self.rules[kind];
            self.check_clips(kind, &models[&creature.model])?;
            if self.models.needs_resizing(&creature.model, creature.height.0) {
                let model = self.models.creature_model(&creature.model, creature.height.0, &self.cache)?;
                resized_models.insert(kind, Arc::new(model));
            }
        }
        let resized = resized_models.iter().map(|(&kind, model)| (&self.rules[kind].model, model));
        let meshes = models.iter().chain(resized).map(|(name, model)| (name, model.mesh.as_ref()));
        if let Some((largest, cause)) = mesh_budget::excess(meshes, MAX_MESH_BYTES) {
            return Err(level.source.fault(largest.as_str(), cause));
        }
        self.progress().stage([MESHES_DONE, 0.99], USUAL_PICTURES);
        let ground = ground?;
        let meshes = models.values().map(|model| &model.mesh).chain(ground.iter().map(|(mesh, _)| mesh));
        let images = || level.source.level.sprites.iter().map(|sprite| sprite.image.as_str());
        let mut textures =
            self.textures(meshes.flat_map(|mesh| mesh.texture_names()).chain(images()).chain(effects.images()))?;
        textures.extend(models.values().flat_map(|model| model.textures.clone()));
        for image in images().filter(|&image| !textures.contains_key(image)).collect::<BTreeSet<_>>() {
            log::warn!("{}", level.source.fault(image, format!("there is no image `{image}`; a placeholder is shown")));
        }
        let (effects, events) = effects.link(&self.rules, &models, |model| self.models.is_imported(model))?;
        let cube_map = self.cube_map_of(&level.source)?;
        self.progress().stage([1.0; 2], 0);
        Ok(Visuals {
            effects: Arc::new(effects),
            events: Arc::new(events),
            sounds,
            sound_events,
            phrases,
            models,
            resized_models,
            props,
            ground,
            textures,
            cube_map,
            surface: Arc::clone(&level.site.surface),
        })
    }

    fn ground_of(&self, level: &LoadedLevel) -> Result<Vec<(Arc<Mesh>, Vec3)>, Fault> {
        let rooms = level.rooms.iter().map(|(source, site, offset)| (source, site, *offset));
        let parts: Vec<_> =
            rooms.chain(level.rooms.is_empty().then_some((&level.source, &level.site, Vec3::ZERO))).collect();
        let meshes = |&(source, site, offset): &(&LevelSource, &Site, Vec3)| {
            Ok(site.ground_meshes(source, &self.cache)?.into_iter().map(|mesh| (mesh, offset)).collect::<Vec<_>>())
        };
        Ok(parts.par_iter().map(meshes).collect::<Result<Vec<_>, Fault>>()?.concat())
    }

    /// The one that a level's environment names.
    pub(crate) fn cube_map_of(&self, source: &LevelSource) -> Result<Option<Arc<CubeMap>>, Fault> {
        let (Some(name), known) = (&source.level.environment.cube_map, self.sky_names()) else { return Ok(None) };
        if !known.iter().any(|known| known == name.as_str()) {
            return Err(
                source.fault(name.as_str(), format!("there is no cube map `{name}`; there are {}", known.join(", ")))
            );
        }
        self.sky(name.as_str()).map(Some)
    }

    /// Those that came with a model, and those from this folder that it names.
    pub fn textures_of(&self, model: &Model) -> Result<BTreeMap<String, Arc<Texture>>, Fault> {
        let mut textures = self.textures(model.mesh.texture_names())?;
        textures.extend(model.textures.clone());
        Ok(textures)
    }
}
