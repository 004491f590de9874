//! How one kind of creature is drawn.

use std::sync::Arc;

use asset_load::Model;
use draw_list::{DrawList, Instance, MeshHandle, Scenery};
use effect::Body;
use geometry::Colour;
use glam::{Affine3A, FloatExt, Quat, Vec3};
use model::{Material, Tube};
use rules::Death;

use crate::draw::Scratch;
use crate::puppet::Puppet;

const RINGS: u8 = 64;
const SIDES: u8 = 24;

pub(crate) struct Look {
    pub(crate) model: Arc<Model>,
    pub(crate) mesh: MeshHandle,
    pub(crate) body: Body,
    /// Whether its joints fly apart when it dies.
    pub(crate) scatters: bool,
    /// With the joints that it goes through.
    tube: Option<(Tube, MeshHandle, Vec<usize>)>,
}

impl Look {
    pub(crate) fn new(
        (model, mesh): (&Arc<Model>, MeshHandle),
        body: Body,
        death: Death,
        scenery: &mut Scenery,
    ) -> Self {
        let tube = body.tube.as_ref().and_then(|wanted| {
            let joints: Vec<usize> =
                wanted.through.iter().map(|knot| model.rig.joint_named(&knot.joint)).collect::<Option<_>>()?;
            let length_m = joints
                .windows(2)
                .map(|pair| model.rig.rest_position(pair[0]).distance(model.rig.rest_position(pair[1])))
                .sum::<f32>();
            let radius_m = |share: f32| {
                let along = share * (joints.len() - 1) as f32;
                let [from, to] = [along.floor(), along.ceil()].map(|knot| wanted.through[knot as usize].radius.0);
                from.lerp(to, along.fract())
            };
            let (tube, mut material) = (Tube::new(RINGS, length_m.max(0.01)), Material::matte(wanted.colour.linear()));
            (material.roughness, material.snippet) = (0.35, wanted.snippet.clone());
            Some((tube, scenery.add_mesh(Arc::new(tube.mesh(SIDES, radius_m, material))), joints))
        });
        Self {
            model: Arc::clone(model),
            mesh,
            body,
            scatters: death == Death::Scatter && model.mesh.is_made_of_pieces(),
            tube,
        }
    }

    pub(crate) fn flash(&self) -> Vec3 {
        self.body.flash.map_or(Vec3::ZERO, Colour::linear)
    }

    /// Adds a puppet's instances to `list` and returns them. It leaves the puppet's pose in the scratch.
    pub(crate) fn draw<'a>(
        &self,
        puppet: &Puppet,
        between: f32,
        Scratch { pose, chain, .. }: &mut Scratch,
        list: &'a mut DrawList,
    ) -> &'a mut [Instance] {
        let (rig, first, place) = (&self.model.rig, list.instances.len(), puppet.world_from_model(between));
        let pose = puppet.pose(between, pose);
        let mut add = |mesh, append: &dyn Fn(&mut Vec<Affine3A>)| {
            let (first, mut instance) = (list.skins.len(), Instance::new(mesh, place));
            append(&mut list.skins);
            (instance.skin, instance.is_actor) = (first..list.skins.len(), true);
            list.instances.push(instance);
        };
        add(self.mesh, &|skins| pose.append_skin(rig, skins));
        if let Some((tube, mesh, joints)) = &self.tube {
            chain.clear();
            chain.extend(joints.iter().map(|&joint| Vec3::from(pose.model_from_joint(rig, joint).translation)));
            add(*mesh, &|skins| tube.append_skin(chain, Quat::IDENTITY, skins));
        }
        &mut list.instances[first..]
    }
}
