//! The types that passes exchange. Pass crates meet here, and never depend on each other.
//!
//! Each type has a twin under `shaders/lib/`, and the two must agree.

mod frame;
mod lighting;
mod settings;
mod surroundings;

pub use frame::{Frame, FrameUniform};
pub use lighting::{LightBins, LightRecord, Lighting, Reflections, ShadowMaps, Shadows};
use render_graph::{PassBuilder, Texture};
pub use settings::{Budget, Feature, Quality, View};
pub use surroundings::Surroundings;
use wgpu::TextureFormat;

/// The format of linear light, before tone mapping.
pub const HDR_FORMAT: TextureFormat = TextureFormat::Rgba16Float;
/// Holds sRGB-encoded values.
pub const DISPLAY_FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
/// Depth is 1 nearest and 0 farthest, in every view.
pub const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth32Float;
/// An instance and a triangle.
pub const ID_FORMAT: TextureFormat = TextureFormat::Rg32Uint;

/// The surfaces in view: twelve bytes a pixel, and depth, from which position is rebuilt.
/// `shaders/lib/surface.wesl` has the encoding.
#[derive(Clone, Copy, Debug)]
pub struct GBuffer {
    pub albedo: Texture,
    pub normal: Texture,
    pub emission: Texture,
    pub depth: Texture,
    /// What each pixel shows.
    pub ids: Texture,
}

impl GBuffer {
    /// That of `albedo`, `normal` and `emission`.
    pub const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;

    /// One whose surfaces the pass will store, as `new_albedo`, `new_normal` and `new_emission`.
    pub fn create(pass: &mut PassBuilder<'_, '_>, size: glam::UVec2, depth: Texture, ids: Texture) -> Self {
        let [albedo, normal, emission] =
            [("albedo", "new_albedo"), ("normal", "new_normal"), ("emission", "new_emission")]
                .map(|(name, binding)| pass.create_bound_storage(name, binding, size, Self::FORMAT));
        Self { albedo, normal, emission, depth, ids }
    }

    /// Binds the depth and the ids.
    pub fn bind_geometry(&self, pass: &mut PassBuilder<'_, '_>) {
        pass.bind("depth_texture", self.depth);
        pass.bind("id_texture", self.ids);
    }

    /// Binds all that `shaders/lib/gbuffer.wesl` declares.
    pub fn bind(&self, pass: &mut PassBuilder<'_, '_>) {
        self.bind_geometry(pass);
        pass.bind("albedo_texture", self.albedo);
        pass.bind("normal_texture", self.normal);
        pass.bind("emission_texture", self.emission);
    }
}
