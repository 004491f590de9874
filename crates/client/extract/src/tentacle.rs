//! Tubes that sway on a chain of joints.

use std::sync::Arc;

use draw_list::{DrawList, Instance, MeshHandle, Scenery};
use glam::{Affine3A, Quat, Vec3};
use model::{Material, Tube};

const RINGS: u8 = 40;
const SIDES: u8 = 12;
const JOINTS: usize = 7;

pub(crate) struct Tentacle {
    tube: Tube,
    mesh: MeshHandle,
    world_from_model: Affine3A,
    length_m: f32,
    phase: f32,
}

impl Tentacle {
    pub(crate) fn new(wanted: &level::Tentacle, ground: Vec3, scenery: &mut Scenery) -> Self {
        let (tube, mut material) = (Tube::new(RINGS, wanted.length.0), Material::matte(wanted.colour.linear()));
        (material.roughness, material.snippet) = (0.35, wanted.snippet.clone());
        let mesh = tube.mesh(SIDES, |share| wanted.radius.0 * (1.0 - share).powf(0.7), material);
        Self {
            tube,
            mesh: scenery.add_mesh(Arc::new(mesh)),
            world_from_model: Affine3A::from_translation(ground) * Affine3A::from_rotation_y(wanted.yaw.to_radians()),
            length_m: wanted.length.0,
            phase: ground.x * 1.7 + ground.z * 2.3,
        }
    }

    /// It leans toward its front, and a wave runs up it.
    pub(crate) fn draw(&self, list: &mut DrawList) {
        let (mut chain, mut heading) = ([Vec3::ZERO; JOINTS], Quat::IDENTITY);
        for joint in 1..JOINTS {
            let wave = list.seconds * 1.6 + self.phase - joint as f32 * 0.9;
            chain[joint] = chain[joint - 1] + heading * Vec3::Y * self.length_m / (JOINTS - 1) as f32;
            heading *= Quat::from_scaled_axis(
                Vec3::new(0.3 + 0.3 * wave.sin(), 0.0, 0.4 * (wave * 0.7).cos()) * (0.4 + joint as f32 * 0.22),
            );
        }
        let (first, mut instance) = (list.skins.len(), Instance::new(self.mesh, self.world_from_model));
        self.tube.append_skin(&chain, Quat::IDENTITY, &mut list.skins);
        (instance.skin, instance.is_actor) = (first..list.skins.len(), true);
        list.instances.push(instance);
    }
}
