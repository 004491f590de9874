use std::f32::consts::FRAC_1_SQRT_2;
use std::fs;

use animation::Pose;
use asset_import::Imported;
use determinism::Rng;
use glam::Vec3;
use image::ImageFormat;
use serde_json::{Value, json};

use crate::{facing, image};

/// A document and its one buffer.
#[derive(Clone)]
struct File {
    json: Value,
    buffer: Vec<u8>,
}

impl File {
    /// One triangle that faces +Z, with its tip at y = 2.
    fn triangle() -> Self {
        let json = json!({
            "asset": { "version": "2.0" }, "scenes": [{ "nodes": [0] }], "nodes": [{ "mesh": 0 }],
            "accessors": [], "bufferViews": [],
        });
        let mut file = Self { json, buffer: Vec::new() };
        let positions = file.floats("VEC3", &[[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 2.0, 0.0]]);
        file.json["accessors"][positions]["min"] = json!([0, 0, 0]);
        file.json["accessors"][positions]["max"] = json!([1, 2, 0]);
        let normals = file.floats("VEC3", &[[0.0, 0.0, 1.0]; 3]);
        let indices = file.accessor("SCALAR", 5121, 3, &[0, 1, 2]);
        file.json["meshes"] = json!([{ "primitives": [{ "attributes": { "POSITION": positions, "NORMAL": normals }, "indices": indices }] }]);
        file
    }

    /// The triangle, with its tip on an elbow at y = 1 that bends a quarter turn about X in two seconds.
    /// The skin lists the elbow before its parent.
    fn arm() -> Self {
        let mut file = Self::triangle();
        let joints = file.accessor("VEC4", 5121, 3, &[1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0]);
        let weights = file.floats("VEC4", &[[1.0, 0.0, 0.0, 0.0]; 3]);
        let bindings =
            file.floats("MAT4", &[-1.0, 0.0].map(|y| glam::Mat4::from_translation(Vec3::Y * y).to_cols_array()));
        let times = file.floats("SCALAR", &[[0.0], [2.0]]);
        let turns = file.floats("VEC4", &[[0.0, 0.0, 0.0, 1.0], [FRAC_1_SQRT_2, 0.0, 0.0, FRAC_1_SQRT_2]]);
        let attributes = &mut file.json["meshes"][0]["primitives"][0]["attributes"];
        (attributes["JOINTS_0"], attributes["WEIGHTS_0"]) = (json!(joints), json!(weights));
        file.json["scenes"][0]["nodes"] = json!([0, 1]);
        file.json["nodes"] = json!([
            { "mesh": 0, "skin": 0 },
            { "name": "shoulder", "children": [2], "scale": [1, 1, 1] },
            { "name": "elbow", "translation": [0, 1, 0] },
        ]);
        file.json["skins"] = json!([{ "joints": [2, 1], "inverseBindMatrices": bindings }]);
        file.json["animations"] = json!([{
            "name": "Bend",
            "samplers": [{ "input": times, "output": turns, "interpolation": "LINEAR" }],
            "channels": [{ "sampler": 0, "target": { "node": 2, "path": "rotation" } }],
        }]);
        file
    }

    fn view(&mut self, bytes: &[u8]) -> usize {
        let views = self.json["bufferViews"].as_array_mut().unwrap();
        views.push(json!({ "buffer": 0, "byteOffset": self.buffer.len(), "byteLength": bytes.len() }));
        self.buffer.extend(bytes);
        self.buffer.resize(self.buffer.len().next_multiple_of(4), 0);
        let index = views.len() - 1;
        self.json["buffers"] = json!([{ "byteLength": self.buffer.len() }]);
        index
    }

    fn accessor(&mut self, shape: &str, component: u32, count: usize, bytes: &[u8]) -> usize {
        let view = self.view(bytes);
        let accessors = self.json["accessors"].as_array_mut().unwrap();
        accessors.push(json!({ "bufferView": view, "type": shape, "componentType": component, "count": count }));
        accessors.len() - 1
    }

    fn floats<const N: usize>(&mut self, shape: &str, items: &[[f32; N]]) -> usize {
        let bytes: Vec<u8> = items.as_flattened().iter().flat_map(|value| value.to_le_bytes()).collect();
        self.accessor(shape, 5126, items.len(), &bytes)
    }

    fn with_image(mut self, bytes: &[u8]) -> Self {
        let view = self.view(bytes);
        self.json["images"] = json!([{ "bufferView": view, "mimeType": "image/png" }]);
        self.json["textures"] = json!([{ "source": 0 }]);
        self.json["materials"] = json!([{ "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } } }]);
        self.json["meshes"][0]["primitives"][0]["material"] = json!(0);
        self
    }

    fn with(mut self, pointer: &str, value: Value) -> Self {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        match self.json.pointer_mut(parent).unwrap() {
            Value::Array(items) => items[key.parse::<usize>().unwrap()] = value,
            fields => fields[key] = value,
        }
        self
    }

    fn glb(&self) -> Vec<u8> {
        let mut text = self.json.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let word = |value: usize| (value as u32).to_le_bytes();
        let head = [*b"glTF", word(2), word(28 + text.len() + self.buffer.len()), word(text.len()), *b"JSON"];
        [head.as_flattened(), &text, &word(self.buffer.len()), b"BIN\0", &self.buffer].concat()
    }
}

/// Any fault must name the file, and any model must be fit to draw.
fn import(bytes: &[u8]) -> Result<Imported, String> {
    let file = tempfile::Builder::new().suffix("model.glb").tempfile().unwrap();
    fs::write(&file, bytes).unwrap();
    let result = asset_import::model(file.path(), &Default::default()).map_err(|fault| fault.to_string());
    match &result {
        Ok(model) => {
            assert!(model.mesh.indices().iter().all(|&index| (index as usize) < model.mesh.vertices().len()));
            assert!(model.mesh.vertices().iter().all(|vertex| vertex.material() < model.mesh.materials().len()));
            for clip in model.rig.clip_names().map(Some).chain([None]) {
                assert!(posed(model, clip, 0.7).iter().all(|position| position.is_finite()));
            }
        }
        Err(fault) => assert!(fault.contains("model.glb: "), "{fault}"),
    }
    result
}

fn posed(model: &Imported, clip: Option<&str>, seconds: f32) -> Vec<Vec3> {
    let (mut pose, mut skin) = (Pose::default(), Vec::new());
    pose.sample(&model.rig, clip.and_then(|name| model.rig.clip(name)), seconds);
    pose.append_skin(&model.rig, &mut skin);
    let place = |vertex: &model::Vertex| {
        let moved = vertex.influences().map(|(joint, share)| skin[joint].transform_point3(vertex.position) * share);
        moved.reduce(|a, b| a + b).unwrap_or(vertex.position)
    };
    model.mesh.vertices().iter().map(place).collect()
}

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
fn images_come_along_and_one_that_cannot_is_a_placeholder_and_a_warning() {
    let colour = |model: &Imported| model.textures[model.mesh.materials()[0].maps.colour.as_ref().unwrap()].clone();
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let model = import(&File::triangle().with_image(&image(format, |_| [200, 100, 50])).glb()).unwrap();
        assert!(
            colour(&model).texel(9, 9).iter().zip([200, 100, 50]).all(|(found, wanted)| found.abs_diff(wanted) < 3)
        );
    }
    let with = |bytes: &[u8]| File::triangle().with_image(bytes);
    for (file, cause) in [
        (with(b"RIFF0000WEBP"), "image 0 is WebP"),
        (with(&image(ImageFormat::Png, |_| [0; 3])[..40]), "image 0 is not a whole"),
        (with(b"0000").with("/images/0", json!({ "uri": "lost%20skin.png" })), "`lost skin.png` is missing"),
    ] {
        let model = import(&file.glb()).unwrap();
        assert!(
            *colour(&model) == model::Texture::placeholder()
                && matches!(&model.warnings[..], [only] if only.contains(cause))
        );
    }
}

#[test]
fn strips_and_fans_face_one_way_and_an_open_two_sided_surface_gains_a_back() {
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
        assert_eq!((model.counts.triangles, model.mesh.triangle_count(), facing(&model.mesh)), (2, 4, Vec3::ZERO));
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
fn what_is_not_supported_is_named() {
    for (pointer, value, name) in [
        ("/extensionsUsed", json!(["KHR_texture_transform"]), "KHR_texture_transform"),
        ("/materials", json!([{ "alphaMode": "BLEND" }]), "transparent"),
        ("/meshes/0/primitives/0/targets", json!([{ "POSITION": 0 }]), "morph"),
    ] {
        assert!(
            import(&File::triangle().with(pointer, value).glb()).unwrap().warnings.concat().contains(name),
            "{name}"
        );
    }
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
        ("/extensionsRequired", json!(["KHR_draco_mesh_compression"]), "KHR_draco_mesh_compression"),
        ("/nodes/2/children", json!([1]), "inside itself"),
        ("/nodes/1/scale", json!([0, 0, 0]), "no size"),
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
    let whole = File::arm().with_image(&[0xFF, 0xD8]);
    for pointer in pointers(&whole.json) {
        let numbers = [json!(0), json!(1), json!(2), json!(99), json!(u32::MAX), json!(u64::MAX), json!(-1e30)];
        for value in numbers.into_iter().chain([json!(null), json!("MAT2"), json!([]), json!({})]) {
            drop(import(&whole.clone().with(&pointer, value).glb()));
        }
    }
}
