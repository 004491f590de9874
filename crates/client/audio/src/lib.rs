//! Plays effects, ambience and layered music. `docs/sound.md` describes how they are mixed.
//!
//! No call waits for a device or for rendering, and none fails: without a device it runs silent, and takes up the
//! default one when there is one. The output never clips.

mod device;
mod effects;
mod limiter;
mod listener;
mod loops;
mod mixer;
#[cfg(test)]
mod tests;
mod voice;

use std::sync::Arc;

use device::Device;
use effects::Effects;
use glam::Vec3;
use listener::Listener;
use loops::Loop;
use mixer::Mixer;
use synth::Bank;

/// Each from 0 to 1. The gain is the square, which makes a slider sound even.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    pub master: f32,
    pub effects: f32,
    pub music: f32,
    pub ambience: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 1.0, effects: 1.0, music: 1.0, ambience: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Explore,
    Fight,
    Boss,
}

pub struct Audio {
    device: Device,
    /// There is one for as long as a device is open.
    mixer: Option<Mixer>,
    bank: Arc<Bank>,
    volumes: Volumes,
    listener: Listener,
    effects: Effects,
    music: Loop,
    ambience: Loop,
}

impl Audio {
    /// Returns at once. The device is opened and sounds are rendered in the background.
    pub fn open(bank: Arc<Bank>) -> Self {
        Self::on(Device::watch_default(), bank)
    }

    fn on(device: Device, bank: Arc<Bank>) -> Self {
        Self {
            device,
            mixer: None,
            effects: Effects::new(&bank),
            bank,
            volumes: Volumes::default(),
            listener: Listener::default(),
            music: Loop::default(),
            ambience: Loop::default(),
        }
    }

    /// Each old sound serves until its new one is rendered.
    pub fn set_bank(&mut self, bank: Arc<Bank>) {
        self.effects.set_bank(&bank);
        self.music.render_again();
        self.ambience.render_again();
        self.bank = bank;
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        if std::mem::replace(&mut self.volumes, volumes) != volumes
            && let Some(mixer) = &mut self.mixer
        {
            mixer.set_volumes(volumes);
        }
    }

    /// `right` points to the right of the picture.
    pub fn listen_from(&mut self, position: Vec3, right: Vec3) {
        self.listener = Listener::new(position, right);
    }

    /// Without a place, it plays in the middle at full strength. A name that is unknown, a loop's, or not yet
    /// rendered plays nothing.
    pub fn play(&mut self, name: &str, at: Option<Vec3>) {
        if let Some((mixer, gains)) = self.mixer.as_mut().zip(self.listener.gains(at)) {
            self.effects.play(&mut mixer.effects, name, gains);
        }
    }

    /// It may be called every frame, and takes effect in [`Self::update`].
    pub fn set_ambience(&mut self, name: Option<&str>) {
        self.ambience.want(name, 0);
    }

    /// It may be called every frame, and takes effect in [`Self::update`]. A change of layer keeps the piece's place.
    pub fn set_music(&mut self, name: Option<&str>, layer: Layer) {
        self.music.want(name, layer as usize);
    }

    /// Call it once a frame, with the real time since the last call, also while the game is paused.
    pub fn update(&mut self, seconds: f32) {
        if let Some(mixer) = self.device.change() {
            self.mixer = mixer;
            self.effects.forget_voices();
            self.music.forget_voice();
            self.ambience.forget_voice();
            self.mixer.iter_mut().for_each(|mixer| mixer.set_volumes(self.volumes));
        }
        self.effects.update(seconds);
        if let Some(mixer) = &mut self.mixer {
            self.music.update(&mut mixer.music, &self.bank);
            self.ambience.update(&mut mixer.ambience, &self.bank);
        }
    }
}

/// If no thread can be had, the work stays undone and the game silent.
fn in_background(name: &str, work: impl FnOnce() + Send + 'static) {
    if let Err(error) = std::thread::Builder::new().name(name.into()).spawn(work) {
        log::warn!("cannot start the thread `{name}`: {error}");
    }
}
