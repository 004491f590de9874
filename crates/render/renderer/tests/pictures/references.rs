//! Small pictures that must stay as they are, to the eye. `ASHRIME_BLESS=1` writes them anew.

use std::path::Path;

use draw_list::{
    Camera, Decal, DecalKind, DrawList, Hole, Instance, Light, Probe, Shattering, Shockwave, TrailEdge, TrailSegment,
};
use geometry::Colour;
use glam::{Affine3A, UVec2, Vec3, Vec4};
use model::Mesh;
use nv_flip::{FlipImageRgb8, FlipPool};
use renderer::Feature;

use crate::particles::Show;
use crate::stage::{CUBE, Picture, SIZE, Stage, add_mark, add_spot, block, dress, floor_with, material, place};
use crate::surfaces::add_texture;

/// By NVIDIA's FLIP, from 0 to 1. Drivers differ by less, and leaving a pass out by more.
const MOST_MEAN_ERROR: f32 = 0.015;
const MOST_ERROR_OF_99_PERCENT: f32 = 0.12;

/// A scene in which every feature shows.
pub(crate) fn everything() -> DrawList {
    let mut list = floor_with(&[block([0.6, 5.0, 0.6], [1.5, 0.0, 1.5]), block([1.5; 3], [-4.5, 0.0, 0.5])]);
    list.camera = Camera::orbiting(Vec3::Y * 0.5, 45.0, 52.0, 17.0, 30.0);
    let is_brick = |x: u32, y: u32| (x + y / 128 * 128) % 256 > 30 && y % 128 > 30;
    add_texture(&mut list, "height", |x, y| [if is_brick(x, y) { 220 } else { 30 }; 4]);
    let bricks = material([0.4, 0.3, 0.25], |it| {
        it.maps.height = Some(model::Map::new("height"));
        it.tile_m = Some(1.0);
        it.displacement_m = 0.15;
        it.mortar = 1.0;
    });
    place(&mut list, Mesh::cube(1.0, bricks), block([2.2; 3], [-2.0, 0.0, -3.5]));
    let mirror = material([0.9; 3], |it| (it.metallic, it.roughness, it.is_reflective) = (1.0, 0.1, true));
    place(&mut list, Mesh::cube(1.6, mirror), Affine3A::from_translation(Vec3::new(-2.5, 0.0, 3.2)));
    for (snippet, z) in [("lava", -4.6), ("acid", -2.8), ("ice", -1.0)] {
        let pool = Mesh::square(1.6, material([0.5; 3], |it| it.snippet = Some(snippet.into())));
        place(&mut list, pool, Affine3A::from_translation(Vec3::new(z * 0.4 + 5.0, 0.05, z)));
    }
    dress(&mut list, |scenery| {
        (scenery.instances[0].is_punchable, scenery.instances[1].snow) = (true, 0.9);
        scenery.probes.push(Probe::new(Vec3::new(-2.5, 0.8, 3.2), 2.0));
    });
    list.instances
        .extend([block([0.6, 1.6, 0.6], [0.0; 3]), block([1.2; 3], [1.0, 0.0, 4.0])].map(|at| Instance::new(CUBE, at)));
    (list.instances[0].outline, list.instances[1].opacity, list.instances[1].flash) =
        (Some(Vec3::Y * 2.0), 0.5, Vec3::Z);
    list.lights.push(Light::point(Vec3::new(-2.0, 1.8, 0.0), Vec3::new(9.0, 4.0, 1.0), 7.0).with_shadow(true));
    list.lights.push(
        Light::spot(Vec3::new(3.0, 4.0, 3.0), Vec3::new(5.0, 10.0, 25.0), 9.0, Vec3::new(-0.4, -1.0, 0.1), 0.5)
            .with_shadow(true),
    );
    list.decals.push(Decal::new(DecalKind::Scorch, Vec3::new(-1.0, 0.0, 1.2), 1.4, Vec3::X * 4.0, 0.5));
    list.shockwaves.push(Shockwave::new(Vec3::ZERO, 3.5, 0.6, 0.2));
    (list.hole, list.seconds) = (Some(Hole::new(Vec3::Y * 0.8, 1.4)), 2.0);
    add_mark(&mut list);
    add_spot(&mut list, Vec3::new(-3.0, 4.0, -1.0), Vec4::new(0.2, 0.5, 1.0, 0.0));
    let air = &mut list.environment;
    (air.sun_strength.0, air.ambient_strength.0, air.mortar_strength.0, air.vignette.0, air.bloom.0) =
        (0.6, 0.3, 6.0, 0.5, 0.12);
    (air.haze_density.0, air.contrast.0, air.shadow_tint) = (0.08, 1.15, Colour([190, 210, 255]));
    list.shatterings.push(Shattering::new(
        Instance::new(CUBE, block([0.8; 3], [3.5, 0.0, 2.5])),
        Default::default(),
        0.2,
    ));
    let edge = |x: f32, age: f32| TrailEdge { root: Vec3::new(x, 1.0, -1.0), tip: Vec3::new(x, 1.0, -2.5), age };
    list.trails.push(TrailSegment::new([edge(-0.5, 1.0), edge(1.5, 0.0)], Vec3::new(3.0, 2.0, 0.5)));

    let smoke =
        "rate = 6; life = 2; velocity = [0, 1, 0]; size = 1.5; look = 'puff'; lit = true; alpha = [[0, 0.7], [1, 0]]";
    let sparks = "system = 'gpu'; rate = 60; speed = 3; gravity = 4; size = 0.15; facing = 'stretched'; blend = 'additive'; colour = '#FF8020'; glow = 4";
    let mut show = Show::new(list, &[smoke, sparks]);
    show.play(Vec3::new(1.0, 1.0, -5.0), 0.0);
    show.advance(2.0);
    show.list
}

fn looks_alike(picture: &Picture, reference: &[u8]) -> bool {
    let [ours, theirs] = [&picture.rgb[..], reference].map(|rgb| FlipImageRgb8::with_data(SIZE.x, SIZE.y, rgb));
    // As if it were seen enlarged.
    let mut errors = FlipPool::from_image(&nv_flip::flip(theirs, ours, 20.0));
    errors.mean() < MOST_MEAN_ERROR && errors.get_percentile(0.99, false) < MOST_ERROR_OF_99_PERCENT
}

fn check(name: &str, picture: &Picture) {
    let save = |file: &Path| image::save_buffer(file, &picture.rgb, SIZE.x, SIZE.y, image::ColorType::Rgb8).unwrap();
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/references/{name}.png"));
    if std::env::var_os("ASHRIME_BLESS").is_some() {
        save(&file);
    }
    let (reference, actual) =
        (image::open(&file).unwrap().into_rgb8(), Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png")));
    save(&actual);
    assert!(
        UVec2::from(reference.dimensions()) == SIZE && looks_alike(picture, &reference),
        "compare {} with {}",
        actual.display(),
        file.display()
    );
}

#[test]
fn the_whole_frame_looks_as_it_did_by_night_and_by_day() {
    let (mut list, mut stage) = (everything(), Stage::new(&[]));
    let night = stage.draw_settled(&list);
    check("night", &night);
    for feature in [Feature::Shadows, Feature::Decals, Feature::Displacement, Feature::Grade] {
        assert!(!looks_alike(&stage.draw_without(feature, &list), &night.rgb), "the comparison is blind to {feature}");
    }
    (list.environment, list.lights, list.camera) =
        (Default::default(), Vec::new(), Camera::orbiting(Vec3::Y, 70.0, 20.0, 14.0, 35.0));
    dress(&mut list, |scenery| (scenery.instances[1].snow, scenery.instances[3].moss) = (0.4, 0.8));
    check("day", &stage.draw_settled(&list));
}
