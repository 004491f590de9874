//! What is heard of a frame.

use audio::{Audio, Layer, Volumes};
use director::Director;
use options::Setting;

use crate::play::Session;

/// The music is that of a fight while so many alert enemies are this near, and for this long after.
const FIGHT: (usize, f32, f32) = (2, 14.0, 3.5);

pub(crate) struct Sound {
    pub(crate) audio: Audio,
    fight_seconds: f32,
}

impl Sound {
    pub(crate) fn new(audio: Audio) -> Self {
        Self { audio, fight_seconds: 0.0 }
    }

    pub(crate) fn frame(&mut self, session: &mut Session, director: &mut Director, seconds: f32) {
        puffin::profile_scope!("sound");
        let (audio, sim, share) = (&mut self.audio, session.run.sim(), |setting| director.options.share(setting));
        let [master, effects, music, ambience] =
            [Setting::MasterVolume, Setting::EffectsVolume, Setting::MusicVolume, Setting::AmbienceVolume].map(share);
        audio.set_volumes(Volumes { master, effects, music, ambience });
        let (view, rules, level, is_at_title) =
            (sim.view(), &*sim.setup().rules, &sim.setup().level, director.is_at_title());
        audio.listen_from(view.hero().position, session.presentation.camera.camera().right_and_up()[0]);
        for (name, at) in session.presentation.effects.take_sounds(sim).filter(|_| !is_at_title) {
            audio.play(name.as_str(), Some(at));
        }
        session.sounds.drain(..).chain(director.screens.take_sounds()).for_each(|name| audio.play(name, None));

        let near = view.enemies().iter().filter(|enemy| {
            enemy.mood.is_alert
                && !rules[enemy.kind].harmless
                && enemy.position.distance(view.hero().position) < FIGHT.1
        });
        self.fight_seconds = if near.count() >= FIGHT.0 { FIGHT.2 } else { self.fight_seconds - seconds };
        let layer = match view.boss(rules) {
            _ if is_at_title || !director.is_running() => Layer::Explore,
            Some(_) => Layer::Boss,
            None if self.fight_seconds > 0.0 => Layer::Fight,
            None => Layer::Explore,
        };
        let music = if is_at_title { Some("title") } else { level.music.as_deref() };
        audio.set_music(music.map(|name| format!("music/{name}")).as_deref(), layer);
        audio.set_ambience(level.ambience.as_ref().map(|name| format!("ambience/{name}")).as_deref());
        audio.update(seconds);
    }
}
