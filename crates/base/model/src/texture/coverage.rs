//! Keeps the mips of a cut-out as full as the image is. Plain averages would thin leaves and fences away with distance.

use super::Image;

fn count_alphas(image: &Image) -> [usize; 256] {
    let mut counts = [0; 256];
    for pixel in image.pixels() {
        counts[usize::from(pixel[3])] += 1;
    }
    counts
}

/// Returns the fraction of the pixels whose alpha reaches `cutoff`.
pub(super) fn measure(image: &Image, cutoff: f32) -> f32 {
    let lowest = (cutoff * 255.0).ceil() as usize;
    count_alphas(image).iter().skip(lowest).sum::<usize>() as f32 / image.pixels().len() as f32
}

/// Scales an image's alpha so that the fraction of its pixels that reach `cutoff` comes nearest to `coverage`.
pub(super) fn restore(image: &mut Image, cutoff: f32, coverage: f32) {
    let counts = count_alphas(image);
    let wanted = coverage * image.pixels().len() as f32;
    let miss = |lowest: usize| (counts[lowest..].iter().sum::<usize>() as f32 - wanted).abs();
    let unscaled = ((cutoff * 255.0).ceil() as usize).clamp(1, 255);
    // Of the thresholds that do equally well, the one that changes the image least is taken.
    let rank = |&lowest: &usize| (miss(lowest).to_bits(), lowest.abs_diff(unscaled));
    let lowest = (1..=255).min_by_key(rank).unwrap_or(unscaled);
    let scale = unscaled as f32 / lowest as f32;
    for pixel in image.pixels_mut() {
        pixel[3] = (f32::from(pixel[3]) * scale + 0.5) as u8;
    }
}
