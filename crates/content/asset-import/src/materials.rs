//! Metallic-roughness materials, and the images that they use.

use std::collections::BTreeMap;
use std::sync::Arc;

use determinism::Hash;
use glam::Vec3;
use gltf::material::AlphaMode;
use model::{Material, Texture};

use crate::source::Source;

type Textures = BTreeMap<String, Arc<Texture>>;

/// Those of the file, then one for primitives that name none.
pub(crate) fn read(source: &Source) -> Result<(Vec<Material>, Textures), String> {
    let (mut materials, mut textures) = (Vec::new(), Textures::new());
    for given in source.document.materials() {
        let pbr = given.pbr_metallic_roughness();
        let share = |value: f32| value.clamp(0.0, 1.0);
        let mut material = Material::matte(Vec3::from_slice(&pbr.base_color_factor()).map(share));
        (material.roughness, material.metallic) = (share(pbr.roughness_factor()), share(pbr.metallic_factor()));
        let strength = given.emissive_strength().unwrap_or(1.0).clamp(0.0, 1e4);
        material.emission = Vec3::from(given.emissive_factor()).map(share) * strength;
        let mut map = |used: Option<(gltf::Texture<'_>, u32)>, is_srgb| match used {
            Some((texture, 0)) => image(source, texture.source().index(), is_srgb, &mut textures),
            Some(_) => {
                source.warn("textures on a second set of UVs are not supported");
                Ok(None)
            }
            None => Ok(None),
        };
        material.maps.colour = map(pbr.base_color_texture().map(|used| (used.texture(), used.tex_coord())), true)?;
        material.maps.surface =
            map(pbr.metallic_roughness_texture().map(|used| (used.texture(), used.tex_coord())), false)?;
        material.maps.normal = map(given.normal_texture().map(|used| (used.texture(), used.tex_coord())), false)?;
        material.maps.emission = map(given.emissive_texture().map(|used| (used.texture(), used.tex_coord())), true)?;
        if given.alpha_mode() != AlphaMode::Opaque {
            source.warn("transparent materials are not supported, and are drawn opaque");
        }
        materials.push(material);
    }
    materials.push(Material::matte(Vec3::splat(0.6)));
    Ok((materials, textures))
}

/// Adds an image to `textures` and returns its name, unless its format is not supported.
fn image(source: &Source, index: usize, is_srgb: bool, textures: &mut Textures) -> Result<Option<String>, String> {
    let image = &source.document.as_json().images[index];
    let view = image.buffer_view.and_then(|view| source.document.views().nth(view.value()));
    let bytes = match (view, &image.uri) {
        (Some(view), _) => source.view(&view)?.to_vec(),
        (None, Some(uri)) => source.fetch(uri)?,
        (None, None) => return Err(format!("image {index} has no data")),
    };
    let stated = image.mime_type.as_ref().map(|kind| kind.0.as_str()).filter(|&kind| kind != "image/png");
    let other_format = match bytes.as_slice() {
        [0x89, b'P', ..] | [] => None,
        [0xFF, 0xD8, ..] => Some("JPEG"),
        [b'R', b'I', b'F', b'F', ..] => Some("WebP"),
        [0xAB, b'K', b'T', b'X', ..] => Some("KTX"),
        _ => stated.or(Some("of an unknown format")),
    };
    if let Some(format) = other_format {
        source.warn(format!("image {index} is {format}, which is not supported; save it as PNG"));
        return Ok(None);
    }
    let name = format!("imported/{}-{}", Hash::of(&bytes), if is_srgb { "srgb" } else { "linear" });
    if !textures.contains_key(&name) {
        let texture = paint::texture_from_png(&bytes, is_srgb).map_err(|fault| format!("image {index} {fault}"))?;
        textures.insert(name.clone(), Arc::new(texture));
    }
    Ok(Some(name))
}
