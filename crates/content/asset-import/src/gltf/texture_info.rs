//! A material's reference to a texture: its image, its sampler, its set of UVs and its transform.

use glam::{Affine2, Vec2};
use gltf::texture::{MagFilter, MinFilter, WrappingMode};
use model::{Sampler, Wrap};
use serde::Deserialize;

use super::extensions;
use super::source::{Source, unescape};
use crate::LARGEST;
use crate::textures::{Input, Textures};

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Transform {
    offset: Vec2,
    rotation: f32,
    scale: Option<Vec2>,
    tex_coord: Option<u32>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
struct Extensions {
    #[serde(rename = "KHR_texture_transform")]
    transform: Transform,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct TextureInfo {
    index: usize,
    #[serde(default)]
    tex_coord: u32,
    /// Only a normal map has this.
    pub scale: Option<f32>,
    /// Only an occlusion map has this.
    pub strength: Option<f32>,
    #[serde(default)]
    extensions: Extensions,
}

fn wrap(mode: WrappingMode) -> Wrap {
    match mode {
        WrappingMode::ClampToEdge => Wrap::Clamp,
        WrappingMode::MirroredRepeat => Wrap::Mirror,
        WrappingMode::Repeat => Wrap::Repeat,
    }
}

impl TextureInfo {
    pub(super) fn uv_set(&self) -> u32 {
        self.extensions.transform.tex_coord.unwrap_or(self.tex_coord)
    }

    pub(super) fn texture_from_uv(&self) -> Affine2 {
        let Transform { offset, rotation, scale, .. } = self.extensions.transform;
        let tame = |value: Vec2| value.clamp(Vec2::splat(-LARGEST), Vec2::splat(LARGEST));
        // The angle runs counter-clockwise as the image is seen, and V runs down it.
        let angle = -rotation.clamp(-LARGEST, LARGEST);
        Affine2::from_scale_angle_translation(tame(scale.unwrap_or(Vec2::ONE)), angle, tame(offset))
    }

    pub(super) fn sampler(&self, source: &Source) -> Sampler {
        let Some(texture) = source.document.textures().nth(self.index) else { return Sampler::default() };
        let given = texture.sampler();
        let is_nearest = match given.mag_filter() {
            Some(filter) => filter == MagFilter::Nearest,
            None => matches!(given.min_filter(), Some(MinFilter::Nearest | MinFilter::NearestMipmapNearest)),
        };
        let ignores_mips = matches!(given.min_filter(), Some(MinFilter::Nearest | MinFilter::Linear));
        Sampler { wrap_u: wrap(given.wrap_s()), wrap_v: wrap(given.wrap_t()), is_nearest, ignores_mips }
    }

    /// Returns the first of its images that can be used. Each that cannot is a warning.
    pub(super) fn image(&self, source: &Source, textures: &mut Textures) -> Result<Input, String> {
        let texture =
            source.json["textures"].get(self.index).ok_or_else(|| format!("texture {} is not there", self.index))?;
        let candidates = extensions::images_of(texture);
        if candidates.is_empty() {
            source.warn(format!("texture {} has no image of a kind that is supported", self.index));
        }
        for index in candidates {
            let label = match source.json["images"][index]["uri"].as_str() {
                Some(uri) if !uri.starts_with("data:") => format!("the texture `{}`", unescape(uri)),
                _ => format!("image {index}"),
            };
            let input = match textures.known(&label) {
                Some(input) => input,
                None => textures.add_image(&label, source.image(index)?, &source.neighbours),
            };
            if matches!(input, Input::File(_)) {
                return Ok(input);
            }
        }
        Ok(Input::Lost)
    }
}
