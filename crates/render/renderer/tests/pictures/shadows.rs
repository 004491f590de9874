use determinism::Rng;
use draw_list::{Camera, DrawList, Instance, Light};
use glam::{Affine3A, UVec2, Vec3};
use renderer::{Feature, Quality};

use crate::stage::{CUBE, Stage, block, dress, floor_with, make_night, pillar};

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
fn edges_hold_still_as_the_camera_creeps_strides_and_zooms_even_far_from_the_origin() {
    let mut stage = Stage::new(&[]);
    for origin in [Vec3::ZERO, Vec3::new(600.0, 0.0, -450.0)] {
        let mut list =
            floor_with(&[pillar(), Affine3A::from_rotation_y(0.4) * block([0.1, 2.0, 3.0], [-1.5, 0.0, 0.0])]);
        dress(&mut list, |scenery| {
            scenery.instances.iter_mut().for_each(|it| it.world_from_model.translation += glam::Vec3A::from(origin))
        });
        // The picture is taken from close by, while the game's camera carries the map about.
        list.observer = Some(Camera::orbiting(origin, 45.0, 70.0, 8.0, 30.0));
        let mut pictures = [(0.0, 24.0), (0.003, 24.0), (0.011, 24.0), (0.4, 19.0), (3.7, 29.0)].into_iter().map(
            |(step, distance)| {
                list.camera = Camera::orbiting(origin + Vec3::new(step, 0.0, step * 0.6), 45.0, 52.0, distance, 30.0);
                stage.draw(&list)
            },
        );
        let first = pictures.next().unwrap();
        pictures.for_each(|picture| {
            assert!(picture.differs_from(&first) < 0.0005, "{origin}: {}", picture.differs_from(&first))
        });
        assert!(stage.draw_without(Feature::Shadows, &list).differs_from(&first) > 0.05);
    }
}

/// Sixteen lamps, points and spots by turns, each with a post on its +X side. Half of the posts are moving instances.
fn lamp_yard() -> (DrawList, Vec<Vec3>) {
    let places: Vec<Vec3> =
        (0..16_u8).map(|at| Vec3::new(f32::from(at % 4) - 1.5, 0.0, f32::from(at / 4) - 1.5) * 4.0).collect();
    let posts: Vec<_> = places.iter().map(|at| block([0.2, 0.7, 0.6], [at.x + 0.5, 0.0, at.z])).collect();
    let mut list = floor_with(&posts[..8]);
    list.instances.extend(posts[8..].iter().map(|&post| Instance::new(CUBE, post)));
    make_night(&mut list);
    list.camera = Camera::orbiting(Vec3::ZERO, 0.0, 85.0, 31.0, 30.0);
    for (index, at) in places.iter().map(|&at| at + Vec3::Y * 1.2).enumerate() {
        let spot = Light::spot(at, Vec3::splat(6.0), 2.2, Vec3::new(0.4, -1.0, 0.0), 1.2);
        list.lights.push(if index % 2 == 0 { spot } else { Light::point(at, Vec3::splat(6.0), 2.2) }.with_shadow(true));
    }
    (list, places)
}

#[test]
fn sixteen_lamps_cast_at_once_without_acne_and_a_smaller_budget_goes_to_the_nearest() {
    let ((list, places), size) = (lamp_yard(), UVec2::new(320, 320));
    let (mut stage, plain) =
        (Stage::new(&[Feature::Bloom]), Stage::new(&[Feature::Bloom, Feature::Shadows]).draw_at(&list, size));
    stage.renderer.settings.render_scale = Some(1.0);
    for (quality, reach_m) in [(Quality::High, 99.0), (Quality::Medium, 3.0)] {
        stage.renderer.settings.quality = quality;
        let picture = stage.draw_at(&list, size);
        for &at in &places {
            let darkening = |offset: Vec3| plain.at(at + offset).y - picture.at(at + offset).y;
            assert_eq!(darkening(Vec3::X) > 40.0, at.length() < reach_m, "{at} at {quality}");
            assert!(
                [Vec3::ZERO, Vec3::Z * 0.9, Vec3::NEG_X * 0.4].into_iter().all(|open| darkening(open).abs() < 3.0),
                "{at}"
            );
        }
    }
}

#[test]
fn one_lamp_too_many_in_a_ring_of_equals_costs_few_shadows() {
    let places: Vec<Vec3> = (0..17_u8)
        .map(|at| Affine3A::from_rotation_y(f32::from(at) * 0.3696).transform_point3(Vec3::X * 6.0))
        .collect();
    let mut list = floor_with(
        &places
            .iter()
            .map(|&at| Affine3A::from_translation(at * 1.08) * block([0.3, 0.7, 0.3], [0.0; 3]))
            .collect::<Vec<_>>(),
    );
    make_night(&mut list);
    list.camera = Camera::orbiting(Vec3::ZERO, 0.0, 85.0, 31.0, 30.0);
    list.lights
        .extend(places.iter().map(|&at| Light::point(at + Vec3::Y * 1.2, Vec3::splat(6.0), 2.0).with_shadow(true)));
    let size = UVec2::splat(320);
    let [cast, plain] = [&[][..], &[Feature::Shadows]].map(|off| Stage::new(off).draw_at(&list, size));
    assert!(places.iter().filter(|&&at| plain.at(at * 1.17).y - cast.at(at * 1.17).y > 40.0).count() >= 12);
}

#[test]
fn a_lamp_that_grows_finds_the_casters_that_it_now_reaches() {
    let (mut list, mut stage) = (floor_with(&[block([0.4, 2.0, 2.0], [3.0, 0.0, 0.0])]), Stage::new(&[]));
    make_night(&mut list);
    list.lights.push(Light::point(Vec3::Y * 2.0, Vec3::splat(60.0), 2.0).with_shadow(true));
    stage.draw(&list);
    list.lights[0].range_m = 9.0;
    assert!(
        stage.draw(&list).at(Vec3::X * 4.0).y < stage.draw_without(Feature::Shadows, &list).at(Vec3::X * 4.0).y - 40.0
    );
}

#[test]
fn what_stands_still_is_drawn_once_and_keeping_it_never_shows() {
    let ((mut list, _), mut rng) = (lamp_yard(), Rng::new(1, "kept"));
    let (mut kept, mut fresh) = (Stage::new(&[]), Stage::new(&[]));
    list.environment.sun_strength.0 = 0.3;
    kept.draw(&list);
    list.lights.reverse();
    list.lights[3].colour *= 1.2;
    kept.draw(&list);
    assert!(kept.ran("lamps-moving") && kept.ran("sun-moving") && !kept.ran("lamps-still") && !kept.ran("sun-still"));

    for round in 0..12 {
        let (lamp, other) = (rng.below(16), rng.below(16));
        match round % 6 {
            0 => list.lights[lamp].position += Vec3::new(rng.range(-0.3, 0.3), 0.1, rng.range(-0.3, 0.3)),
            1 => (list.lights[lamp].beam, list.lights[other].casts_shadow) = (list.lights[other].beam, false),
            2 => list.lights[lamp].range_m += 2.0,
            3 => list.environment.sun_yaw += 20.0,
            4 => list.lights[lamp] = list.lights[other].with_shadow(true),
            _ => dress(&mut list, |scenery| _ = scenery.instances.remove(0)),
        }
        // A frame in which the graph culls the shadow passes must not count as having drawn them.
        kept.renderer.settings.shown = renderer::Shown::Texture(renderer::TextureChoice::new("albedo"));
        kept.draw(&list);
        kept.renderer.settings.shown = renderer::Shown::Picture;
        fresh.draw(&DrawList::default());
        // A lamp may be in another slot, where the odd texel rounds the other way.
        assert!(kept.draw(&list).differs_from(&fresh.draw(&list)) < 0.0004, "round {round}");
    }
}
