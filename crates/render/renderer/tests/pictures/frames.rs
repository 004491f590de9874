//! The frame as a whole: switches, culling, sizes and what developers see.

use debug_lines::Line;
use determinism::Rng;
use draw_list::{Camera, Decal, DecalKind, DrawList, Instance, Light};
use glam::{Affine3A, Quat, UVec2, Vec3};
use renderer::{Feature, Quality, Shown, TextureChoice, View};

use crate::references::everything;
use crate::stage::{CUBE, Stage, block, floor_with, pillar};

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

#[test]
fn each_switch_changes_the_picture_and_leaves_its_passes_out() {
    let (list, mut stage) = (everything(), Stage::new(&[]));
    let whole = stage.draw_settled(&list);
    let all_passes = stage.renderer.executor().passes_run().to_vec();
    for &feature in Feature::ALL {
        let is_only_for_speed = matches!(feature, Feature::LightBins | Feature::Culling);
        assert_eq!(stage.draw_without(feature, &list).differs_from(&whole) == 0.0, is_only_for_speed, "{feature}");
        assert!(is_only_for_speed || !stage.ran(feature.name()), "{feature}");
    }
    stage.renderer.settings.off = Feature::ALL.to_vec();
    stage.draw(&list);
    assert_eq!(
        stage.renderer.executor().passes_run(),
        ["visibility", "gbuffer", "light-bins", "lighting", "tone-map", "copy-out", "transfer"]
    );
    assert!(all_passes.len() > 16, "{all_passes:?}");
}

#[test]
fn culling_never_changes_the_picture() {
    let (mut rng, mut stage) = (Rng::new(1, "culling"), Stage::new(&[]));
    let mut point = |reach: f32| Vec3::new(rng.range(-reach, reach), rng.range(0.0, 3.0), rng.range(-reach, reach));
    let mut anywhere = || {
        Affine3A::from_scale_rotation_translation(
            point(3.0) + Vec3::Y * 0.2,
            Quat::from_scaled_axis(point(2.0)),
            point(30.0),
        )
    };
    let mut list = floor_with(&(0..300).map(|_| anywhere()).collect::<Vec<_>>());
    for at in 0..80 {
        let (mut instance, joint) = (Instance::new(CUBE, anywhere()), anywhere());
        list.skins.push(instance.world_from_model.inverse() * joint);
        (instance.skin, instance.opacity) = (at..at + at % 2, if at % 5 == 0 { 0.5 } else { 1.0 });
        list.instances.push(instance);
    }
    list.environment.sun_strength.0 = 0.5;
    list.lights
        .extend((0..60).map(|at| Light::point(point(25.0) + Vec3::Y, Vec3::splat(5.0), 6.0).with_shadow(at % 2 == 0)));
    for round in 0..5_u8 {
        list.camera =
            Camera::orbiting(point(12.0), f32::from(round) * 77.0, 15.0 + f32::from(round) * 14.0, 20.0, 30.0);
        assert_eq!(stage.draw(&list).differs_from(&stage.draw_without(Feature::Culling, &list)), 0.0, "round {round}");
    }
}

#[test]
fn an_observer_sees_only_what_the_camera_was_sent() {
    let (mut list, mut stage) = (floor_with(&[pillar(), block([3.0; 3], [14.0, 0.0, -14.0])]), Stage::new(&[]));
    (list.observer, stage.renderer.settings.shown) =
        (Some(Camera::orbiting(Vec3::ZERO, 45.0, 60.0, 70.0, 30.0)), Shown::View(View::ObjectId));
    let (culled, all, far) =
        (stage.draw(&list), stage.draw_without(Feature::Culling, &list), Vec3::new(14.0, 1.5, -14.0));
    assert!(culled.at(far) != all.at(far) && culled.at(Vec3::Y * 2.0) == all.at(Vec3::Y * 2.0));
}

#[test]
fn every_quality_and_scale_draws_much_the_same_picture() {
    let (list, mut stage) = (everything(), Stage::new(&[]));
    let usual = stage.draw_settled(&list);
    for (&quality, scale) in Quality::ALL.iter().zip([None, Some(2.0), Some(0.5), Some(f32::NAN)]) {
        (stage.renderer.settings.quality, stage.renderer.settings.render_scale) = (quality, scale);
        let picture = stage.draw(&list);
        let error: u32 = picture.rgb.iter().zip(&usual.rgb).map(|(a, b)| u32::from(a.abs_diff(*b))).sum();
        assert!((1..14).contains(&(error / usual.rgb.len() as u32)), "{quality}: {}", error / usual.rgb.len() as u32);
    }
}

#[test]
fn every_view_and_every_texture_of_the_graph_can_be_shown() {
    let (list, mut stage) = (everything(), Stage::new(&[]));
    stage.renderer.executor().keep_reports(true);
    let mut seen = vec![stage.draw_settled(&list)];
    let report = stage.renderer.executor().report().unwrap().clone();
    assert!(
        report.pooled_bytes > 0
            && report.passes.iter().any(|pass| pass.name == "lighting" && pass.reads.contains(&"occlusion"))
    );
    for &view in View::ALL {
        stage.renderer.settings.shown = Shown::View(view);
        let picture = stage.draw(&list);
        assert!(seen.iter().all(|other| picture.differs_from(other) > 0.01), "{view}");
        seen.push(picture);
    }
    for resource in report.resources.iter().filter(|resource| resource.can_be_shown) {
        let mut choice = TextureChoice::new(resource.name);
        choice.channel = Some(0);
        stage.renderer.settings.shown = Shown::Texture(choice);
        assert!(
            stage.draw(&list).rgb.chunks(3).all(|rgb| rgb[0] == rgb[2]) && stage.ran("debug-texture"),
            "{}",
            resource.name
        );
    }
}

#[test]
fn a_hundred_thousand_lines_are_drawn_to_the_last_and_dimmed_behind_things() {
    let (mut list, mut stage) = (floor_with(&[]), Stage::new(&[]));
    list.lines = vec![Line::new(Vec3::Y * 50.0, Vec3::Y * 51.0, [0; 3]); 99_998];
    list.lines.extend([1.0, -3.0].map(|y| Line::new(Vec3::new(-3.0, y, 3.0), Vec3::new(3.0, y, -3.0), [255, 0, 0])));
    let (picture, plain) = (stage.draw(&list), stage.draw(&floor_with(&[])));
    let reddest = |y: f32| (-3..4).map(|step| picture.at(Vec3::Y * (y + step as f32 * 0.1)).y).fold(255.0, f32::min);
    assert!(reddest(1.0) == 0.0 && (50.0..plain.at(Vec3::ZERO).y - 30.0).contains(&reddest(-3.0)));
}

#[test]
fn a_frame_allocates_no_more_for_two_thousand_of_everything_than_for_ten() {
    let mut stage = Stage::new(&[]);
    let [few, many] = [10, 2000].map(|count| {
        let (mut list, mut rng) = (floor_with(&[]), Rng::new(1, "crowd"));
        for number in 0..count {
            let at = Vec3::new(rng.range(-3.0, 3.0), 0.0, rng.range(-3.0, 3.0));
            let mut instance = Instance::new(CUBE, block([0.2; 3], at.into()));
            instance.skin = number..number + 1;
            list.instances.push(instance);
            list.skins.push(Affine3A::IDENTITY);
            list.decals.push(Decal::new(DecalKind::Shade, at, 0.2, Vec3::ZERO, 0.0));
            list.lights.push(Light::point(at + Vec3::Y, Vec3::ONE, 0.3));
        }
        (0..3).map(|_| allocation_counter::measure(|| drop(stage.draw(&list))).count_total).min().unwrap()
    });
    assert!(many < few + 20, "{few} and {many}");
}

#[test]
fn a_target_of_either_order_gets_the_same_bytes_by_transfer_as_by_rasterising() {
    use wgpu::{TextureFormat, TextureUsages};
    let (gpu, list, size) = (Stage::new(&[]).gpu, everything(), UVec2::new(100, 41));
    for (format, scale) in [(TextureFormat::Bgra8Unorm, 1.0), (TextureFormat::Rgba8Unorm, 0.6)] {
        let mut settings = renderer::Settings::default();
        (settings.render_scale, settings.off) = (Some(scale), vec![Feature::Reflections]);
        let mut renderer = renderer::Renderer::new(&gpu, &crate::stage::shaders(), format, settings).unwrap();
        let [drawn, transferred] = [TextureUsages::empty(), TextureUsages::COPY_DST].map(|usage| {
            let all = usage | TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
            let target = gpu.create_texture("target", size, format, all);
            renderer.draw(&list, &target, None).unwrap();
            assert_eq!(renderer.executor().passes_run().contains(&"transfer"), !usage.is_empty());
            let buffer =
                gpu.create_buffer("rows", 512 * 41, wgpu::BufferUsages::COPY_SRC | wgpu::BufferUsages::COPY_DST);
            let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(512), ..Default::default() };
            let (mut encoder, rows) =
                (gpu.create_encoder("read"), wgpu::TexelCopyBufferInfo { buffer: &buffer, layout });
            encoder.copy_texture_to_buffer(target.as_image_copy(), rows, target.size());
            gpu.submit(encoder);
            crate::stage::read_buffer::<u8>(&gpu, &buffer)
        });
        assert!(
            drawn.iter().any(|&byte| byte > 100) && drawn.iter().zip(&transferred).all(|(a, b)| a.abs_diff(*b) <= 2)
        );
    }
}
