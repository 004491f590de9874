//! The player's settings, and their file.
//!
//! Every value is always one that its setting allows. A wrong one in the file is named, and the rest are kept.

mod file;

pub use file::OptionsFile;
use input::{Bindings, Scheme};
use rules::Difficulty;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    Window,
    Vsync,
    FrameCap,
    Quality,
    RenderScale,
    UiScale,
    Difficulty,
    MasterVolume,
    EffectsVolume,
    MusicVolume,
    AmbienceVolume,
    Shake,
    Flashes,
    Movement,
}

/// The values that a setting may have.
#[derive(Clone, Copy, Debug)]
pub enum Range {
    Words(&'static [&'static str]),
    /// A share from the first to the second, which the screen steps by the third.
    Share([f32; 3]),
}

const WHOLE: Range = Range::Share([0.0, 1.0, 0.1]);

/// In the order of [`Setting`]: each with its name, its range, and its default share or the index of its word.
const SETTINGS: [(Setting, &str, Range, f32); 14] = [
    (Setting::Window, "window", Range::Words(&["windowed", "fullscreen"]), 0.0),
    (Setting::Vsync, "vsync", Range::Words(&["off", "on"]), 1.0),
    (Setting::FrameCap, "frame_cap", Range::Words(&["off", "30", "60", "90", "120", "144", "240"]), 0.0),
    (Setting::Quality, "quality", Range::Words(&["auto", "low", "medium", "high", "ultra"]), 0.0),
    (
        Setting::RenderScale,
        "render_scale",
        Range::Words(&["auto", "50%", "67%", "75%", "85%", "100%", "125%", "150%", "200%"]),
        0.0,
    ),
    (Setting::UiScale, "ui_scale", Range::Share([0.6, 1.3, 0.1]), 1.0),
    (Setting::Difficulty, "difficulty", Range::Words(&Difficulty::NAMES), 1.0),
    (Setting::MasterVolume, "master_volume", WHOLE, 0.8),
    (Setting::EffectsVolume, "effects_volume", WHOLE, 1.0),
    (Setting::MusicVolume, "music_volume", WHOLE, 0.7),
    (Setting::AmbienceVolume, "ambience_volume", WHOLE, 0.8),
    (Setting::Shake, "shake", WHOLE, 1.0),
    (Setting::Flashes, "flashes", WHOLE, 1.0),
    (Setting::Movement, "movement", Range::Words(&["click", "keys"]), 0.0),
];

impl Setting {
    pub fn all() -> impl Iterator<Item = Self> {
        SETTINGS.iter().map(|&(setting, ..)| setting)
    }

    /// As the file writes it.
    pub fn name(self) -> &'static str {
        SETTINGS[self as usize].1
    }

    pub fn range(self) -> Range {
        SETTINGS[self as usize].2
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    values: [f32; SETTINGS.len()],
    pub bindings: Bindings,
}

impl Default for Options {
    fn default() -> Self {
        Self { values: SETTINGS.map(|(.., default)| default), bindings: Bindings::default() }
    }
}

impl Options {
    /// Of a setting that is a share.
    pub fn share(&self, setting: Setting) -> f32 {
        self.values[setting as usize]
    }

    /// Of a setting that is a word. That of any other is empty.
    pub fn word(&self, setting: Setting) -> &'static str {
        if let Range::Words(words) = setting.range() { words[self.values[setting as usize] as usize] } else { "" }
    }

    /// A share is brought within its range, to the nearest hundredth.
    pub fn set_share(&mut self, setting: Setting, share: f32) {
        if let Range::Share([least, most, _]) = setting.range()
            && share.is_finite()
        {
            self.values[setting as usize] = (share.clamp(least, most) * 100.0).round() / 100.0;
        }
    }

    /// To the next value or the one before. Words go round.
    pub fn step(&mut self, setting: Setting, is_up: bool) {
        let (value, way) = (self.values[setting as usize], if is_up { 1.0 } else { -1.0 });
        match setting.range() {
            Range::Words(words) => self.values[setting as usize] = (value + way).rem_euclid(words.len() as f32),
            Range::Share([.., step]) => self.set_share(setting, value + way * step),
        }
    }

    pub fn difficulty(&self) -> Difficulty {
        self.word(Setting::Difficulty).parse().unwrap_or_default()
    }

    pub fn scheme(&self) -> Scheme {
        if self.word(Setting::Movement) == "keys" { Scheme::Keys } else { Scheme::Click }
    }

    /// Frames a second.
    pub fn frame_cap(&self) -> Option<f32> {
        self.word(Setting::FrameCap).parse().ok()
    }

    pub fn render_scale(&self) -> Option<f32> {
        self.word(Setting::RenderScale).strip_suffix('%')?.parse().ok().map(|hundredths: f32| hundredths / 100.0)
    }
}
