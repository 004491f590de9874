//! The surfaces of a level's hazards, and the stones round them.

use std::collections::BTreeMap;
use std::sync::Arc;

use asset_id::ModelId;
use asset_load::Visuals;
use determinism::Rng;
use draw_list::{Instance, MeshHandle, Scenery};
use geometry::plan;
use glam::{Affine3A, Quat, Vec2, Vec3};
use level::Pool;
use model::{Mesh, Vertex};

/// Above the ground, so that it covers the paving.
const LIFT_M: f32 = 0.06;
const RIM_EVERY_M: f32 = 0.6;

pub(crate) fn add(pool: &Pool, visuals: &Visuals, meshes: &BTreeMap<ModelId, MeshHandle>, scenery: &mut Scenery) {
    let Some(look) = visuals.events.hazards.get(&pool.kind) else { return };
    if let Some(material) = look.surface.as_ref().and_then(|model| visuals.models[model].mesh.materials().first()) {
        let mut outline = pool.outline.clone();
        if plan::signed_area(&outline) > 0.0 {
            outline.reverse();
        }
        let vertices =
            outline.iter().map(|&at| Vertex::new(visuals.ground_at(at) + Vec3::Y * LIFT_M, Vec3::Y, 0)).collect();
        let indices = plan::triangulate(&outline).into_iter().flatten().map(|corner| corner as u32).collect();
        let mut surface = Instance::new(
            scenery.add_mesh(Arc::new(Mesh::new(vertices, indices, vec![material.clone()]))),
            Affine3A::IDENTITY,
        );
        surface.casts_shadow = false;
        scenery.instances.push(surface);
    }
    for [from, to] in plan::edges(&pool.outline).filter(|_| !look.rim.is_empty()) {
        let (mut rng, count) = (
            Rng::new(from.x.to_bits().into(), "rim").fork(from.y.to_bits().into()),
            (from.distance(to) / RIM_EVERY_M).ceil(),
        );
        for step in 0..count as u32 {
            let at = from.lerp(to, (step as f32 + 0.5) / count) + Vec2::from(rng.in_disc()) * 0.08;
            let turn = Quat::from_rotation_y(plan::yaw_radians((to - from).perp()) + rng.range(-0.4, 0.4));
            let place = Affine3A::from_scale_rotation_translation(
                Vec3::splat(rng.range(0.8, 1.25)),
                turn,
                visuals.ground_at(at),
            );
            scenery.instances.push(Instance::new(meshes[&look.rim[rng.below(look.rim.len())]], place));
        }
    }
}
