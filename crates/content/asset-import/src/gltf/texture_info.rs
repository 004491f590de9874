//! A material's reference to a texture: its image, its sampler, its set of UVs and its transform.

use std::sync::Arc;

use glam::{Affine2, Vec2};
use gltf::texture::{MagFilter, MinFilter, WrappingMode};
use model::{Sampler, Wrap};
use serde::Deserialize;

use super::source::{Source, unescape};
use crate::LARGEST;
use crate::textures::{ImageFile, Textures};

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

    /// Returns its image, unless that is missing or cannot be used, which is a warning.
    pub(super) fn image(&self, source: &Source, textures: &mut Textures) -> Result<Option<Arc<ImageFile>>, String> {
        let root = source.document.as_json();
        let texture = root.textures.get(self.index).ok_or_else(|| format!("texture {} is not there", self.index))?;
        let index = texture.source.value();
        let label = match root.images.get(index).map(|image| &image.uri) {
            Some(Some(uri)) if !uri.starts_with("data:") => format!("the texture `{}`", unescape(uri)),
            Some(_) => format!("image {index}"),
            None => format!("the image of texture {}", self.index),
        };
        let mut failure = None;
        let read = || source.image(index).map_err(|cause| failure = Some(cause)).ok()?;
        let image = textures.image(&label, &source.neighbours, read);
        failure.map_or(Ok(image), Err)
    }
}
