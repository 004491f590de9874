//! One mesh of a scene, as a GLB file of its own.

use std::collections::BTreeSet;
use std::path::Path;

use determinism::Hash;
use glam::{Affine3A, Mat4};
use serde_json::{Value, json};

use crate::neighbours::Neighbours;

#[derive(Debug)]
#[non_exhaustive]
pub struct Piece {
    /// It suits a file on any system, and no other piece has it in any letter case.
    pub name: String,
    pub glb: Vec<u8>,
}

/// What a piece's file comes to. The scene's other meshes and images have no part in it.
#[derive(Debug)]
#[non_exhaustive]
pub struct PieceContent {
    /// It changes with the piece's shape, its materials and the pixels of their images.
    pub hash: Hash,
    /// The file names of the images that its materials use.
    pub images: BTreeSet<String>,
}

pub(super) fn write_glb(root: &Value, binary: &[u8]) -> Result<Vec<u8>, String> {
    let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
    let glb = gltf::Glb { header, json: root.to_string().into_bytes().into(), bin: Some(binary.into()) };
    glb.to_vec().map_err(|error| error.to_string())
}

fn read_glb(bytes: &[u8]) -> Result<(Value, Vec<u8>), String> {
    // The library subtracts the header's size from the stated length without looking.
    let stated_length = bytes.get(8..12).and_then(|length| length.try_into().ok()).map(u32::from_le_bytes);
    if stated_length.is_none_or(|length| length as usize != bytes.len()) {
        return Err("it is not a whole GLB file".to_owned());
    }
    let glb = gltf::Glb::from_slice(bytes).map_err(|error| error.to_string())?;
    let root = serde_json::from_slice(&glb.json).map_err(|error| error.to_string())?;
    Ok((root, glb.bin.unwrap_or_default().into_owned()))
}

/// Returns the item of a list that an index names, or null.
fn item_of<'a>(list: &'a Value, index: &Value) -> &'a Value {
    &list[index.as_u64().map_or(usize::MAX, |index| index as usize)]
}

/// Replaces each texture's index, which depends on the rest of the scene, with its sampler and its image's name.
fn resolve_textures(value: &mut Value, root: &Value, images: &mut BTreeSet<String>) {
    let Some(table) = value.as_object_mut() else { return };
    if let Some(index) = table.get_mut("index") {
        let texture = item_of(&root["textures"], index);
        let image = &item_of(&root["images"], &texture["source"])["uri"];
        images.extend(image.as_str().map(str::to_owned));
        *index = json!([image, item_of(&root["samplers"], &texture["sampler"])]);
    }
    for inner in table.values_mut() {
        resolve_textures(inner, root, images);
    }
}

impl PieceContent {
    /// Reads a file that was written from a [`Piece`].
    pub fn of(glb: &[u8]) -> Result<Self, String> {
        let (root, binary) = read_glb(glb)?;
        let mut materials = root["materials"].clone();
        let mut images = BTreeSet::new();
        for material in materials.as_array_mut().into_iter().flatten() {
            resolve_textures(material, &root, &mut images);
        }
        let description = json!([root["nodes"], root["meshes"], root["accessors"], materials]);
        Ok(Self { hash: Hash::of(description.to_string().as_bytes()).then(&binary), images })
    }
}

impl Piece {
    pub fn mesh(&self) -> Result<model::Mesh, String> {
        let imported = super::read(&self.glb, Neighbours::of(Path::new("")), &Default::default(), &|job| {
            job.cook().map(Into::into)
        });
        imported.map(|imported| imported.mesh)
    }

    /// Returns a piece of the same name whose shape has been transformed, which may shear it.
    pub fn transformed(&self, transform: Affine3A) -> Result<Self, String> {
        let (mut root, binary) = read_glb(&self.glb)?;
        root["nodes"][0]["matrix"] = json!(Mat4::from(transform).to_cols_array());
        Ok(Self { name: self.name.clone(), glb: write_glb(&root, &binary)? })
    }
}
