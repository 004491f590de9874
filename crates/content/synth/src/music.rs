//! Parts played into the three layers of a piece.

use std::collections::BTreeMap;

use determinism::Rng;
use serde::Deserialize;
use source_text::{Checked, Share};

use crate::canvas::Canvas;
use crate::layer::{Layer, Seconds, one};
use crate::note::{Envelope, Note};
use crate::score::{Pitch, Score};
use crate::sources;

const MOST_NOTES: f32 = 4096.0;
/// A part's notes take turns among so many renderings of each pitch and length.
const RENDERINGS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Mood {
    Explore,
    Fight,
    Boss,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Part {
    #[serde(rename = "in")]
    moods: Vec<Mood>,
    voice: Layer,
    /// They repeat until the piece ends.
    notes: Score,
    /// Beats to a step.
    #[serde(default = "one")]
    step: Checked<50, 64_000>,
    /// Semitones by which each repeat in turn is moved.
    #[serde(default)]
    shifts: Vec<i8>,
    /// Seconds in which a held note dies away.
    #[serde(default = "usual_ring")]
    ring: Seconds,
    /// From 0 on the left to 1 on the right.
    #[serde(default = "middle")]
    place: Share,
    /// The strength of an echo from the other side, three quarters of a beat later.
    #[serde(default)]
    echo: Share,
}

fn usual_ring() -> Seconds {
    Checked(0.4)
}

fn middle() -> Share {
    Checked(0.5)
}

#[derive(Clone, Copy)]
pub(crate) struct Metre {
    pub(crate) beats: f32,
    pub(crate) beat_seconds: f32,
}

impl Metre {
    pub(crate) fn seconds(self) -> f32 {
        self.beats * self.beat_seconds
    }
}

impl Part {
    /// Gives the seconds of sound that it takes to render, at most.
    pub(crate) fn check(&self, metre: Metre) -> Result<f32, String> {
        let (repeats, voice) = (self.repeats(metre), &self.voice);
        if repeats < 0.5 || (repeats - repeats.round()).abs() > 1e-3 {
            let beats = self.notes.steps() * self.step.0;
            return Err(format!("these notes last {beats} beats, which does not divide the piece's {}", metre.beats));
        }
        if repeats * self.notes.0.len() as f32 > MOST_NOTES {
            return Err(format!("this part plays more than {MOST_NOTES} notes"));
        }
        if self.moods.is_empty() {
            return Err("this part is `in` no layer".into());
        }
        if self.shifts.iter().any(|shift| shift.unsigned_abs() > 36) {
            return Err("this part's `shifts` must be from -36 to 36".into());
        }
        if voice.count.0 > 1 || voice.at.0 + voice.over.0 + voice.scatter.0 + voice.spread.0 + voice.fade.0 > 0.0 {
            return Err("notes place this part, so it takes no at, count, over, scatter, spread or fade".into());
        }
        let marks = self.notes.0.iter();
        let once: f32 = marks.map(|mark| mark.pitches.len() as f32 * self.note(mark.steps, metre).seconds).sum();
        Ok(once * repeats * voice.voices.0 as f32)
    }

    fn repeats(&self, metre: Metre) -> f32 {
        metre.beats / (self.notes.steps() * self.step.0)
    }

    fn note(&self, steps: f32, metre: Metre) -> Note {
        let (written, attack) = (steps * self.step.0 * metre.beat_seconds, self.voice.attack.0);
        let (seconds, hold) = match self.voice.seconds {
            Some(seconds) => (seconds.0, self.voice.hold.0),
            None => (written.max(attack) + self.ring.0, (written - attack).max(0.0)),
        };
        Note { seconds, tuning: 1.0, brightness: 1.0, envelope: Envelope::Struck { hold } }
    }

    fn play(&self, layers: &mut [Canvas], metre: Metre, mut rng: Rng) {
        let mut rendered = BTreeMap::new();
        let (step_seconds, pan) = (self.step.0 * metre.beat_seconds, self.place.0 * 2.0 - 1.0);
        let (mut steps, mut turn) = (0.0, 0);
        for repeat in 0..self.repeats(metre).round() as usize {
            let shift = self.shifts.get(repeat % self.shifts.len().max(1)).map_or(0, |&shift| i32::from(shift));
            for mark in &self.notes.0 {
                for &pitch in &mark.pitches {
                    turn = (turn + 1) % RENDERINGS;
                    let (base, semitones) = match pitch {
                        Pitch::Own => (1.0, shift),
                        Pitch::Written(semitones) => (440.0 / sources::final_hz(&self.voice), semitones + shift),
                    };
                    let note = Note { tuning: base * (semitones as f32 / 12.0).exp2(), ..self.note(mark.steps, metre) };
                    let key = (note.tuning.to_bits(), note.seconds.to_bits(), turn);
                    let samples = rendered.entry(key).or_insert_with(|| note.render(&self.voice, &mut rng));
                    let at = steps * step_seconds + rng.range(0.0, 0.008);
                    let gain = mark.strength * rng.range(0.82, 1.0);
                    for &mood in &self.moods {
                        let layer = &mut layers[mood as usize];
                        layer.add(samples, at, gain, pan);
                        if self.echo.0 > 0.0 {
                            let side = if pan > 0.0 { -0.8 } else { 0.8 };
                            layer.add(samples, at + 0.75 * metre.beat_seconds, gain * self.echo.0, side);
                        }
                    }
                }
                steps += mark.steps;
            }
        }
    }
}

/// The explore, fight and boss layers. A part is the same in each that it is in, so it holds through a cross-fade.
pub(crate) fn render(parts: &[Part], metre: Metre, rng: Rng) -> Vec<Canvas> {
    let mut layers = [(); 3].map(|()| Canvas::new(metre.seconds(), true));
    for (index, part) in (0..).zip(parts) {
        part.play(&mut layers, metre, rng.fork(index));
    }
    layers.into()
}
