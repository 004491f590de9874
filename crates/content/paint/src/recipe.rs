//! The text format of a texture recipe.

use geometry::Colour;
use serde::Deserialize;
use source_text::{Checked, Fault, Share};

const MOST_PIECES: u32 = 32;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Pattern {
    Bricks,
    Cobbles,
    Plates,
    Sigil,
    Halo,
    Billows,
}

/// Lengths are shares of a row's height, but for `depth`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Recipe {
    pub pattern: Pattern,
    #[serde(default)]
    pub seed: u32,
    #[serde(default)]
    pub pieces: Pieces,
    #[serde(default)]
    pub surface: Surface,
    pub glow: Option<Glow>,
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Pieces {
    /// Across and down.
    pub count: [u32; 2],
    pub gap: Checked<0, 500>,
    pub bevel: Checked<10, 500>,
    /// The full range of height, as a share of the tile's width.
    pub depth: Share,
    pub variation: Share,
    pub chips: Share,
    /// The share of the pieces that are cracked.
    pub cracks: Share,
    /// The share of the pieces that bear a rune.
    pub runes: Share,
}

impl Default for Pieces {
    fn default() -> Self {
        Self {
            count: [3, 6],
            gap: Checked(0.06),
            bevel: Checked(0.14),
            depth: Checked(0.05),
            variation: Checked(0.6),
            chips: Checked(0.5),
            cracks: Checked(0.2),
            runes: Checked(0.0),
        }
    }
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Surface {
    /// Each piece lies between these.
    pub colours: [Colour; 2],
    pub mortar: Colour,
    /// Moss, soot or rust: rough, and never metal.
    pub stain: Colour,
    pub stain_cover: Share,
    pub roughness: Share,
    pub metallic: Share,
}

impl Default for Surface {
    fn default() -> Self {
        Self {
            colours: [Colour([112, 114, 120]), Colour([150, 144, 134])],
            mortar: Colour([56, 52, 48]),
            stain: Colour([70, 74, 56]),
            stain_cover: Checked(0.3),
            roughness: Checked(0.85),
            metallic: Checked(0.0),
        }
    }
}

/// How brightly each kind of hollow emits.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Glow {
    pub colour: Colour,
    #[serde(default)]
    pub gaps: Share,
    #[serde(default)]
    pub cracks: Share,
    #[serde(default)]
    pub runes: Share,
}

impl Recipe {
    pub(crate) fn parse(text: &str) -> Result<Self, Fault> {
        let recipe: Self = source_text::parse_table(text, 1)?;
        if !recipe.pieces.count.iter().all(|count| (1..=MOST_PIECES).contains(count)) {
            return Err(Fault::new(format!("each count must be from 1 to {MOST_PIECES}")).at_word(text, "count"));
        }
        Ok(recipe)
    }
}
