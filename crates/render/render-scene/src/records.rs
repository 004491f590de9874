//! The twins of the structures in `shaders/lib/scene.wesl`.

use bytemuck::{Pod, Zeroable};
use draw_list::Instance;
use glam::{Affine3A, Mat4, Vec3, Vec4};
use model::Material;

const IS_ACTOR: u32 = 1;
const IS_SKINNED: u32 = 2;

/// The three rows of an affine transform.
pub(crate) fn rows(transform: &Affine3A) -> [Vec4; 3] {
    let rows = Mat4::from(*transform).transpose();
    [rows.x_axis, rows.y_axis, rows.z_axis]
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct InstanceRecord {
    world_from_model: [Vec4; 3],
    flash: Vec3,
    flags: u32,
    first_material: u32,
    first_joint: u32,
    padding: [u32; 2],
}

impl InstanceRecord {
    pub(crate) fn new(instance: &Instance, first_material: u32) -> Self {
        Self {
            world_from_model: rows(&instance.world_from_model),
            flash: instance.flash,
            flags: u32::from(instance.is_actor) * IS_ACTOR + u32::from(!instance.skin.is_empty()) * IS_SKINNED,
            first_material,
            first_joint: instance.skin.start as u32,
            padding: [0; 2],
        }
    }
}

pub(crate) fn material_record(material: &Material) -> [Vec4; 4] {
    [
        material.colour.extend(material.roughness),
        material.emission.extend(material.metallic),
        material.grain_size_m.max(Vec3::splat(1e-3)).recip().extend(material.grain),
        Vec4::splat(material.emission_cover),
    ]
}
