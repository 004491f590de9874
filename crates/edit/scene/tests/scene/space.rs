//! Picking and moving, against brute force.

use std::sync::Arc;

use asset_id::ModelId;
use determinism::Rng;
use document::{Key, value};
use geometry::{Frustum, Ray, plan};
use glam::{Affine3A, Quat, Vec2, Vec3};
use model::{Material, Mesh};
use navmesh_core::NavMesh;
use scene::{Kind, Motion, Scene};

use crate::level_of;

/// Tilted plates of many sizes, over flat ground.
fn strewn(rng: &mut Rng) -> (Scene, Vec<Key>) {
    let (mut scene, name) = (Scene::blank("yard.toml".as_ref()).unwrap(), ModelId::new("plate").unwrap());
    let place = |_| {
        let record = scene::usual(Kind::Prop)
            .with("model", "plate")
            .with("lift", value::measure(rng.range(2.0, 9.0)))
            .with("scale", value::measure(rng.range(0.3, 4.0)));
        let record = record
            .with("yaw", value::measure(rng.range(-180.0, 180.0)))
            .with("tilt", value::place(Vec2::from(rng.in_disc()) * 25.0));
        scene.place(Kind::Prop, &record, &[Vec2::from(rng.in_disc()) * 50.0])
    };
    let keys = (0..300).map(place).collect();
    let corners = [Vec3::new(-200.0, 0.0, -200.0), Vec3::new(200.0, 0.0, -200.0), Vec3::new(0.0, 0.0, 200.0)];
    scene.furnish(
        &NavMesh::new(&corners, &[[0, 1, 2]], 0.0).unwrap(),
        [(&name, &Arc::new(Mesh::square(2.0, Material::matte(Vec3::ONE))))],
    );
    (scene, keys)
}

#[test]
fn a_ray_picks_the_nearest_prop_and_a_box_all_that_are_in_it() {
    let mut rng = Rng::new(1, "picking");
    let ((scene, keys), mut hits) = (strewn(&mut rng), 0);
    for _ in 0..300 {
        let (eye, aim) =
            (plan::lift(Vec2::from(rng.in_disc()) * 60.0, 30.0), plan::lift(Vec2::from(rng.in_disc()) * 50.0, 0.0));
        let ray = Ray::new(eye, aim - eye);
        let hit = |&key: &Key| {
            let (mesh, place) = scene.body(key).unwrap();
            let corner = |index: u32| place.transform_point3(mesh.vertices()[index as usize].position);
            Some((
                key,
                mesh.indices().as_chunks::<3>().0.iter().find_map(|corners| ray.hit_triangle(corners.map(corner)))?,
            ))
        };
        let nearest = keys.iter().filter_map(hit).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(key, _)| key);
        assert_eq!(scene.pick(&ray, 0.0, |kind| kind == Kind::Prop), nearest);
        hits += usize::from(nearest.is_some());

        let lens = glam::camera::rh::proj::directx::perspective(0.4, 1.3, 0.1, 500.0)
            * glam::camera::rh::view::look_at_mat4(eye, aim, Vec3::Y);
        let (frustum, mut inside) = (Frustum::new(lens), Vec::new());
        inside.extend(scene.within(&frustum).filter(|&key| scene.kind(key) == Some(Kind::Prop)));
        inside.sort();
        assert_eq!(
            inside,
            Vec::from_iter(keys.iter().copied().filter(|&key| frustum.touches_sphere(scene.anchor(key).unwrap(), 0.0)))
        );
    }
    assert!(hits > 100, "{hits}");
}

#[test]
fn the_game_finds_a_prop_and_its_children_where_the_gizmo_took_them() {
    let mut rng = Rng::new(2, "motion");
    let (mut scene, keys) = strewn(&mut rng);
    let places =
        |scene: &Scene| Vec::from_iter(level_of(scene).all_props().iter().map(|prop| prop.world_from_model(0.0)));
    for (index, pair) in keys.chunks(2).enumerate().take(40) {
        let is_lone = index % 2 == 0;
        scene.set_parent(pair[1], (!is_lone).then_some(pair[0]));
        scene.selection = [pair[0]].into();
        let (before, grip) = (places(&scene), scene.grip().unwrap());
        let scale = if is_lone {
            Vec3::new(rng.range(0.5, 2.0), 1.0, rng.range(0.5, 2.0))
        } else {
            Vec3::splat(rng.range(0.5, 2.0))
        };
        let axis = if rng.chance(0.5) { Vec3::Y } else { Vec3::new(rng.unit(), 0.2, rng.unit()).normalize() };
        let motion =
            Motion { scale, turn: Quat::from_axis_angle(axis, rng.range(-1.0, 1.0)), shift: Vec3::new(1.0, 2.0, -3.0) };
        scene.carry(&grip, Motion { shift: Vec3::X * 9.0, ..motion });
        scene.carry(&grip, motion);
        let moved =
            Affine3A::from_scale_rotation_translation(scale, motion.turn * grip.axes, grip.pivot + motion.shift)
                * Affine3A::from_rotation_translation(grip.axes, grip.pivot).inverse();
        for (number, (before, after)) in before.iter().zip(places(&scene)).enumerate() {
            let is_held = number == index * 2 || (number == index * 2 + 1 && !is_lone);
            assert!(after.abs_diff_eq(if is_held { moved * *before } else { *before }, 0.005), "{index}, {number}");
        }
    }
}
