//! A recipe as written, and its limits.

use determinism::Rng;
use serde::Deserialize;
use source_text::{Checked, Fault, Share};

use crate::layer::{Count, Layer};
use crate::music::{Metre, Part};
use crate::{Sound, canvas, effect, music};

const VERSION: u32 = 1;
const MOST_LAYERS: usize = 24;
const LONGEST_EFFECT: f32 = 12.0;
const LONGEST_MUSIC: f32 = 120.0;
/// Seconds of all notes, voices and variants together, which bounds the time that rendering takes.
const MOST_WORK: f32 = 6_000.0;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Recipe {
    #[serde(default)]
    pub(crate) seed: u32,
    /// The highest peak.
    level: Share,
    #[serde(default)]
    drive: Checked<0, 30_000>,

    seconds: Option<Checked<20, 60_000>>,
    #[serde(default)]
    pub(crate) looped: bool,
    #[serde(default)]
    pub(crate) variants: Count<8>,
    /// The share by which variants differ in pitch.
    #[serde(default)]
    pub(crate) vary: Checked<0, 300>,
    #[serde(default)]
    pub(crate) layers: Vec<Layer>,

    /// Beats a minute.
    tempo: Option<Checked<30_000, 300_000>>,
    beats: Option<Count<512>>,
    #[serde(default)]
    parts: Vec<Part>,
}

impl Recipe {
    pub(crate) fn parse(text: &str) -> Result<Self, Fault> {
        let recipe: Self = source_text::parse_table(text, VERSION)?;
        let at_source = |index: usize, cause: String| Fault::new(cause).at_nth(text, "source=", index);
        if recipe.layers.len().max(recipe.parts.len()) > MOST_LAYERS {
            return Err(at_source(MOST_LAYERS, format!("a recipe has at most {MOST_LAYERS} layers or parts")));
        }
        if recipe.is_loop() && recipe.variants.0 > 1 {
            return Err(Fault::new("a loop has no variants").at_nth(text, "variants=", 0));
        }
        let has_music = recipe.tempo.is_some() || recipe.beats.is_some() || !recipe.parts.is_empty();
        let costs: Vec<Result<f32, Fault>> = match (recipe.seconds, recipe.metre()) {
            (Some(Checked(seconds)), _) if !has_music && !recipe.layers.is_empty() => {
                if !recipe.looped && seconds > LONGEST_EFFECT {
                    let cause = format!("a sound that is not looped lasts at most {LONGEST_EFFECT} seconds");
                    return Err(Fault::new(cause).at_nth(text, "seconds=", 0));
                }
                let cost = |(index, layer)| recipe.check(layer, seconds).map_err(|cause| at_source(index, cause));
                recipe.layers.iter().enumerate().map(cost).collect()
            }
            (None, Some(metre)) if recipe.layers.is_empty() && !recipe.parts.is_empty() => {
                if metre.seconds() > LONGEST_MUSIC {
                    let cause = format!("the piece lasts {:.0} seconds, and may last {LONGEST_MUSIC}", metre.seconds());
                    return Err(Fault::new(cause).at_nth(text, "beats=", 0));
                }
                let cost = |(index, part): (usize, &Part)| {
                    part.check(metre).map_err(|cause| Fault::new(cause).at_nth(text, "notes=", index))
                };
                recipe.parts.iter().enumerate().map(cost).collect()
            }
            _ => {
                let cause = "a recipe has either `seconds` and `layers`, or `tempo`, `beats` and `parts`";
                return Err(Fault::new(cause).at_nth(text, "version=", 0));
            }
        };
        let mut work = 0.0;
        for (index, cost) in costs.into_iter().enumerate() {
            work += cost?;
            if work > MOST_WORK {
                let cause = format!("with this, all notes, voices and variants add up to over {MOST_WORK} seconds");
                return Err(at_source(index, cause));
            }
        }
        Ok(recipe)
    }

    /// Gives the seconds of sound that it takes to render.
    fn check(&self, layer: &Layer, seconds: f32) -> Result<f32, String> {
        let length = effect::note_seconds(layer, seconds);
        if layer.at.0 >= seconds {
            return Err(format!("this layer starts at {} seconds, and the sound ends at {seconds}", layer.at.0));
        }
        if layer.attack.0 + layer.hold.0 > length {
            return Err(format!("this layer's attack and hold are longer than its {length} seconds"));
        }
        Ok(length * (layer.count.0 * layer.voices.0 * self.variants.0) as f32)
    }

    fn metre(&self) -> Option<Metre> {
        Some(Metre { beats: self.beats?.0 as f32, beat_seconds: 60.0 / self.tempo?.0 })
    }

    pub(crate) fn is_loop(&self) -> bool {
        self.looped || self.tempo.is_some()
    }

    pub(crate) fn render(&self, rng: Rng) -> Sound {
        let seconds = self.seconds.unwrap_or_default().0;
        let canvases = match self.metre() {
            Some(metre) => music::render(&self.parts, metre, rng),
            None => (0..self.variants.0).map(|variant| effect::render(self, seconds, variant, rng)).collect(),
        };
        canvas::master(canvases, self.drive.0, self.level.0)
    }
}
