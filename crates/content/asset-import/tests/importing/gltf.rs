use std::f32::consts::FRAC_1_SQRT_2;
use std::fs;

use determinism::Rng;
use glam::Vec3;
use serde_json::{Value, json};

use crate::facing;
use crate::file::{File, import, posed};

/// The JSON pointer of everything inside `value`.
fn pointers(value: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, child)| (format!("/{key}"), child)).collect(),
        Value::Array(items) => items.iter().enumerate().map(|(at, child)| (format!("/{at}"), child)).collect(),
        _ => Vec::new(),
    };
    let within = |(step, child): (String, &Value)| {
        pointers(child).into_iter().chain([String::new()]).map(move |rest| format!("{step}{rest}"))
    };
    children.into_iter().flat_map(within).collect()
}

#[test]
fn a_skin_follows_its_clip_under_any_scale() {
    let halfway = Vec3::new(0.0, 1.0 + FRAC_1_SQRT_2, FRAC_1_SQRT_2);
    for scale in [Vec3::ONE, Vec3::splat(0.01), Vec3::new(-1.0, 1.0, 1.0), Vec3::new(2.0, 2.0, -2.0)] {
        let model = import(&File::arm().with("/nodes/1/scale", json!(scale.to_array())).glb()).unwrap();
        let (rest, bent) = (posed(&model, None, 0.0), posed(&model, Some("Bend"), 1.0));
        assert!(rest[2].abs_diff_eq(Vec3::Y * 2.0 * scale, 1e-5), "{scale}: {rest:?}");
        assert!(rest[2].abs_diff_eq(model.mesh.vertices()[2].position, 1e-5));
        assert!(bent[2].abs_diff_eq(halfway * scale, 1e-5) && bent[1].abs_diff_eq(rest[1], 1e-5), "{scale}: {bent:?}");
        assert!(model.rig.joint_named("elbow").is_some() && model.warnings.is_empty());
    }
}

#[test]
fn a_stepped_clip_holds_each_key() {
    let model = import(&File::arm().with("/animations/0/samplers/0/interpolation", json!("STEP")).glb()).unwrap();
    assert!(posed(&model, Some("Bend"), 1.9)[2].abs_diff_eq(Vec3::Y * 2.0, 1e-5));
}

#[test]
fn a_mirrored_node_still_faces_out() {
    for (scale, facing) in [([1, 1, 1], Vec3::Z), ([-1, 1, 1], Vec3::Z), ([1, 3, -2], Vec3::NEG_Z)] {
        let mesh = import(&File::triangle().with("/nodes/0/scale", json!(scale)).glb()).unwrap().mesh;
        let [a, b, c] = [0, 1, 2].map(|corner| mesh.vertices()[mesh.indices()[corner] as usize]);
        let winding = (b.position - a.position).cross(c.position - a.position).normalize();
        assert!(winding.abs_diff_eq(facing, 1e-4) && a.normal().abs_diff_eq(facing, 1e-3), "{scale:?}");
    }
}

#[test]
fn strips_and_fans_face_one_way_and_a_two_sided_surface_keeps_its_triangles() {
    for (mode, order) in [(5, [0, 1, 3, 2]), (6, [0, 1, 2, 3])] {
        let (mut file, square) =
            (File::triangle(), [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [1.0, 2.0, 0.0], [0.0, 2.0, 0.0]]);
        let positions = file.floats("VEC3", &order.map(|corner: usize| square[corner]));
        (file.json["accessors"][positions]["min"], file.json["accessors"][positions]["max"]) =
            (json!([0, 0, 0]), json!([1, 2, 0]));
        let file =
            file.with("/meshes/0/primitives/0", json!({ "attributes": { "POSITION": positions }, "mode": mode }));
        let model = import(&file.glb()).unwrap();
        assert_eq!((model.counts.triangles, facing(&model.mesh)), (2, Vec3::Z * 2.0));
        let file =
            file.with("/materials", json!([{ "doubleSided": true }])).with("/meshes/0/primitives/0/material", json!(0));
        let model = import(&file.glb()).unwrap();
        assert_eq!((model.counts.triangles, model.mesh.triangle_count(), facing(&model.mesh)), (2, 2, Vec3::Z * 2.0));
        assert!(model.mesh.materials()[0].is_two_sided);
    }
}

#[test]
fn a_cubic_clip_follows_its_tangents_and_scale_is_animated() {
    let mut file = File::arm();
    // In-tangent, value and out-tangent for each key: it leaves at 4 a second, and arrives at rest.
    let scales = file.floats("VEC3", &[0.0, 1.0, 4.0, 0.0, 3.0, 0.0].map(|value| [value; 3]));
    let file = file
        .with("/animations/0/samplers/0/output", json!(scales))
        .with("/animations/0/samplers/0/interpolation", json!("CUBICSPLINE"))
        .with("/animations/0/channels/0/target/path", json!("scale"));
    assert!(posed(&import(&file.glb()).unwrap(), Some("Bend"), 1.0)[2].abs_diff_eq(Vec3::Y * 4.0, 1e-3));
}

#[test]
fn a_second_skin_with_other_bind_matrices_moves_with_the_first() {
    let mut file = File::arm();
    let bindings =
        file.floats("MAT4", &[-1.0, 0.0].map(|y| glam::Mat4::from_translation(Vec3::new(5.0, y, 0.0)).to_cols_array()));
    file.json["skins"].as_array_mut().unwrap().push(json!({ "joints": [2, 1], "inverseBindMatrices": bindings }));
    file.json["nodes"].as_array_mut().unwrap().push(json!({ "mesh": 0, "skin": 1 }));
    let model = import(&file.with("/scenes/0/nodes", json!([0, 1, 3])).glb()).unwrap();
    let bent = posed(&model, Some("Bend"), 1.0);
    assert!(
        (bent[2] - bent[5]).abs().abs_diff_eq(Vec3::X * 5.0, 1e-5) && bent[2].z > 0.7 && model.counts.joints == 2,
        "{bent:?}"
    );
}

#[test]
fn sparse_and_interleaved_data_and_vertex_colours_are_read() {
    let mut file = File::triangle();
    let mixed = file.floats(
        "VEC3",
        &[[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 2.0, 0.0], [0.0, 0.0, 1.0]],
    );
    let (places, changes) = (file.view(&[2]), file.view([0.0_f32, 7.0, 0.0].map(f32::to_le_bytes).as_flattened()));
    let view = file.json["accessors"][mixed]["bufferView"].clone();
    let file = file
        .with(&format!("/bufferViews/{view}/byteStride"), json!(24))
        .with("/accessors/0/bufferView", view.clone())
        .with("/accessors/0/sparse", json!({ "count": 1, "indices": { "bufferView": places, "componentType": 5121 }, "values": { "bufferView": changes } }))
        .with(&format!("/accessors/{mixed}"), json!({ "bufferView": view, "byteOffset": 12, "type": "VEC3", "componentType": 5126, "count": 3 }))
        .with("/meshes/0/primitives/0/attributes/COLOR_0", json!(mixed));
    let mesh = import(&file.glb()).unwrap().mesh;
    assert_eq!(
        Vec::from_iter(mesh.vertices().iter().map(|vertex| vertex.position)),
        [Vec3::ZERO, Vec3::X, Vec3::Y * 7.0]
    );
    assert!(mesh.vertices().iter().zip(Vec3::AXES).all(|(vertex, colour)| vertex.shade().0.abs_diff_eq(colour, 0.02)));
}

#[test]
fn a_buffer_may_lie_beside_the_file() {
    let (folder, file) =
        (tempfile::tempdir().unwrap(), File::arm().with("/buffers/0/uri", json!("b%C3%B6jd%20arm.bin")));
    let path = folder.path().join("arm.gltf");
    fs::write(&path, format!("\u{FEFF}{}", file.json)).unwrap();
    assert!(asset_import::model(&path, &Default::default()).unwrap_err().to_string().contains("`böjd arm.bin`"));
    fs::write(folder.path().join("böjd arm.bin"), &file.buffer).unwrap();
    assert_eq!(asset_import::model(&path, &Default::default()).unwrap().mesh, import(&File::arm().glb()).unwrap().mesh);
}

#[test]
fn each_broken_file_is_refused_with_its_cause() {
    for (pointer, value, cause) in [
        ("/extensionsRequired", json!(["EXT_texture_avif"]), "EXT_texture_avif"),
        ("/nodes/2/children", json!([1]), "inside itself"),
        ("/accessors/0/count", json!(400), "runs past"),
        ("/buffers/0/byteLength", json!(9000), "cut short"),
        ("/skins/0/joints", json!([2]), "joint that is not there"),
        ("/meshes/0/primitives/0/mode", json!(1), "no triangles"),
    ] {
        let fault = import(&File::arm().with(pointer, value).glb()).unwrap_err();
        assert!(fault.contains(cause), "{pointer} gave {fault}");
    }
}

#[test]
fn no_cut_or_damaged_byte_causes_a_panic() {
    let (whole, mut rng) = (File::arm().glb(), Rng::new(1, "damage"));
    assert!((0..whole.len()).all(|length| import(&whole[..length]).is_err()));
    for at in 0..whole.len() {
        let mut damaged = whole.clone();
        damaged[at] = if damaged[at].is_ascii_digit() { b'0' + rng.below(10) as u8 } else { rng.bits() as u8 };
        drop(import(&damaged));
    }
}

#[test]
fn no_wrong_value_causes_a_panic() {
    let mut whole = File::arm().with_image(&[0xFF, 0xD8]);
    let weights = whole.floats("SCALAR", &[[0.0], [1.0]]);
    let transform = json!({ "KHR_texture_transform": { "scale": [2, 2], "rotation": 1, "texCoord": 1 } });
    whole.json["materials"][0]["normalTexture"] = json!({ "index": 0, "scale": 2, "extensions": transform });
    whole.json["meshes"][0]["primitives"][0]["targets"] = json!([{ "POSITION": 1 }]);
    whole.json["meshes"][0]["primitives"][0]["attributes"]["TEXCOORD_0"] = json!(0);
    whole.json["meshes"][0]["weights"] = json!([0.5]);
    whole.json["nodes"][0]["extensions"] = json!({ "EXT_mesh_gpu_instancing": { "attributes": { "TRANSLATION": 0 } } });
    whole.add_channel(0, "weights", weights);
    for pointer in pointers(&whole.json) {
        let numbers = [json!(0), json!(1), json!(2), json!(99), json!(u32::MAX), json!(u64::MAX), json!(-1e30)];
        for value in numbers.into_iter().chain([json!(null), json!("MAT2"), json!([]), json!({})]) {
            drop(import(&whole.clone().with(&pointer, value).glb()));
        }
    }
}

#[test]
fn what_the_specification_allows_is_not_refused() {
    let pointer = |to: &str| json!({ "path": "pointer", "extensions": { "KHR_animation_pointer": { "pointer": to } } });
    let clean = posed(&import(&File::arm().glb()).unwrap(), Some("Bend"), 1.0);
    for (place, value) in [
        ("/scenes", json!([{ "name": "empty" }, { "nodes": [0, 1] }])),
        ("/scenes", json!([])),
        ("/scenes/0/nodes", json!([0])),
        ("/animations/0/channels/0/target", pointer("/nodes/2/rotation")),
        ("/accessors/0/min", Value::Null),
        ("/meshes/0/primitives/0/attributes/_TEMPERATURE", json!(0)),
        ("/extensionsRequired", json!(["KHR_mesh_quantization"])),
    ] {
        let model = import(&File::arm().with(place, value).glb()).unwrap();
        assert_eq!(posed(&model, Some("Bend"), 1.0), clean, "{place}");
        assert_eq!(model.warnings, [""; 0], "{place}");
    }
    let without_node = File::arm().with("/animations/0/channels/0/target", json!({ "path": "rotation" }));
    assert!(import(&without_node.glb()).unwrap().rig.clip("Bend").unwrap().tracks.is_empty());
    let zeros = File::triangle().with("/accessors/1", json!({ "type": "VEC3", "componentType": 5126, "count": 3 }));
    assert_eq!(import(&zeros.glb()).unwrap().mesh.vertices()[0].normal(), Vec3::Z);
}

#[test]
fn what_is_not_supported_is_named() {
    let pointer = json!({ "path": "pointer", "extensions": { "KHR_animation_pointer": { "pointer": "/materials/0/alphaCutoff" } } });
    for (place, value, name) in [
        ("/extensionsUsed", json!(["KHR_materials_sheen"]), "KHR_materials_sheen"),
        ("/extensionsRequired", json!(["KHR_materials_clearcoat"]), "KHR_materials_clearcoat"),
        ("/animations/0/channels/0/target", pointer, "/materials/0/alphaCutoff"),
    ] {
        assert!(import(&File::arm().with(place, value).glb()).unwrap().warnings.concat().contains(name), "{name}");
    }
}

#[test]
fn primitives_that_share_an_accessor_take_only_the_vertices_that_they_use() {
    let mut file = File::triangle();
    let positions = file.floats("VEC3", &Vec::from_iter((0..200_u8).map(|at| [f32::from(at), f32::from(at % 2), 0.0])));
    let normals = file.floats("VEC3", &[[0.0, 0.0, 1.0]; 200]);
    let primitives = [[10, 11, 14], [50, 51, 52]].map(|indices| {
        json!({ "attributes": { "POSITION": positions, "NORMAL": normals }, "indices": file.accessor("SCALAR", 5121, 3, &indices) })
    });
    let mesh = import(&file.with("/meshes/0/primitives", json!(primitives)).glb()).unwrap().mesh;
    let xs = mesh.indices().iter().map(|&index| mesh.vertices()[index as usize].position.x);
    assert_eq!(Vec::from_iter(xs), [10.0, 11.0, 14.0, 50.0, 51.0, 52.0]);
    assert_eq!(mesh.vertices().len(), 6);
}

#[test]
fn a_small_file_that_asks_for_much_is_refused_before_that_is_made() {
    let zeros =
        |kind: &str, component: u32, count: u32| json!({ "type": kind, "componentType": component, "count": count });
    let flat =
        json!({ "attributes": { "POSITION": 0 }, "indices": 2, "targets": vec![json!({ "POSITION": 0 }); 1000] });
    let morphs =
        File::triangle().with("/accessors/2", zeros("SCALAR", 5125, 3_000_000)).with("/meshes/0/primitives/0", flat);
    let instancing = json!({ "EXT_mesh_gpu_instancing": { "attributes": { "TRANSLATION": 1 } } });
    let copies =
        File::triangle().with("/accessors/1", zeros("VEC3", 5126, 1 << 24)).with("/nodes/0/extensions", instancing);
    for file in [morphs, copies] {
        assert!(import(&file.glb()).unwrap_err().contains("keys in all"));
    }
}

#[test]
fn gpu_instances_are_placed_within_their_node_in_a_model_and_in_a_layout() {
    let mut file = File::triangle().with("/nodes/0/translation", json!([0, 10, 0]));
    let places = file.floats("VEC3", &[[0.0; 3], [4.0, 0.0, 0.0]]);
    let scales = file.floats("VEC3", &[[1.0; 3], [-2.0, 1.0, 1.0]]);
    let attributes = json!({ "TRANSLATION": places, "SCALE": scales });
    file.json["nodes"][0]["extensions"] = json!({ "EXT_mesh_gpu_instancing": { "attributes": attributes } });
    let mesh = import(&file.glb()).unwrap().mesh;
    assert_eq!([mesh.bounds().min, mesh.bounds().max], [Vec3::Y * 10.0, Vec3::new(4.0, 12.0, 0.0)]);
    assert_eq!(facing(&mesh), Vec3::Z * 3.0);

    let layout = crate::file::layout(&file.glb());
    let drawn = layout.nodes.iter().filter(|node| node.piece.is_some());
    assert_eq!(Vec::from_iter(drawn.map(|node| node.world_from_node.translation.x)), [0.0, 4.0]);
}
