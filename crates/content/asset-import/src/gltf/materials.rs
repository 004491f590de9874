//! Metallic-roughness materials, and the images that they use.

use glam::Vec3;
use gltf::material::AlphaMode;
use model::Material;

use super::source::{Source, unescape};
use crate::images::Images;

/// Those of the file, then one for primitives that name none.
pub(super) fn read(source: &Source) -> Result<(Vec<Material>, Images), String> {
    let (mut materials, mut images) = (Vec::new(), Images::default());
    for given in source.document.materials() {
        let pbr = given.pbr_metallic_roughness();
        let share = |value: f32| value.clamp(0.0, 1.0);
        let mut material = Material::matte(Vec3::from_slice(&pbr.base_color_factor()).map(share));
        (material.roughness, material.metallic) = (share(pbr.roughness_factor()), share(pbr.metallic_factor()));
        let strength = given.emissive_strength().unwrap_or(1.0).clamp(0.0, 1e4);
        material.emission = Vec3::from(given.emissive_factor()).map(share) * strength;
        let mut is_whole = true;
        let mut map = |used: Option<(gltf::Texture<'_>, u32)>, is_srgb| match used {
            Some((texture, 0)) => {
                image(source, texture.source().index(), is_srgb, &mut images).inspect(|name| is_whole &= name.is_some())
            }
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
        if !is_whole {
            images.show_placeholder(&mut material);
        }
        if given.alpha_mode() != AlphaMode::Opaque {
            source.warn("transparent materials are not supported, and are drawn opaque");
        }
        materials.push(material);
    }
    materials.push(Material::matte(Vec3::splat(0.6)));
    Ok((materials, images))
}

pub(super) fn bytes_of(source: &Source, image: usize) -> Result<Option<Vec<u8>>, String> {
    let image = &source.document.as_json().images[image];
    match (image.buffer_view.and_then(|view| source.document.views().nth(view.value())), &image.uri) {
        (Some(view), _) => Ok(Some(source.view(&view)?.to_vec())),
        (None, Some(uri)) => source.fetch(uri),
        (None, None) => Ok(None),
    }
}

/// Adds an image and returns its name, unless it cannot be had.
fn image(source: &Source, index: usize, is_srgb: bool, images: &mut Images) -> Result<Option<String>, String> {
    let (image, bytes) = (&source.document.as_json().images[index], bytes_of(source, index)?);
    let file = image.uri.as_ref().filter(|uri| !uri.starts_with("data:"));
    let label = file.map_or_else(|| format!("image {index}"), |uri| format!("the texture `{}`", unescape(uri)));
    Ok(images.add(bytes.as_deref(), &label, is_srgb, &source.neighbours))
}
