use draw_list::{Camera, DrawList, Instance, Probe};
use glam::{Affine3A, Vec3};
use model::Mesh;
use renderer::Feature;

use crate::stage::{Stage, block, dress, floor_with, make_night, material, place};

/// A mirror cube two metres wide with a probe inside it.
fn add_mirror(list: &mut DrawList, at: Vec3, is_reflective: bool) {
    let mirror = material([1.0; 3], |it| (it.metallic, it.roughness, it.is_reflective) = (1.0, 0.0, is_reflective));
    place(list, Mesh::cube(2.0, mirror), Affine3A::from_translation(at));
    dress(list, |scenery| scenery.probes.push(Probe::new(at + Vec3::Y, 2.4)));
}

fn glowing(list: &mut DrawList, world_from_model: Affine3A) -> Instance {
    let mesh = dress(list, |scenery| {
        scenery.add_mesh(Mesh::cube(1.0, material([0.0; 3], |it| it.emission = Vec3::X * 3.0)).into())
    });
    Instance::new(mesh, world_from_model)
}

fn at_night() -> DrawList {
    let mut list = floor_with(&[]);
    make_night(&mut list);
    list
}

#[test]
fn only_a_reflective_material_shows_its_probe_and_follows_what_moves() {
    let (mut stage, top) = (Stage::new(&[Feature::Bloom]), Vec3::Y * 2.0);
    for is_reflective in [false, true] {
        let mut list = at_night();
        add_mirror(&mut list, Vec3::ZERO, is_reflective);
        // Where the camera's ray goes after the mirror's top.
        let lamp = glowing(&mut list, block([3.0; 3], [-3.0, 5.5, -3.0]));
        assert!(stage.draw_settled(&list).at(top).x < 30.0);
        list.instances.push(lamp);
        assert_eq!(stage.draw(&list).at(top).x > 150.0, is_reflective);
    }
}

#[test]
fn a_probe_rests_while_unseen_and_one_is_refreshed_a_frame() {
    let (mut list, mut stage) = (at_night(), Stage::new(&[Feature::Bloom]));
    let mirrors = [Vec3::new(-3.0, 0.0, 3.0), Vec3::new(3.0, 0.0, -3.0)];
    mirrors.iter().for_each(|&at| add_mirror(&mut list, at, true));
    let roof = glowing(&mut list, block([30.0, 1.0, 30.0], [-10.0, 9.0, -10.0]));
    list.instances.push(roof);
    for filled in 1..=2 {
        let picture = stage.draw(&list);
        assert_eq!(mirrors.iter().filter(|&&at| picture.at(at + Vec3::Y * 2.0).x > 150.0).count(), filled);
        assert!(stage.ran("probe-lighting"));
    }
    list.camera = Camera::orbiting(Vec3::X * 35.0, 45.0, 52.0, 20.0, 30.0);
    stage.draw(&list);
    assert!(!stage.ran("probe-visibility"));
}

#[test]
fn mirrors_show_each_other() {
    let (mut list, mut stage) = (at_night(), Stage::new(&[Feature::Bloom]));
    // The camera's ray meets the first's top, and then the underside of the second, which shows the lamp.
    add_mirror(&mut list, Vec3::ZERO, true);
    add_mirror(&mut list, Vec3::new(-1.6, 4.5, -1.6), true);
    let lamp = glowing(&mut list, block([8.0, 0.1, 8.0], [-5.5, 0.0, -5.5]));
    list.instances.push(lamp);
    assert!(stage.draw_settled(&list).at(Vec3::Y * 2.0).x > 150.0);
    dress(&mut list, |scenery| scenery.probes.pop());
    assert!(stage.draw_settled(&list).at(Vec3::Y * 2.0).x < 40.0);
}
