//! Recipes and images to textures and skies. `docs/textures.md` describes the recipes.
//!
//! The same input gives the same bytes at any thread count, and a bad one gives a [`Fault`]. Every set tiles without
//! a seam, and all its maps derive from one height field, so they agree. No file is touched.

mod billows;
mod decode;
mod halo;
mod layout;
mod maps;
mod noise;
mod panorama;
mod prefilter;
mod recipe;
mod relief;
mod runes;
mod sky;

use std::sync::Arc;

pub use decode::{IMAGE_EXTENSIONS, decode_image, image_extension, image_size};
use determinism::Rng;
use glam::UVec2;
pub use maps::{MAP_USES, neutral_maps};
use model::{Image, Texture, TextureUse};
use recipe::{Pattern, Recipe};
use serde::{Deserialize, Serialize};
pub use sky::{sky, sky_from_image};
use source_text::Fault;

/// A recipe paints a square with this side.
const SIDE: u32 = 512;

/// Makes a texture with alpha. `texel` is given a column and a row.
fn paint_sprite(texel: impl Fn(u32, u32) -> [u8; 4] + Sync) -> Texture {
    Texture::new(Image::from_fn(UVec2::splat(SIDE), texel), TextureUse::SPRITE)
}

/// What one source of textures gives.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Painted {
    /// In the order of [`model::Maps::KINDS`].
    Set(Vec<Arc<Texture>>),
    /// In sRGB, with alpha that is not multiplied in.
    Lone(Arc<Texture>),
}

/// Paints a texture recipe.
pub fn textures(text: &str) -> Result<Painted, Fault> {
    puffin::profile_function!();
    let recipe = Recipe::parse(text)?;
    let rng = Rng::new(recipe.seed.into(), "paint");
    Ok(match recipe.pattern {
        Pattern::Sigil => Painted::Lone(Arc::new(runes::sigil(rng))),
        Pattern::Halo => Painted::Lone(Arc::new(halo::halo())),
        Pattern::Billows => Painted::Lone(Arc::new(billows::billows(rng))),
        Pattern::Bricks | Pattern::Cobbles | Pattern::Plates => {
            Painted::Set(maps::derive(&recipe, rng).map(Arc::new).into())
        }
    })
}

/// Whether [`textures`] would give a [`Painted::Set`]. Quick: it paints nothing.
pub fn is_set(text: &str) -> bool {
    Recipe::parse(text).is_ok_and(|recipe| !matches!(recipe.pattern, Pattern::Sigil | Pattern::Halo | Pattern::Billows))
}
