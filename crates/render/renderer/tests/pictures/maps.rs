//! Textures of any size, read through any sampler.

use draw_list::{Camera, DrawList};
use glam::{Affine2, Affine3A, UVec2, Vec2, Vec3, Vec4};
use model::{ColourSpace, Image, Map, Material, Mesh, MeshData, Sampler, Texture, TextureUse, VertexExtras, Wrap};
use renderer::{Quality, View};

use crate::stage::{Stage, dress, make_night, material, place};
use crate::surfaces::showing;

const SIDE_M: f32 = 4.0;

/// Returns a list that looks down on a mesh, and has a texture called `map`.
fn looking_at(mesh: Mesh, image: Image, usage: TextureUse) -> DrawList {
    let mut list = DrawList::default();
    list.camera = Camera::orbiting(Vec3::ZERO, 0.0, 88.0, 8.0, 30.0);
    dress(&mut list, |scenery| scenery.textures.insert("map".to_owned(), Texture::new(image, usage).into()));
    place(&mut list, mesh, Affine3A::IDENTITY);
    list
}

fn coloured_by(map: Map) -> Material {
    material([1.0; 3], |it| it.maps.colour = Some(map))
}

/// Returns a square whose vertices all have the same extras.
fn square_with(extras: VertexExtras, material: Material) -> Mesh {
    let square = Mesh::square(SIDE_M, material);
    let data = MeshData {
        vertices: square.vertices().to_vec(),
        extras: vec![extras; 4],
        indices: square.indices().to_vec(),
        materials: square.materials().to_vec(),
        ..MeshData::default()
    };
    data.into()
}

/// Samples an image as the Vulkan specification does.
fn sample(image: &Image, sampler: Sampler, uv: Vec2) -> Vec4 {
    let wrap = |index: i32, side: i32, mode: Wrap| match mode {
        Wrap::Repeat => index.rem_euclid(side),
        Wrap::Clamp => index.clamp(0, side - 1),
        Wrap::Mirror => index.rem_euclid(side * 2).min(side * 2 - 1 - index.rem_euclid(side * 2)),
    };
    let size = image.size().as_ivec2();
    let texel = |at: Vec2| {
        let column = wrap(at.x as i32, size.x, sampler.wrap_u);
        let row = wrap(at.y as i32, size.y, sampler.wrap_v);
        ColourSpace::Linear.decode(image.pixel(column as u32, row as u32))
    };
    let place = uv * size.as_vec2();
    if sampler.is_nearest {
        return texel(place.floor());
    }
    let first = (place - 0.5).floor();
    let blend = place - 0.5 - first;
    let row = |start: Vec2| texel(start).lerp(texel(start + Vec2::X), blend.x);
    row(first).lerp(row(first + Vec2::Y), blend.y)
}

#[test]
fn every_sampler_reads_as_a_gpus_own_would() {
    let mut stage = showing(View::Albedo);
    let image = Image::from_fn(UVec2::new(3, 2), |column, row| {
        [column as u8 * 120, row as u8 * 250, (column + row) as u8 % 2 * 200, 255]
    });
    let texture_from_uv = Affine2::from_scale_angle_translation(Vec2::splat(3.0), 0.3, Vec2::new(-0.7, -1.3));
    for (wrap_u, wrap_v) in [(Wrap::Repeat, Wrap::Clamp), (Wrap::Clamp, Wrap::Mirror), (Wrap::Mirror, Wrap::Repeat)] {
        for is_nearest in [false, true] {
            let mut map = Map::new("map");
            map.sampler = Sampler { wrap_u, wrap_v, is_nearest, ignores_mips: false };
            map.texture_from_uv = texture_from_uv;
            let list = looking_at(Mesh::square(SIDE_M, coloured_by(map.clone())), image.clone(), TextureUse::COLOUR);
            let picture = stage.draw(&list);
            let mut differences = Vec::new();
            for pixel in (0..60 * 60).map(|at| Vec2::new((70 + at % 60) as f32, (30 + at / 60) as f32) + 0.5) {
                let ray = list.camera.ray_through(pixel, picture.size.as_vec2());
                let point = ray.at(ray.hit_level(0.0).unwrap());
                let uv = texture_from_uv.transform_point2(geometry::plan::of(point) / SIDE_M + 0.5);
                let light = ColourSpace::Srgb.decode(ColourSpace::Linear.encode(sample(&image, map.sampler, uv)));
                differences.push((picture.at(point) - light.truncate().map(f32::sqrt) * 255.0).abs().max_element());
            }
            let wrong = differences.iter().filter(|&&difference| difference > 6.0).count();
            assert!(wrong < 10, "{wrong} pixels are wrong with {:?}", map.sampler);
        }
    }
}

#[test]
fn a_palette_does_not_bleed_and_the_second_uvs_can_choose_from_it() {
    let palette =
        Image::from_fn(UVec2::new(256, 1), |column, _| if column == 77 { [0, 255, 0, 255] } else { [255, 0, 0, 255] });
    let mut map = Map::new("map");
    map.uses_second_uv = true;
    let mut extras = VertexExtras::default();
    extras.second_uv = Vec2::new(77.5 / 256.0, 0.5);
    let list = looking_at(square_with(extras, coloured_by(map)), palette, TextureUse::COLOUR);
    assert_eq!(showing(View::Albedo).draw(&list).at(Vec3::ZERO), Vec3::Y * 255.0);
}

#[test]
fn a_large_texture_keeps_its_finest_lines_unless_the_quality_drops_them() {
    let lines = Image::from_fn(UVec2::new(4096, 2048), |column, _| [(column % 2 * 255) as u8; 4]);
    let mut map = Map::new("map");
    map.texture_from_uv = Affine2::from_scale(Vec2::splat(1.0 / 512.0));
    let list = looking_at(Mesh::square(SIDE_M, coloured_by(map)), lines, TextureUse::COLOUR);
    let mut stage = showing(View::Albedo);
    for (quality, has_lines) in [(Quality::High, true), (Quality::Medium, false), (Quality::Ultra, true)] {
        stage.renderer.settings.quality = quality;
        let picture = stage.draw(&list);
        let contrast = picture.at(Vec3::X * -0.25).x - picture.at(Vec3::X * 0.25).x;
        assert_eq!(contrast > 200.0, has_lines, "{quality} gives {contrast}");
    }
}

#[test]
fn a_normal_map_follows_the_authored_tangents_and_its_scale_and_a_missing_one_costs_no_colour() {
    let tilted = || Image::from_fn(UVec2::ONE, |_, _| [218, 128, 218, 255]);
    let mut extras = VertexExtras::default();
    extras.set_tangent(Vec4::new(0.0, 0.0, 1.0, 1.0));
    let bumpy = |name: &str, normal_scale: f32| {
        let material = material([0.0, 1.0, 0.0], |it| {
            it.maps.normal = Some(Map::new(name));
            it.normal_scale = normal_scale;
        });
        looking_at(square_with(extras, material), tilted(), TextureUse::DATA)
    };
    let mut stage = showing(View::Normals);
    for (scale, wanted) in [(1.0, Vec3::new(0.0, 1.0, 1.0)), (0.0, Vec3::Y), (-0.5, Vec3::new(0.0, 1.0, -0.5))] {
        let normal = stage.draw(&bumpy("map", scale)).at(Vec3::ZERO) / 127.5 - 1.0;
        assert!(normal.abs_diff_eq(wanted.normalize(), 0.03), "{scale} gives {normal}");
    }
    assert_eq!(showing(View::Albedo).draw(&bumpy("lost", 1.0)).at(Vec3::ZERO), Vec3::Y * 255.0);
}

#[test]
fn occlusion_darkens_a_lit_surface_and_an_unlit_one_looks_the_same_in_any_light() {
    let mut stage = Stage::new(&[]);
    let mut brightness = |change: &dyn Fn(&mut Material), is_night: bool| {
        let black = Image::from_fn(UVec2::ONE, |_, _| [0; 4]);
        let mut list = looking_at(Mesh::square(SIDE_M, material([0.3; 3], change)), black, TextureUse::DATA);
        if is_night {
            make_night(&mut list);
        }
        stage.draw(&list).at(Vec3::ZERO).x
    };
    let occluded = |strength: f32| {
        move |it: &mut Material| {
            it.maps.occlusion = Some(Map::new("map"));
            it.occlusion_strength = strength;
        }
    };
    assert_eq!(brightness(&occluded(0.0), false), brightness(&|_| {}, false));
    assert!(brightness(&occluded(1.0), false) < brightness(&|_| {}, false) - 20.0);
    let unlit = [false, true].map(|is_night| brightness(&|it| it.is_unlit = true, is_night));
    assert!((unlit[0] - unlit[1]).abs() <= 1.0, "{unlit:?}");
    assert!(unlit[1] > 100.0);
}
