//! Recipes and sound files to samples. `docs/sound.md` describes the recipes.
//!
//! A recipe gives the same samples every time, and a bad source gives a [`source_text::Fault`]. Samples are finite and
//! within ±1. What a recipe makes begins and ends in silence, or loops without a seam. No sound device is touched.

mod bank;
mod canvas;
mod curve;
mod effect;
mod file;
mod filter;
mod layer;
mod modes;
mod music;
mod note;
mod recipe;
mod score;
mod sources;
mod throat;

use std::sync::Arc;

pub use bank::Bank;
pub use file::{SOUND_EXTENSIONS, read_file};

/// Frames a second, of everything that a recipe makes.
const RATE: f32 = 44_100.0;
/// Sweeps move once in so many frames.
const BLOCK: usize = 32;

fn frames(seconds: f32) -> usize {
    (seconds * RATE).round() as usize
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sound {
    /// Frames a second.
    pub rate: u32,
    /// One, or two with the left first.
    pub channels: usize,
    /// Interleaved, never empty, and all of one length. An effect has a take for each variant, and music from a
    /// recipe has three: its explore, fight and boss layers, each a whole mix.
    pub takes: Vec<Arc<[f32]>>,
}

impl Sound {
    pub fn frames(&self) -> usize {
        self.takes.first().map_or(0, |take| take.len() / self.channels)
    }

    pub fn seconds(&self) -> f32 {
        self.frames() as f32 / self.rate as f32
    }
}
