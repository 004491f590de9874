//! A scene taken apart: its nodes, and each of its meshes as a file of its own.

use std::collections::BTreeMap;

use determinism::Hash;
use glam::{Affine3A, Vec3};
use gltf::Semantic;
use gltf::khr_lights_punctual::Kind;
use serde_json::{Value, json};

use super::piece::{Piece, write_glb};
use super::scene::{self, Placed};
use super::source::Source;
use crate::neighbours::Neighbours;

#[derive(Debug)]
#[non_exhaustive]
pub struct Layout {
    /// Parents first.
    pub nodes: Vec<Node>,
    /// By mesh.
    pub pieces: Vec<Piece>,
    /// Those that the pieces name, by file name. They belong beside them.
    pub images: Vec<(String, Vec<u8>)>,
    pub warnings: Vec<String>,
}

#[derive(Debug)]
#[non_exhaustive]
pub struct Node {
    /// No other has it: a name that is taken gets `#2`, `#3` and so on.
    pub name: String,
    pub parent: Option<usize>,
    pub world_from_node: Affine3A,
    pub piece: Option<usize>,
    pub light: Option<Lamp>,
    /// Its custom properties and its mesh's, with each value as text.
    pub extras: Vec<(String, String)>,
}

/// It shines along its node's -Z.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Lamp {
    pub is_directional: bool,
    /// From a spot's axis to its edge.
    pub cone_radians: Option<f32>,
    pub colour: Vec3,
    /// As the file has it.
    pub intensity: f32,
    pub range: Option<f32>,
}

/// `taken` has, for each name in small letters, the last number that was put after it.
fn unique(taken: &mut BTreeMap<String, usize>, wanted: &str, mark: char) -> String {
    let mut name = wanted.to_owned();
    while taken.contains_key(&name.to_lowercase()) {
        let number = taken.entry(wanted.to_lowercase()).or_insert(1);
        *number += 1;
        name = format!("{wanted}{mark}{number}");
    }
    taken.insert(name.to_lowercase(), 1);
    name
}

/// Nodes that share a name are told apart by their parents' names, and then in the order of the file.
fn names_of(placed: &[Placed<'_>]) -> Vec<String> {
    let own = Vec::from_iter(placed.iter().map(|placed| {
        let mesh = placed.node.mesh();
        let name = placed.node.name().or(mesh.as_ref().and_then(|mesh| mesh.name()));
        name.filter(|name| !name.is_empty()).unwrap_or("node").to_owned()
    }));
    let (mut users, mut taken) = (BTreeMap::<&str, usize>::new(), BTreeMap::new());
    own.iter().for_each(|name| *users.entry(name).or_default() += 1);
    let (mut order, mut names) = (Vec::from_iter(0..placed.len()), vec![String::new(); placed.len()]);
    order.sort_by_key(|&at| placed[at].node.index());
    for at in order {
        let parent = placed[at].parent.filter(|_| users[own[at].as_str()] > 1);
        let wanted = parent.map_or_else(|| own[at].clone(), |parent| format!("{}#{}", own[at], own[parent]));
        names[at] = unique(&mut taken, &wanted, '#');
    }
    names
}

/// Exporters nest their properties, so those of inner tables count too.
fn flatten(key: &str, value: &Value, extras: &mut Vec<(String, String)>) {
    match value {
        Value::Object(table) => table.iter().for_each(|(key, value)| flatten(key, value, extras)),
        Value::Array(items) => items.iter().for_each(|value| flatten(key, value, extras)),
        Value::String(text) => extras.push((key.to_owned(), text.clone())),
        _ => extras.push((key.to_owned(), value.to_string())),
    }
}

fn node(placed: &Placed<'_>, name: String) -> Node {
    let (mut extras, mesh) = (Vec::new(), placed.node.mesh());
    for raw in placed.node.extras().iter().chain(mesh.iter().flat_map(|mesh| mesh.extras())) {
        flatten("", &serde_json::from_str(raw.get()).unwrap_or_default(), &mut extras);
    }
    let light = placed.node.light().map(|light| Lamp {
        is_directional: matches!(light.kind(), Kind::Directional),
        cone_radians: if let Kind::Spot { outer_cone_angle, .. } = light.kind() {
            Some(outer_cone_angle)
        } else {
            None
        },
        colour: Vec3::from(light.color()).clamp(Vec3::ZERO, Vec3::ONE),
        intensity: light.intensity().clamp(0.0, crate::LARGEST),
        range: light.range(),
    });
    let piece =
        mesh.filter(|mesh| mesh.primitives().any(|part| super::triangles::count(&part) > 0)).map(|mesh| mesh.index());
    Node { name, parent: placed.parent, world_from_node: placed.model_from_node, piece, light, extras }
}

pub(crate) fn layout(bytes: &[u8], neighbours: Neighbours) -> Result<Layout, String> {
    let source = Source::read(bytes, neighbours)?;
    let placed = scene::walk(&source)?;
    let nodes: Vec<Node> = placed.iter().zip(names_of(&placed)).map(|(placed, name)| node(placed, name)).collect();

    let (mut root, mut images) =
        (serde_json::to_value(source.document.as_json()).map_err(|error| error.to_string())?, Vec::new());
    for (index, image) in source.document.as_json().images.iter().enumerate() {
        let bytes = super::materials::bytes_of(&source, index)?;
        let extension = if bytes.as_ref().is_some_and(|bytes| bytes.starts_with(b"\x89PNG")) { "png" } else { "jpg" };
        let name = bytes.as_deref().map(|bytes| format!("{}.{extension}", Hash::of(bytes)));
        root["images"][index] =
            json!({ "uri": name.as_ref().or(image.uri.as_ref()).map_or("missing.png", String::as_str) });
        images.extend(name.zip(bytes));
    }
    let (mut taken, mut pieces) = (BTreeMap::new(), Vec::new());
    for mesh in source.document.meshes() {
        let user = || nodes.iter().find(|node| node.piece == Some(mesh.index())).map(|node| node.name.as_str());
        let name = mesh.name().filter(|name| !name.is_empty()).or_else(user).unwrap_or("mesh");
        let name: String = name
            .chars()
            .take(80)
            .map(|letter| if letter.is_alphanumeric() || letter == '_' { letter } else { '-' })
            .collect();
        pieces.push(Piece { name: unique(&mut taken, &name, '-'), glb: alone(&source, &root, &mesh)? });
    }
    if source.document.skins().len() + source.document.animations().len() > 0 {
        source.warn("skins and animations are left out of a level; import such a model by itself");
    }
    Ok(Layout { nodes, pieces, images, warnings: source.neighbours.into_warnings() })
}

/// A GLB file of one mesh with its materials, at the origin.
fn alone(source: &Source, root: &Value, mesh: &gltf::Mesh<'_>) -> Result<Vec<u8>, String> {
    const FLOAT: u32 = 5126;
    const UNSIGNED: u32 = 5125;
    let (mut binary, mut accessors, mut primitives, mut materials) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let mut add = |numbers: &[f32], width: usize| {
        let (kind, form) = [(UNSIGNED, "SCALAR"), (FLOAT, "VEC2"), (FLOAT, "VEC3")][width - 1];
        let ends = [f32::min, f32::max].map(|pick| {
            Vec::from_iter((0..width).map(|part| numbers.iter().skip(part).step_by(width).copied().reduce(pick)))
        });
        accessors.push(json!({
            "bufferView": 0, "byteOffset": binary.len(), "count": numbers.len() / width, "componentType": kind, "type": form,
            "min": ends[0], "max": ends[1],
        }));
        binary.extend(
            numbers
                .iter()
                .flat_map(|&number| if width == 1 { (number as u32).to_le_bytes() } else { number.to_le_bytes() }),
        );
        accessors.len() - 1
    };
    for part in mesh.primitives() {
        let mut primitive = json!({ "mode": part.mode().as_gl_enum(), "attributes": {} });
        for (semantic, accessor) in part.attributes() {
            primitive["attributes"][semantic.to_string()] = match semantic {
                Semantic::Positions | Semantic::Normals | Semantic::Colors(0) => {
                    add(source.items::<3>(&accessor)?.as_flattened(), 3)
                }
                Semantic::TexCoords(0) => add(source.items::<2>(&accessor)?.as_flattened(), 2),
                _ => continue,
            }
            .into();
        }
        if let Some(indices) = part.indices() {
            primitive["indices"] = add(source.items::<1>(&indices)?.as_flattened(), 1).into();
        }
        if let Some(material) = part.material().index() {
            primitive["material"] = materials.len().into();
            materials.push(root["materials"][material].clone());
        }
        primitives.push(primitive);
    }
    let mut file = json!({
        "asset": { "version": "2.0" }, "scenes": [{ "nodes": [0] }], "nodes": [{ "mesh": 0 }],
        "meshes": [{ "primitives": primitives }], "materials": materials, "accessors": accessors,
        "bufferViews": [{ "buffer": 0, "byteLength": binary.len() }], "buffers": [{ "byteLength": binary.len() }],
    });
    for key in ["textures", "samplers", "images"].into_iter().filter(|&key| root.get(key).is_some()) {
        file[key] = root[key].clone();
    }
    write_glb(&file, &binary)
}
