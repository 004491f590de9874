//! The rendered effects, and which of them get a voice.

use std::collections::HashMap;
use std::sync::Arc;

use crossbeam::channel::{Receiver, unbounded};
use determinism::Rng;
use kira::track::TrackHandle;
use synth::{Bank, Sound};

use crate::in_background;
use crate::voice::{Handle, Voice};

pub(crate) const MOST_VOICES: usize = 32;
pub(crate) const MOST_OF_ONE_SOUND: usize = 4;
/// Starts of one sound that lie closer than this are heard as one, only louder.
const SAME_MOMENT_SECONDS: f32 = 0.03;
/// A voice is kept this long past its end, because the device plays behind the game's clock.
const LAG_SECONDS: f32 = 0.25;

pub(crate) struct Effects {
    ready: HashMap<String, Ready>,
    arriving: Receiver<(String, Sound)>,
    /// The oldest first.
    playing: Vec<Playing>,
    rng: Rng,
}

struct Ready {
    sound: Arc<Sound>,
    last_take: usize,
}

struct Playing {
    sound: Arc<Sound>,
    gain: f32,
    age: f32,
    _handle: Handle,
}

impl Playing {
    /// What would be lost by cutting it short.
    fn worth(&self) -> f32 {
        self.gain * (1.0 - self.age / self.sound.seconds())
    }
}

impl Effects {
    pub(crate) fn new(bank: &Arc<Bank>) -> Self {
        Self { ready: HashMap::new(), arriving: render_all(bank), playing: Vec::new(), rng: Rng::new(0, "variants") }
    }

    pub(crate) fn set_bank(&mut self, bank: &Arc<Bank>) {
        self.ready.retain(|name, _| bank.has(name) && !bank.is_loop(name));
        self.arriving = render_all(bank);
    }

    pub(crate) fn forget_voices(&mut self) {
        self.playing.clear();
    }

    pub(crate) fn update(&mut self, seconds: f32) {
        let arrived = self.arriving.try_iter();
        self.ready.extend(arrived.map(|(name, sound)| (name, Ready { sound: Arc::new(sound), last_take: 0 })));
        self.playing.retain_mut(|playing| {
            // A long frame lay before the voices that it started, and must not cut them short.
            playing.age += if seconds > 0.0 { seconds.min(LAG_SECONDS / 2.0) } else { 0.0 };
            playing.age < playing.sound.seconds() + LAG_SECONDS
        });
    }

    pub(crate) fn play(&mut self, track: &mut TrackHandle, name: &str, gains: [f32; 2]) {
        let Some(ready) = self.ready.get_mut(name) else { return };
        let gain = gains[0].hypot(gains[1]);
        let all = || self.playing.iter().enumerate();
        let alike = || all().filter(|(_, playing)| Arc::ptr_eq(&playing.sound, &ready.sound));
        if alike().any(|(_, playing)| playing.age < SAME_MOMENT_SECONDS && playing.gain * 1.5 > gain) {
            return;
        }
        let by_worth = |a: &(usize, &Playing), b: &(usize, &Playing)| a.1.worth().total_cmp(&b.1.worth());
        let displaced = match alike().count() >= MOST_OF_ONE_SOUND {
            true => alike().min_by(by_worth),
            false => all().min_by(by_worth).filter(|_| self.playing.len() >= MOST_VOICES),
        };
        if displaced.is_some_and(|(_, playing)| playing.worth() >= gain) {
            return;
        }
        let displaced = displaced.map(|(index, _)| index);
        let takes = ready.sound.takes.len();
        let take = (ready.last_take + 1 + self.rng.below(takes - 1)) % takes;
        let Ok(handle) = track.play(Voice::once(&ready.sound, take, gains)) else { return };
        ready.last_take = take;
        if let Some(index) = displaced {
            self.playing.remove(index);
        }
        self.playing.push(Playing { sound: Arc::clone(&ready.sound), gain, age: 0.0, _handle: handle });
    }

    #[cfg(test)]
    pub(crate) fn is_ready(&self, name: &str) -> bool {
        self.ready.contains_key(name)
    }
}

/// The work stops when the receiver is dropped. Menus are heard first, so their sounds come first.
fn render_all(bank: &Arc<Bank>) -> Receiver<(String, Sound)> {
    let bank = Arc::clone(bank);
    let (sender, receiver) = unbounded();
    in_background("render effects", move || {
        let mut names: Vec<&str> = bank.names().filter(|name| !bank.is_loop(name)).collect();
        names.sort_by_key(|name| !name.starts_with("ui/"));
        let mut rendered = names.into_iter().filter_map(|name| {
            Some((name.to_owned(), bank.render(name).inspect_err(|fault| log::warn!("{fault}")).ok()?))
        });
        _ = rendered.try_for_each(|sound| sender.send(sound));
    });
    receiver
}
