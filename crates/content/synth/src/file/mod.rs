//! WAV, Ogg Vorbis, FLAC and MP3 files.

mod ogg;
mod stretch;
mod wav;

use std::error::Error;
use std::io::{Cursor, ErrorKind};
use std::path::Path;

use source_text::Fault;
use stretch::Stretch;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::codecs::audio::well_known::CODEC_ID_FLAC;
use symphonia::core::errors::Error as DecodeError;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::{MediaSourceStream, ReadOnlySource};

use crate::{Sound, peak};

/// These are the extensions of the sound files that are read, in any letter case.
pub const SOUND_EXTENSIONS: [&str; 4] = ["wav", "ogg", "flac", "mp3"];

const RATES: std::ops::RangeInclusive<u32> = 4_000..=192_000;
/// This is ten minutes of stereo at 48 kHz.
const MAX_SAMPLES: usize = 600 * 48_000 * 2;
const TOO_LONG: &str = "it is longer than ten minutes of stereo at 48 kHz";
const CUT_SHORT: &str = "it is cut short";
/// Encoders other than FLAC's disagree on the length by up to this many frames, which is two packets of MP3.
const LENGTH_SLACK_FRAMES: u64 = 2304;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// As much of a file as could be decoded, and what was wrong with the rest.
pub(crate) struct Decoded {
    pub sound: Sound,
    pub damage: Option<Fault>,
}

/// The decoder of one stream of a file.
struct Stream {
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    /// A stream that ends with fewer frames is cut short.
    min_frames: u64,
    decoded_frames: u64,
}

impl Stream {
    fn open(format: &dyn FormatReader) -> Outcome<Self> {
        let track = format.default_track(TrackType::Audio).ok_or("it holds no sound")?;
        let Some(CodecParameters::Audio(parameters)) = &track.codec_params else {
            return Err("it holds no sound".into());
        };
        let decoder = symphonia::default::get_codecs().make_audio_decoder(parameters, &Default::default());
        let decoder = decoder.map_err(|_| "its codec, which may be Opus, is not supported")?;
        let slack = if parameters.codec == CODEC_ID_FLAC { 0 } else { LENGTH_SLACK_FRAMES };
        let min_frames = track.num_frames.unwrap_or(0).saturating_sub(slack);
        Ok(Self { decoder, track: track.id, min_frames, decoded_frames: 0 })
    }
}

struct Reader {
    format: Box<dyn FormatReader>,
    stream: Stream,
    stretches: Vec<Stretch>,
    sample_count: usize,
    /// This is the first thing that was wrong.
    damage: Option<String>,
}

impl Reader {
    fn open(path: &Path) -> Outcome<Self> {
        let mut bytes = asset_files::read(path)?;
        let mut damage = ogg::find_damage(&bytes).map(str::to_owned);
        if let Some(mended) = wav::mend(&bytes) {
            damage = mended.is_cut_short.then(|| CUT_SHORT.to_owned());
            bytes = mended.bytes;
        }
        // If it could seek, the MP3 reader would guess a length from the first packets and cut the sound to it.
        let source = MediaSourceStream::new(Box::new(ReadOnlySource::new(Cursor::new(bytes))), Default::default());
        let probe = symphonia::default::get_probe();
        let format = probe.probe(&Default::default(), source, Default::default(), Default::default())?;
        Ok(Self { stream: Stream::open(&*format)?, format, stretches: Vec::new(), sample_count: 0, damage })
    }

    /// Decodes one packet, and returns whether there may be more.
    fn step(&mut self) -> Outcome<bool> {
        let packet = match self.format.next_packet() {
            Ok(Some(packet)) if packet.track_id == self.stream.track => packet,
            Ok(Some(_)) => return Ok(true),
            Ok(None) if self.stream.decoded_frames < self.stream.min_frames => return Err(CUT_SHORT.into()),
            Ok(None) => return Ok(false),
            // The next stream of a chained Ogg file starts here.
            Err(DecodeError::ResetRequired) => {
                self.stream = Stream::open(&*self.format)?;
                return Ok(true);
            }
            Err(DecodeError::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => {
                return Err(CUT_SHORT.into());
            }
            Err(error) => return Err(error.into()),
        };
        let buffer = match self.stream.decoder.decode(&packet) {
            Ok(buffer) => buffer,
            Err(error) => {
                self.damage.get_or_insert(format!("a part of it is damaged ({error})"));
                return Ok(true);
            }
        };
        let rate = buffer.spec().rate();
        let channels = buffer.spec().channels().count().clamp(1, 2);
        if !RATES.contains(&rate) {
            return Err(format!("its rate of {rate} Hz must be from {} to {}", RATES.start(), RATES.end()).into());
        }
        let mut samples = Vec::<f32>::new();
        buffer.copy_to_vec_interleaved(&mut samples);
        for sample in samples.iter_mut().filter(|sample| !sample.is_finite()) {
            *sample = 0.0;
            self.damage.get_or_insert_with(|| "it holds samples that are not numbers".to_owned());
        }
        let same = self.stretches.pop_if(|last| last.rate == rate && last.channels == channels);
        let mut stretch = same.unwrap_or(Stretch { rate, channels, samples: Vec::new() });
        stretch.extend(&samples, buffer.spec().channels());
        self.stretches.push(stretch);
        self.sample_count += buffer.frames() * channels;
        self.stream.decoded_frames += buffer.frames() as u64;
        if self.sample_count > MAX_SAMPLES { Err(TOO_LONG.into()) } else { Ok(true) }
    }

    /// Decodes until it has `wanted_samples`, or until the file ends or breaks off. It fails if it gets none.
    fn read(&mut self, wanted_samples: usize) -> Outcome<()> {
        while self.sample_count < wanted_samples {
            match guarded(|| self.step()) {
                Ok(true) => continue,
                Ok(false) => {}
                Err(error) => _ = self.damage.get_or_insert(error.to_string()),
            }
            break;
        }
        if self.sample_count == 0 {
            return Err(self.damage.as_deref().unwrap_or("it holds no samples").into());
        }
        Ok(())
    }

    fn take_sound(&mut self) -> Outcome<Sound> {
        let mut stretches = self.stretches.drain(..).filter(|stretch| !stretch.samples.is_empty());
        let mut whole = stretches.next().ok_or("it holds no samples")?;
        for stretch in stretches {
            let samples_per_second = whole.rate as f32 * whole.channels as f32;
            if (whole.seconds() + stretch.seconds()) * samples_per_second > MAX_SAMPLES as f32 {
                self.damage.get_or_insert_with(|| TOO_LONG.to_owned());
                break;
            }
            whole.append(&stretch);
        }
        let excess = peak(&whole.samples).max(1.0);
        let take = whole.samples.iter().map(|sample| sample / excess).collect();
        Ok(Sound { rate: whole.rate, channels: whole.channels, takes: vec![take] })
    }
}

/// The decoders assert on some damaged files.
fn guarded<T>(work: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
    crash::contain(work).unwrap_or_else(|_| Err("it is damaged".into()))
}

fn unreadable(path: &Path, cause: &dyn Error) -> Fault {
    Fault::new(format!("cannot be read as WAV, Ogg Vorbis, FLAC or MP3: {cause}")).in_file(path)
}

/// Decodes only the first samples. A file that passes will not be silent.
pub(crate) fn check(path: &Path) -> Result<(), Fault> {
    guarded(|| Reader::open(path)?.read(1)).map_err(|cause| unreadable(path, &*cause))
}

pub(crate) fn decode(path: &Path) -> Result<Decoded, Fault> {
    let decode_all = || {
        let mut reader = Reader::open(path)?;
        reader.read(usize::MAX)?;
        let sound = reader.take_sound()?;
        let damage = reader.damage.map(|cause| Fault::new(format!("cannot be read whole: {cause}")).in_file(path));
        Ok(Decoded { sound, damage })
    };
    guarded(decode_all).map_err(|cause| unreadable(path, &*cause))
}

/// Decodes all of a WAV, Ogg Vorbis, FLAC or MP3 file, and refuses one that is damaged anywhere.
pub fn read_file(path: &Path) -> Result<Sound, Fault> {
    let Decoded { sound, damage } = decode(path)?;
    damage.map_or(Ok(sound), Err)
}
