//! Skies, from a recipe or a panorama.

use std::f32::consts::{PI, TAU};

use determinism::Rng;
use geometry::{Colour, smoothstep};
use glam::{Vec2, Vec3};
use model::CubeMap;
use serde::Deserialize;
use source_text::{Checked, Fault, Share};

use crate::noise::Noise;
use crate::prefilter;
use crate::{decode_image, panorama};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recipe {
    zenith: Colour,
    horizon: Colour,
    ground: Colour,
    clouds: Option<Clouds>,
    #[serde(default)]
    glows: Vec<Glow>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Clouds {
    colour: Colour,
    cover: Share,
    #[serde(default)]
    seed: u32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Glow {
    direction: Direction,
    /// The radius, in degrees.
    size: Checked<1000, 180_000>,
    colour: Colour,
    strength: Checked<0, 1_000_000>,
    /// From a haze to a disc.
    #[serde(default)]
    hardness: Share,
    /// How much it is pressed into a level band.
    #[serde(default)]
    flatten: Checked<0, 950>,
}

#[derive(Deserialize)]
#[serde(try_from = "[f32; 3]")]
struct Direction(Vec3);

impl TryFrom<[f32; 3]> for Direction {
    type Error = &'static str;

    fn try_from(parts: [f32; 3]) -> Result<Self, Self::Error> {
        Vec3::from(parts).try_normalize().map(Self).ok_or("a direction cannot be zero")
    }
}

impl Glow {
    fn strength_at(&self, direction: Vec3) -> f32 {
        let offset = (direction - self.direction.0) / Vec3::new(1.0, 1.0 - self.flatten.0, 1.0);
        let radii = offset.length() / (2.0 * libm::sinf(self.size.0.to_radians() * 0.5));
        let (haze, disc) = (libm::expf(-2.0 * radii * radii), smoothstep(1.1, 0.9, radii));
        (haze + (disc - haze) * self.hardness.0) * self.strength.0
    }
}

/// Paints a sky recipe, with a mean luminance of 1.
pub fn sky(text: &str) -> Result<CubeMap, Fault> {
    puffin::profile_function!();
    let recipe: Recipe = source_text::parse_table(text, 1)?;
    let [zenith, horizon, ground] = [recipe.zenith, recipe.horizon, recipe.ground].map(Colour::linear);
    let glows: Vec<(&Glow, Vec3)> = recipe.glows.iter().map(|glow| (glow, glow.colour.linear())).collect();
    let clouds = recipe.clouds.as_ref().map(|clouds| {
        (Noise::new(&mut Rng::new(clouds.seed.into(), "clouds"), 8, 5), clouds.cover.0, clouds.colour.linear())
    });
    prefilter::cube_map(|direction| {
        let (up, down) = (direction.y.max(0.0), 1.0 - direction.y.max(0.0));
        let mut air = zenith.lerp(horizon, down * down * down);
        let mut glow: Vec3 = glows.iter().map(|(glow, colour)| colour * glow.strength_at(direction)).sum();
        if let Some((noise, cover, colour)) = &clouds {
            let billow = noise.at(Vec2::new(direction.x, direction.z) / (up + 0.25) * 0.14);
            let density = smoothstep(-0.3, 0.5, billow + cover * 2.4 - 1.2) * smoothstep(0.0, 0.15, up);
            air = air.lerp(colour * (1.0 - 0.4 * billow).max(0.0), density);
            glow *= 1.0 - 0.7 * density;
        }
        (air + glow).lerp(ground, smoothstep(0.02, -0.12, direction.y))
    })
}

/// Reads an equirectangular sRGB image whose middle is toward -Z, and gives it a mean luminance of 1.
pub fn sky_from_image(png: &[u8]) -> Result<CubeMap, Fault> {
    puffin::profile_function!();
    let image = decode_image(png)?;
    let size = Vec2::new(0.25, 0.5) / CubeMap::SIDE as f32;
    prefilter::cube_map(|direction| {
        let across = libm::atan2f(direction.x, -direction.z) / TAU + 0.5;
        panorama::mean(&image, Vec2::new(across, libm::acosf(direction.y.clamp(-1.0, 1.0)) / PI), size).truncate()
    })
}
