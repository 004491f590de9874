//! What a frame may leave out, spend and show.

use std::fmt;
use std::str::FromStr;

/// An enum whose variants have names on the command line.
macro_rules! named {
    ($(#[$doc:meta])* $name:ident, $plural:literal { $($(#[$inner:meta])* $variant:ident = $text:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$inner])* $variant,)*
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                out.write_str(self.name())
            }
        }

        impl FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                let found = Self::ALL.iter().copied().find(|known| known.name().eq_ignore_ascii_case(text.trim()));
                found.ok_or_else(|| format!("the {} are {}", $plural, [$($text),*].join(", ")))
            }
        }
    };
}

named! {
    /// A part of the frame that can be turned off.
    Feature, "passes" {
        Shadows = "shadows",
        Ssao = "ssao",
        Decals = "decals",
        Reflections = "reflections",
        Displacement = "displacement",
        HolePunch = "hole-punch",
        Outline = "outline",
        Transparency = "transparency",
        Sprites = "sprites",
        Trails = "trails",
        Shatter = "shatter",
        ParticlesCpu = "particles-cpu",
        ParticlesGpu = "particles-gpu",
        Fog = "fog",
        Shockwave = "shockwave",
        Bloom = "bloom",
        Vignette = "vignette",
        Grade = "grade",
        Antialiasing = "antialiasing",
        /// Without it every pixel loops over every light: the same picture, slowly.
        LightBins = "light-bins",
        /// Without it every view draws every instance: the same picture, slowly.
        Culling = "culling",
    }
}

named! {
    /// One aspect of the frame, shown in place of the picture.
    View, "views" {
        Albedo = "albedo",
        Normals = "normals",
        VertexNormals = "vertex-normals",
        /// Metalness in red, roughness in green and the probes' mask in blue.
        Material = "material",
        Emission = "emission",
        Depth = "depth",
        ObjectId = "object-id",
        Wireframe = "wireframe",
        ShadowMap = "shadow-map",
        LightCount = "light-count",
        /// The scene in grey. The navmesh itself comes as lines in the draw list.
        Navmesh = "navmesh",
    }
}

named! {
    Quality, "qualities" {
        Low = "low",
        Medium = "medium",
        High = "high",
        Ultra = "ultra",
    }
}

/// What a [`Quality`] allows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Budget {
    /// The render scale, unless another is asked for.
    pub render_scale: f32,
    pub sun_map_side: u32,
    pub shadow_taps: u8,
    pub lamp_shadows: usize,
    /// One probe is refreshed in this many frames.
    pub frames_per_probe: u64,
    /// A level of detail may stray by this many pixels.
    pub lod_pixels: f32,
    /// On the GPU at once.
    pub most_particles: u32,
    /// A texture with more texels than a square of this side loses its top mips.
    pub max_texture_side: u32,
    pub has_ssao: bool,
    pub has_displacement: bool,
}

impl Quality {
    pub fn budget(self) -> Budget {
        let (render_scale, sun_map_side, shadow_taps, lamp_shadows, frames_per_probe, lod_pixels) = match self {
            Self::Low => (0.67, 1024, 2, 0, 8, 2.5),
            Self::Medium => (0.85, 2048, 4, 4, 4, 1.5),
            Self::High => (1.0, 2048, 8, 16, 1, 1.0),
            Self::Ultra => (1.0, 4096, 12, 32, 1, 0.6),
        };
        let most_particles = match self {
            Self::Low => 1 << 16,
            Self::Medium => 1 << 18,
            Self::High | Self::Ultra => 1 << 20,
        };
        let max_texture_side = match self {
            Self::Low => 1024,
            Self::Medium => 2048,
            Self::High | Self::Ultra => 4096,
        };
        let [has_ssao, has_displacement] = [self != Self::Low; 2];
        Budget {
            render_scale,
            sun_map_side,
            shadow_taps,
            lamp_shadows,
            frames_per_probe,
            lod_pixels,
            most_particles,
            max_texture_side,
            has_ssao,
            has_displacement,
        }
    }
}
