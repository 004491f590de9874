//! The types that passes exchange. Pass crates meet here, and never depend on each other.
//!
//! Each type has a twin under `shaders/lib/`, and the two must agree.

mod frame;

pub use frame::{Frame, FrameResources};
use gpu::Upload;
use render_graph::{Buffer, Texture};
use wgpu::TextureFormat;

/// The format of linear light, before tone mapping.
pub const HDR_FORMAT: TextureFormat = TextureFormat::Rgba16Float;
/// Depth is 1 nearest and 0 farthest, in every view.
pub const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth32Float;

/// The surfaces in view: twelve bytes a pixel, and depth, from which position is rebuilt.
#[derive(Clone, Copy, Debug)]
pub struct GBuffer {
    /// Base colour, and openness to ambient light.
    pub albedo: Texture,
    /// An octahedral normal, roughness, and whether the surface is an actor's.
    pub normal: Texture,
    /// Compressed emission, and how metallic the surface is.
    pub emission: Texture,
    pub depth: Texture,
}

impl GBuffer {
    /// Those of `albedo`, `normal` and `emission`.
    pub const FORMATS: [TextureFormat; 3] =
        [TextureFormat::Rgba8UnormSrgb, TextureFormat::Rgb10a2Unorm, TextureFormat::Rgba8Unorm];
}

/// Depth as the sun sees it.
#[derive(Clone, Copy, Debug)]
pub struct SunShadow<'a> {
    pub map: Texture,
    /// The sun's projection and the size of a texel.
    pub view: &'a Upload,
}

/// The lights that may reach each cluster: a tile of the picture within a slice of depth.
#[derive(Clone, Copy, Debug)]
pub struct LightBins<'a> {
    /// For each tile, one bit for each light.
    pub tile_masks: Buffer,
    /// The layout of the clusters, and for each slice the range of lights that touch it.
    pub clusters: &'a Upload,
    /// Nearest first.
    pub lights: &'a Upload,
}
