//! WAV and Ogg Vorbis files.

use std::error::Error;
use std::io::Cursor;
use std::path::Path;

use source_text::Fault;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;

use crate::{Sound, peak};

const RATES: std::ops::RangeInclusive<u32> = 4_000..=192_000;
/// Ten minutes of stereo at 48 kHz.
const MOST_SAMPLES: usize = 600 * 48_000 * 2;

type Outcome<T> = Result<T, Box<dyn Error>>;

struct Reader {
    format: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    rate: u32,
    channels: usize,
}

/// Reads only the header.
pub(crate) fn check(path: &Path) -> Result<(), Fault> {
    guarded(path, || Reader::open(path).map(drop))
}

pub(crate) fn decode(path: &Path) -> Result<Sound, Fault> {
    guarded(path, || Reader::open(path)?.read())
}

/// The decoders assert on some damaged files.
fn guarded<T>(path: &Path, work: impl FnOnce() -> Outcome<T>) -> Result<T, Fault> {
    let outcome = crash::contain(work).unwrap_or_else(|_| Err("it is damaged".into()));
    outcome.map_err(|cause| Fault::new(format!("cannot be read as PCM WAV or Ogg Vorbis: {cause}")).in_file(path))
}

impl Reader {
    fn open(path: &Path) -> Outcome<Self> {
        let stream = MediaSourceStream::new(Box::new(Cursor::new(asset_files::read(path)?)), Default::default());
        let format = symphonia::default::get_probe().probe(
            &Default::default(),
            stream,
            Default::default(),
            Default::default(),
        )?;
        let track = format.default_track(TrackType::Audio).ok_or("it holds no sound")?;
        let Some(CodecParameters::Audio(parameters)) = &track.codec_params else {
            return Err("it holds no sound".into());
        };
        let rate = parameters.sample_rate.unwrap_or(0);
        if !RATES.contains(&rate) {
            return Err(format!("its rate of {rate} Hz must be from {} to {}", RATES.start(), RATES.end()).into());
        }
        let channels = parameters.channels.as_ref().map_or(0, |channels| channels.count());
        if !(1..=2).contains(&channels) {
            return Err(format!("it has {channels} channels, and must be mono or stereo").into());
        }
        let decoder = symphonia::default::get_codecs().make_audio_decoder(parameters, &Default::default())?;
        Ok(Self { track: track.id, format, decoder, rate, channels })
    }

    fn read(mut self) -> Outcome<Sound> {
        let (mut samples, mut piece) = (Vec::new(), Vec::<f32>::new());
        while let Some(packet) = self.format.next_packet()? {
            if packet.track_id == self.track {
                self.decoder.decode(&packet)?.copy_to_vec_interleaved(&mut piece);
                samples.append(&mut piece);
            }
            if samples.len() > MOST_SAMPLES {
                return Err("it is longer than ten minutes of stereo at 48 kHz".into());
            }
        }
        if samples.len() < self.channels {
            return Err("it holds no samples".into());
        }
        if !samples.iter().all(|sample| sample.is_finite()) {
            return Err("it holds samples that are not numbers".into());
        }
        let excess = peak(&samples).max(1.0);
        let take = samples.iter().map(|sample| sample / excess).collect();
        Ok(Sound { rate: self.rate, channels: self.channels, takes: vec![take] })
    }
}
