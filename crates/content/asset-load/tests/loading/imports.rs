//! Other programs' files, dropped among the recipes.

use std::fs;

use animation::Pose;
use asset_id::ModelId;
use glam::Vec3;
use serde_json::json;

use crate::Folder;

impl Folder {
    fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(file), bytes).unwrap();
    }

    /// `Ghoul.gltf`: a triangle 100 units tall on two joints, with a run that carries it 200 units and a swipe.
    fn add_ghoul(&self) {
        let floats: [&[f32]; 5] = [
            // Without bind matrices, each corner lies in its joint's space.
            &[0.0, -50.0, 0.0, 30.0, -50.0, 0.0, 0.0, 10.0, 0.0],
            &[1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0],
            &[0.0, 1.0],
            &[0.0, 50.0, 0.0, 0.0, 50.0, 200.0],
            &[0.0, 0.0, 0.0, 1.0, 0.6, 0.0, 0.0, 0.8],
        ];
        let mut parts: Vec<Vec<u8>> =
            floats.iter().map(|part| part.iter().flat_map(|value| value.to_le_bytes()).collect()).collect();
        parts.push(vec![0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0]);
        let view =
            |at: usize| json!({ "buffer": 0, "byteOffset": parts[..at].concat().len(), "byteLength": parts[at].len() });
        let kinds = [
            ("VEC3", 5126, 3),
            ("VEC4", 5126, 3),
            ("SCALAR", 5126, 2),
            ("VEC3", 5126, 2),
            ("VEC4", 5126, 2),
            ("VEC4", 5121, 3),
        ];
        let accessor = |(view, (kind, component, count))| json!({ "bufferView": view, "type": kind, "componentType": component, "count": count, "min": [0, 0, 0], "max": [30, 100, 0] });
        let clip = |name: &str, output: u8, node: u8, path: &str| json!({ "name": name, "samplers": [{ "input": 2, "output": output }], "channels": [{ "sampler": 0, "target": { "node": node, "path": path } }] });
        let document = json!({
            "asset": { "version": "2.0" }, "scenes": [{ "nodes": [0, 1] }],
            "nodes": [{ "mesh": 0, "skin": 0 }, { "name": "Pelvis", "translation": [0, 50, 0], "children": [2] }, { "name": "Skull", "translation": [0, 40, 0] }],
            "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0, "WEIGHTS_0": 1, "JOINTS_0": 5 } }] }],
            "skins": [{ "joints": [1, 2] }],
            "animations": [clip("Armature|Running_Fast", 3, 1, "translation"), clip("Claw_Attack", 4, 2, "rotation")],
            "buffers": [{ "uri": "Ghoul.bin", "byteLength": parts.concat().len() }],
            "bufferViews": Vec::from_iter((0..6).map(view)), "accessors": Vec::from_iter((0..6).zip(kinds).map(accessor)),
        });
        self.write("models/Ghoul.gltf", document.to_string());
        self.write("models/Ghoul.bin", parts.concat());
    }
}

#[test]
fn a_rigged_file_named_by_an_enemy_is_sized_and_finds_its_clips() {
    let folder = Folder::new();
    folder.add_ghoul();
    folder.edit("rules/enemies.toml", |text| text.replace("model = \"skeleton\"", "model = \"Ghoul.gltf\""));
    let (visuals, _) = folder.load().unwrap();
    let ghoul = &visuals.models[&ModelId::new("Ghoul.gltf").unwrap()];
    let (run, bounds, mut pose) = (ghoul.rig.clip("run").unwrap(), ghoul.mesh.bounds(), Pose::default());
    assert!(
        bounds.min.y.abs() < 1e-4 && (bounds.max.y - 1.8).abs() < 1e-4 && (run.stride_m.unwrap() - 3.6).abs() < 1e-3
    );
    pose.sample(&ghoul.rig, Some(run), 0.7);
    assert!(pose.model_from_joint(&ghoul.rig, 1).translation.z.abs() < 1e-4, "it runs on the spot");
    let scatters =
        |name: &str| folder.open().unwrap().model(&ModelId::new(name).unwrap()).unwrap().mesh.is_made_of_pieces();
    assert_eq!(["Ghoul.gltf", "skeleton", "skeleton-guard", "village/barrel"].map(scatters), [false, true, true, true]);
    assert!(run.looped && !ghoul.rig.clip("attack").unwrap().looped);
}

#[test]
fn two_creatures_use_one_file_each_at_its_own_size() {
    let folder = Folder::new();
    folder.add_ghoul();
    folder.edit("rules/enemies.toml", |text| {
        text.replace("model = \"skeleton\"", "model = \"Ghoul\"").replace("model = \"brute\"", "model = \"Ghoul\"")
    });
    folder.edit("levels/yard.toml", |text| {
        text.replace("packs = [", "packs = [{ name = \"large\", enemy = \"brute\", count = 1, at = [3, -2] }, ")
    });
    let rules = folder.open().unwrap().rules();
    let (visuals, _) = folder.load().unwrap();
    for (name, height_m) in [("skeleton", 1.8), ("brute", 2.6)] {
        let resized = visuals.resized_models.get(&rules.creature_named(name).unwrap());
        let model = resized.unwrap_or(&visuals.models[&ModelId::new("Ghoul").unwrap()]);
        assert!((model.mesh.bounds().max.y - height_m).abs() < 1e-3, "{name}");
        assert!((model.rig.clip("run").unwrap().stride_m.unwrap() - height_m * 2.0).abs() < 1e-2, "{name}");
    }
    assert_eq!(folder.load().unwrap().1, 0, "both sizes stay in the cache");
}

#[test]
fn models_that_share_an_image_share_its_texture_and_follow_its_edits() {
    let folder = Folder::new();
    folder.write("models/paint.mtl", "newmtl paint\nmap_Kd paint.png");
    for name in ["sign", "flag"] {
        folder
            .write(&format!("models/{name}.obj"), "mtllib paint.mtl\nusemtl paint\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3");
    }
    let cached =
        || asset_files::list(&folder.0.path().join("cache")).into_iter().filter(|file| file.name.contains(".texture-"));
    for red in [50, 50, 200] {
        folder.write_png("models/paint.png", [red, 0, 0, 255]);
        let assets = folder.open().unwrap();
        let texture_of = |name| assets.model(&ModelId::new(name).unwrap()).unwrap().textures.pop_first().unwrap().1;
        let [sign, flag] = ["sign", "flag"].map(texture_of);
        assert!(std::sync::Arc::ptr_eq(&sign, &flag));
        assert_eq!(sign.size().to_array(), [6, 3]);
        assert_eq!(sign.to_image().pixel(0, 0), [red, 0, 0, 255]);
        assert_eq!(cached().count(), 1);
    }
    cached().for_each(|cooked| fs::remove_file(cooked.file).unwrap());
    assert_eq!(folder.open().unwrap().model(&ModelId::new("sign").unwrap()).unwrap().textures.len(), 1);
}

#[test]
fn a_sidecar_names_clips_and_borrows_others_by_a_joint_map() {
    let folder = Folder::new();
    folder.add_ghoul();
    let sidecar = "version = 1\nheight = 3\nclips.chop = { from = 'Claw_Attack', strike = [0.2, 0.3], events = [{ at = 0.5, name = 'roar', joint = 'Skull' }] }\n\
        borrow = [{ from = 'hero', clips = ['death'], joints = { hips = \"Pelvis\", head = 'Skull' } }]\nsprings = ['Skull']";
    folder.write("models/Ghoul.toml", sidecar);
    let load = || folder.open().unwrap().model(&ModelId::new("Ghoul").unwrap());
    let (rig, mut pose) = (load().unwrap().rig, Pose::default());
    pose.sample(&rig, rig.clip("death"), 9.0);
    assert!(
        rig.clip("chop").unwrap().strike == [0.2, 0.3]
            && pose.model_from_joint(&rig, 2).translation.y < rig.rest_position(2).y * 0.4
    );
    assert!(rig.clip("chop").unwrap().events[0].joint == Some(2) && rig.controls.springs[0].joint == 2);
    folder.write("models/Ghoul.toml", sidecar.replace("'hero', clips = ['death']", "'skeleton'"));
    let rig = load().unwrap().rig;
    assert!(rig.clip("chop").unwrap().strike == [0.2, 0.3] && rig.clip("flinch").is_some(), "it keeps its own");
    folder.write("models/Ghoul.toml", sidecar.replace("Pelvis", "Hips"));
    assert!(
        load().unwrap_err().to_string().contains("Ghoul.toml:4: there is no joint `Hips`; there are Pelvis, Skull")
    );
}

#[test]
fn each_preset_stands_a_model_up_and_a_changed_neighbour_is_cooked_again() {
    let folder = Folder::new();
    let load = || {
        let assets = folder.open().unwrap();
        (assets.model(&ModelId::new("sign").unwrap()).unwrap().mesh, assets.progress().cooked_count())
    };
    // A board that faces forward: a metre to its own right, and two up.
    for (axes, right, up) in
        [("blender", "-1 0 0", "0 0 2"), ("unity", "1 0 0", "0 2 0"), ("unreal", "0 100 0", "0 0 200")]
    {
        let face = if axes == "blender" { "1 3 2" } else { "1 2 3" };
        folder.write("models/sign.obj", format!("mtllib sign.mtl\nusemtl paint\nv 0 0 0\nv {right}\nv {up}\nf {face}"));
        folder.write("models/sign.toml", format!("version = 1\naxes = '{axes}'"));
        let mesh = load().0;
        let [a, b, c] = [0, 1, 2].map(|corner| mesh.vertices()[mesh.indices()[corner] as usize]);
        assert!((mesh.bounds().min + mesh.bounds().max).abs_diff_eq(Vec3::new(-1.0, 2.0, 0.0), 1e-4), "{axes}");
        assert!((b.position - a.position).cross(c.position - a.position).z > 1.9 && a.normal().z > 0.99, "{axes}");
    }
    assert_eq!(load().1, 0);
    for red in [0.25, 0.75] {
        folder.write("models/sign.mtl", format!("newmtl paint\nKd {red} 0 0"));
        assert_eq!(load().0.materials()[1].colour.x, red);
    }
}
