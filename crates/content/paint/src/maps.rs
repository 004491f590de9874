//! The five maps of a set, from its relief.

use determinism::Rng;
use geometry::smoothstep;
use glam::{FloatExt, UVec2, Vec2, Vec3};
use model::{Image, Texture, TextureUse};
use rayon::prelude::*;

use crate::SIDE;
use crate::recipe::Recipe;
use crate::relief::{Relief, Sample};

/// This is how each map of a set is used, in the order of [`model::Maps::KINDS`]. A sprite may show a colour map.
pub const MAP_USES: [TextureUse; 5] =
    [TextureUse::SPRITE, TextureUse::DATA, TextureUse::DATA, TextureUse::SPRITE, TextureUse::DATA];

/// Maps that change nothing, in the order of [`model::Maps::KINDS`].
pub fn neutral_maps() -> [Texture; 5] {
    let plain = |texel: [u8; 4]| Texture::new(Image::from_fn(UVec2::ONE, |_, _| texel), TextureUse::DATA);
    let white = plain([255; 4]);
    [white.clone(), plain([128, 128, 255, 255]), white.clone(), white, plain([128, 128, 128, 255])]
}

pub(crate) fn derive(recipe: &Recipe, rng: Rng) -> [Texture; 5] {
    let relief = Relief::new(recipe, rng);
    let centre = |at: u32| (Vec2::new((at % SIDE) as f32, (at / SIDE) as f32) + 0.5) / SIDE as f32;
    let samples: Vec<Sample> = (0..SIDE * SIDE).into_par_iter().map(|at| relief.at(centre(at))).collect();

    let surface = &recipe.surface;
    let [first, second, mortar, stain] =
        [surface.colours[0], surface.colours[1], surface.mortar, surface.stain].map(|colour| colour.linear());
    let glow = recipe.glow.as_ref().map(|glow| (glow, glow.colour.linear()));
    let texel = |at: u32| {
        let sample = &samples[at as usize];
        let height = |right: i32, down: i32| {
            let [column, row] = [(at % SIDE).wrapping_add_signed(right), (at / SIDE).wrapping_add_signed(down)];
            samples[(row % SIDE * SIDE + column % SIDE) as usize].height
        };
        // Rows run down the image, and green points up it.
        let fall = Vec2::new(height(-1, 0) - height(1, 0), height(0, 1) - height(0, -1));
        let normal = (fall * recipe.pieces.depth.0 * SIDE as f32 * 0.5).extend(1.0).normalize();
        let around = [(5, 2), (-2, 5), (-5, -2), (2, -5)].map(|(right, down)| height(right, down));
        let hollow = smoothstep(0.0, 0.2, around.iter().sum::<f32>() / 4.0 - sample.height);

        let damp = sample.blotch * 0.5 + sample.grit * 0.1 + (0.62 - sample.height) * 0.7;
        let stained = smoothstep(0.0, 0.4, damp + surface.stain_cover.0 * 1.6 - 0.7)
            * smoothstep(0.0, 0.05, surface.stain_cover.0)
            * (0.4 + 0.45 * sample.piece);
        let value = 1.0 + (sample.lot[1] - 0.5) * 0.7 * recipe.pieces.variation.0 + sample.mottle * 0.2;
        let piece = first.lerp(second, sample.lot[0]) * value * (1.0 + sample.worn * 0.4);
        let cut = sample.crack.max(sample.rune);
        let shade = (1.0 + sample.grit * 0.14) * (1.0 - hollow * 0.45) * (1.0 - cut * 0.7);
        let colour = mortar.lerp(piece, sample.piece).lerp(stain, stained) * shade;

        let bare = sample.piece * (1.0 - stained) * (1.0 - cut);
        let polish = surface.roughness.0 + (sample.lot[1] - 0.5) * 0.12 + sample.mottle * 0.08 - sample.worn * 0.1;
        let emission = glow.map_or(Vec3::ONE, |(glow, colour)| {
            let gaps = (1.0 - sample.piece) * smoothstep(-0.3, 0.5, -sample.blotch) * glow.gaps.0;
            colour * gaps.max(sample.crack * glow.cracks.0).max(sample.rune * glow.runes.0)
        });
        let finish = Vec3::new(1.0, 1.0.lerp(polish, bare), surface.metallic.0 * bare);
        let values = [colour, normal * 0.5 + 0.5, finish, emission, Vec3::splat(sample.height)];
        std::array::from_fn(|map| MAP_USES[map].space.encode(values[map].extend(1.0)))
    };
    let texels: Vec<[[u8; 4]; 5]> = (0..SIDE * SIDE).into_par_iter().map(texel).collect();
    std::array::from_fn(|map| {
        let image = Image::from_fn(UVec2::splat(SIDE), |column, row| texels[(row * SIDE + column) as usize][map]);
        Texture::new(image, MAP_USES[map])
    })
}
