use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::Maps;

/// What a surface's alpha does. That alpha is the product of the material's, the colour map's and the vertices'.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum AlphaMode {
    Opaque,
    /// The surface is cut away where its alpha is below the cutoff.
    Mask {
        cutoff: f32,
    },
    Blend,
}

/// A metallic-roughness surface. Colours are linear.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Material {
    pub colour: Vec3,
    pub alpha: f32,
    pub alpha_mode: AlphaMode,
    /// Whether the backs of its triangles are drawn too, and lit as the other side.
    pub is_two_sided: bool,
    /// Whether it shows its colour as it is, whatever the light.
    pub is_unlit: bool,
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
    /// A factor on the slopes of the normal map.
    pub normal_scale: f32,
    /// How much the occlusion map counts, from 0 to 1.
    pub occlusion_strength: f32,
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
            alpha: 1.0,
            alpha_mode: AlphaMode::Opaque,
            is_two_sided: false,
            is_unlit: false,
            roughness: 0.85,
            metallic: 0.0,
            emission: Vec3::ZERO,
            grain: 0.0,
            grain_size_m: Vec3::splat(0.2),
            emission_cover: 1.0,
            maps: Maps::default(),
            normal_scale: 1.0,
            occlusion_strength: 1.0,
            tile_m: None,
            displacement_m: 0.0,
            mortar: 0.0,
            gathers: 1.0,
            is_reflective: false,
            snippet: None,
        }
    }

    /// Whether it has maps that follow the UVs.
    pub fn follows_uvs(&self) -> bool {
        self.tile_m.is_none() && self.maps.textures().next().is_some()
    }

    pub fn is_displaced(&self) -> bool {
        self.displacement_m > 0.0 && self.maps.height.is_some()
    }
}
