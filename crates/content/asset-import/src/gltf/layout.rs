//! A scene taken apart: its nodes, and each of its meshes as a file of its own.

use std::collections::BTreeMap;

use determinism::Hash;
use glam::{Affine3A, Vec3};
use gltf::khr_lights_punctual::Kind;
use serde_json::{Value, json};

use super::extensions;
use super::piece::Piece;
use super::piece_writer;
use super::primitive::count_triangles;
use super::scene::{self, Placed};
use super::source::Source;
use crate::neighbours::Neighbours;

/// A level holds no more props than this.
const MAX_INSTANCES: usize = 500_000;

#[derive(Debug)]
#[non_exhaustive]
pub struct Layout {
    /// Parents first.
    pub nodes: Vec<Node>,
    /// There is one for each mesh, and then one for each other set of morph weights that nodes give a mesh.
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
    /// This is in lux for a directional light, and in candela for the others.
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
    let mesh = placed.shown_mesh();
    let mut extras = Vec::new();
    for raw in placed.node.extras().iter().chain(mesh.iter().flat_map(|mesh| mesh.extras())) {
        flatten("", &serde_json::from_str(raw.get()).unwrap_or_default(), &mut extras);
    }
    let light = placed.node.light().filter(|_| placed.is_shown).map(|light| Lamp {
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
    let piece = mesh.filter(|mesh| mesh.primitives().any(|part| count_triangles(&part) > 0)).map(|mesh| mesh.index());
    Node { name, parent: placed.parent, world_from_node: placed.model_from_node, piece, light, extras }
}

/// Replaces the mesh of each node that has GPU instances with a child for each instance.
fn add_instances(nodes: &mut Vec<Node>, placed: &[Placed<'_>]) -> Result<(), String> {
    if placed.iter().flat_map(|placed| &placed.instances).map(Vec::len).sum::<usize>() > MAX_INSTANCES {
        return Err(format!("it has over {MAX_INSTANCES} instances"));
    }
    let mut taken = nodes.iter().map(|node| (node.name.to_lowercase(), 1)).collect();
    for (parent, placed) in placed.iter().enumerate() {
        let Some(instances) = &placed.instances else { continue };
        let Some(piece) = nodes[parent].piece.take() else { continue };
        for (number, &node_from_instance) in (1..).zip(instances) {
            nodes.push(Node {
                name: unique(&mut taken, &format!("instance {number} of {}", nodes[parent].name), '#'),
                parent: Some(parent),
                world_from_node: placed.model_from_node * node_from_instance,
                piece: Some(piece),
                light: None,
                extras: Vec::new(),
            });
        }
    }
    Ok(())
}

/// Tells whether a material, or anything in it, has an extension that the library leaves out when it writes.
fn has_foreign_extension(value: &Value) -> bool {
    let mut names = value["extensions"].as_object().into_iter().flat_map(|extensions| extensions.keys());
    let mut inner = value.as_object().into_iter().flat_map(|table| table.values());
    names.any(|name| name != "KHR_materials_emissive_strength") || inner.any(has_foreign_extension)
}

/// Returns the document that the pieces take their materials from. It adds the images that they name to `images`.
fn shared_root(source: &Source, images: &mut Vec<(String, Vec<u8>)>) -> Result<Value, String> {
    let mut root = serde_json::to_value(source.document.as_json()).map_err(|error| error.to_string())?;
    for (index, material) in source.json["materials"].as_array().into_iter().flatten().enumerate() {
        if has_foreign_extension(material) {
            root["materials"][index] = material.clone();
        }
    }
    let mut is_usable = Vec::new();
    for (index, image) in source.document.as_json().images.iter().enumerate() {
        let bytes = source.image(index)?.map(|(_, bytes)| bytes);
        is_usable.push(bytes.as_deref().is_some_and(|bytes| paint::image_size(bytes).is_ok()));
        let name = bytes.as_deref().map(|bytes| format!("{}.{}", Hash::of(bytes), paint::image_extension(bytes)));
        root["images"][index] =
            json!({ "uri": name.as_ref().or(image.uri.as_ref()).map_or("missing.png", String::as_str) });
        images.extend(name.zip(bytes));
    }
    for (index, texture) in source.json["textures"].as_array().into_iter().flatten().enumerate() {
        let candidates = extensions::images_of(texture);
        let best = candidates.iter().find(|&&image| is_usable.get(image) == Some(&true)).or(candidates.first());
        if let Some(&image) = best {
            root["textures"][index]["source"] = image.into();
        }
    }
    Ok(root)
}

fn file_name(name: &str) -> String {
    name.chars().take(80).map(|letter| if letter.is_alphanumeric() || letter == '_' { letter } else { '-' }).collect()
}

pub(crate) fn layout(bytes: &[u8], neighbours: Neighbours) -> Result<Layout, String> {
    let source = Source::read(bytes, neighbours)?;
    let placed = scene::walk(&source)?;
    let mut nodes: Vec<Node> = placed.iter().zip(names_of(&placed)).map(|(placed, name)| node(placed, name)).collect();
    let mut images = Vec::new();
    let root = shared_root(&source, &mut images)?;

    let mut taken = BTreeMap::new();
    let mut pieces = Vec::new();
    for mesh in source.document.meshes() {
        let user = || nodes.iter().find(|node| node.piece == Some(mesh.index())).map(|node| node.name.as_str());
        let name = mesh.name().filter(|name| !name.is_empty()).or_else(user).unwrap_or("mesh");
        let glb = piece_writer::write(&source, &root, &mesh, mesh.weights().unwrap_or_default())?;
        pieces.push(Piece { name: unique(&mut taken, &file_name(name), '-'), glb });
    }
    let mut reweighted = BTreeMap::new();
    for (node, placed) in nodes.iter_mut().zip(&placed).filter(|(node, _)| node.piece.is_some()) {
        let Some((mesh, weights)) = placed.node.mesh().zip(placed.node.weights()) else { continue };
        let key = (mesh.index(), Vec::from_iter(weights.iter().map(|weight| weight.to_bits())));
        let piece = *reweighted.entry(key).or_insert(pieces.len());
        if piece == pieces.len() {
            let glb = piece_writer::write(&source, &root, &mesh, weights)?;
            pieces.push(Piece { name: unique(&mut taken, &file_name(&node.name), '-'), glb });
        }
        node.piece = Some(piece);
    }
    add_instances(&mut nodes, &placed)?;
    if source.document.skins().len() + source.document.animations().len() > 0 {
        source.warn("skins and animations are left out of a level; import such a model by itself");
    }
    Ok(Layout { nodes, pieces, images, warnings: source.neighbours.warnings() })
}
