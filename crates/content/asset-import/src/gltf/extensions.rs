//! Which extensions are read, and what is said of the others.

use serde_json::Value;

use crate::neighbours::Neighbours;

const SUPPORTED: [&str; 18] = [
    "EXT_mesh_gpu_instancing",
    "EXT_meshopt_compression",
    "EXT_texture_webp",
    "KHR_animation_pointer",
    "KHR_draco_mesh_compression",
    "KHR_lights_punctual",
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",
    "KHR_materials_variants",
    "KHR_mesh_quantization",
    "KHR_meshopt_compression",
    "KHR_node_visibility",
    "KHR_texture_basisu",
    "KHR_texture_transform",
    "KHR_xmp",
    "KHR_xmp_json_ld",
    "MSFT_lod",
];

/// Warns of each extension that is not read. It refuses a file that requires one, unless that one only refines a
/// material, whose core then stands in for it.
pub(super) fn check(root: &gltf::json::Root, log: &Neighbours) -> Result<(), String> {
    let is_unknown = |name: &&String| !SUPPORTED.contains(&name.as_str());
    let mut required = root.extensions_required.iter().filter(is_unknown);
    if let Some(name) = required.find(|name| !name.starts_with("KHR_materials_")) {
        return Err(format!("it needs the extension {name}, which is not supported"));
    }
    for name in root.extensions_used.iter().chain(&root.extensions_required).filter(is_unknown) {
        log.warn(match name.as_str() {
            "KHR_materials_transmission" => {
                format!("{name} is drawn as plain transparency, or as opaque if it has a map")
            }
            _ => format!("the extension {name} is not supported"),
        });
    }
    Ok(())
}

/// Returns what one extension adds to an object.
pub(super) fn of<'a>(object: &'a Value, name: &str) -> Option<&'a Value> {
    object.get("extensions")?.get(name)
}

/// Returns the images that a texture may show, best first. The last may be a fallback for the others.
pub(super) fn images_of(texture: &Value) -> Vec<usize> {
    let holders = [of(texture, "EXT_texture_webp"), of(texture, "KHR_texture_basisu"), Some(texture)];
    holders.into_iter().flatten().filter_map(|holder| index(&holder["source"])).collect()
}

/// Reads a number that counts or indexes something.
pub(super) fn index(value: &Value) -> Option<usize> {
    usize::try_from(value.as_u64()?).ok()
}
