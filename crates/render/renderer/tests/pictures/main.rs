//! Everything that needs a GPU, judged by the picture. A software adapter will do.

mod stage;

use determinism::Rng;
use draw_list::{DrawList, GroundMark, Instance, PointLight, Sprite, SpriteShape};
use geometry::Sector;
use glam::{Affine3A, Quat, UVec2, Vec2, Vec3, Vec4};
use renderer::Feature;
use stage::{CUBE, Stage, floor_with};

fn pillar() -> Affine3A {
    Affine3A::from_scale(Vec3::new(1.0, 3.0, 1.0))
}

fn add_mark(list: &mut DrawList) {
    let shape = Sector { apex: Vec2::ZERO, direction: Vec2::X, radius: 4.0, half_angle_radians: 0.6 };
    list.ground_marks.push(GroundMark::new(shape, 0.0, Vec3::X * 2.0, Vec3::ONE, 1.0));
}

fn add_spot(list: &mut DrawList, centre: Vec3, colour: Vec4) {
    list.sprites.push(Sprite::new(
        SpriteShape::Glow,
        centre,
        list.camera.right_and_up().map(|axis| axis * 3.0),
        colour,
    ));
}

#[test]
fn every_variant_is_valid_and_has_hlsl() {
    for shader in stage::shaders().compose_all().unwrap() {
        assert!(!shader.hlsl().unwrap().is_empty(), "{}", shader.name());
    }
}

#[test]
fn clusters_give_the_picture_of_a_loop_over_every_light() {
    let (mut clustered, mut reference) = (Stage::new(&[]), Stage::new(&[Feature::LightBins]));
    let mut rng = Rng::new(1, "lights");
    let mut list = floor_with(&[pillar()]);
    let unlit = clustered.draw(&list);
    for count in [1, 31, 32, 33, 700] {
        list.lights.clear();
        // One that holds the camera, then many heaped on the same few tiles.
        list.lights.push(PointLight::new(list.camera.eye * 1.1, Vec3::X * 200.0, 60.0));
        for _ in 1..count {
            let position = Vec3::new(rng.range(-12.0, 12.0), rng.range(0.1, 3.0), rng.range(-12.0, 12.0)) * rng.unit();
            let colour = Vec3::new(rng.unit(), rng.unit(), rng.unit()) * 40.0 / count as f32;
            list.lights.push(PointLight::new(position, colour, rng.range(0.3, 5.0)));
        }
        let picture = clustered.draw(&list);
        assert_eq!(picture.differs_from(&reference.draw(&list)), 0.0, "{count} lights");
        assert!(picture.differs_from(&unlit) > 0.5);
    }
}

#[test]
fn a_shadow_starts_at_the_foot_and_open_ground_has_no_acne() {
    let mut list = floor_with(&[pillar()]);
    list.environment.sun_yaw = -90.0;
    let (mut with, mut without) = (Stage::new(&[]), Stage::new(&[Feature::Shadows]));
    let size = UVec2::new(480, 270);
    let (shadowed, plain) = (with.draw_at(&list, size), without.draw_at(&list, size));
    for x in [0.6, 1.5, 2.6] {
        assert!(shadowed.at(Vec3::X * x).y < plain.at(Vec3::X * x).y - 25.0, "at {x}");
    }
    assert!(shadowed.at(Vec3::X * 3.6).abs_diff_eq(plain.at(Vec3::X * 3.6), 3.0));
    for pitch in [15.0, 45.0, 85.0] {
        let mut list = floor_with(&[]);
        list.environment.sun_pitch.0 = pitch;
        assert_eq!(with.draw(&list).differs_from(&without.draw(&list)), 0.0, "sun at {pitch}");
    }
}

#[test]
fn a_caster_out_of_view_still_casts() {
    let mut list = floor_with(&[]);
    let mut stage = Stage::new(&[]);
    let open = stage.draw(&list).at(Vec3::ZERO);
    list.instances
        .push(Instance::new(CUBE, Affine3A::from_translation(list.environment.toward_sun() * 25.0 - Vec3::Y * 0.5)));
    assert!(stage.draw(&list).at(Vec3::ZERO).y < open.y - 25.0);
}

#[test]
fn still_moving_skinned_and_mirrored_copies_look_the_same() {
    let place =
        Affine3A::from_scale_rotation_translation(Vec3::new(1.0, 2.0, 3.0), Quat::from_rotation_y(0.3), Vec3::X);
    let mut stage = Stage::new(&[]);
    let still = stage.draw(&floor_with(&[place]));
    assert!(still.differs_from(&stage.draw(&floor_with(&[]))) > 0.02);

    // The skinned one stands far out of view, and only its joint brings it back.
    let away = Affine3A::from_translation(Vec3::X * 500.0);
    let mut skinned = Instance::new(CUBE, away);
    skinned.skin = 1..2;
    for instance in [
        Instance::new(CUBE, place),
        Instance::new(CUBE, place * Affine3A::from_scale(Vec3::new(-1.0, 1.0, 1.0))),
        skinned,
    ] {
        let mut list = floor_with(&[]);
        list.skins.extend([Affine3A::ZERO, away.inverse() * place]);
        list.instances.push(instance.clone());
        assert!(stage.draw(&list).differs_from(&still) < 0.001, "{instance:?}");
    }
}

#[test]
fn wild_lights_leave_the_rest_of_the_picture_alone() {
    let mut list = floor_with(&[]);
    let mut stage = Stage::new(&[]);
    let far = Vec3::new(5.0, 0.0, -5.0);
    let before = stage.draw(&list).at(far);
    for colour in [Vec3::NAN, Vec3::INFINITY, Vec3::splat(1e38)] {
        list.lights = vec![PointLight::new(Vec3::Y * 0.01, colour, 0.3), PointLight::new(Vec3::NAN, Vec3::ONE, 5.0)];
        let after = stage.draw(&list);
        assert!(after.at(far).abs_diff_eq(before, 6.0) && after.rgb.iter().all(|&byte| byte > 20), "{colour}");
    }
}

#[test]
fn a_mark_covers_its_sector_and_spares_actors() {
    let mut list = floor_with(&[]);
    let mut actor = Instance::new(
        CUBE,
        Affine3A::from_scale_rotation_translation(Vec3::new(1.0, 0.2, 1.0), Quat::IDENTITY, Vec3::X * 3.0),
    );
    actor.is_actor = true;
    list.instances.push(actor);
    add_mark(&mut list);
    let picture = Stage::new(&[Feature::Bloom]).draw(&list);
    let is_red = |x: f32, y: f32, z: f32| picture.at(Vec3::new(x, y, z)).dot(Vec3::new(1.0, -1.0, 0.0)) > 30.0;
    assert!(is_red(1.5, 0.0, 0.0) && is_red(3.0, 0.0, 1.4));
    assert!(!is_red(-1.5, 0.0, 0.0) && !is_red(1.5, 0.0, 2.0) && !is_red(4.5, 0.0, 0.0) && !is_red(3.0, 0.2, 0.0));
}

#[test]
fn the_nearer_sprite_wins_in_either_order_and_the_floor_hides_one_below_it() {
    let mut list = floor_with(&[]);
    let mut stage = Stage::new(&[]);
    let (bare, toward_eye) = (stage.draw(&list), -list.camera.forward());
    add_spot(&mut list, toward_eye * -6.0, Vec4::ONE);
    assert_eq!(stage.draw(&list).differs_from(&bare), 0.0);
    add_spot(&mut list, toward_eye * 5.0, Vec4::new(1.0, 0.0, 0.0, 1.0));
    add_spot(&mut list, toward_eye * 4.0, Vec4::new(0.0, 0.0, 1.0, 1.0));
    for _ in 0..2 {
        let colour = stage.draw(&list).at(Vec3::ZERO);
        assert!(colour.x > colour.z + 80.0, "{colour}");
        list.sprites.reverse();
    }
}

#[test]
fn a_feature_that_is_off_has_its_pass_culled() {
    let mut list = floor_with(&[pillar()]);
    add_mark(&mut list);
    add_spot(&mut list, Vec3::Y * 4.0, Vec4::new(9.0, 9.0, 9.0, 0.0));
    let mut whole = Stage::new(&[]);
    let picture = whole.draw(&list);
    for &(feature, name) in Feature::ALL {
        let mut stage = Stage::new(&[feature]);
        assert_eq!(stage.draw(&list).differs_from(&picture) > 0.0, feature != Feature::LightBins, "{name}");
        let mut expected = whole.renderer.executor().passes_run().to_vec();
        expected.remove(expected.iter().position(|&pass| pass == name).unwrap());
        assert_eq!(stage.renderer.executor().passes_run(), expected);
    }
}

#[test]
fn any_size_draws_and_leaves_no_trace_in_the_next_frame() {
    let list = floor_with(&[pillar()]);
    let mut stage = Stage::new(&[]);
    let first = stage.draw(&list);
    for size in [UVec2::ONE, UVec2::new(1, 300), UVec2::new(333, 2)] {
        assert!(stage.draw_at(&list, size).rgb.iter().any(|&byte| byte > 0));
    }
    stage.draw(&DrawList::default());
    stage.renderer.executor().submit_each_pass(true);
    assert_eq!(stage.draw(&list).rgb, first.rgb);
}
