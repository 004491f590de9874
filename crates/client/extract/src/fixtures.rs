//! Levers, keys, chests, shrines, plates and braziers.

use std::sync::Arc;

use animation::Pose;
use asset_id::ModelId;
use asset_load::{Model, Visuals};
use draw_list::{DrawList, Instance, MeshHandle};
use geometry::Frustum;
use glam::{Affine3A, Quat, Vec3};

pub(crate) struct Fixture {
    instance: Instance,
    model: Arc<Model>,
    /// `None` while it waits.
    pub(crate) used_at: Option<f32>,
}

impl Fixture {
    /// It has long been used. `None` if its kind has no model.
    pub(crate) fn new(
        fixture: &level::Fixture,
        visuals: &Visuals,
        mesh_of: impl Fn(&ModelId) -> MeshHandle,
    ) -> Option<Self> {
        let (name, model) =
            visuals.models.get_key_value(&ModelId::new(&format!("fixtures/{}", fixture.kind.name())).ok()?)?;
        let (scale, turn) = (Vec3::splat(fixture.scale.0), Quat::from_rotation_y(fixture.yaw.to_radians()));
        let instance = Instance::new(
            mesh_of(name),
            Affine3A::from_scale_rotation_translation(scale, turn, visuals.ground_at(fixture.at)),
        );
        Some(Self { instance, model: Arc::clone(model), used_at: Some(f32::MIN) })
    }

    pub(crate) fn draw(&self, list: &mut DrawList, frustum: &Frustum, pose: &mut Pose) {
        if !frustum.touches_sphere(self.instance.world_from_model.translation.into(), crate::LAMP_SHADOW_REACH_M) {
            return;
        }
        let (rig, first, mut instance) = (&self.model.rig, list.skins.len(), self.instance.clone());
        match self.used_at.zip(rig.clip("use")) {
            Some((since, clip)) => pose.sample(rig, Some(clip), (list.seconds - since).clamp(0.0, clip.seconds)),
            None => pose.sample(rig, rig.clip("idle"), list.seconds),
        }
        pose.append_skin(rig, &mut list.skins);
        (instance.skin, instance.is_actor) = (first..list.skins.len(), true);
        list.instances.push(instance);
    }
}
