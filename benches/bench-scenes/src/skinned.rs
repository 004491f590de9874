use std::collections::BTreeMap;
use std::sync::Arc;

use animation::{Pose, Rig};
use determinism::Rng;
use draw_list::{DrawList, Instance, Scenery};
use glam::{Affine3A, Quat, Vec3};
use model::{Mesh, Texture};
use rayon::prelude::*;

use crate::{Scene, grid};

const POSES_PER_TASK: usize = 64;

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

    let animate = move |list: &mut DrawList| {
        let (clip, joints, seconds) = (rig.clip(&name), rig.joints().len(), list.seconds);
        let length = clip.map_or(1.0, |clip| clip.seconds.max(1e-3));
        list.skins.resize(copies.len() * joints, Affine3A::IDENTITY);
        list.skins.par_chunks_mut((joints * POSES_PER_TASK).max(1)).zip(copies.par_chunks(POSES_PER_TASK)).for_each(
            |(skins, copies)| {
                puffin::profile_scope!("pose a batch");
                let (mut pose, mut posed) = (Pose::default(), Vec::with_capacity(skins.len()));
                for (_, phase) in copies {
                    pose.sample(&rig, clip, (seconds + phase * length) % length);
                    pose.append_skin(&rig, &mut posed);
                }
                skins.copy_from_slice(&posed);
            },
        );
        list.instances.extend(copies.iter().enumerate().map(|(at, &(place, _))| {
            let mut instance = Instance::new(mesh, place);
            instance.skin = at * joints..(at + 1) * joints;
            instance
        }));
    };
    Scene::new(scenery, 40.0, Box::new(animate))
}
