//! The tracks, their shared reverb, and the limiter over all.

use std::convert::Infallible;
use std::time::Duration;

use kira::backend::{Backend, Renderer};
use kira::effect::Effect;
use kira::effect::reverb::ReverbBuilder;
use kira::info::Info;
use kira::track::{MainTrackBuilder, SendTrackBuilder, SendTrackHandle, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Capacities, Decibels, Frame, Mix, Tween};

use crate::Volumes;
use crate::limiter::Limiter;

/// It starts silent, until it is given volumes.
pub(crate) struct Mixer {
    pub(crate) effects: TrackHandle,
    pub(crate) music: TrackHandle,
    pub(crate) ambience: TrackHandle,
    manager: AudioManager<Handover>,
    _reverb: SendTrackHandle,
}

impl Mixer {
    /// The renderer makes the samples, for a device or for a test.
    pub(crate) fn new(rate: u32) -> Option<(Self, Renderer)> {
        let Ok(mut manager) = AudioManager::<Handover>::new(AudioManagerSettings {
            capacities: Capacities::default(),
            main_track_builder: MainTrackBuilder::new()
                .volume(Decibels::SILENCE)
                .with_built_effect(Box::new(Limiter::default())),
            internal_buffer_size: 128,
            backend_settings: rate,
        });
        let hall = ReverbBuilder::new().feedback(0.86).damping(0.45).mix(Mix::WET);
        let send = SendTrackBuilder::new().with_built_effect(Box::new(Floor)).with_effect(hall);
        let reverb = manager.add_send_track(send).ok()?;
        let mut track = |wet: f32| {
            manager.add_sub_track(TrackBuilder::new().volume(Decibels::SILENCE).with_send(&reverb, Decibels(wet))).ok()
        };
        let (effects, music, ambience) = (track(-16.0)?, track(-9.0)?, track(-10.0)?);
        let renderer = manager.backend_mut().0.take()?;
        Some((Self { effects, music, ambience, manager, _reverb: reverb }, renderer))
    }

    pub(crate) fn set_volumes(&mut self, volumes: Volumes) {
        let tween = Tween { duration: Duration::from_millis(30), ..Tween::default() };
        self.manager.main_track().set_volume(decibels(volumes.master), tween);
        self.effects.set_volume(decibels(volumes.effects), tween);
        self.music.set_volume(decibels(volumes.music), tween);
        self.ambience.set_volume(decibels(volumes.ambience), tween);
    }
}

fn decibels(volume: f32) -> Decibels {
    if volume > 0.0 { Decibels((40.0 * volume.log10()).clamp(Decibels::SILENCE.0, 0.0)) } else { Decibels::SILENCE }
}

/// A backend that only hands over its renderer. kira's own panics when a lost device cannot be reopened.
struct Handover(Option<Renderer>);

impl Backend for Handover {
    type Settings = u32;
    type Error = Infallible;

    fn setup(rate: u32, _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), rate))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

/// Keeps a dying reverb out of the slow, denormal numbers.
struct Floor;

impl Effect for Floor {
    fn process(&mut self, frames: &mut [Frame], _: f64, _: &Info) {
        frames.iter_mut().for_each(|frame| *frame += Frame::from_mono(1e-18));
    }
}
