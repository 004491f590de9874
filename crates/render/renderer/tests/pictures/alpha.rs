//! Materials that are two-sided, cut out or blended.

use std::f32::consts::PI;
use std::sync::Arc;

use draw_list::{Camera, DrawList, Instance};
use glam::{Affine3A, Vec3};
use model::{AlphaMode, Map, Material, Mesh, Vertex};
use renderer::Feature;

use crate::stage::{Picture, Stage, dress, floor_with, material, place};
use crate::surfaces::add_texture_for;

const HEIGHT_M: f32 = 3.0;

/// Returns a floor under a sun that stands nearly overhead, seen from the side, so that a raised sheet hides no shadow.
fn noon() -> DrawList {
    let mut list = floor_with(&[]);
    list.environment.sun_pitch.0 = 89.0;
    list.camera = Camera::orbiting(Vec3::Y * 1.5, 0.0, 35.0, 14.0, 30.0);
    list
}

fn raised() -> Affine3A {
    Affine3A::from_translation(Vec3::Y * HEIGHT_M)
}

fn with_sheet(material: Material, world_from_model: Affine3A) -> DrawList {
    let mut list = noon();
    // The left half is solid, and the right half clear.
    add_texture_for(model::TextureUse::SPRITE, &mut list, "half", |column, _| {
        [255, 255, 255, if column < 256 { 255 } else { 0 }]
    });
    place(&mut list, Mesh::square(3.0, material), world_from_model);
    list
}

/// Returns the mean brightness of the floor round a point.
fn floor_brightness(picture: &Picture, x: f32) -> f32 {
    (0..25_u8)
        .map(|at| picture.at(Vec3::new(x + f32::from(at % 5) * 0.1 - 0.2, 0.0, f32::from(at / 5) * 0.2 - 0.4)).y)
        .sum::<f32>()
        / 25.0
}

#[test]
fn the_back_of_a_two_sided_sheet_is_lit_and_casts_a_shadow_as_its_front_does() {
    let mut stage = Stage::new(&[]);
    let red = |is_two_sided: bool| material([0.8, 0.0, 0.0], |it| it.is_two_sided = is_two_sided);
    let front = stage.draw(&with_sheet(red(false), raised()));
    let upside_down = raised() * Affine3A::from_rotation_x(PI);
    for place in [raised(), upside_down, raised() * Affine3A::from_scale(Vec3::new(1.0, -1.0, 1.0))] {
        assert!(stage.draw(&with_sheet(red(true), place)).differs_from(&front) < 0.002);
    }
    assert_eq!(stage.draw(&with_sheet(red(false), upside_down)).differs_from(&stage.draw(&noon())), 0.0);
}

#[test]
fn what_is_cut_out_or_clear_is_missing_from_the_picture_and_from_its_shadow() {
    let mut stage = Stage::new(&[Feature::Ssao, Feature::Bloom]);
    let bare = stage.draw(&noon());
    for alpha_mode in [AlphaMode::Mask { cutoff: 0.5 }, AlphaMode::Blend] {
        let leaf = material([0.8, 0.0, 0.0], |it| {
            it.alpha_mode = alpha_mode;
            it.maps.colour = Some(Map::new("half"));
        });
        let picture = stage.draw(&with_sheet(leaf, raised()));
        let [solid, clear] = [-0.8, 0.8].map(|x| Vec3::new(x, HEIGHT_M, 0.0));
        assert!(picture.at(solid).x > picture.at(solid).y + 80.0, "{alpha_mode:?}");
        assert!(picture.at(clear).abs_diff_eq(bare.at(clear), 1.0), "{alpha_mode:?}");
        assert!(floor_brightness(&picture, -0.8) < floor_brightness(&bare, -0.8) - 30.0, "{alpha_mode:?}");
        assert!((floor_brightness(&picture, 0.8) - floor_brightness(&bare, 0.8)).abs() < 1.0, "{alpha_mode:?}");
    }
}

fn glass(colour: [f32; 3], alpha: f32) -> Material {
    material(colour, |it| {
        it.alpha = alpha;
        it.alpha_mode = AlphaMode::Blend;
        it.is_two_sided = true;
    })
}

#[test]
fn a_blended_sheet_and_its_shadow_thicken_with_its_alpha() {
    let mut stage = Stage::new(&[Feature::Ssao]);
    let pictures = [0.0, 0.3, 0.7, 1.0].map(|alpha| stage.draw(&with_sheet(glass([0.8, 0.0, 0.0], alpha), raised())));
    for [thinner, thicker] in pictures.array_windows() {
        assert!(thicker.at(Vec3::Y * HEIGHT_M).y < thinner.at(Vec3::Y * HEIGHT_M).y - 8.0);
        assert!(floor_brightness(thicker, 0.0) < floor_brightness(thinner, 0.0) - 5.0);
    }
}

#[test]
fn the_nearer_of_two_panes_in_one_skinned_mesh_is_on_top_from_either_side() {
    let pane = Mesh::square(3.0, Material::matte(Vec3::ONE));
    let layer = |material: u32| {
        let lift = Vec3::Y * 0.05 * material as f32;
        pane.vertices()
            .iter()
            .map(move |vertex| Vertex::new(vertex.position + lift, Vec3::Y, material).skinned(&[(0, 1.0)]))
    };
    let indices = pane.indices().iter().copied().chain(pane.indices().iter().map(|index| index + 4));
    let materials = vec![glass([0.8, 0.0, 0.0], 0.8), glass([0.0, 0.0, 0.8], 0.8)];
    let mesh = Arc::new(Mesh::new(layer(0).chain(layer(1)).collect(), indices.collect(), materials));

    let mut stage = Stage::new(&[Feature::Shadows]);
    for (angle, is_blue_on_top) in [(0.0, true), (PI, false)] {
        let mut list = noon();
        let mut instance = Instance::new(
            dress(&mut list, |scenery| scenery.add_mesh(Arc::clone(&mesh))),
            raised() * Affine3A::from_rotation_x(angle),
        );
        list.skins.push(Affine3A::from_translation(Vec3::X * 3.0));
        instance.skin = 0..1;
        list.instances.push(instance);
        let picture = stage.draw(&list);
        for x in [2.0, 3.0, 4.0] {
            let colour = picture.at(Vec3::new(x, HEIGHT_M, 0.0));
            assert!((colour.z - colour.x) * if is_blue_on_top { 1.0 } else { -1.0 } > 40.0, "{angle} gives {colour}");
        }
    }
}
