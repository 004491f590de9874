use determinism::Rng;
use draw_list::Light;
use glam::Vec3;
use model::CubeMap;
use renderer::Feature;

use crate::stage::{Stage, block, dress, floor_with, make_night, pillar};

#[test]
fn clusters_give_the_picture_of_a_loop_over_every_light() {
    let (mut clustered, mut reference) = (Stage::new(&[]), Stage::new(&[Feature::LightBins]));
    let mut rng = Rng::new(1, "lights");
    let mut list = floor_with(&[pillar()]);
    let unlit = clustered.draw(&list);
    for count in [1, 31, 32, 33, 64, 700] {
        list.lights.clear();
        // One that holds the camera, then many heaped on the same few tiles.
        list.lights.push(Light::point(list.camera.eye * 1.1, Vec3::X * 200.0, 60.0));
        for _ in 1..count {
            let position = Vec3::new(rng.range(-12.0, 12.0), rng.range(0.1, 3.0), rng.range(-12.0, 12.0)) * rng.unit();
            let colour = Vec3::new(rng.unit(), rng.unit(), rng.unit()) * 40.0 / count as f32;
            let (range_m, aim) = (rng.range(0.3, 5.0), Vec3::new(rng.range(-1.0, 1.0), -1.0, rng.range(-1.0, 1.0)));
            list.lights.push(match rng.below(20) {
                0 => Light::directional(aim, colour * 0.05),
                1..6 => Light::spot(position, colour, range_m, aim, rng.range(0.1, 1.3)),
                _ => Light::point(position, colour, range_m),
            });
        }
        let picture = clustered.draw(&list);
        assert_eq!(picture.differs_from(&reference.draw(&list)), 0.0, "{count} lights");
        assert!(picture.differs_from(&unlit) > 0.5);
    }
}

#[test]
fn wild_lights_leave_the_rest_of_the_picture_alone() {
    let mut list = floor_with(&[]);
    let mut stage = Stage::new(&[]);
    let far = Vec3::new(5.0, 0.0, -5.0);
    let before = stage.draw(&list).at(far);
    for colour in [Vec3::NAN, Vec3::INFINITY, Vec3::splat(1e38)] {
        list.lights = vec![Light::point(Vec3::Y * 0.01, colour, 0.3), Light::point(Vec3::NAN, Vec3::ONE, 5.0)];
        let after = stage.draw(&list);
        assert!(after.at(far).abs_diff_eq(before, 6.0) && after.rgb.iter().all(|&byte| byte > 20), "{colour}");
    }
}

#[test]
fn a_surface_that_is_not_a_number_blooms_into_no_black_square() {
    let mut stage = Stage::new(&[]);
    for (wild, opacity) in [(f32::NAN, 1.0), (f32::INFINITY, 1.0), (f32::NAN, 0.5), (f32::INFINITY, 0.5)] {
        let mut list = floor_with(&[]);
        let (before, mut speck) =
            (stage.draw(&list), draw_list::Instance::new(crate::stage::CUBE, block([0.3; 3], [0.0; 3])));
        (speck.flash, speck.opacity) = (Vec3::splat(wild), opacity);
        list.instances.push(speck);
        let after = stage.draw(&list);
        assert!(
            [1.2, 2.5, 5.0].into_iter().all(|x| after.at(Vec3::Z * x).y > before.at(Vec3::Z * x).y - 6.0),
            "{wild} at {opacity}"
        );
    }
}

#[test]
fn a_spot_lights_its_cone_and_a_directional_light_all_that_faces_it() {
    let (mut list, mut stage) = (floor_with(&[]), Stage::new(&[Feature::Bloom]));
    make_night(&mut list);
    let dark = stage.draw(&list);
    list.lights = vec![Light::spot(Vec3::Y * 4.0, Vec3::splat(20.0), 9.0, Vec3::NEG_Y, 0.5_f32.atan())];
    let spot = stage.draw(&list);
    assert!(spot.at(Vec3::X * 1.2).y > 120.0 && spot.at(Vec3::X * 2.3) == dark.at(Vec3::X * 2.3));
    list.lights = vec![Light::directional(Vec3::Y, Vec3::ONE), Light::directional(Vec3::NEG_Y, Vec3::X)];
    let red = stage.draw(&list);
    assert!([-4.0, 0.0, 4.0].iter().map(|&x| red.at(Vec3::X * x)).all(|colour| colour.x > colour.y + 80.0));
}

#[test]
fn ambient_light_comes_from_the_side_of_the_cube_map_that_a_face_sees() {
    let mut list = floor_with(&[block([3.0; 3], [0.0; 3])]);
    list.environment.sun_strength.0 = 0.0;
    dress(&mut list, |scenery| {
        scenery.cube_map = Some(CubeMap::from_fn(|_, direction| direction.max(Vec3::ZERO) * 3.0).into())
    });
    let picture = Stage::new(&[Feature::Bloom]).draw(&list);
    for axis in 0..3 {
        assert_eq!(picture.at((Vec3::AXES[axis] + Vec3::Y) * 1.5).max_position(), axis);
    }
}

#[test]
fn occlusion_darkens_a_corner_and_leaves_open_ground_alone() {
    let (mut list, mut stage) =
        (floor_with(&[block([2.0, 2.0, 8.0], [-1.0, 0.0, 0.0])]), Stage::new(&[Feature::Bloom]));
    list.environment.sun_strength.0 = 0.0;
    let (with, without) = (stage.draw(&list), stage.draw_without(Feature::Ssao, &list));
    assert!(with.at(Vec3::X * 0.12).y < without.at(Vec3::X * 0.12).y - 8.0);
    assert_eq!(with.at(Vec3::X * 3.0), without.at(Vec3::X * 3.0));
}

#[test]
fn fog_hides_what_is_low_and_haze_what_is_far() {
    let (mut list, mut stage) = (floor_with(&[block([2.0, 5.0, 2.0], [0.0; 3])]), Stage::new(&[Feature::Bloom]));
    let (clear, top, near, far) =
        (stage.draw(&list), Vec3::Y * 5.0, Vec3::new(4.0, 0.0, 1.0), Vec3::new(-7.0, 0.0, 0.0));
    (list.environment.fog_top, list.environment.fog_density.0) = (2.0, 2.0);
    let foggy = stage.draw(&list);
    assert!(foggy.at(top) == clear.at(top) && foggy.at(near).y < clear.at(near).y - 60.0);
    (list.environment.fog_density.0, list.environment.haze_density.0) = (0.0, 0.5);
    let hazy = stage.draw(&list);
    assert!(hazy.at(near) == clear.at(near) && hazy.at(far).y < clear.at(far).y - 40.0);
}
