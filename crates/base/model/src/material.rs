use glam::Vec3;
use serde::{Deserialize, Serialize};

/// The names of a material's textures. Each multiplies the material's own value.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Maps {
    /// In sRGB.
    pub colour: Option<String>,
    /// In tangent space, with green up the image, as in glTF.
    pub normal: Option<String>,
    /// Roughness in green and metalness in blue, as in glTF.
    pub surface: Option<String>,
    /// In sRGB.
    pub emission: Option<String>,
    /// In red, with 0.5 level with the mesh.
    pub height: Option<String>,
}

impl Maps {
    /// What the maps of a set are called, in the order of the fields.
    pub const KINDS: [&str; 5] = ["colour", "normal", "surface", "emission", "height"];

    /// All five maps of a set: `"SET/colour"` and so on.
    pub fn of_set(set: &str) -> Self {
        let [colour, normal, surface, emission, height] = Self::KINDS.map(|kind| Some(format!("{set}/{kind}")));
        Self { colour, normal, surface, emission, height }
    }

    /// In the order of the fields.
    pub fn all(&self) -> [Option<&str>; 5] {
        [&self.colour, &self.normal, &self.surface, &self.emission, &self.height].map(Option::as_deref)
    }
}

/// A metallic-roughness surface. Colours are linear.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Material {
    pub colour: Vec3,
    pub roughness: f32,
    pub metallic: f32,
    pub emission: Vec3,
    /// How strongly solid noise mottles and dents the surface, from 0 to 1.
    pub grain: f32,
    /// The size of that noise along each axis of the model.
    pub grain_size_m: Vec3,
    /// The share of the surface that emits, in patches that follow the grain: 1 for a lamp, less for embers.
    pub emission_cover: f32,
    pub maps: Maps,
    /// If given, the maps are projected along the model's axes and repeat at this size. If not, they follow the UVs.
    pub tile_m: Option<f32>,
    /// How far the height map moves the surface, from its lowest to its highest.
    pub displacement_m: f32,
    /// How much of the level's mortar glow shows where the height map is low, from 0 to 1.
    pub mortar: f32,
    /// How readily snow and moss gather on it, from 0 to 1.
    pub gathers: f32,
    /// Whether it shows reflection probes, and not only the sky.
    pub is_reflective: bool,
    /// A shader under `shaders/materials/` that has the last word on the surface.
    pub snippet: Option<String>,
}

impl Material {
    pub fn matte(colour: Vec3) -> Self {
        Self {
            colour,
            roughness: 0.85,
            metallic: 0.0,
            emission: Vec3::ZERO,
            grain: 0.0,
            grain_size_m: Vec3::splat(0.2),
            emission_cover: 1.0,
            maps: Maps::default(),
            tile_m: None,
            displacement_m: 0.0,
            mortar: 0.0,
            gathers: 1.0,
            is_reflective: false,
            snippet: None,
        }
    }

    pub fn is_displaced(&self) -> bool {
        self.displacement_m > 0.0 && self.maps.height.is_some()
    }
}
