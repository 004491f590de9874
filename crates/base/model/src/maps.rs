//! The textures of a material, and how each lies on the mesh.

use glam::Affine2;
use serde::{Deserialize, Serialize};

/// What a texture shows outside the UVs from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wrap {
    #[default]
    Repeat,
    Clamp,
    Mirror,
}

/// How a texture is read. The default repeats, and blends between texels and between mips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sampler {
    pub wrap_u: Wrap,
    pub wrap_v: Wrap,
    /// Whether each texel is a sharp square.
    pub is_nearest: bool,
    /// Whether only the largest mip is read, at any distance.
    pub ignores_mips: bool,
}

/// One use of a texture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Map {
    /// The name of the texture.
    pub texture: String,
    pub sampler: Sampler,
    /// Whether it follows the second UVs of the vertices, and not the first.
    pub uses_second_uv: bool,
    pub texture_from_uv: Affine2,
}

impl Map {
    /// Lays a texture on the first UVs as they are.
    pub fn new(texture: impl Into<String>) -> Self {
        Self {
            texture: texture.into(),
            sampler: Sampler::default(),
            uses_second_uv: false,
            texture_from_uv: Affine2::IDENTITY,
        }
    }
}

/// A material's textures. Each multiplies the material's own value.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Maps {
    /// It is in sRGB, and may have alpha.
    pub colour: Option<Map>,
    /// It is in tangent space, with green up the image, as in glTF.
    pub normal: Option<Map>,
    /// It has roughness in green and metalness in blue, as in glTF.
    pub surface: Option<Map>,
    /// It is in sRGB.
    pub emission: Option<Map>,
    /// It has heights in red, with 0.5 level with the mesh.
    pub height: Option<Map>,
    /// It has the openness to ambient light in red.
    pub occlusion: Option<Map>,
}

impl Maps {
    /// These are the maps that a set has, in the order of the fields.
    pub const KINDS: [&str; 5] = ["colour", "normal", "surface", "emission", "height"];

    /// Returns all five maps of a set: `"SET/colour"` and so on.
    pub fn of_set(set: &str) -> Self {
        let [colour, normal, surface, emission, height] =
            Self::KINDS.map(|kind| Some(Map::new(format!("{set}/{kind}"))));
        Self { colour, normal, surface, emission, height, occlusion: None }
    }

    /// Returns the maps in the order of the fields.
    pub fn all(&self) -> [Option<&Map>; 6] {
        [&self.colour, &self.normal, &self.surface, &self.emission, &self.height, &self.occlusion].map(Option::as_ref)
    }

    /// Returns the names of the textures that it uses.
    pub fn textures(&self) -> impl Iterator<Item = &str> {
        self.all().into_iter().flatten().map(|map| map.texture.as_str())
    }
}
