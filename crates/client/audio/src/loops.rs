//! The music or the ambience: one loop at a time, rendered when it is asked for.

use std::sync::Arc;

use crossbeam::channel::{Receiver, TryRecvError, unbounded};
use kira::track::TrackHandle;
use synth::{Bank, Sound};

use crate::in_background;
use crate::voice::{Handle, Voice};

#[derive(Default)]
pub(crate) struct Loop {
    name: Option<String>,
    take: usize,
    /// Whether the wanted loop has yet to be sent for.
    is_stale: bool,
    /// One is rendered at a time, however fast the name changes.
    arriving: Option<Receiver<Option<Sound>>>,
    sound: Option<Arc<Sound>>,
    voice: Option<Handle>,
}

impl Loop {
    pub(crate) fn want(&mut self, name: Option<&str>, take: usize) {
        self.take = take;
        if self.name.as_deref() != name {
            (self.name, self.is_stale, self.sound) = (name.map(str::to_owned), true, None);
        }
    }

    pub(crate) fn render_again(&mut self) {
        self.is_stale = true;
    }

    pub(crate) fn forget_voice(&mut self) {
        self.voice = None;
    }

    pub(crate) fn update(&mut self, track: &mut TrackHandle, bank: &Arc<Bank>) {
        match self.arriving.as_ref().map(Receiver::try_recv) {
            Some(Err(TryRecvError::Empty)) => {}
            Some(arrived) => {
                self.arriving = None;
                let sound = arrived.ok().flatten();
                // A loop that came out the same plays on undisturbed.
                if !self.is_stale && sound.as_ref() != self.sound.as_deref() {
                    (self.sound, self.voice) = (sound.map(Arc::new), None);
                }
            }
            None if std::mem::take(&mut self.is_stale) => {
                self.arriving = self.name.clone().map(|name| render(bank, name))
            }
            None => {}
        }
        match (&self.sound, &self.voice) {
            (None, _) => self.voice = None,
            (Some(sound), None) => self.voice = track.play(Voice::looping(sound, self.take)).ok(),
            (Some(_), Some(voice)) => voice.choose(self.take),
        }
    }

    #[cfg(test)]
    pub(crate) fn is_settled(&self) -> bool {
        !self.is_stale && self.arriving.is_none()
    }
}

fn render(bank: &Arc<Bank>, name: String) -> Receiver<Option<Sound>> {
    let bank = Arc::clone(bank);
    let (sender, receiver) = unbounded();
    in_background("render a loop", move || {
        _ = sender.send(bank.render(&name).inspect_err(|fault| log::warn!("{fault}")).ok());
    });
    receiver
}
