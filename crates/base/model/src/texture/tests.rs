use determinism::Rng;

use super::*;

fn noise(size: UVec2) -> Image {
    Image::from_fn(size, |column, row| {
        let [red, green, blue, ..] = Rng::new(u64::from(row * size.x + column), "noise").bits().to_le_bytes();
        [red, green, blue, 255]
    })
}

#[test]
fn any_size_keeps_its_proportions_and_its_mean_in_every_mip() {
    for (given, kept) in
        [([256, 1], [256, 1]), ([37, 90], [37, 90]), ([700, 300], [700, 300]), ([5000, 50], [4096, 41])]
    {
        let texture = Texture::new(noise(given.into()), TextureUse::DATA);
        assert_eq!(texture.size(), UVec2::from(kept));
        assert_eq!(texture.mips().len() as u32, texture.size().max_element().ilog2() + 1);
        for mip in texture.mips() {
            let image = mip.to_image();
            let sum: f32 = image.pixels().iter().map(|pixel| f32::from(pixel[1])).sum();
            assert!((sum / image.pixels().len() as f32 - 127.5).abs() < 10.0, "{given:?} at {}", mip.size());
        }
    }
}

#[test]
fn a_palette_and_pixel_art_are_exact() {
    for (size, is_pixel_art) in [([256, 1], false), ([16, 16], false), ([512, 512], true)] {
        let image = noise(size.into());
        assert_eq!(Texture::new(image.clone(), TextureUse { is_pixel_art, ..TextureUse::COLOUR }).to_image(), image);
    }
}

#[test]
fn a_large_image_takes_a_byte_a_texel_and_looks_the_same() {
    let ramps = |column: u32, row: u32| [(column / 4) as u8, (row / 2) as u8, ((column + row) / 6) as u8, 255];
    let image = Image::from_fn(UVec2::new(1022, 510), ramps);
    let texture = Texture::new(image.clone(), TextureUse::COLOUR);
    assert_eq!(texture.mips()[0].bytes().len(), 1024 * 512);
    let shown = texture.to_image();
    let pairs = shown.pixels().as_flattened().iter().zip(image.pixels().as_flattened());
    let error: f32 = pairs.map(|(shown, given)| f32::from(shown.abs_diff(*given))).sum();
    assert!(error / (image.pixels().len() as f32 * 4.0) < 1.0);
}

#[test]
fn colours_are_averaged_as_light_and_clear_pixels_add_none() {
    let smallest = |left: [u8; 4], right: [u8; 4], usage| {
        let image = Image::from_fn(UVec2::new(2, 1), |column, _| if column == 0 { left } else { right });
        Texture::new(image, usage).mips()[1].to_image().pixel(0, 0)
    };
    assert_eq!(smallest([255; 4], [0; 4], TextureUse::COLOUR), [188, 188, 188, 255]);
    assert_eq!(smallest([255; 4], [0; 4], TextureUse::DATA), [128, 128, 128, 255]);
    assert_eq!(smallest([255; 4], [0; 4], TextureUse::SPRITE), [255, 255, 255, 128]);
}

#[test]
fn a_cut_out_is_as_full_in_its_mips() {
    let mut leaves = noise(UVec2::splat(256));
    leaves.pixels_mut().iter_mut().for_each(|pixel| pixel[3] = if pixel[0] < 64 { 255 } else { 0 });
    let texture = Texture::new(leaves, TextureUse { alpha: AlphaUse::Cutoff(0.5), ..TextureUse::COLOUR });
    for mip in &texture.mips()[..6] {
        let coverage = coverage::measure(&mip.to_image(), 0.5);
        assert!((coverage - 0.25).abs() < 0.1, "{coverage} at {}", mip.size());
    }
}
