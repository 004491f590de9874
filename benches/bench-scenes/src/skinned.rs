use std::collections::BTreeMap;
use std::sync::Arc;

use animation::{Pose, Rig};
use determinism::Rng;
use draw_list::{DrawList, Instance, Scenery};
use glam::{Affine3A, Quat, Vec3};
use model::{Mesh, Texture};
use rayon::prelude::*;

use crate::{Scene, grid};

const POSES_PER_TASK: usize = 128;

/// 1,000 copies of a model, scaled to a metre, each at its own phase of its run clip or else of its first.
pub fn skinned(mesh: Arc<Mesh>, rig: Rig, textures: BTreeMap<String, Arc<Texture>>) -> Scene {
    let (mut scenery, mut rng) = (Scenery::default(), Rng::new(1, "skinned"));
    let scale = Vec3::splat(mesh.bounds().size().max_element().max(1e-6).recip());
    let mesh = scenery.add_mesh(mesh);
    scenery.textures = textures;
    let name = rig
        .clip_names()
        .find(|name| name.eq_ignore_ascii_case("run"))
        .or(rig.clip_names().next())
        .unwrap_or_default()
        .to_owned();
    let copies: Vec<_> = grid(40, 25, 1.0)
        .map(|at| (Affine3A::from_scale_rotation_translation(scale, Quat::IDENTITY, at), rng.unit()))
        .collect();

    let mut batches = vec![(Pose::default(), Vec::new()); copies.len().div_ceil(POSES_PER_TASK)];
    let animate = move |list: &mut DrawList| {
        let clip = rig.clip(&name);
        let skin_len = rig.skin_len();
        let seconds = list.seconds;
        let length = clip.map_or(1.0, |clip| clip.seconds.max(1e-3));
        copies.par_chunks(POSES_PER_TASK).zip(&mut batches).for_each(|(copies, (pose, skins))| {
            puffin::profile_scope!("pose a batch");
            for (_, phase) in copies {
                pose.sample(&rig, clip, (seconds + phase * length) % length);
                pose.append_skin(&rig, skins);
            }
        });
        batches.iter_mut().for_each(|(_, skins)| list.skins.append(skins));
        list.instances.extend(copies.iter().enumerate().map(|(at, &(place, _))| {
            let mut instance = Instance::new(mesh, place);
            instance.skin = at * skin_len..(at + 1) * skin_len;
            instance
        }));
    };
    Scene::new(scenery, 40.0, Box::new(animate))
}
