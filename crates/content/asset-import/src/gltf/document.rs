//! From a file's bytes to a document in which every index is in range.
//!
//! The gltf crate knows few extensions, and refuses some of what the specification allows. So the JSON is first
//! rewritten to what that crate takes, and it is kept, for the extensions to be read from.

use gltf::json::validation::{Checked, Error, Validate};
use gltf::json::{Path, Root};
use gltf::{Document, Glb};
use serde::Deserialize;
use serde_json::{Value, json};

use super::extensions;
use crate::neighbours::Neighbours;

pub(super) struct Parsed {
    pub json: Value,
    pub document: Document,
    /// This is the binary chunk of a GLB file.
    pub binary: Option<Vec<u8>>,
}

pub(super) fn broken(error: impl std::fmt::Display) -> String {
    format!("is not a whole glTF 2 file: {error}")
}

fn items<'a>(object: &'a mut Value, key: &str) -> impl Iterator<Item = &'a mut Value> {
    object.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten().filter(|item| item.is_object())
}

/// Gives a channel of `KHR_animation_pointer` the node and the path that its pointer means, if it means such.
fn aim_at_node(channel: &mut Value, log: &Neighbours) {
    let extension = extensions::of(&channel["target"], "KHR_animation_pointer");
    let Some(pointer) = extension.and_then(|extension| extension["pointer"].as_str()) else { return };
    let parts: Vec<&str> = pointer.split('/').collect();
    if let ["", "nodes", node, path @ ("translation" | "rotation" | "scale" | "weights")] = parts[..]
        && let Ok(node) = node.parse::<u32>()
    {
        channel["target"] = json!({ "node": node, "path": path });
    } else {
        log.warn(format!("clips move only nodes and morph targets, so `{pointer}` stays as it is"));
    }
}

fn rewrite(json: &mut Value, log: &Neighbours) {
    for scene in items(json, "scenes").filter(|scene| scene.get("nodes").is_none()) {
        scene["nodes"] = json!([]);
    }
    for animation in items(json, "animations") {
        for channel in items(animation, "channels") {
            aim_at_node(channel, log);
        }
        if let Some(channels) = animation["channels"].as_array_mut() {
            channels.retain(|channel| !channel["target"].is_object() || channel["target"].get("node").is_some());
        }
    }
}

/// Tells whether the library objects to something that is allowed, or that is not needed here.
fn is_harmless(path: &str, error: Error) -> bool {
    let is_bound = path.ends_with(".min") || path.ends_with(".max");
    let may_lack = [".bufferView", ".source", "[\"POSITION\"]"].iter().any(|ending| path.ends_with(ending));
    let is_custom_attribute = path.contains(".attributes") && error == Error::Invalid;
    is_bound || is_custom_attribute || error == Error::Unsupported || (error == Error::Missing && may_lack)
}

fn validate(root: &Root) -> Result<(), String> {
    // The library follows the first of these without checking, and never looks at the second.
    let mut attributes = root.meshes.iter().flat_map(|mesh| &mesh.primitives).flat_map(|part| part.attributes.values());
    if attributes.any(|accessor| accessor.value() >= root.accessors.len()) {
        return Err(broken("a mesh names an accessor that is not there"));
    }
    let mut targets = root.animations.iter().flat_map(|clip| &clip.channels).map(|channel| &channel.target);
    if targets.any(|target| target.node.value() >= root.nodes.len() || matches!(target.path, Checked::Invalid)) {
        return Err(broken("an animation moves something that is not there"));
    }
    let mut first_error = None;
    root.validate(root, Path::new, &mut |path, error| {
        let path = path();
        if !is_harmless(path.as_str(), error) {
            first_error.get_or_insert_with(|| broken(format!("{path}: {error}")));
        }
    });
    first_error.map_or(Ok(()), Err)
}

pub(super) fn parse(bytes: &[u8], log: &Neighbours) -> Result<Parsed, String> {
    if bytes.is_empty() {
        return Err(broken("it is empty"));
    }
    let (text, binary) = if bytes.starts_with(b"glTF") {
        let length = bytes.get(8..).and_then(<[u8]>::first_chunk).map(|&length| u32::from_le_bytes(length));
        let whole = length.filter(|&length| length >= 20).and_then(|length| bytes.get(..length as usize));
        let glb = Glb::from_slice(whole.ok_or_else(|| broken("it is cut short"))?).map_err(broken)?;
        (source_text::decode(&glb.json), glb.bin.map(Vec::from))
    } else {
        (source_text::decode(bytes), None)
    };
    let mut json: Value = serde_json::from_str(text.trim_end_matches('\0')).map_err(broken)?;
    rewrite(&mut json, log);
    let mut root = Root::deserialize(&json).map_err(broken)?;
    extensions::check(&root, log)?;
    validate(&root)?;
    for primitive in root.meshes.iter_mut().flat_map(|mesh| &mut mesh.primitives) {
        primitive.attributes.retain(|semantic, _| *semantic != Checked::Invalid);
    }
    Ok(Parsed { json, document: Document::from_json_without_validation(root), binary })
}
