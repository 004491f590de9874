//! The whole mixer, on a device that is only a buffer.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use crossbeam::channel::{Receiver, unbounded};
use kira::backend::Renderer;

use super::*;
use crate::device::Line;
use crate::effects::{MOST_OF_ONE_SOUND, MOST_VOICES};

const RATE: usize = 48_000;
const HIT: &str = "version = 1\nlevel = 1\nseconds = 1\nvariants = 4\nvary = 0.3\n\
    layers = [{ source = \"sine\", hz = 1000, hold = 0.5 }]";
const WIND: &str = "version = 1\nlevel = 0.5\nseconds = 1\nlooped = true\nlayers = [{ source = \"noise\" }]";
/// Each layer has a pitch of its own, and all fall silent in the last of every two seconds.
const TUNE: &str = r#"version = 1
level = 0.5
tempo = 60
beats = 2
parts = [
    { in = ["explore"], notes = "A3 -", ring = 0.01, voice = { source = "sine" } },
    { in = ["fight"], notes = "A4 -", ring = 0.01, voice = { source = "sine" } },
    { in = ["boss"], notes = "A5 -", ring = 0.01, voice = { source = "sine" } },
]"#;

fn bank(recipes: &[(&str, &str)]) -> Arc<Bank> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in recipes {
        std::fs::write(folder.path().join(format!("{name}.toml")), text).unwrap();
    }
    Arc::new(Bank::load(folder.path()).unwrap())
}

struct Socket(Arc<AtomicBool>);

impl Line for Socket {
    fn is_lost(&self) -> bool {
        !self.0.load(Relaxed)
    }
}

struct Rig {
    audio: Audio,
    is_plugged: Arc<AtomicBool>,
    renderers: Receiver<Renderer>,
    renderer: Option<Renderer>,
}

impl Rig {
    fn new(bank: Arc<Bank>) -> Self {
        let is_plugged = Arc::new(AtomicBool::new(true));
        let (sender, renderers) = unbounded();
        let socket = Arc::clone(&is_plugged);
        let device = Device::watch(Duration::from_millis(1), move || {
            socket.load(Relaxed).then_some(()).ok_or("unplugged")?;
            let (mixer, renderer) = Mixer::new(RATE as u32).unwrap();
            _ = sender.send(renderer);
            Ok((Socket(Arc::clone(&socket)), mixer))
        });
        let mut rig = Self { audio: Audio::on(device, Arc::clone(&bank)), is_plugged, renderers, renderer: None };
        rig.wait(|audio| {
            audio.mixer.is_some() && bank.names().all(|name| bank.is_loop(name) || audio.effects.is_ready(name))
        });
        rig.hear(0.1);
        rig
    }

    fn usual() -> Self {
        Self::new(bank(&[("hit", HIT), ("wind", WIND), ("tune", TUNE)]))
    }

    fn wait(&mut self, is_done: impl Fn(&Audio) -> bool) {
        let start = Instant::now();
        while !is_done(&self.audio) {
            assert!(start.elapsed().as_secs() < 60);
            std::thread::sleep(Duration::from_millis(1));
            self.audio.update(0.0);
        }
        self.renderer = self.renderers.try_iter().last().or(self.renderer.take());
    }

    /// Interleaved stereo, in frames of 10 ms, once the loops are rendered.
    fn hear(&mut self, seconds: f32) -> Vec<f32> {
        self.wait(|audio| audio.music.is_settled() && audio.ambience.is_settled());
        let mut samples = vec![0.0; (seconds * 100.0).round() as usize * RATE / 50];
        let renderer = self.renderer.as_mut().unwrap();
        for frame in samples.chunks_mut(RATE / 50) {
            self.audio.update(0.01);
            renderer.on_start_processing();
            renderer.process(frame, 2);
        }
        samples
    }

    fn voices(&self) -> usize {
        self.audio.mixer.as_ref().unwrap().effects.num_sounds()
    }
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

fn side(samples: &[f32], side: usize) -> Vec<f32> {
    samples.iter().copied().skip(side).step_by(2).collect()
}

fn pitch(samples: &[f32]) -> f32 {
    let left = side(samples, 0);
    left.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count() as f32 * RATE as f32 / left.len() as f32
}

fn hit_at(at: Vec3) -> Vec<f32> {
    let mut rig = Rig::usual();
    rig.audio.listen_from(Vec3::new(100.0, 0.0, 0.0), Vec3::Z * 2.0);
    rig.audio.play("hit", Some(at + Vec3::X * 100.0));
    rig.hear(0.3)
}

#[test]
fn two_hundred_hits_neither_clip_nor_pass_the_voice_limit() {
    let names: Vec<String> = (0..200).map(|index| format!("hit-{index}")).collect();
    let mut rig = Rig::new(bank(&names.iter().map(|name| (&name[..], HIT)).collect::<Vec<_>>()));
    for _ in 0..10 {
        names.iter().for_each(|name| rig.audio.play(name, Some(Vec3::X)));
        let samples = rig.hear(0.08);
        // kira clamps at 1, so only a lower peak shows that nothing was cut off.
        assert!(samples.iter().all(|sample| sample.abs() < 0.95) && loudness(&samples) > 0.1);
        assert_eq!(rig.voices(), MOST_VOICES);
    }
    rig.hear(1.5);
    assert_eq!(rig.voices(), 0);
}

#[test]
fn one_sound_takes_few_voices_and_the_nearest_is_heard() {
    let mut rig = Rig::usual();
    (0..200).for_each(|_| rig.audio.play("hit", Some(Vec3::X * 22.0)));
    assert_eq!(rig.voices(), 1);
    rig.audio.play("hit", None);
    for _ in 0..10 {
        assert!(loudness(&rig.hear(0.07)) > 0.2 && rig.voices() <= MOST_OF_ONE_SOUND);
        rig.audio.play("hit", None);
    }
}

#[test]
fn left_is_left_and_far_is_quiet() {
    for (at, near, far) in [(Vec3::NEG_Z * 9.0, 0, 1), (Vec3::Z * 9.0, 1, 0)] {
        let samples = hit_at(at);
        assert!(loudness(&side(&samples, near)) > 2.0 * loudness(&side(&samples, far)));
    }
    let [near, middle, far, beyond] = [1.0, 10.0, 21.0, 24.5].map(|metres| loudness(&hit_at(Vec3::X * metres)));
    assert!(near > 1.4 * middle && middle > 5.0 * far && far > 1e-3 && beyond < 1e-6);
    assert!(loudness(&hit_at(Vec3::NAN)) < 1e-6);
}

#[test]
fn no_variant_plays_twice_running() {
    let mut rig = Rig::usual();
    let mut variant = || {
        rig.audio.play("hit", None);
        let hz = pitch(&rig.hear(0.1));
        rig.hear(2.0);
        ((hz - 700.0) / 200.0).round() as i32
    };
    let heard: Vec<i32> = (0..24).map(|_| variant()).collect();
    assert!(heard.windows(2).all(|pair| pair[0] != pair[1]) && (0..4).all(|one| heard.contains(&one)), "{heard:?}");
}

#[test]
fn each_volume_governs_its_own_sounds_and_their_reverb() {
    let starts: [fn(&mut Audio); 3] = [
        |audio| audio.play("hit", Some(Vec3::Z * 12.0)),
        |audio| audio.set_music(Some("tune"), Layer::Explore),
        |audio| audio.set_ambience(Some("wind")),
    ];
    for (own, start) in starts.into_iter().enumerate() {
        let heard = |master: f32, mine: f32, others: f32| {
            let [effects, music, ambience] = [0, 1, 2].map(|index| if index == own { mine } else { others });
            let mut rig = Rig::usual();
            rig.audio.set_volumes(Volumes { master, effects, music, ambience });
            rig.hear(0.1);
            start(&mut rig.audio);
            loudness(&rig.hear(0.5))
        };
        let full = heard(1.0, 1.0, 0.0);
        assert!(full > 0.01);
        for (master, mine, share) in
            [(0.5, 1.0, 0.25), (1.0, 0.5, 0.25), (0.0, 1.0, 0.0), (1.0, f32::NAN, 0.0), (9.0, 9.0, 1.0)]
        {
            assert!((heard(master, mine, 1.0) / full - share).abs() < 0.01, "{own}: {master}, {mine}");
        }
    }
}

#[test]
fn layers_change_in_step_and_music_fades_out() {
    let mut rig = Rig::usual();
    for (layer, hz) in [(Layer::Explore, 220.0), (Layer::Boss, 880.0), (Layer::Fight, 440.0)] {
        rig.audio.set_music(Some("tune"), layer);
        rig.hear(3.5);
        let (rest, note) = (rig.hear(0.5), rig.hear(0.5));
        assert!((pitch(&note) - hz).abs() < 8.0 && loudness(&note) > 3.0 * loudness(&rest), "{layer:?}");
        // The next change comes in the middle of a note, and the rest must still fall where it did.
        rig.audio.set_music(Some("tune"), Layer::Explore);
        rig.hear(1.5);
    }
    rig.audio.set_music(None, Layer::Explore);
    assert!(loudness(&rig.hear(0.2)) > 0.03);
    rig.hear(8.0);
    assert!(loudness(&rig.hear(2.0)) < 1e-4);
    assert_eq!(rig.audio.mixer.unwrap().music.num_sounds(), 0);
}

#[test]
fn a_new_bank_replaces_sounds_and_unknown_names_are_silent() {
    let mut rig = Rig::usual();
    rig.audio.set_bank(bank(&[("other", HIT)]));
    rig.wait(|audio| audio.effects.is_ready("other"));
    rig.audio.play("hit", None);
    rig.audio.set_music(Some("tune"), Layer::Boss);
    assert!(loudness(&rig.hear(0.2)) < 1e-6);
    rig.audio.set_bank(bank(&[("tune", WIND)]));
    assert!(loudness(&rig.hear(1.0)) > 0.05);
}

#[test]
fn sound_comes_back_with_the_device() {
    let mut rig = Rig::usual();
    rig.audio.set_ambience(Some("wind"));
    let before = loudness(&rig.hear(1.0));
    rig.is_plugged.store(false, Relaxed);
    rig.wait(|audio| audio.mixer.is_none());
    (0..500).for_each(|_| rig.audio.play("hit", None));
    rig.is_plugged.store(true, Relaxed);
    rig.wait(|audio| audio.mixer.is_some());
    assert!((loudness(&rig.hear(1.0)) / before - 1.0).abs() < 0.05);
    assert_eq!(rig.voices(), 0);
}

#[test]
fn the_default_device_or_the_lack_of_one_is_no_failure() {
    let mut audio = Audio::open(bank(&[("hit", HIT), ("tune", TUNE)]));
    audio.set_volumes(Volumes { master: 0.0, ..Volumes::default() });
    for seconds in [0.016, f32::NAN, -1.0, f32::INFINITY].repeat(10) {
        audio.play("hit", None);
        audio.set_music(Some("tune"), Layer::Fight);
        audio.update(seconds);
        std::thread::sleep(Duration::from_millis(5));
    }
}
