//! Doors, which sink into the ground as they open.

use asset_load::Visuals;
use draw_list::{DrawList, Instance, MeshHandle};
use geometry::smoothstep;
use glam::{Affine3A, Quat};

const SINK_SECONDS: f32 = 0.5;
const RISE_SECONDS: f32 = 0.15;

pub(crate) struct Door {
    instance: Instance,
    height_m: f32,
    is_open: bool,
    moved_at: f32,
}

impl Door {
    /// It has long been open.
    pub(crate) fn new(door: &level::Door, mesh: MeshHandle, visuals: &Visuals) -> Self {
        let place = Affine3A::from_rotation_translation(
            Quat::from_rotation_y(door.yaw.to_radians()),
            visuals.ground_at(door.at),
        );
        let height_m = visuals.models[&door.model].mesh.bounds().max.y;
        Self { instance: Instance::new(mesh, place), height_m, is_open: true, moved_at: f32::MIN }
    }

    pub(crate) fn set(&mut self, is_open: bool, now: f32) {
        self.moved_at = if std::mem::replace(&mut self.is_open, is_open) == is_open { self.moved_at } else { now };
    }

    pub(crate) fn draw(&self, list: &mut DrawList) {
        let age = list.seconds - self.moved_at;
        let sunk = if self.is_open { smoothstep(0.0, SINK_SECONDS, age) } else { smoothstep(RISE_SECONDS, 0.0, age) };
        if sunk < 1.0 {
            let mut instance = self.instance.clone();
            instance.world_from_model.translation.y -= sunk * self.height_m;
            list.instances.push(instance);
        }
    }
}
