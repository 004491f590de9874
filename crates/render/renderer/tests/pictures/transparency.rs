use draw_list::{Instance, Light, Sprite, SpriteShape};
use glam::{Vec3, Vec4};
use model::{Material, Mesh};
use renderer::Feature;

use crate::stage::{Stage, add_spot, block, dress, floor_with, make_night};
use crate::surfaces::add_texture_for;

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
fn transparent_meshes_are_lit_sorted_and_hidden_by_the_floor() {
    let (mut list, mut stage) = (floor_with(&[]), Stage::new(&[Feature::Bloom]));
    make_night(&mut list);
    list.lights.push(Light::point(Vec3::Y * 6.0, Vec3::splat(20.0), 12.0));
    for (colour, y) in [(Vec3::X, 1.0), (Vec3::Z, 0.5), (Vec3::Y, -0.5)] {
        let mesh = dress(&mut list, |scenery| scenery.add_mesh(Mesh::square(4.0, Material::matte(colour)).into()));
        let mut pane = Instance::new(mesh, block([1.0; 3], [0.0, y, 0.0]));
        pane.opacity = 0.7;
        list.instances.push(pane);
    }
    let first = stage.draw(&list);
    let colour = first.at(Vec3::ZERO);
    assert!(colour.x > colour.z + 30.0 && colour.z > colour.y + 20.0, "{colour}");
    list.instances.pop();
    list.instances.reverse();
    assert_eq!(stage.draw(&list).differs_from(&first), 0.0);
    list.lights.clear();
    assert!(stage.draw(&list).at(Vec3::ZERO).x < 30.0);
}

#[test]
fn a_screen_sprite_shows_its_image_upright_over_everything() {
    let (mut list, mut stage) =
        (floor_with(&[block([4.0, 12.0, 4.0], [7.0, 0.0, 7.0])]), Stage::new(&[Feature::Bloom]));
    add_texture_for(model::TextureUse::SPRITE, &mut list, "flag", |x, y| {
        [255, 0, 0, if x < 256 && y < 256 { 255 } else { 0 }]
    });
    let (bare, image) = (stage.draw(&list), SpriteShape::Image(list.scenery.texture("flag").unwrap()));
    list.screen_sprites.push(Sprite::new(image, Vec3::ZERO, [Vec3::X, Vec3::Y], Vec4::ONE));
    let covered = stage.draw(&list);
    assert!((covered.differs_from(&bare) - 0.25).abs() < 0.02 && covered.rgb[0] > covered.rgb[1] + 100);
}
