use draw_list::{Camera, Decal, DecalKind, DrawList, Hole, Instance};
use glam::{Affine3A, Quat, UVec2, Vec3};
use model::{Image, Map, Material, Mesh, Texture, TextureUse, Vertex};
use renderer::{Feature, Shown, View};

use crate::stage::{CUBE, Stage, add_mark, block, dress, floor_with, material, place};

pub(crate) fn add_texture(list: &mut DrawList, name: &str, texel: impl Fn(u32, u32) -> [u8; 4] + Sync) {
    add_texture_for(TextureUse::DATA, list, name, texel);
}

pub(crate) fn add_texture_for(
    usage: TextureUse,
    list: &mut DrawList,
    name: &str,
    texel: impl Fn(u32, u32) -> [u8; 4] + Sync,
) {
    let texture = Texture::new(Image::from_fn(UVec2::splat(512), texel), usage);
    dress(list, |scenery| scenery.textures.insert(name.to_owned(), texture.into()));
}

pub(crate) fn showing(view: View) -> Stage {
    let mut stage = Stage::new(&[]);
    stage.renderer.settings.shown = Shown::View(view);
    stage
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
    let is_red = |x: f32, y: f32, z: f32| picture.at(Vec3::new(x, y, z)).dot(Vec3::new(1.0, -1.0, 0.0)) > 12.0;
    assert!(is_red(1.5, 0.0, 0.0) && is_red(3.0, 0.0, 1.4));
    assert!(!is_red(-1.5, 0.0, 0.0) && !is_red(1.5, 0.0, 2.0) && !is_red(4.5, 0.0, 0.0) && !is_red(3.0, 0.2, 0.0));
}

#[test]
fn a_mark_reaches_its_rim_up_and_down_the_steepest_ramp() {
    let mut list = DrawList::default();
    place(&mut list, Mesh::square(30.0, Material::matte(Vec3::splat(0.3))), Affine3A::from_rotation_z(0.77));
    list.camera = Camera::orbiting(Vec3::ZERO, -90.0, 52.0, 24.0, 30.0);
    add_mark(&mut list);
    list.ground_marks[0].shape.spread = geometry::Spread::Sector { half_angle_radians: 3.2 };
    let picture = Stage::new(&[Feature::Bloom]).draw(&list);
    for along in [-3.5, 3.5] {
        let colour = picture.at(Vec3::new(along, along * 0.77_f32.tan(), 0.0));
        assert!(colour.x > colour.y + 30.0, "{along}: {colour}");
    }
}

#[test]
fn maps_land_the_right_way_up_by_uvs_and_by_projection() {
    for tile_m in [None, Some(12.0)] {
        let mut list = floor_with(&[]);
        // Red at the top left and green elsewhere; tilted toward the top; glowing at the bottom.
        add_texture(&mut list, "colour", |x, y| if x < 256 && y < 256 { [255, 0, 0, 255] } else { [0, 255, 0, 255] });
        add_texture(&mut list, "normal", |_, _| [128, 218, 218, 255]);
        add_texture(&mut list, "emission", |_, y| [if y < 256 { 0 } else { 255 }; 4]);
        let mapped = material([1.0; 3], |it| {
            [it.maps.colour, it.maps.normal, it.maps.emission] =
                ["colour", "normal", "emission"].map(|name| Some(Map::new(name)));
            (it.tile_m, it.emission) = (tile_m, Vec3::Z);
        });
        place(&mut list, Mesh::square(8.0, mapped), Affine3A::from_translation(Vec3::Y * 0.1));
        // A projection starts at the model's origin, and these UVs at its corner.
        let top_left = Vec3::new(2.0, 0.0, 2.0) * if tile_m.is_some() { 1.0 } else { -1.0 };
        let [albedo, normals, emission] =
            [View::Albedo, View::Normals, View::Emission].map(|view| showing(view).draw(&list));
        assert!(
            albedo.at(top_left).x > 240.0
                && albedo.at(-top_left).y > 240.0
                && albedo.at(top_left * Vec3::new(-1.0, 0.0, 1.0)).y > 240.0
        );
        assert!(
            (normals.at(top_left) / 127.5 - 1.0).abs_diff_eq(Vec3::new(0.0, 0.707, -0.707), 0.03),
            "{}",
            normals.at(top_left)
        );
        assert!(emission.at(top_left).z == 0.0 && emission.at(-top_left).z > 150.0);
    }
}

#[test]
fn a_missing_texture_or_snippet_marks_only_its_own_object() {
    let (mut stage, spot) = (showing(View::Albedo), Affine3A::from_translation(Vec3::Y * 0.1));
    let breakages: [fn(&mut Material); 2] =
        [|it| it.maps.colour = Some(Map::new("lost")), |it| it.snippet = Some("lost".into())];
    for breakage in breakages {
        let mut list = floor_with(&[]);
        add_texture(&mut list, "other", |_, _| [0, 255, 0, 255]);
        place(
            &mut list,
            Mesh::square(2.0, material([1.0; 3], |it| it.maps.colour = Some(Map::new("other")))),
            spot * Affine3A::from_translation(Vec3::X * 3.0),
        );
        let before = stage.draw(&list);
        place(&mut list, Mesh::square(2.0, material([0.0, 0.0, 0.1], breakage)), spot);
        let after = stage.draw(&list);
        assert!(after.rgb.chunks(3).any(|rgb| rgb[0] > 150 && rgb[1] < 60 && rgb[2] > 150));
        assert!(after.differs_from(&before) < 0.03 && after.at(Vec3::X * 3.0).y > 240.0);
    }
}

#[test]
fn snow_and_moss_spread_over_upward_faces_with_their_amount_and_have_thickness() {
    let (mut list, mut stage) = (floor_with(&[block([3.0; 3], [0.0; 3])]), showing(View::Albedo));
    let mut actor = Instance::new(CUBE, block([1.5; 3], [4.0, 0.0, -2.0]));
    actor.is_actor = true;
    list.instances.push(actor);
    let bare = stage.draw(&list);
    for is_snow in [true, false] {
        let mut cover = [0.3, 0.6, 1.0].map(|amount| {
            (list.environment.snow.0, list.environment.moss.0) = if is_snow { (amount, 0.0) } else { (0.0, amount) };
            stage.draw(&list)
        });
        assert!(cover.iter().map(|picture| picture.differs_from(&bare)).is_sorted_by(|a, b| a + 0.05 < *b));
        let [.., full] = &mut cover;
        assert!(
            [Vec3::new(1.5, 1.5, 0.0), Vec3::new(4.0, 1.5, -2.0)]
                .into_iter()
                .all(|spared| full.at(spared) == bare.at(spared))
        );
        assert_eq!(full.at(Vec3::Y * 3.0).y > bare.at(Vec3::Y * 3.0).y, is_snow);
    }
    (list.camera, stage.renderer.settings.shown) =
        (Camera::orbiting(Vec3::Y * 3.0, 0.0, 0.0, 4.0, 30.0), Shown::View(View::ObjectId));
    for (snow, is_covered) in [(0.0, false), (1.0, true)] {
        (list.environment.snow.0, list.environment.moss.0) = (snow, 0.0);
        assert_eq!(stage.draw(&list).at(Vec3::new(0.0, 3.04, 1.5)) != Vec3::ZERO, is_covered);
    }
}

/// Alone in the void. Its triangles are of many sizes, and each has vertices of its own.
fn displaced_field(height: impl Fn(u32, u32) -> u8 + Sync) -> DrawList {
    let line = |at: u8| f32::from(at) * 1.1 + f32::from(at % 3) * 0.4 - 30.0;
    let corners = (0..50 * 50_u16).flat_map(|cell| {
        [(0, 0), (0, 1), (1, 1), (0, 0), (1, 1), (1, 0)].map(|(x, z)| ((cell % 50) as u8 + x, (cell / 50) as u8 + z))
    });
    let vertices: Vec<_> = corners.map(|(x, z)| Vertex::new(Vec3::new(line(x), 0.0, line(z)), Vec3::Y, 0)).collect();
    let rough = material([0.5; 3], |it| {
        it.maps.height = Some(Map::new("height"));
        it.tile_m = Some(7.0);
        it.displacement_m = 0.8;
    });
    let (mut list, indices) = (DrawList::default(), (0..vertices.len() as u32).collect());
    add_texture(&mut list, "height", |x, y| [height(x, y); 4]);
    place(&mut list, Mesh::new(vertices, indices, vec![rough]), Affine3A::IDENTITY);
    list
}

#[test]
fn displacement_is_neutral_at_a_half_and_opens_no_crack_between_fine_and_coarse() {
    let mut stage = showing(View::Depth);
    let mut level = displaced_field(|x, _| 127 + (x % 2) as u8);
    level.camera = Camera::orbiting(Vec3::ZERO, 20.0, 40.0, 9.0, 30.0);
    assert_eq!(stage.draw(&level).differs_from(&stage.draw_without(Feature::Displacement, &level)), 0.0);

    let mut list =
        displaced_field(|x, y| (127.0 + 127.0 * (x as f32 * 0.0982).sin() * (y as f32 * 0.0736).cos()) as u8);
    list.camera = level.camera;
    assert!(stage.draw(&list).differs_from(&stage.draw_without(Feature::Displacement, &list)) > 0.3);
    stage.renderer.settings.shown = Shown::View(View::Albedo);
    for (yaw, distance) in [(10.0, 3.0), (75.0, 6.0), (200.0, 9.0), (310.0, 12.0)] {
        list.camera = Camera::orbiting(Vec3::ZERO, yaw, 50.0, distance, 45.0);
        assert!(
            stage.draw_at(&list, UVec2::new(400, 240)).rgb.iter().all(|&byte| byte > 100),
            "a crack from {distance} m"
        );
    }
}

#[test]
fn decals_change_the_ground_before_it_is_lit_and_spare_actors() {
    let (mut list, mut stage) = (floor_with(&[]), Stage::new(&[Feature::Bloom]));
    let mut actor = Instance::new(CUBE, block([0.5, 0.1, 0.5], [3.0, 0.0, -3.0]));
    actor.is_actor = true;
    list.instances.push(actor);
    let (bare, [stain, scorch, spared]) =
        (stage.draw(&list), [Vec3::ZERO, Vec3::new(-3.0, 0.0, 3.0), Vec3::new(3.0, 0.0, -3.0)]);
    list.decals.extend([stain, spared].map(|at| Decal::new(DecalKind::Stain, at, 2.0, Vec3::X * 0.8, 0.3)));
    list.decals.push(Decal::new(DecalKind::Scorch, scorch, 2.0, Vec3::ZERO, 0.3));
    let marked = stage.draw(&list);
    assert!(marked.at(stain).x > marked.at(stain).y + 40.0 && marked.at(scorch).y < bare.at(scorch).y - 80.0);
    assert_eq!(marked.at(spared + Vec3::Y * 0.1), bare.at(spared + Vec3::Y * 0.1));
    crate::stage::make_night(&mut list);
    assert!(stage.draw(&list).at(stain).x < 30.0);
}

#[test]
fn the_hole_opens_only_what_is_tagged_and_in_front_and_leaves_its_shadow() {
    let wall = |ahead: f32| Affine3A::from_rotation_y(45_f32.to_radians()) * block([8.0, 6.0, 0.3], [0.0, 0.0, ahead]);
    let (mut list, mut stage) = (floor_with(&[wall(2.0), wall(-1.0)]), Stage::new(&[Feature::Bloom, Feature::Ssao]));
    place(
        &mut list,
        Mesh::cube(0.6, material([0.0; 3], |it| it.emission = Vec3::X * 4.0)),
        Affine3A::from_translation(Vec3::Y * 0.6),
    );
    let (hero, beside, behind) = (Vec3::Y, Vec3::new(0.5, 0.0, -0.5), Vec3::new(-0.6, 1.3, -0.6));
    (list.hole, list.environment.sun_yaw) = (Some(Hole::new(hero, 1.8)), 45.0);
    let closed = stage.draw(&list);
    assert!(closed.at(hero).x < closed.at(hero).y + 20.0);

    dress(&mut list, |scenery| scenery.instances[..2].iter_mut().for_each(|wall| wall.is_punchable = true));
    let (open, sunlit) = (stage.draw(&list), stage.draw_without(Feature::Shadows, &list));
    assert!(open.at(hero).x > open.at(hero).y + 60.0 && open.differs_from(&closed) < 0.08);
    assert!(open.at(beside).y < sunlit.at(beside).y - 25.0);
    stage.renderer.settings.shown = Shown::View(View::VertexNormals);
    assert!(stage.draw(&list).at(behind).y < 150.0, "the wall behind her was opened");
}

#[test]
fn only_the_hidden_parts_of_an_instance_show_through() {
    let (mut list, mut stage) = (floor_with(&[]), Stage::new(&[Feature::Bloom, Feature::Antialiasing]));
    list.instances.push(Instance::new(CUBE, block([1.0; 3], [0.0; 3])));
    let mut change = |list: &mut DrawList| {
        let [plain, through] =
            [false, true].map(|shows_through| (list.instances[0].shows_through = shows_through, stage.draw(list)).1);
        through.differs_from(&plain)
    };
    assert_eq!(change(&mut list), 0.0);
    let before = Vec3::Y * 0.5 - list.camera.forward() * 4.0;
    list.instances.push(Instance::new(CUBE, block([3.0; 3], (before - Vec3::Y * 1.5).into())));
    assert!(change(&mut list) > 0.001);
}

#[test]
fn an_outline_hugs_its_own_instance() {
    let (mut list, mut stage) = (floor_with(&[]), Stage::new(&[Feature::Bloom, Feature::Antialiasing]));
    list.instances.extend([-2.0, 2.0].map(|x| Instance::new(CUBE, block([2.0; 3], [x, 0.0, -x]))));
    let plain = stage.draw(&list);
    list.instances[1].outline = Some(Vec3::X * 3.0);
    let outlined = stage.draw(&list);
    let changed =
        (0..plain.rgb.len()).filter(|&at| plain.rgb[at] != outlined.rgb[at]).map(|at| at as u32 / 3 % plain.size.x);
    assert!(changed.min() > Some(plain.size.x / 2) && (0.003..0.02).contains(&outlined.differs_from(&plain)));
    assert_eq!(outlined.at(Vec3::new(2.0, 1.0, -2.0)), plain.at(Vec3::new(2.0, 1.0, -2.0)));
}
