//! Doors, which sink into the ground as they open.

use asset_load::Visuals;
use draw_list::{DrawList, Instance, MeshHandle};
use geometry::smoothstep;
use glam::{Affine3A, Quat};

const SINK_SECONDS: f32 = 0.5;

pub(crate) struct Door {
    instance: Instance,
    height_m: f32,
    /// `None` while it is closed.
    pub(crate) opened_at: Option<f32>,
}

impl Door {
    /// It has long been open.
    pub(crate) fn new(door: &level::Door, mesh: MeshHandle, visuals: &Visuals) -> Self {
        let place = Affine3A::from_rotation_translation(
            Quat::from_rotation_y(door.yaw.to_radians()),
            visuals.ground_at(door.at),
        );
        let height_m = visuals.models[&door.model].mesh.bounds().max.y;
        Self { instance: Instance::new(mesh, place), height_m, opened_at: Some(f32::MIN) }
    }

    pub(crate) fn draw(&self, list: &mut DrawList) {
        let sunk = self.opened_at.map_or(0.0, |since| smoothstep(0.0, SINK_SECONDS, list.seconds - since));
        if sunk < 1.0 {
            let mut instance = self.instance.clone();
            instance.world_from_model.translation.y -= sunk * self.height_m;
            list.instances.push(instance);
        }
    }
}
