//! A level's props, doors, ground, pools, probes and tentacles.

use std::collections::BTreeMap;
use std::sync::Arc;

use animation::Pose;
use asset_id::ModelId;
use asset_load::{Model, Visuals};
use draw_list::{DrawList, Instance, MeshHandle, Probe, Scenery, Shattering};
use geometry::Frustum;
use glam::{Affine3A, Vec3};
use level::{Level, Look};

use crate::breakables::Breakables;
use crate::doors::Door;
use crate::tentacle::Tentacle;
use crate::{LAMP_SHADOW_REACH_M, dead};

/// Unless the level says otherwise, a prop that is taller than this opens to show the hero.
const HIDING_HEIGHT_M: f32 = 2.2;
/// Ground that rises by less casts no shadow worth its triangles.
const LEVEL_GROUND_M: f32 = 0.6;
/// An outline's colour is this bright, so that it stands out under any light.
pub(crate) const OUTLINE_STRENGTH: f32 = 2.5;

pub(crate) struct Props {
    scenery: Arc<Scenery>,
    pub(crate) meshes: BTreeMap<ModelId, MeshHandle>,
    /// For the first instances of the scenery, which prop each is.
    pub(crate) still: Vec<usize>,
    /// Those that are transparent, outlined or on a timer, which scenery cannot be.
    each_frame: Vec<(Instance, Look)>,
    /// Those that play their clip `idle`.
    swaying: Vec<(Instance, Arc<Model>)>,
    pub(crate) breakables: Breakables,
    pub(crate) doors: Vec<Door>,
    pub(crate) fixtures: Vec<Option<crate::fixtures::Fixture>>,
    tentacles: Vec<Tentacle>,
}

impl Props {
    /// `finish` may add to the scenery, given the meshes of the models.
    pub(crate) fn new(
        level: &Level,
        visuals: &Visuals,
        finish: impl FnOnce(&BTreeMap<ModelId, MeshHandle>, &mut Scenery),
    ) -> Self {
        let (mut scenery, mut still, mut each_frame) = (Scenery::default(), Vec::new(), Vec::new());
        let (mut swaying, mut breakables) = (Vec::new(), Breakables::default());
        (scenery.textures, scenery.cube_map) = (visuals.textures.clone(), visuals.cube_map.clone());
        scenery.effects = Arc::clone(&visuals.effects);
        let meshes: BTreeMap<_, _> = visuals
            .models
            .iter()
            .map(|(name, model)| (name.clone(), scenery.add_mesh(Arc::clone(&model.mesh))))
            .collect();
        for (index, prop) in visuals.props.iter().enumerate() {
            let (look, mut instance) = (prop.look, Instance::new(meshes[&prop.model], prop.world_from_model));
            let height_m = visuals.models[&prop.model].mesh.bounds().transformed(&prop.world_from_model).size().y;
            instance.is_punchable = look.hole_punch.unwrap_or(height_m > HIDING_HEIGHT_M);
            (instance.snow, instance.moss, instance.opacity, instance.flash) =
                (look.snow, look.moss, look.opacity, look.glow);
            instance.outline = look.outline.map(|colour| colour * OUTLINE_STRENGTH);
            let is_still =
                instance.opacity >= 1.0 && instance.outline.is_none() && look.shatter.is_none() && look.burn.is_none();
            let model = &visuals.models[&prop.model];
            if prop.breakable_m.is_some() {
                breakables.props.push((instance, Arc::clone(model)));
            } else if model.rig.clip("idle").is_some() {
                swaying.push((instance, Arc::clone(model)));
            } else if is_still {
                scenery.instances.push(instance);
                still.push(index);
            } else {
                each_frame.push((instance, look));
            }
        }
        for (chunk, offset) in &visuals.ground {
            let mut instance = Instance::new(scenery.add_mesh(Arc::clone(chunk)), Affine3A::from_translation(*offset));
            instance.casts_shadow = chunk.bounds().size().y > LEVEL_GROUND_M;
            scenery.instances.push(instance);
        }
        let probe =
            |probe: &level::Probe| Probe::new(visuals.ground_at(probe.at) + Vec3::Y * probe.lift, probe.radius.0);
        scenery.probes.extend(level.probes.iter().map(probe));
        let tentacles = level
            .tentacles
            .iter()
            .map(|wanted| Tentacle::new(wanted, visuals.ground_at(wanted.at), &mut scenery))
            .collect();
        let doors = level.doors.iter().map(|door| Door::new(door, meshes[&door.model], visuals)).collect();
        level.hazards.iter().for_each(|pool| crate::pools::add(pool, visuals, &meshes, &mut scenery));
        let fixtures = level
            .fixtures
            .iter()
            .map(|fixture| crate::fixtures::Fixture::new(fixture, visuals, |model| meshes[model]))
            .collect();
        finish(&meshes, &mut scenery);
        Self { scenery: Arc::new(scenery), meshes, still, each_frame, swaying, breakables, doors, fixtures, tentacles }
    }

    pub(crate) fn draw(&self, list: &mut DrawList, frustum: &Frustum, pose: &mut Pose) {
        list.scenery = Arc::clone(&self.scenery);
        self.breakables.draw(list);
        self.doors.iter().for_each(|door| door.draw(list));
        self.fixtures.iter().flatten().for_each(|fixture| fixture.draw(list, frustum, pose));
        for (instance, model) in &self.swaying {
            let (bounds, at) =
                (model.mesh.bounds().transformed(&instance.world_from_model), instance.world_from_model.translation);
            if frustum.touches_sphere(bounds.centre(), bounds.size().length() + LAMP_SHADOW_REACH_M) {
                let (first, mut instance) = (list.skins.len(), instance.clone());
                pose.sample(&model.rig, model.rig.clip("idle"), list.seconds + at.x * 0.7 + at.z * 0.3);
                pose.append_skin(&model.rig, &mut list.skins);
                instance.skin = first..list.skins.len();
                list.instances.push(instance);
            }
        }
        for (instance, look) in &self.each_frame {
            let (mut instance, age) = (instance.clone(), look.timer.age_seconds(list.seconds));
            if let Some((how, age)) = look.shatter.zip(age).filter(|(how, age)| *age < how.seconds.0) {
                list.shatterings.push(Shattering::new(instance, how, age));
                continue;
            }
            if let Some((how, age)) = look.burn.zip(age).filter(|(how, age)| how.share(*age) < 1.0) {
                dead::burn(&mut instance, &how, age);
            }
            list.instances.push(instance);
        }
        self.tentacles.iter().for_each(|tentacle| tentacle.draw(list));
    }
}
