//! Instances and joints, laid out as `shaders/lib/scene.wesl` declares them.

use bytemuck::{Pod, Zeroable};
use draw_list::Instance;
use glam::{Affine3A, Mat4, Vec3, Vec4};

const IS_ACTOR: u32 = 1;
const IS_SKINNED: u32 = 2;
const IS_PUNCHABLE: u32 = 4;
/// The second byte of the flags holds the dimming.
const DIM: u32 = 256;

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
    gathered: [f32; 2],
    opacity: f32,
    first_joint: u32,
    ember: Vec3,
    burnt: f32,
}

impl InstanceRecord {
    /// Turns a direction of view in the world into the direction in the model along which depth grows.
    pub(crate) fn depth_gradient(&self, direction: Vec3) -> Vec3 {
        let [x, y, z] = self.world_from_model.map(Vec4::truncate);
        x * direction.x + y * direction.y + z * direction.z
    }

    /// `first_joint` is where its skin starts among the joints, if it has one.
    pub(crate) fn new(instance: &Instance, first_joint: Option<u32>) -> Self {
        Self {
            world_from_model: rows(&instance.world_from_model),
            flash: instance.flash,
            flags: u32::from(instance.is_actor) * IS_ACTOR
                + u32::from(first_joint.is_some()) * IS_SKINNED
                + u32::from(instance.is_punchable) * IS_PUNCHABLE
                + u32::from((instance.dim * 255.0) as u8) * DIM,
            gathered: [instance.snow, instance.moss].map(|amount| amount.clamp(0.0, 1.0)),
            opacity: instance.opacity,
            first_joint: first_joint.unwrap_or(0),
            ember: instance.ember,
            burnt: instance.burnt,
        }
    }
}
