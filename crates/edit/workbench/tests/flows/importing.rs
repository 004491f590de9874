//! A glTF scene as a level.

use std::fs;
use std::path::Path;

use egui::Key;
use glam::{Affine3A, Quat, Vec2, Vec3};
use scene::Kind;
use serde_json::{Value, json};

use crate::user::{Home, User, YARD};

/// Every mesh is a cube of one metre that stands on its origin.
pub(crate) fn export(file: &Path, nodes: &[Value]) {
    let corners = (0..8).flat_map(|at: u8| [f32::from(at & 1) - 0.5, f32::from(at >> 1 & 1), f32::from(at >> 2) - 0.5]);
    let faces: [[u16; 4]; 6] = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
    let indices = faces.into_iter().flat_map(|[a, b, c, d]| [a, b, c, a, c, d]).flat_map(u16::to_le_bytes);
    fs::write(file.with_file_name("cube data.bin"), Vec::from_iter(corners.flat_map(f32::to_le_bytes).chain(indices)))
        .unwrap();
    let is_child = |index: usize| {
        nodes.iter().any(|node| node["children"].as_array().is_some_and(|children| children.contains(&index.into())))
    };
    let scene = json!({
        "asset": { "version": "2.0" }, "scenes": [{ "nodes": Vec::from_iter((0..nodes.len()).filter(|&index| !is_child(index))) }], "nodes": nodes,
        "meshes": [{ "name": "Cube.001", "primitives": [{ "attributes": { "POSITION": 0 }, "indices": 1, "material": 0 }] }],
        "materials": [{ "pbrMetallicRoughness": { "baseColorFactor": [0.25, 0.5, 0.75, 1] } }],
        "buffers": [{ "uri": "cube%20data.bin", "byteLength": 168 }],
        "bufferViews": [{ "buffer": 0, "byteLength": 96 }, { "buffer": 0, "byteOffset": 96, "byteLength": 72 }],
        "accessors": [
            { "bufferView": 0, "componentType": 5126, "count": 8, "type": "VEC3", "min": [-0.5, 0, -0.5], "max": [0.5, 1, 0.5] },
            { "bufferView": 1, "componentType": 5123, "count": 36, "type": "SCALAR" },
        ],
        "extensionsUsed": ["KHR_lights_punctual"],
        "extensions": { "KHR_lights_punctual": { "lights": [
            { "type": "point", "color": [1, 0.5, 0], "intensity": 54351.4 }, { "type": "directional", "intensity": 2049 },
        ] } },
    });
    fs::write(file, scene.to_string()).unwrap();
}

pub(crate) fn keep() -> Vec<Value> {
    let light = |number: u8| json!({ "KHR_lights_punctual": { "light": number } });
    vec![
        json!({ "name": "Floor", "mesh": 0, "translation": [0, 1, 0], "scale": [20, 1, 20] }),
        json!({ "name": "Tower", "mesh": 0, "translation": [0, 2, 0], "scale": [3, 3, 3], "children": [2], "extras": { "holePunch": 1 } }),
        json!({ "name": "Flag", "mesh": 0, "translation": [0, 1, 0], "rotation": Quat::from_rotation_z(0.4).to_array(), "scale": [-0.2, 0.5, 0.1] }),
        json!({ "name": "PlayerStart_0", "translation": [7, 2, 7] }),
        json!({ "name": "Gate", "translation": [-7, 2, -7], "extras": { "userProperties": { "tag": "Exit" } } }),
        json!({ "name": "Spawn_EmpoweredImp_3.001", "mesh": 0, "translation": [-5, 2, 5] }),
        json!({ "name": "spawn_dragon" }),
        json!({ "name": "UCX_Tower_01", "mesh": 0 }),
        json!({ "name": "Lamp", "translation": [4, 5, 0], "extensions": light(0) }),
        json!({ "name": "Sun", "rotation": Quat::from_rotation_x(-1.0).to_array(), "extensions": light(1) }),
    ]
}

pub(crate) fn import(user: &mut User, file: &Path) {
    user.click(&["File", "New level from glTF…"]);
    user.enter(&file.display().to_string());
    user.wait();
}

pub(crate) fn titles(user: &User, kind: Kind) -> Vec<String> {
    let mut titles = Vec::from_iter(user.scene().keys(kind).map(|key| user.scene().title(key).to_owned()));
    titles.sort();
    titles
}

#[test]
fn a_scene_becomes_a_level_and_exporting_again_keeps_what_was_placed_by_hand() {
    let (home, mut nodes) = (Home::new(YARD), keep());
    let (file, mut user) = (home.file("Keep é.GLTF"), home.start());
    export(&file, &nodes);
    import(&mut user, &file);
    user.open_tab("Log");
    assert!(user.sees("No problems") && user.sees("`spawn_dragon` names no enemy"), "{:?}", user.labels());
    assert_eq!(titles(&user, Kind::Prop), ["Flag", "Floor", "Tower"]);
    let (level, flag) = (user.level(), user.scene().search("Flag")[0]);
    let wanted =
        Affine3A::from_scale_rotation_translation(Vec3::new(-0.6, 1.5, 0.3), Quat::from_rotation_z(0.4), Vec3::Y * 5.0);
    assert!(
        user.scene()
            .body(flag)
            .is_some_and(|(mesh, place)| place.abs_diff_eq(wanted, 0.002) && mesh.materials()[0].colour.z == 0.75)
    );
    assert!(user.scene().prop(flag).unwrap().look().hole_punch == Some(true) && user.scene().parent(flag).is_some());
    assert_eq!((level.start.at, level.exit.at), (Vec2::splat(7.0), Vec2::splat(-7.0)));
    assert_eq!((level.packs[0].enemy.as_str(), level.packs[0].count), ("empowered-imp", 3));
    let lamp = level.lights[0].light(Vec3::new(4.0, 0.0, 0.0));
    assert!(
        lamp.position.y == 5.0
            && lamp.colour.abs_diff_eq(Vec3::new(16.9, 8.4, 0.0), 0.2)
            && (level.environment.sun_pitch.0 - 57.3).abs() < 0.1
    );

    user.click(&["Add", "fixture"]);
    user.click_at(user.point_in((viewport::View::Scene, "Scene view"), [5.0, 2.0, -5.0]));
    user.command(Key::S);
    let (saved, tower) = (user.text(), user.scene().id(user.scene().search("Tower")[0]));
    let roadmap = home.assets().level("Keep é").unwrap().roadmap();
    assert!(
        roadmap.mesh().under(Vec2::ZERO).is_none()
            && roadmap.mesh().under(Vec2::splat(5.0)).is_some_and(|at| (at.position.y - 2.0).abs() < 0.11)
    );

    fs::write(&file, &fs::read(&file).unwrap()[..300]).unwrap();
    user.wait_until(|user| user.sees("is not a whole glTF 2 file"));
    assert_eq!(user.text(), saved);
    (nodes[1]["translation"], nodes[1]["children"], nodes[2]) =
        (json!([2, 2, 0]), json!([]), json!({ "name": "Crate", "mesh": 0, "translation": [6, 2, 0] }));
    export(&file, &nodes);
    user.wait_until(|user| user.text() != saved);
    assert_eq!(
        (titles(&user, Kind::Prop).join(" "), titles(&user, Kind::Fixture).len()),
        ("Crate Floor Tower".into(), 1)
    );
    let key = user.scene().search("Tower")[0];
    assert!(user.scene().id(key) == tower && user.scene().prop(key).unwrap().at.x == 2.0);
    user.command(Key::Z);
    assert_eq!(user.text(), saved);
}

#[test]
fn two_sided_ground_is_walked_on_from_either_side_and_a_two_sided_wall_blocks() {
    let home = Home::new(YARD);
    let file = home.file("sheets.gltf");
    let mut user = home.start();
    let upright = Quat::from_rotation_z(std::f32::consts::FRAC_PI_2).to_array();
    export(
        &file,
        &[
            json!({ "name": "Ground", "mesh": 1, "scale": [20, 1, 20] }),
            json!({ "name": "Wall", "mesh": 1, "translation": [0, 1.5, 3], "rotation": upright, "scale": [3, 1, 14] }),
            json!({ "name": "Block", "mesh": 0, "translation": [5, 0, -5], "scale": [4, 4, 4] }),
            json!({ "name": "start", "translation": [6, 0, 6] }),
            json!({ "name": "exit", "translation": [-6, 0, 6] }),
        ],
    );
    // The second mesh is the cube's bottom alone, which faces down.
    let mut scene: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
    let bottom = json!({ "bufferView": 1, "byteOffset": 24, "componentType": 5123, "count": 6, "type": "SCALAR" });
    scene["accessors"].as_array_mut().unwrap().push(bottom);
    let sheet = json!({ "primitives": [{ "attributes": { "POSITION": 0 }, "indices": 2, "material": 0 }] });
    scene["meshes"].as_array_mut().unwrap().push(sheet);
    scene["materials"][0]["doubleSided"] = json!(true);
    fs::write(&file, scene.to_string()).unwrap();
    import(&mut user, &file);
    user.command(Key::S);

    let roadmap = home.assets().level("sheets").unwrap().roadmap();
    let is_walkable = |x: f32, z: f32| roadmap.mesh().under(Vec2::new(x, z)).is_some();
    let squares = (0..400_u16).filter(|square| is_walkable(f32::from(square % 20) - 9.5, f32::from(square / 20) - 9.5));
    assert_eq!(squares.count(), 400 - 16);
    assert!((-3..10_i8).all(|z| (-10..10_i8).any(|x| !is_walkable(f32::from(x) * 0.02, f32::from(z)))));
}

#[test]
fn a_node_that_is_tagged_as_the_navmesh_is_walked_on_and_not_drawn() {
    let (home, mut nodes) = (Home::new(YARD), keep());
    nodes.truncate(1);
    nodes.push(json!({ "name": "SM_NavMesh", "mesh": 0, "translation": [30, 2, 0], "scale": [10, 0.001, 10] }));
    let (file, mut user) = (home.file("plain.gltf"), home.start());
    export(&file, &nodes);
    import(&mut user, &file);
    user.command(Key::S);
    let bounds = home.assets().level("plain").unwrap().roadmap().mesh().bounds();
    assert!(titles(&user, Kind::Prop) == ["Floor"] && (bounds.min.x, bounds.max.x) == (25.0, 35.0));
    let saved = user.text();
    user.command(Key::O);
    user.enter("plain");
    user.0.run_steps(30);
    user.wait();
    assert!(user.text() == saved && user.scene().file().is_saved());
}

#[test]
fn exporting_again_keeps_tuning_and_ids_through_renames_and_twins() {
    let (home, mut nodes) = (Home::new(YARD), keep());
    nodes.truncate(1);
    nodes.extend([
        json!({ "name": "spawn_skeleton_4", "translation": [-5, 2, 5] }),
        json!({ "name": "Start", "translation": [7, 2, 7], "children": [3] }),
        json!({ "name": "Door", "mesh": 0, "translation": [-2, 0, 0] }),
        json!({ "name": "House", "translation": [0, 2, -5], "children": [5] }),
        json!({ "name": "Door", "mesh": 0 }),
        json!({ "name": "NavMeshObstacle", "mesh": 0, "translation": [0, 2, 0] }),
        json!({ "name": "Roof", "mesh": 0, "translation": [0, 7, 0], "scale": [24, 0.5, 24] }),
    ]);
    let (file, mut user) = (home.file("twins.gltf"), home.start());
    export(&file, &nodes);
    import(&mut user, &file);
    assert_eq!(titles(&user, Kind::Prop), ["Door#House", "Door#Start", "Floor", "NavMeshObstacle", "Roof"]);
    user.command(Key::S);
    let bounds = home.assets().level("twins").unwrap().roadmap().mesh().bounds();
    assert!(bounds.max.y < 3.0, "the roof was kept: {bounds:?}");

    let ids = |user: &User| {
        let door = user.scene().keys(Kind::Prop).find(|&key| user.scene().prop(key).unwrap().at.y == -5.0);
        [door, user.scene().keys(Kind::Pack).next()].map(|key| user.scene().id(key.unwrap()))
    };
    let (level, before) = (home.file("assets/levels/twins.toml"), ids(&user));
    let navmesh = user.level().ground.navmesh.unwrap();
    fs::copy(level.with_file_name(&navmesh), level.with_file_name("mine.obj")).unwrap();
    let tuned = user.text().replace("radius = 1.732", "radius = 3");
    let (head, ground) = tuned.split_at(tuned.find("[ground]").unwrap());
    fs::write(&level, [head, &ground.replacen(&navmesh, "mine.obj", 1)].concat()).unwrap();
    user.command(Key::O);
    user.enter("twins");
    user.wait();
    let saved = user.text();
    (nodes[1]["name"], nodes[3]) = (json!("spawn_skeleton_6"), json!({ "name": "Nothing" }));
    export(&file, &nodes);
    user.wait_until(|user| user.text() != saved);
    let after = user.level();
    assert_eq!((ids(&user), after.packs[0].count, after.packs[0].radius.0), (before, 6, 3.0));
    assert_eq!(after.ground.navmesh.as_deref(), Some("mine.obj"));
    user.open_tab("Log");
    assert!(user.sees("lacks `Door#Start`"), "{:?}", user.labels());
}

#[test]
fn an_import_never_takes_the_open_level_or_the_meshes_of_another() {
    let home = Home::new(YARD);
    let (file, mut user) = (home.file("hall.gltf"), home.start());
    let theirs = home.file("assets/models/imported/hall");
    fs::write(&file, "{").unwrap();
    import(&mut user, &file);
    assert!(user.text() == YARD && user.sees("is not a whole glTF 2 file"));

    export(&file, &keep()[..1]);
    fs::create_dir_all(&theirs).unwrap();
    import(&mut user, &file);
    assert!(user.text().contains("imported/hall-2/") && theirs.read_dir().unwrap().count() == 0);
}

#[test]
fn a_level_from_someone_else_reads_no_scene_outside_the_assets() {
    let home = Home::new(&YARD.replacen("title", "imported.file = '../../private.gltf'\ntitle", 1));
    export(&home.file("private.gltf"), &keep());
    let mut user = home.start();
    user.open_tab("Log");
    user.wait_until(|user| user.sees("private.gltf lies outside the assets"));
    user.wait();
    assert!(!home.file("assets/models/imported").exists());
}
