//! The materials of a file, as metallic-roughness ones.

use std::collections::BTreeSet;

use glam::{Vec3, Vec4};
use model::{AlphaMode, AlphaUse, Map, Material, TextureUse, Vertex};
use serde::Deserialize;

use super::source::Source;
use super::texture_info::TextureInfo;
use crate::conversion::{Conversion, SpecularGlossiness};
use crate::textures::{Input, Textures};

/// Glass that lets all light through is drawn with this alpha, so that its highlights and its tint still show.
const GLASS_ALPHA: f32 = 0.25;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Given {
    pbr_metallic_roughness: MetallicRoughness,
    normal_texture: Option<TextureInfo>,
    occlusion_texture: Option<TextureInfo>,
    emissive_texture: Option<TextureInfo>,
    emissive_factor: Vec3,
    alpha_mode: String,
    alpha_cutoff: Option<f32>,
    double_sided: bool,
    extensions: Extensions,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct MetallicRoughness {
    base_color_factor: Option<Vec4>,
    base_color_texture: Option<TextureInfo>,
    metallic_factor: Option<f32>,
    roughness_factor: Option<f32>,
    metallic_roughness_texture: Option<TextureInfo>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Extensions {
    #[serde(rename = "KHR_materials_emissive_strength")]
    emissive: EmissiveStrength,
    #[serde(rename = "KHR_materials_pbrSpecularGlossiness")]
    specular: Option<Specular>,
    #[serde(rename = "KHR_materials_transmission")]
    transmission: Transmission,
    #[serde(rename = "KHR_materials_unlit")]
    unlit: Option<serde::de::IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct EmissiveStrength {
    emissive_strength: Option<f32>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Specular {
    diffuse_factor: Option<Vec4>,
    diffuse_texture: Option<TextureInfo>,
    specular_factor: Option<Vec3>,
    glossiness_factor: Option<f32>,
    specular_glossiness_texture: Option<TextureInfo>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Transmission {
    transmission_factor: f32,
    transmission_texture: Option<TextureInfo>,
}

/// A factor that the file leaves out is 1.
fn factor(given: Option<f32>) -> f32 {
    given.unwrap_or(1.0).clamp(0.0, 1.0)
}

fn colour_factor(given: Option<Vec4>) -> Vec4 {
    given.unwrap_or(Vec4::ONE).clamp(Vec4::ZERO, Vec4::ONE)
}

pub(super) struct Materials {
    /// These are the file's, and then two for the primitives that name none: a grey one, and a white one for vertex colours.
    pub list: Vec<Material>,
    /// This holds, for each material, the file's sets of UVs that become a vertex's first and second.
    pub uv_sets: Vec<Vec<u32>>,
}

impl Materials {
    /// Only the materials that `meshes` use are read, so that no other texture is made.
    pub(super) fn read(source: &Source, meshes: &[gltf::Mesh<'_>], textures: &mut Textures) -> Result<Self, String> {
        let count = source.document.materials().len() + 2;
        if count > Vertex::MAX_MATERIALS {
            return Err(format!("it has over {} materials", Vertex::MAX_MATERIALS - 2));
        }
        let mut materials =
            Self { list: vec![Material::matte(Vec3::splat(0.6)); count], uv_sets: vec![Vec::new(); count] };
        materials.list[count - 1].colour = Vec3::ONE;
        let primitives = meshes.iter().flat_map(|mesh| mesh.primitives());
        for index in BTreeSet::from_iter(primitives.filter_map(|primitive| primitive.material().index())) {
            let given = Given::deserialize(&source.json["materials"][index]).map_err(|error| error.to_string());
            let mut converter = Converter { source, textures, uv_sets: &mut materials.uv_sets[index] };
            let material = given.and_then(|given| converter.convert(&given));
            materials.list[index] = material.map_err(|cause| format!("material {index}: {cause}"))?;
        }
        Ok(materials)
    }

    pub(super) fn index_of(&self, primitive: &gltf::Primitive<'_>) -> usize {
        let has_colours = primitive.get(&gltf::Semantic::Colors(0)).is_some();
        primitive.material().index().unwrap_or(self.list.len() - 2 + usize::from(has_colours))
    }
}

struct Converter<'a> {
    source: &'a Source,
    textures: &'a mut Textures,
    uv_sets: &'a mut Vec<u32>,
}

impl Converter<'_> {
    /// Makes a map of one or two textures. It lies as the first of them does.
    fn converted_map(
        &mut self,
        infos: [Option<TextureInfo>; 2],
        conversion: Conversion,
        usage: TextureUse,
    ) -> Result<Option<Map>, String> {
        let Some(info) = infos.iter().flatten().next() else { return Ok(None) };
        if !self.uv_sets.contains(&info.uv_set()) {
            if self.uv_sets.len() == 2 {
                self.source.warn("a material's maps on a third set of UVs are left out");
                return Ok(None);
            }
            self.uv_sets.push(info.uv_set());
        }
        let mut images = [Input::Unnamed, Input::Unnamed];
        for (image, info) in images.iter_mut().zip(infos) {
            if let Some(info) = info {
                *image = info.image(self.source, self.textures)?;
            }
        }
        let sampler = info.sampler(self.source);
        let usage = TextureUse { is_pixel_art: sampler.is_nearest, ..usage };
        let mut map = Map::new(self.textures.request(images, conversion, usage));
        map.sampler = sampler;
        map.uses_second_uv = info.uv_set() != self.uv_sets[0];
        map.texture_from_uv = info.texture_from_uv();
        Ok(Some(map))
    }

    fn map(&mut self, info: Option<TextureInfo>, usage: TextureUse) -> Result<Option<Map>, String> {
        self.converted_map([info, None], Conversion::None, usage)
    }

    fn convert(&mut self, given: &Given) -> Result<Material, String> {
        let mut material = Material::matte(Vec3::ONE);
        material.is_two_sided = given.double_sided;
        material.is_unlit = given.extensions.unlit.is_some();
        material.alpha_mode = match given.alpha_mode.as_str() {
            "MASK" => AlphaMode::Mask { cutoff: given.alpha_cutoff.unwrap_or(0.5).clamp(0.0, 2.0) },
            "BLEND" => AlphaMode::Blend,
            _ => AlphaMode::Opaque,
        };
        match &given.extensions.specular {
            Some(specular) if !material.is_unlit => self.take_specular(specular, &mut material)?,
            _ => self.take_metallic(&given.pbr_metallic_roughness, &mut material)?,
        }
        if material.is_unlit {
            return Ok(material);
        }
        material.maps.normal = self.map(given.normal_texture, TextureUse::DATA)?;
        material.normal_scale = given.normal_texture.and_then(|info| info.scale).unwrap_or(1.0).clamp(-100.0, 100.0);
        let strength = given.extensions.emissive.emissive_strength.unwrap_or(1.0).clamp(0.0, 1e4);
        material.emission = given.emissive_factor.clamp(Vec3::ZERO, Vec3::ONE) * strength;
        material.maps.emission = self.map(given.emissive_texture, TextureUse::COLOUR)?;
        material.maps.occlusion = self.map(given.occlusion_texture, TextureUse::DATA)?;
        material.occlusion_strength = factor(given.occlusion_texture.and_then(|info| info.strength));
        approximate_glass(&given.extensions.transmission, &mut material);
        Ok(material)
    }

    fn take_metallic(&mut self, given: &MetallicRoughness, material: &mut Material) -> Result<(), String> {
        let colour = colour_factor(given.base_color_factor);
        material.colour = colour.truncate();
        material.alpha = colour.w;
        material.maps.colour = self.map(given.base_color_texture, colour_use(material))?;
        material.roughness = factor(given.roughness_factor);
        material.metallic = factor(given.metallic_factor);
        if !material.is_unlit {
            material.maps.surface = self.map(given.metallic_roughness_texture, TextureUse::DATA)?;
        }
        Ok(())
    }

    fn take_specular(&mut self, given: &Specular, material: &mut Material) -> Result<(), String> {
        let diffuse = colour_factor(given.diffuse_factor);
        material.alpha = diffuse.w;
        let factors = SpecularGlossiness {
            diffuse: diffuse.truncate(),
            specular: given.specular_factor.unwrap_or(Vec3::ONE).clamp(Vec3::ZERO, Vec3::ONE),
            glossiness: factor(given.glossiness_factor),
        };
        let infos = [given.diffuse_texture, given.specular_glossiness_texture];
        if let [Some(first), Some(second)] = infos
            && (first.uv_set() != second.uv_set() || first.texture_from_uv() != second.texture_from_uv())
        {
            self.source.warn("a specular-glossiness map is laid as its diffuse map is, and not by UVs of its own");
        }
        material.maps.colour =
            self.converted_map(infos, Conversion::ColourFromSpecular(factors), colour_use(material))?;
        material.maps.surface =
            self.converted_map(infos, Conversion::SurfaceFromSpecular(factors), TextureUse::DATA)?;
        // The maps have the factors in them.
        material.roughness = 1.0;
        material.metallic = 1.0;
        if material.maps.colour.is_none() {
            let plain = factors.converted();
            material.colour = plain.colour;
            material.roughness = plain.roughness;
            material.metallic = plain.metallic;
        }
        Ok(())
    }
}

fn colour_use(material: &Material) -> TextureUse {
    let alpha = match material.alpha_mode {
        AlphaMode::Opaque => AlphaUse::Ignored,
        AlphaMode::Mask { cutoff } => AlphaUse::Cutoff(cutoff / material.alpha.max(1e-3)),
        AlphaMode::Blend => AlphaUse::Blended,
    };
    TextureUse { alpha, ..TextureUse::COLOUR }
}

/// Blends a material that lets light through evenly. One whose map says where it does stays opaque.
fn approximate_glass(given: &Transmission, material: &mut Material) {
    let dielectric = if material.maps.surface.is_some() { 1.0 } else { 1.0 - material.metallic };
    let transmission = given.transmission_factor.clamp(0.0, 1.0) * dielectric;
    if transmission == 0.0 || given.transmission_texture.is_some() {
        return;
    }
    if material.alpha_mode == AlphaMode::Opaque {
        material.alpha = 1.0;
    }
    material.alpha *= 1.0 - transmission * (1.0 - GLASS_ALPHA);
    material.alpha_mode = AlphaMode::Blend;
}
