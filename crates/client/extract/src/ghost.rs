//! The after-images that a dash leaves.

use draw_list::{DrawList, Instance, MeshHandle};
use glam::{Affine3A, Vec3};

pub(crate) const TICKS_BETWEEN_GHOSTS: u32 = 3;
const LIFE_SECONDS: f32 = 0.3;
const GLOW: Vec3 = Vec3::new(1.0, 0.66, 0.26);

pub(crate) struct Ghost {
    pub(crate) mesh: MeshHandle,
    pub(crate) world_from_model: Affine3A,
    pub(crate) skin: Vec<Affine3A>,
    pub(crate) born_at: f32,
}

impl Ghost {
    pub(crate) fn is_over(&self, now: f32) -> bool {
        now - self.born_at > LIFE_SECONDS
    }

    pub(crate) fn draw(&self, list: &mut DrawList) {
        let left = 1.0 - ((list.seconds - self.born_at) / LIFE_SECONDS).clamp(0.0, 1.0);
        let (first, mut instance) = (list.skins.len(), Instance::new(self.mesh, self.world_from_model));
        list.skins.extend(&self.skin);
        (instance.skin, instance.opacity, instance.flash) = (first..list.skins.len(), 0.22 * left * left, GLOW * 1.6);
        list.instances.push(instance);
    }
}
