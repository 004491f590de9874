//! Items on the ground. The rarer one is, the taller its beam, and the more rings lie round it.

use std::collections::BTreeMap;

use asset_id::ModelId;
use determinism::TICK_SECONDS;
use draw_list::{DrawList, GroundMark, Instance, MeshHandle};
use geometry::{Area, Frustum, plan};
use glam::{Affine3A, Quat, Vec3};
use sim::Loot;

use crate::props::OUTLINE_STRENGTH;

const FLIGHT_SECONDS: f32 = 0.55;
const ARC_M: f32 = 1.8;
/// By rarity: the colour, and the beam's height.
const LOOKS: [(Vec3, f32); 4] = [
    (Vec3::splat(0.5), 0.0),
    (Vec3::new(0.15, 0.4, 1.2), 1.6),
    (Vec3::new(1.1, 0.9, 0.1), 3.5),
    (Vec3::new(1.4, 0.45, 0.05), 8.0),
];

/// The meshes of items and of the beam, by their names within `loot/`.
pub(crate) fn meshes(all: &BTreeMap<ModelId, MeshHandle>) -> BTreeMap<String, MeshHandle> {
    all.iter().filter_map(|(name, &mesh)| Some((name.as_str().strip_prefix("loot/")?.to_owned(), mesh))).collect()
}

pub(crate) fn draw(
    loot: &Loot,
    meshes: &BTreeMap<String, MeshHandle>,
    (frustum, between): (&Frustum, f32),
    list: &mut DrawList,
) {
    let rank = loot.item.rarity as usize;
    let mesh_of = |name: &str| meshes.get(name).copied();
    let ((colour, beam_m), flown) = (
        LOOKS[rank.min(LOOKS.len() - 1)],
        ((loot.age_ticks as f32 + between) * TICK_SECONDS / FLIGHT_SECONDS).min(1.0),
    );
    if !frustum.touches_sphere(loot.at, beam_m + 2.0) {
        return;
    }
    let at = loot.from.lerp(loot.at, flown) + Vec3::Y * (ARC_M * 4.0 * flown * (1.0 - flown) + 0.05);
    let turn = Quat::from_rotation_y(loot.at.x * 5.0) * Quat::from_rotation_x(flown * std::f32::consts::TAU);
    if let Some(mesh) = mesh_of(&loot.item.slot) {
        let mut instance = Instance::new(mesh, Affine3A::from_rotation_translation(turn, at));
        (instance.outline, instance.is_actor) = (Some(colour * OUTLINE_STRENGTH * 0.5), true);
        list.instances.push(instance);
    }
    if let Some(mesh) = mesh_of("beam").filter(|_| beam_m > 0.0 && flown == 1.0) {
        let mut beam = Instance::new(
            mesh,
            Affine3A::from_translation(loot.at) * Affine3A::from_scale(Vec3::new(1.0, beam_m, 1.0)),
        );
        (beam.opacity, beam.flash) = (0.45, colour * 5.0);
        list.instances.push(beam);
        for radius in (1..rank).map(|ring| 0.45 + 0.2 * ring as f32) {
            list.ground_marks.push(GroundMark::new(
                Area::disc(plan::of(loot.at), radius).beyond(radius - 0.04),
                loot.at.y,
                Vec3::ZERO,
                colour,
                0.0,
            ));
        }
    }
}
