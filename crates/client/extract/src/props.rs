//! A level's props, doors, ground, pools, probes and tentacles.

use std::collections::BTreeMap;
use std::sync::Arc;

use animation::Pose;
use asset_id::ModelId;
use asset_load::Visuals;
use draw_list::{DrawList, Instance, MeshHandle, Probe, Scenery};
use geometry::Frustum;
use glam::{Affine3A, Vec3};
use level::Level;

use crate::breakables::Breakables;
use crate::doors::Door;
use crate::dynamic_prop::DynamicProp;
use crate::tentacle::Tentacle;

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
    dynamic: Vec<DynamicProp>,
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
        let mut scenery = Scenery::default();
        let mut still = Vec::new();
        let mut dynamic = Vec::new();
        let mut breakables = Breakables::default();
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
            let drawn = DynamicProp { instance, model: Arc::clone(&visuals.models[&prop.model]), look };
            if prop.breakable_m.is_some() {
                breakables.props.push(drawn);
            } else if drawn.is_still() {
                scenery.instances.push(drawn.instance);
                still.push(index);
            } else {
                dynamic.push(drawn);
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
        Self { scenery: Arc::new(scenery), meshes, still, dynamic, breakables, doors, fixtures, tentacles }
    }

    pub(crate) fn draw(&self, list: &mut DrawList, frustum: &Frustum, pose: &mut Pose) {
        list.scenery = Arc::clone(&self.scenery);
        self.breakables.draw(list, frustum, pose);
        self.doors.iter().for_each(|door| door.draw(list));
        self.fixtures.iter().flatten().for_each(|fixture| fixture.draw(list, frustum, pose));
        for prop in &self.dynamic {
            prop.draw(list, frustum, pose);
        }
        self.tentacles.iter().for_each(|tentacle| tentacle.draw(list));
    }
}
