//! The height field, and what lies where on it.

use determinism::Rng;
use geometry::smoothstep;
use glam::{FloatExt, Vec2};

use crate::layout::{Layout, Spot};
use crate::noise::Noise;
use crate::recipe::{Pattern, Recipe};
use crate::runes;

const MORTAR_HEIGHT: f32 = 0.23;
const FACE_HEIGHT: f32 = 0.65;

/// One point of the surface. All but the noises run from 0 to 1.
pub(crate) struct Sample {
    pub height: f32,
    /// 0 in the mortar.
    pub piece: f32,
    /// On bevels, crowns, chips and rivets.
    pub worn: f32,
    pub crack: f32,
    pub rune: f32,
    /// Two numbers that differ from piece to piece.
    pub lot: [f32; 2],
    pub mottle: f32,
    pub grit: f32,
    pub blotch: f32,
}

pub(crate) struct Relief<'a> {
    recipe: &'a Recipe,
    layout: Layout,
    warp: [Noise; 2],
    chips: Noise,
    mottle: Noise,
    grit: Noise,
    blotch: Noise,
}

impl<'a> Relief<'a> {
    pub(crate) fn new(recipe: &'a Recipe, mut rng: Rng) -> Self {
        let (rows, layout) = (recipe.pieces.count[1] as usize, Layout::new(recipe, &mut rng));
        let mut noise = |cells, layers| Noise::new(&mut rng, cells, layers);
        Self {
            recipe,
            layout,
            warp: [noise(rows, 2), noise(rows, 2)],
            chips: noise(rows * 2, 3),
            mottle: noise(rows * 2, 4),
            grit: noise(96, 2),
            blotch: noise(4, 5),
        }
    }

    pub(crate) fn at(&self, point: Vec2) -> Sample {
        let (pattern, pieces) = (self.recipe.pattern, &self.recipe.pieces);
        let (variation, bevel, rows) = (pieces.variation.0, pieces.bevel.0, pieces.count[1] as f32);
        // How far the pattern is from being machined.
        let rough = if pattern == Pattern::Plates { 0.2 } else { 1.0 };
        let warp = Vec2::from(self.warp.each_ref().map(|noise| noise.at(point))) * 0.04 * variation * rough * rough;
        // Shifted, so that no gap runs along the edge of the tile.
        let spot = self.layout.spot(point + (warp + 0.25) / rows);
        let mut rng = spot.rng;
        let shift = Vec2::from(rng.in_disc());
        let (chips, mottle, grit) = (self.chips.at(point + shift), self.mottle.at(point + shift), self.grit.at(point));

        let bite = (smoothstep(0.15, 0.9, chips) * 0.16 + mottle.abs() * 0.025) * pieces.chips.0 * rough;
        let inset = spot.inset - pieces.gap.0 * 0.5;
        let climb = ((inset - bite * smoothstep(0.4, 0.0, inset)) / bevel).clamp(0.0, 1.0);
        let shoulder = 1.0 - (1.0 - climb) * (1.0 - climb);

        let lean = rng.range(-0.08, 0.08) + Vec2::from(rng.in_disc()).dot(spot.from_centre / spot.half_size) * 0.07;
        let flakes = smoothstep(0.1, 0.2, mottle + chips * 0.4) * 0.022;
        let mut face = FACE_HEIGHT + lean * variation + (mottle * 0.022 - flakes + grit * 0.005) * rough;
        let rivet = if pattern == Pattern::Plates { rivet(&spot, pieces.gap.0 * 0.5 + bevel) } else { 0.0 };
        face += rivet * 0.25;

        let (has_rune, has_crack) = (rng.chance(pieces.runes.0), rng.chance(pieces.cracks.0));
        let line = Vec2::new(rng.range(0.5, 1.0), rng.range(-0.8, 0.8)).normalize();
        let off_line = (spot.from_centre - shift * spot.half_size * 0.5).dot(line) + chips * 0.09 + mottle * 0.04;
        let width = (0.02 + 0.012 * mottle).max(0.008) * rough.sqrt();
        let crack = if has_crack && !has_rune { smoothstep(width, 0.0, off_line.abs()) } else { 0.0 };
        let rune =
            if has_rune { smoothstep(0.13, 0.04, runes::distance(rng.fork(1), spot.from_centre / 0.23)) } else { 0.0 };
        face -= crack * 0.14 + rune * 0.16;

        // Feet wear the crowns of cobbles; anything else wears at its edges.
        let worn = match pattern {
            Pattern::Cobbles => smoothstep(0.3, 1.0, climb + mottle * 0.25) * 0.7,
            _ => smoothstep(0.3, 0.7, climb) * smoothstep(1.0, 0.8, climb),
        };
        let blotch = self.blotch.at(point);
        let mortar = MORTAR_HEIGHT + (grit * 0.015 + blotch * 0.02) * rough;
        Sample {
            height: mortar.lerp(face, shoulder).clamp(0.0, 1.0),
            piece: smoothstep(0.0, 0.25, shoulder),
            worn: worn.max(rivet),
            crack: crack * shoulder,
            rune: rune * shoulder,
            lot: [rng.unit(), rng.unit()],
            mottle: mottle - flakes * 10.0,
            grit,
            blotch,
        }
    }
}

/// The height, up to 1, of the domes that run round a plate inside `margin`.
fn rivet(spot: &Spot, margin: f32) -> f32 {
    const RADIUS: f32 = 0.038;
    let frame = (spot.half_size - margin - RADIUS * 1.6).max(Vec2::splat(0.01));
    let step = frame * 2.0 / (frame * 2.0 / 0.2).round().max(Vec2::ONE);
    let from_corner = frame - spot.from_centre.abs();
    let from_nearest = from_corner - (from_corner / step).round().max(Vec2::ZERO) * step;
    let distance = from_nearest.with_x(from_corner.x).length().min(from_nearest.with_y(from_corner.y).length());
    (1.0 - (distance / RADIUS) * (distance / RADIUS)).max(0.0)
}
