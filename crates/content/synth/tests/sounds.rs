use std::path::Path;

use determinism::Rng;
use synth::{Bank, Sound};

/// A quarter of a second at 22,050 Hz, at half of full scale: 440 Hz on the left and 660 Hz on the right.
const TONES: [(&str, &[u8]); 4] = [
    ("wav", include_bytes!("tones.wav")),
    ("ogg", include_bytes!("tones.ogg")),
    ("flac", include_bytes!("tones.flac")),
    ("mp3", include_bytes!("tones.mp3")),
];
/// Half a second of 440 Hz in mono, at 11,025 Hz.
const LOW_OGG: &[u8] = include_bytes!("low.ogg");
/// The samples of `tones.wav` start here, after its header.
const WAV_HEADER_BYTES: usize = 44;

fn load(files: &[(&str, &[u8])]) -> Result<Sound, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    Bank::load(folder.path()).and_then(|bank| bank.render("a")).map_err(|fault| fault.to_string())
}

fn recipe(body: &str) -> Result<Sound, String> {
    load(&[("a.toml", format!("version = 1\nlevel = 1\n{body}").as_bytes())])
}

fn channel(sound: &Sound, take: usize, side: usize) -> Vec<f32> {
    sound.takes[take].iter().copied().skip(side).step_by(sound.channels).collect()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn is_sane(sound: &Sound) -> bool {
    let is_whole = |take: &[f32]| take.len() == sound.frames() * sound.channels;
    sound.frames() > 0 && sound.takes.iter().all(|take| is_whole(take) && take.iter().all(|sample| sample.abs() <= 1.0))
}

/// The amplitude of one frequency.
fn strength(samples: &[f32], rate: u32, hz: f64) -> f64 {
    let turn = std::f64::consts::TAU * hz / f64::from(rate);
    let (x, y) = samples.iter().enumerate().fold((0.0, 0.0), |(x, y): (f64, f64), (index, &sample)| {
        let (sin, cos) = (turn * index as f64).sin_cos();
        (x + cos * f64::from(sample), y + sin * f64::from(sample))
    });
    x.hypot(y) * 2.0 / samples.len() as f64
}

#[test]
fn every_sound_of_the_game_is_clean() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../assets/sounds");
    let bank = Bank::load(&folder).unwrap();
    assert!(bank.has("ui/accept") && !bank.has("events"));
    for name in bank.names() {
        let sound = bank.render(name).unwrap();
        assert!(is_sane(&sound), "{name}");
        if !folder.join(format!("{name}.toml")).exists() {
            continue;
        }
        assert!(!name.starts_with("hits/") || sound.takes.len() >= 4, "{name}");
        assert!(sound.takes.windows(2).all(|pair| pair[0] != pair[1]), "{name} repeats itself");
        for (take, side) in (0..sound.takes.len()).flat_map(|take| (0..sound.channels).map(move |side| (take, side))) {
            let samples = channel(&sound, take, side);
            let (highest, length) = (peak(&samples), samples.len());
            assert!((0.02..=0.95).contains(&highest), "{name} peaks at {highest}");
            let offset = samples.iter().map(|&sample| f64::from(sample)).sum::<f64>() / length as f64;
            assert!(offset.abs() < 1e-3, "{name} is offset by {offset}");
            if bank.is_loop(name) {
                // Each side holds a whole cycle of the lowest notes, whose edges are sharp bends too.
                let round = [&samples[length - 1000..], &samples[..1000]].concat();
                let bends: Vec<f32> = round.windows(3).map(|three| three[0] - 2.0 * three[1] + three[2]).collect();
                let beside = peak(&bends[..998]).max(peak(&bends[1000..]));
                assert!(peak(&bends[998..1000]) <= 1.5 * beside, "{name} clicks at its seam");
            } else {
                assert!(samples[0].abs() < 1e-4 && peak(&samples[length - 8..]) < 2e-3, "{name} clicks at an end");
            }
        }
    }
    let events = std::fs::read_to_string(folder.join("events.toml")).unwrap();
    for rest in events.split("sound = \"").skip(1) {
        let name = rest.split('"').next().unwrap();
        assert!(bank.has(name) && !bank.is_loop(name), "{name}");
    }
}

#[test]
fn instruments_play_in_tune_in_three_layers_and_the_same_every_time() {
    for source in ["sine", "triangle", "saw", "square", "pluck", "bell", "glass"] {
        let text = format!(
            "tempo = 60\nbeats = 1\n[[parts]]\nin = [\"fight\"]\nnotes = \"Bb4\"\nshifts = [11]\n\
             voice = {{ source = \"{source}\", seconds = 1 }}"
        );
        let sound = recipe(&text).unwrap();
        assert_eq!(sound, recipe(&text).unwrap());
        assert_eq!(sound.takes.iter().map(|take| peak(take) > 0.01).collect::<Vec<_>>(), [false, true, false]);
        let [flat, right, sharp] = [870.0, 880.0, 890.0].map(|hz| strength(&channel(&sound, 1, 0), sound.rate, hz));
        assert!(right > 2.0 * flat.max(sharp), "{source}");
    }
}

#[test]
fn a_struck_voice_with_a_sweep_plays_written_notes_in_tune() {
    for source in ["pluck", "bell", "glass"] {
        let voice = format!("voice = {{ source = \"{source}\", hz = [300, 400], seconds = 1 }}");
        let sound =
            recipe(&format!("tempo = 60\nbeats = 1\n[[parts]]\nin = [\"fight\"]\nnotes = \"A5\"\n{voice}")).unwrap();
        let [by_the_sweep, right] = [660.0, 880.0].map(|hz| strength(&channel(&sound, 1, 0), sound.rate, hz));
        assert!(right > 2.0 * by_the_sweep, "{source}");
    }
}

#[test]
fn the_ends_of_every_range_give_sane_samples() {
    let sources = "sine triangle saw square noise rumble crackle bell metal glass bone stone pluck growl drum";
    let extremes = [
        "hz = 1, low = 1, high = 20000, q = 0.3, seconds = 0.002, size = 4, gain = 0",
        "hz = [20000, 1], band = [20000, 1, 20000], q = 60, drive = 30, gain = 10, rough = 1, size = 0.25, voices = 7",
        "count = 9, over = 60, spread = 3, fade = 1, scatter = 1, fall = 30, vibrato = { hz = 500, depth = 1 }",
        "at = 0.01999999, tremolo = { hz = 500, depth = 1 }, gusts = { hz = 500, depth = 1 }",
    ];
    for (source, keys) in sources.split(' ').flat_map(|source| extremes.map(|keys| (source, keys))) {
        for head in ["looped = true", "drive = 30\nvariants = 2\nvary = 0.3"] {
            let text = format!("seconds = 0.02\n{head}\nlayers = [{{ source = \"{source}\", {keys} }}]");
            assert!(is_sane(&recipe(&text).unwrap()), "{text}");
        }
    }
}

#[test]
fn each_fault_names_its_file_line_and_cause() {
    let layer =
        |keys: &str| format!("seconds = 9\nlayers = [\n{{ source = \"saw\" }},\n{{ source = \"saw\", {keys} }}]");
    let part = |beats: u32, notes: &str| {
        format!("tempo = 60\nbeats = {beats}\n[[parts]]\nin = [\"boss\"]\nnotes = \"{notes}\"\nvoice.source = \"saw\"")
    };
    for (text, expected) in [
        (String::new(), "1: a recipe has either"),
        (layer("hz = [100, 0]"), "6: 0 Hz must be from 1"),
        (layer("hz = []"), "6: a sweep needs"),
        (layer("pitch = 3"), "6: unknown field `pitch`"),
        (layer("count = 0"), "6: 0 must be from 1 to 200"),
        (layer("vowels = \"ax\""), "6: \"ax\" must be"),
        (layer("at = 9"), "6: this layer starts at 9"),
        (layer("attack = 5, hold = 5"), "6: this layer's attack and hold"),
        (layer("count = 200, voices = 7"), "6: with this, all notes"),
        (layer("hz = 1").replace("= 9", "= 13"), "3: a sound that is not looped lasts at most 12"),
        (format!("seconds = 1\nlayers = [\n{}]", "{ source = \"saw\" },\n".repeat(25)), "29: a recipe has at most 24"),
        (part(4, "C4 H4"), "7: `H4` is no note"),
        (part(4, "C4:nan"), "7: `C4:nan` is no note"),
        (part(4, "|"), "7: there are no notes"),
        (part(4, "C4 D4:2"), "7: these notes last 3 beats"),
        (part(200, "C4"), "4: the piece lasts 200 seconds"),
    ] {
        let message = recipe(&text).map(drop).unwrap_err();
        assert!(message.contains(&format!("a.toml:{expected}")), "{message}");
    }
    assert!(load(&[]).unwrap_err().contains("there is no sound `a`"));
    assert!(load(&[("a.ogg", TONES[1].1), ("a.wav", TONES[0].1)]).unwrap_err().contains("has the same name as"));
}

#[test]
fn sound_files_keep_their_rate_length_and_sides() {
    for (extension, bytes) in TONES {
        let name = format!("a.{}", extension.to_uppercase());
        let sound = load(&[(&name, bytes), ("events.toml", b"?"), ("notes.txt", b"?"), ("._a.wav", b"?")]).unwrap();
        assert_eq!((sound.rate, sound.channels, sound.frames()), (22_050, 2, 5_512), "{extension}");
        for (side, hz) in [(0, 440.0), (1, 660.0)] {
            assert!((strength(&channel(&sound, 0, side), sound.rate, hz) - 0.5).abs() < 0.05, "{extension}");
        }
    }
}

#[test]
fn damaged_files_give_a_fault_or_sane_samples() {
    let mut rng = Rng::new(1, "damage");
    for (extension, whole) in TONES {
        let name = format!("a.{extension}");
        for bytes in [&[][..], b"not a sound", &whole[..30]] {
            assert!(load(&[(&name, bytes)]).unwrap_err().contains(&format!("{name}: cannot be read")));
        }
        for round in 0..300 {
            let mut bytes = whole.to_vec();
            match round % 3 {
                0 => bytes.truncate(rng.below(whole.len())),
                1 => bytes[rng.below(48)] = [0, 255, rng.bits() as u8][rng.below(3)],
                _ => bytes[rng.below(whole.len())] ^= 255,
            }
            match load(&[(&name, &bytes)]) {
                Ok(sound) => assert!(is_sane(&sound)),
                Err(message) => assert!(message.contains(&name), "{message}"),
            }
        }
    }
}

/// Reads a file as `cargo xtask inspect` does.
fn read_whole(name: &str, bytes: &[u8]) -> Result<Sound, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), bytes).unwrap();
    synth::read_file(&folder.path().join(name)).map_err(|fault| fault.to_string())
}

#[test]
fn a_wav_file_reads_the_same_whatever_sizes_it_states() {
    let whole = TONES[0].1;
    let clean = read_whole("a.wav", whole).unwrap();
    let length = whole.len() as u32;
    for riff_size in [0, 36, length - 16, length - 8, length, u32::MAX] {
        for data_size in [0, 4096, length - 44, length, 0x7FFF_F000, u32::MAX] {
            let mut bytes = whole.to_vec();
            bytes[4..8].copy_from_slice(&riff_size.to_le_bytes());
            bytes[40..44].copy_from_slice(&data_size.to_le_bytes());
            assert!(read_whole("a.wav", &bytes) == Ok(clean.clone()), "{riff_size} and {data_size}");
            bytes.extend(b"LIST\x04\0\0\0INFOid3 \x02\0\0\0ab");
            assert!(read_whole("a.wav", &bytes) == Ok(clean.clone()), "{riff_size} and {data_size}, with tags");
        }
    }
    let unpadded = [&whole[..36], b"note\x03\0\0\0abc", &whole[36..], b"LIST\x04\0\0\0INFO"].concat();
    assert!(read_whole("a.wav", &unpadded) == Ok(clean));
}

#[test]
fn a_chained_ogg_file_plays_all_its_streams() {
    let sound = read_whole("a.ogg", &[TONES[1].1, LOW_OGG].concat()).unwrap();
    assert_eq!((sound.rate, sound.channels), (22_050, 2));
    assert!((sound.seconds() - 0.75).abs() < 0.005, "{}", sound.seconds());
    let later = &channel(&sound, 0, 1)[6000..];
    assert!(strength(later, sound.rate, 440.0) > strength(later, sound.rate, 660.0) * 10.0);
}

#[test]
fn surround_sound_is_mixed_down_to_stereo() {
    let mut bytes = TONES[0].1[..WAV_HEADER_BYTES].to_vec();
    bytes[22] = 6;
    bytes[32] = 12;
    bytes[40..44].fill(0);
    // Only the rear left speaker sounds.
    bytes.extend([0_i16, 0, 0, 0, 16_384, 0].map(i16::to_le_bytes).as_flattened().repeat(100));
    let sound = read_whole("a.wav", &bytes).unwrap();
    assert_eq!(sound.frames(), 100);
    assert_eq!(sound.takes[0][..2], [0.5 * std::f32::consts::FRAC_1_SQRT_2, 0.0]);
}

#[test]
fn a_file_that_is_cut_short_is_refused_by_name_and_the_game_plays_what_it_has() {
    let chained = [TONES[1].1, LOW_OGG].concat();
    for (extension, whole, kept) in
        [("wav", TONES[0].1, 0.5), ("ogg", &chained, 0.97), ("flac", TONES[2].1, 0.9), ("mp3", TONES[3].1, 0.45)]
    {
        let name = format!("a.{extension}");
        let cut = &whole[..(whole.len() as f32 * kept) as usize];
        let said = read_whole(&name, cut).map(drop).unwrap_err();
        assert!(said.contains(&format!("{name}: cannot be read whole: it is cut short")), "{said}");
        assert!(peak(&load(&[(&name, cut)]).unwrap().takes[0]) > 0.4, "{name}");
    }
}

#[test]
fn no_damaged_byte_among_the_samples_of_an_ogg_or_a_flac_file_goes_unnoticed() {
    let mut rng = Rng::new(1, "bytes");
    for (extension, whole) in [TONES[1], TONES[2]] {
        for _ in 0..50 {
            let mut bytes = whole.to_vec();
            bytes[whole.len() - 1 - rng.below(whole.len() / 5)] ^= 0x55;
            assert!(read_whole(&format!("a.{extension}"), &bytes).is_err(), "{extension}");
        }
    }
}

#[test]
fn an_mp3_file_gives_way_to_a_wav_file_of_its_name() {
    assert!(load(&[("a.mp3", TONES[3].1), ("a.wav", TONES[0].1)]) == load(&[("a.wav", TONES[0].1)]));
}
