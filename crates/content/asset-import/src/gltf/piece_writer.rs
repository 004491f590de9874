//! Writes one mesh of a scene as a GLB file of its own, at the origin, with its materials and without compression.

use glam::Vec3;
use gltf::Semantic;
use serde_json::{Value, json};

use super::attributes::{AttributeReader, MorphTarget};
use super::piece::write_glb;
use super::source::Source;

const FLOAT: u32 = 5126;
const UNSIGNED: u32 = 5125;

#[derive(Default)]
struct Writer {
    binary: Vec<u8>,
    accessors: Vec<Value>,
}

impl Writer {
    /// Adds an accessor, and returns its index. Items of one number are indices.
    fn add<const N: usize>(&mut self, items: &[[f32; N]]) -> Value {
        let (kind, form) = [(UNSIGNED, "SCALAR"), (FLOAT, "VEC2"), (FLOAT, "VEC3"), (FLOAT, "VEC4")][N - 1];
        let extreme = |pick: fn(f32, f32) -> f32| {
            Vec::from_iter((0..N).map(|part| items.iter().map(|item| item[part]).reduce(pick)))
        };
        self.accessors.push(json!({
            "bufferView": 0, "byteOffset": self.binary.len(), "count": items.len(), "componentType": kind, "type": form,
            "min": extreme(f32::min), "max": extreme(f32::max),
        }));
        let bytes = |&number: &f32| if N == 1 { (number as u32).to_le_bytes() } else { number.to_le_bytes() };
        self.binary.extend(items.as_flattened().iter().flat_map(bytes));
        (self.accessors.len() - 1).into()
    }

    /// Writes the attributes that the primitive's material can show, with the morph targets mixed in by `weights`.
    fn add_primitive(
        &mut self,
        reader: &AttributeReader<'_>,
        given: &gltf::Primitive<'_>,
        weights: &[f32],
    ) -> Result<Value, String> {
        let targets = if weights.iter().any(|&weight| weight != 0.0) { reader.morph_targets()? } else { Vec::new() };
        let morphed = |mut items: Vec<[f32; 3]>, deltas: fn(&MorphTarget) -> &[Vec3]| {
            for (target, &weight) in targets.iter().zip(weights) {
                for (item, &delta) in items.iter_mut().zip(deltas(target)) {
                    *item = (Vec3::from(*item) + delta * weight).to_array();
                }
            }
            items
        };
        let material = given.material();
        let shows_alpha = reader.has_colour_alpha() && material.alpha_mode() != gltf::material::AlphaMode::Opaque;
        let has_normal_map = material.normal_texture().is_some();
        let mut attributes = json!({});
        for (semantic, _) in given.attributes() {
            attributes[semantic.to_string()] = match semantic {
                Semantic::Positions => self.add(&morphed(reader.positions.clone(), |target| &target.positions)),
                Semantic::Normals => self.add(&morphed(reader.attribute(&semantic)?, |target| &target.normals)),
                Semantic::Tangents if has_normal_map => self.add(&reader.attribute::<4>(&semantic)?),
                Semantic::Colors(0) if shows_alpha => self.add(&reader.attribute::<4>(&semantic)?),
                Semantic::Colors(0) => self.add(&reader.attribute::<3>(&semantic)?),
                Semantic::TexCoords(_) => self.add(&reader.attribute::<2>(&semantic)?),
                _ => continue,
            };
        }
        let mut primitive = json!({ "mode": reader.mode.as_gl_enum(), "attributes": attributes });
        if let Some(indices) = &reader.indices {
            primitive["indices"] = self.add(&Vec::from_iter(indices.iter().map(|&index| [index as f32])));
        }
        Ok(primitive)
    }
}

/// `root` is the document that the materials and the textures are taken from.
pub(super) fn write(source: &Source, root: &Value, mesh: &gltf::Mesh<'_>, weights: &[f32]) -> Result<Vec<u8>, String> {
    let mut writer = Writer::default();
    let mut primitives = Vec::new();
    let mut materials = Vec::new();
    for given in mesh.primitives().filter(|given| given.get(&Semantic::Positions).is_some()) {
        let written = AttributeReader::new(source, mesh, &given)
            .and_then(|reader| writer.add_primitive(&reader, &given, weights));
        let mut primitive = written.map_err(|cause| format!("mesh {}: {cause}", mesh.index()))?;
        if let Some(material) = given.material().index() {
            primitive["material"] = materials.len().into();
            materials.push(root["materials"][material].clone());
        }
        primitives.push(primitive);
    }
    let length = writer.binary.len();
    let mut file = json!({
        "asset": { "version": "2.0" }, "scenes": [{ "nodes": [0] }], "nodes": [{ "mesh": 0 }],
        "meshes": [{ "primitives": primitives }], "materials": materials, "accessors": writer.accessors,
        "bufferViews": [{ "buffer": 0, "byteLength": length }], "buffers": [{ "byteLength": length }],
    });
    for key in ["textures", "samplers", "images"].into_iter().filter(|&key| root.get(key).is_some()) {
        file[key] = root[key].clone();
    }
    write_glb(&file, &writer.binary)
}
