//! A scene that is exported again overwrites nothing, and what nothing uses is cleared away.

use std::fs;
use std::path::{Path, PathBuf};

use egui::Key;
use glam::{Affine3A, Quat, Vec3};
use scene::Kind;
use serde_json::{Value, json};

use crate::importing::{export, import, keep, titles};
use crate::user::{Home, User, YARD};

const MESHES: &str = "assets/models/imported/hall";

fn hall() -> Vec<Value> {
    let mut nodes = keep();
    nodes[1]["children"] = json!([]);
    nodes[2] = json!({ "name": "Crate", "mesh": 0, "translation": [6, 2, 0] });
    nodes.retain(|node| node["name"] != "spawn_dragon");
    nodes
}

/// Imports the hall and saves it. Returns the scene's file too.
fn imported(home: &Home) -> (User, PathBuf) {
    let mut user = home.start();
    let file = home.file("hall.gltf");
    export(&file, &hall());
    import(&mut user, &file);
    user.command(Key::S);
    (user, file)
}

/// Exports the hall with another colour, which makes another mesh of its cube.
fn export_repainted(file: &Path) {
    let draft = file.with_file_name("draft.gltf");
    export(&draft, &hall());
    fs::write(file, fs::read_to_string(draft).unwrap().replace("0.25,0.5,0.75", "1,0,0.125")).unwrap();
}

fn wait_for_import(user: &mut User, export: impl FnOnce()) {
    let before = user.text();
    export();
    user.wait_until(|user| user.text() != before);
    user.wait();
}

fn reopen(user: &mut User) {
    user.command(Key::O);
    user.enter("hall");
    user.0.run_steps(30);
    user.wait();
}

fn edit_on_disk(home: &Home, user: &mut User, edit: impl FnOnce(&mut scene::Scene)) {
    let mut scene = scene::Scene::open(&home.file("assets/levels/hall.toml")).unwrap();
    edit(&mut scene);
    scene.with_file(document::File::save).unwrap();
    reopen(user);
}

fn blue_of(user: &User, title: &str) -> f32 {
    user.scene().body(user.scene().search(title)[0]).unwrap().0.materials()[0].colour.z
}

#[test]
fn moves_lights_and_deletions_stay_unless_their_node_has_changed() {
    let home = Home::new(YARD);
    let (mut user, file) = imported(&home);
    edit_on_disk(&home, &mut user, |scene| {
        scene.set(scene.search("Tower")[0], "at", Some(document::value::place([1.0, -4.0].into())));
        scene.set(scene.search("Lamp")[0], "colour", Some("#00FF00".into()));
        scene.set(document::Key::ROOT, "environment.sun_pitch", Some(20.into()));
        scene.remove(scene.search("Crate"));
    });
    let text_of = |user: &User, title: &str, key: &str| {
        user.scene().record(user.scene().search(title)[0]).unwrap().get(key).unwrap().to_string().trim().to_owned()
    };

    let mut nodes = hall();
    nodes[1]["name"] = json!("Spire");
    nodes[7]["translation"] = json!([5, 5, 0]);
    wait_for_import(&mut user, || export(&file, &nodes));
    assert_eq!(titles(&user, Kind::Prop), ["Floor", "Spire"]);
    assert_eq!(text_of(&user, "Spire", "at"), "[1, -4]");
    assert_eq!([text_of(&user, "Lamp", "at"), text_of(&user, "Lamp", "colour")], ["[5, 0]", "\"#00FF00\""]);
    assert_eq!(user.level().environment.sun_pitch.0, 20.0);

    nodes[1]["translation"] = json!([2, 2, 0]);
    nodes[2]["translation"] = json!([6, 2, -3]);
    wait_for_import(&mut user, || export(&file, &nodes));
    assert_eq!([text_of(&user, "Spire", "at"), text_of(&user, "Crate", "at")], ["[2, 0]", "[6, -3]"]);
}

#[test]
fn no_mesh_is_overwritten_and_an_undo_holds_after_reopening() {
    let home = Home::new(YARD);
    let (mut user, file) = imported(&home);
    let saved = user.text();
    let contents =
        |names: &[String]| Vec::from_iter(names.iter().map(|name| fs::read(home.file(MESHES).join(name)).unwrap()));
    let names = home.files_in(MESHES);
    let before = contents(&names);

    wait_for_import(&mut user, || export_repainted(&file));
    assert!(blue_of(&user, "Tower") == 0.125 && contents(&names) == before);
    user.command(Key::Z);
    user.wait_until(|user| blue_of(user, "Tower") == 0.75);
    user.command(Key::S);
    user.quit();
    assert_eq!(home.files_in(MESHES), names, "what only the undone export used is cleared");

    let mut user = home.start_at(None);
    user.wait_until(|user| user.sees("differs from what this level last imported"));
    assert!(user.text() == saved && blue_of(&user, "Tower") == 0.75);
    user.click(&["Import it"]);
    user.wait_until(|user| user.text() != saved && !user.workbench().is_busy());
    user.wait_until(|user| blue_of(user, "Tower") == 0.125);
}

#[test]
fn only_what_the_editor_made_and_nothing_uses_is_cleared() {
    for keeper in ["nothing", "another level", "a change by hand", "another editor"] {
        let home = Home::new(YARD);
        let (mut user, file) = imported(&home);
        let model = user.level().all_props()[0].model.to_string();
        let mesh = home.file(&format!("assets/models/{model}.glb"));
        let navmesh = home.file("assets/levels").join(user.level().ground.navmesh.unwrap());
        let other_editor = (keeper == "another editor").then(|| home.start());
        if keeper == "another level" {
            fs::write(home.yard(), YARD.replace("village/well", &model)).unwrap();
        }
        let mut nodes = hall();
        nodes[2]["translation"] = json!([6, 2, -3]);
        wait_for_import(&mut user, || export(&file, &nodes));
        wait_for_import(&mut user, || export_repainted(&file));
        if keeper == "a change by hand" {
            let newer = home.file(&format!("assets/models/{}.glb", user.level().all_props()[0].model));
            fs::copy(newer, &mesh).unwrap();
        }
        user.command(Key::S);
        user.quit();

        let count = |folder: &str, part: &str| home.files_in(folder).iter().filter(|name| name.contains(part)).count();
        assert_eq!(mesh.exists(), keeper != "nothing", "{keeper}");
        assert_eq!(home.file("data/trash/hall").join(mesh.file_name().unwrap()).exists(), !mesh.exists());
        assert!(navmesh.exists() && home.assets().level("hall").is_ok());
        if other_editor.is_none() {
            assert_eq!((count("assets/levels", "hall-"), count(MESHES, ".import")), (1, 1), "{keeper}");
        }
    }
}

#[test]
fn an_abandoned_import_is_cleared_once_it_cannot_be_recovered_and_so_are_drafts() {
    let home = Home::new(YARD);
    let before = home.files_in("assets");
    let file = home.file("hall.gltf");
    export(&file, &hall());
    let mut user = home.start();
    import(&mut user, &file);
    drop(user);
    let draft = home.file("assets/levels/hall.toml.4000000-0.part");
    fs::write(&draft, "half").unwrap();

    let mut user = home.start();
    assert!(!draft.exists() && home.files_in(MESHES).len() == 2, "the unsaved level still needs its mesh");
    user.click(&["Discard"]);
    user.quit();
    assert_eq!(home.files_in("assets"), before);
}

#[test]
fn a_sheared_node_keeps_its_shape() {
    let home = Home::new(YARD);
    let turn = Quat::from_rotation_z(0.7);
    let mut nodes = hall();
    nodes[1] = json!({ "name": "Stretch", "translation": [0, 4, 0], "scale": [3, 1, 1], "children": [2] });
    nodes[2] = json!({ "name": "Slab", "mesh": 0, "rotation": turn.to_array() });
    let file = home.file("hall.gltf");
    export(&file, &nodes);
    let mut user = home.start();
    import(&mut user, &file);

    let stretch = Affine3A::from_scale_rotation_translation(Vec3::new(3.0, 1.0, 1.0), Quat::IDENTITY, Vec3::Y * 4.0);
    let (mesh, place) = user.scene().body(user.scene().search("Slab")[0]).unwrap();
    for corner in [Vec3::new(0.5, 1.0, 0.5), Vec3::new(-0.5, 1.0, 0.5), Vec3::new(0.5, 0.0, -0.5)] {
        let wanted = stretch.transform_point3(turn * corner);
        let is_there = |position: Vec3| place.transform_point3(position).distance(wanted) < 0.01;
        assert!(mesh.vertices().iter().any(|vertex| is_there(vertex.position)), "{corner}");
    }
}

/// Exports the hall with a texture of this colour, after some other images that no material uses.
fn export_textured(file: &Path, colour: [u8; 3], unused_images: u8) {
    let draft = file.with_file_name("draft.gltf");
    export(&draft, &hall());
    let mut scene: Value = serde_json::from_slice(&fs::read(draft).unwrap()).unwrap();
    let mut images = Vec::new();
    for (index, colour) in (0..unused_images).map(|grey| [grey; 3]).chain([colour]).enumerate() {
        let name = format!("image {index}.png");
        image::RgbImage::from_pixel(4, 4, image::Rgb(colour)).save(file.with_file_name(&name)).unwrap();
        images.push(json!({ "uri": name }));
    }
    scene["textures"] = (0..images.len()).map(|index| json!({ "source": index })).collect();
    scene["images"] = images.into();
    scene["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"] = json!({ "index": unused_images });
    // An image is a file of its own, so the scene's must differ too for the export to be noticed.
    scene["asset"]["generator"] = format!("{colour:?}").into();
    fs::write(file, scene.to_string()).unwrap();
}

#[test]
fn a_mesh_changes_with_its_own_texture_only_and_an_unused_image_is_cleared() {
    let home = Home::new(YARD);
    let (mut user, file) = imported(&home);
    let model = |user: &User| user.level().all_props()[0].model.clone();
    wait_for_import(&mut user, || export_textured(&file, [200, 0, 0], 0));
    let red = model(&user);
    wait_for_import(&mut user, || export_textured(&file, [200, 0, 0], 2));
    assert_eq!(model(&user), red);
    wait_for_import(&mut user, || export_textured(&file, [0, 200, 0], 2));
    let green = model(&user);
    user.command(Key::S);
    user.quit();

    let kinds =
        Vec::from_iter(home.files_in(MESHES).into_iter().map(|name| name.split('.').next_back().unwrap().to_owned()));
    assert!(green != red && kinds.len() == 3 && kinds.contains(&"png".to_owned()), "{kinds:?}");
    let assets = home.assets();
    assert_eq!(assets.textures_of(&assets.model(&green).unwrap()).unwrap().len(), 1);
}

#[test]
fn a_level_that_the_first_release_imported_keeps_its_edits_and_its_meshes() {
    let home = Home::new(YARD);
    let (user, file) = imported(&home);
    let model = user.level().all_props()[0].model.to_string();
    let text = user.text();
    user.quit();
    // That release wrote no baseline, and put no hash in a mesh's name.
    let old_mesh = home.file(MESHES).join("Cube-001.glb");
    fs::rename(home.file(&format!("assets/models/{model}.glb")), &old_mesh).unwrap();
    let baseline = home.files_in(MESHES).into_iter().find(|name| name.ends_with(".import")).unwrap();
    fs::remove_file(home.file(MESHES).join(baseline)).unwrap();
    fs::write(home.file("assets/levels/hall.toml"), text.replace(&model, "imported/hall/Cube-001")).unwrap();
    let before = fs::read(&old_mesh).unwrap();

    let mut user = home.start_at(None);
    edit_on_disk(&home, &mut user, |scene| scene.remove(scene.search("Crate")));
    let mut nodes = hall();
    nodes[1]["translation"] = json!([2, 2, 0]);
    wait_for_import(&mut user, || export(&file, &nodes));
    assert_eq!(titles(&user, Kind::Prop), ["Floor", "Tower"]);
    wait_for_import(&mut user, || export_repainted(&file));
    assert!(blue_of(&user, "Tower") == 0.125 && fs::read(&old_mesh).unwrap() == before);
}
