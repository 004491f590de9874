//! Props that stand until the simulation breaks them.

use animation::Pose;
use draw_list::DrawList;
use effect::Shatter;
use geometry::{Frustum, plan};
use glam::{Affine3A, Vec2, Vec3};
use navmesh_core::NavMesh;

use crate::dead::{Corpse, Dead};
use crate::dynamic_prop::DynamicProp;
use crate::remains::Remains;

/// About how far the pieces fly.
const THROW_M: f32 = 1.6;

/// In the order of the simulation's.
#[derive(Default)]
pub(crate) struct Breakables {
    pub(crate) props: Vec<DynamicProp>,
    pub(crate) broken: Vec<usize>,
}

impl Breakables {
    /// Its joints fly apart, or if they cannot its triangles.
    pub(crate) fn smash(&self, index: usize, direction: Vec2, navmesh: &NavMesh, now: f32) -> Option<Dead> {
        let DynamicProp { instance, model, .. } = self.props.get(index)?;
        let push = direction * THROW_M;
        let place = instance.world_from_model;
        let skin = vec![Affine3A::IDENTITY; model.rig.joints().len()];
        let corpse = if !model.mesh.is_made_of_pieces() {
            Corpse::Shattered { instance: instance.clone(), skin, how: Shatter::default(), push: plan::lift(push, 2.0) }
        } else {
            Corpse::Scattered(Remains::scatter((instance.mesh, &model.mesh), place, &skin, push, index as u64, navmesh))
        };
        Some(Dead { id: None, corpse, centre: place.translation.into(), died_at: now, flash: Vec3::ZERO, burn: None })
    }

    pub(crate) fn draw(&self, list: &mut DrawList, frustum: &Frustum, pose: &mut Pose) {
        let standing = self.props.iter().enumerate().filter(|(index, _)| self.broken.binary_search(index).is_err());
        for (_, prop) in standing {
            prop.draw(list, frustum, pose);
        }
    }
}
