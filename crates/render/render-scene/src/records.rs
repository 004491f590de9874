//! The twins of the structures in `shaders/lib/scene.wesl`.

use std::collections::BTreeSet;

use bytemuck::{Pod, Zeroable};
use draw_list::{Instance, Scenery};
use glam::{Affine3A, Mat4, Vec3, Vec4};
use model::Material;

const IS_ACTOR: u32 = 1;
const IS_SKINNED: u32 = 2;
const IS_PUNCHABLE: u32 = 4;
/// The second byte of the flags holds the dimming.
const DIM: u32 = 256;
const NO_MAP: i32 = -1;
const PLACEHOLDER: i32 = 0;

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
    pub(crate) fn new(instance: &Instance) -> Self {
        Self {
            world_from_model: rows(&instance.world_from_model),
            flash: instance.flash,
            flags: u32::from(instance.is_actor) * IS_ACTOR
                + u32::from(!instance.skin.is_empty()) * IS_SKINNED
                + u32::from(instance.is_punchable) * IS_PUNCHABLE
                + u32::from((instance.dim * 255.0) as u8) * DIM,
            gathered: [instance.snow, instance.moss].map(|amount| amount.clamp(0.0, 1.0)),
            opacity: instance.opacity,
            first_joint: instance.skin.start as u32,
            ember: instance.ember,
            burnt: instance.burnt,
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct MaterialRecord {
    rows: [Vec4; 4],
    maps: [i32; 5],
    gathers: f32,
    is_reflective: u32,
    snippet: u32,
}

impl MaterialRecord {
    /// A material that names something which is not there takes the placeholder, and says so in `missing`.
    pub(crate) fn new(
        material: &Material,
        scenery: &Scenery,
        snippets: &[String],
        missing: &mut BTreeSet<String>,
    ) -> Self {
        let names = material.maps.all();
        let mut maps =
            names.map(|name| name.and_then(|name| scenery.texture(name)).map_or(NO_MAP, |found| found.0 as i32));
        let snippet = material.snippet.as_ref().and_then(|name| snippets.iter().position(|known| known == name));
        let lost_map = names.iter().zip(maps).find_map(|(name, layer)| name.filter(|_| layer == NO_MAP));
        let lost_snippet = material.snippet.as_ref().filter(|_| snippet.is_none());
        missing.extend(lost_map.map(|name| format!("texture `{name}`")));
        missing.extend(lost_snippet.map(|name| format!("shader `materials/{name}.wesl`")));

        let (mut colour, mut tile_m) = (material.colour, material.tile_m);
        if lost_map.is_some() || lost_snippet.is_some() {
            (maps[0], colour, tile_m) = (PLACEHOLDER, Vec3::ONE, Some(1.0));
        }
        let displacement_m = if maps[4] == NO_MAP { 0.0 } else { material.displacement_m };
        Self {
            rows: [
                colour.extend(material.roughness),
                material.emission.extend(material.metallic),
                material.grain_size_m.max(Vec3::splat(1e-3)).recip().extend(material.grain),
                Vec4::new(material.emission_cover, tile_m.map_or(0.0, f32::recip), displacement_m, material.mortar),
            ],
            maps,
            gathers: material.gathers,
            is_reflective: material.is_reflective.into(),
            snippet: snippet.map_or(0, |index| index as u32 + 1),
        }
    }
}
