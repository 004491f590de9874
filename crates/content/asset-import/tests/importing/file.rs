//! Builds glTF files, and imports them.

use std::f32::consts::FRAC_1_SQRT_2;
use std::fs;

use animation::Pose;
use asset_import::Imported;
use glam::Vec3;
use serde_json::{Value, json};

/// A document and its one buffer.
#[derive(Clone)]
pub(crate) struct File {
    pub json: Value,
    pub buffer: Vec<u8>,
}

impl File {
    /// One triangle that faces +Z, with its tip at y = 2.
    pub(crate) fn triangle() -> Self {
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
    pub(crate) fn arm() -> Self {
        let mut file = Self::triangle();
        let joints = file.accessor("VEC4", 5121, 3, &[1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0]);
        let weights = file.floats("VEC4", &[[1.0, 0.0, 0.0, 0.0]; 3]);
        let bindings =
            file.floats("MAT4", &[-1.0, 0.0].map(|y| glam::Mat4::from_translation(Vec3::Y * y).to_cols_array()));
        let times = file.floats("SCALAR", &[[0.0], [2.0]]);
        let turns = file.floats("VEC4", &[[0.0, 0.0, 0.0, 1.0], [FRAC_1_SQRT_2, 0.0, 0.0, FRAC_1_SQRT_2]]);
        let attributes = &mut file.json["meshes"][0]["primitives"][0]["attributes"];
        attributes["JOINTS_0"] = json!(joints);
        attributes["WEIGHTS_0"] = json!(weights);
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

    pub(crate) fn view(&mut self, bytes: &[u8]) -> usize {
        let views = self.json["bufferViews"].as_array_mut().unwrap();
        views.push(json!({ "buffer": 0, "byteOffset": self.buffer.len(), "byteLength": bytes.len() }));
        self.buffer.extend(bytes);
        self.buffer.resize(self.buffer.len().next_multiple_of(4), 0);
        let index = views.len() - 1;
        self.json["buffers"] = json!([{ "byteLength": self.buffer.len() }]);
        index
    }

    pub(crate) fn accessor(&mut self, shape: &str, component: u32, count: usize, bytes: &[u8]) -> usize {
        let view = self.view(bytes);
        let accessors = self.json["accessors"].as_array_mut().unwrap();
        accessors.push(json!({ "bufferView": view, "type": shape, "componentType": component, "count": count }));
        accessors.len() - 1
    }

    pub(crate) fn floats<const N: usize>(&mut self, shape: &str, items: &[[f32; N]]) -> usize {
        let bytes: Vec<u8> = items.as_flattened().iter().flat_map(|value| value.to_le_bytes()).collect();
        self.accessor(shape, 5126, items.len(), &bytes)
    }

    /// Adds a channel to the first animation, with that animation's times.
    pub(crate) fn add_channel(&mut self, node: usize, path: &str, output: usize) {
        let animation = &mut self.json["animations"][0];
        let input = animation["samplers"][0]["input"].clone();
        let samplers = animation["samplers"].as_array_mut().unwrap();
        samplers.push(json!({ "input": input, "output": output }));
        let channel = json!({ "sampler": samplers.len() - 1, "target": { "node": node, "path": path } });
        animation["channels"].as_array_mut().unwrap().push(channel);
    }

    pub(crate) fn with_image(mut self, bytes: &[u8]) -> Self {
        let view = self.view(bytes);
        self.json["images"] = json!([{ "bufferView": view, "mimeType": "image/png" }]);
        self.json["textures"] = json!([{ "source": 0 }]);
        self.json["materials"] = json!([{ "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } } }]);
        self.json["meshes"][0]["primitives"][0]["material"] = json!(0);
        self
    }

    pub(crate) fn with(mut self, pointer: &str, value: Value) -> Self {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        match self.json.pointer_mut(parent).unwrap() {
            Value::Array(items) => items[key.parse::<usize>().unwrap()] = value,
            fields => fields[key] = value,
        }
        self
    }

    pub(crate) fn glb(&self) -> Vec<u8> {
        let mut text = self.json.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let word = |value: usize| (value as u32).to_le_bytes();
        let head = [*b"glTF", word(2), word(28 + text.len() + self.buffer.len()), word(text.len()), *b"JSON"];
        [head.as_flattened(), &text, &word(self.buffer.len()), b"BIN\0", &self.buffer].concat()
    }
}

/// Any fault must name the file, and any model must be fit to draw.
pub(crate) fn import(bytes: &[u8]) -> Result<Imported, String> {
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

pub(crate) fn posed(model: &Imported, clip: Option<&str>, seconds: f32) -> Vec<Vec3> {
    let mut pose = Pose::default();
    let mut skin = Vec::new();
    pose.sample(&model.rig, clip.and_then(|name| model.rig.clip(name)), seconds);
    pose.append_skin(&model.rig, &mut skin);
    (0..model.mesh.vertices().len()).map(|vertex| model.mesh.posed_position(vertex, &skin)).collect()
}

/// Returns the pixels of one of a model's maps.
pub(crate) fn pixels(model: &Imported, map: &Option<model::Map>) -> model::Image {
    model.textures[&map.as_ref().unwrap().texture].to_image()
}

pub(crate) fn layout(bytes: &[u8]) -> asset_import::Layout {
    let file = tempfile::Builder::new().suffix("scene.glb").tempfile().unwrap();
    fs::write(&file, bytes).unwrap();
    asset_import::layout(file.path()).unwrap()
}
