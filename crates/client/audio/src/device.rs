//! Keeps a line open to whichever device is the default, on a thread of its own.

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig};
use crossbeam::channel::{Receiver, RecvTimeoutError, Sender, unbounded};
use kira::backend::Renderer;

use crate::in_background;
use crate::mixer::Mixer;

pub(crate) type Outcome<T> = Result<T, Box<dyn Error>>;

/// An open connection, which plays until it is dropped.
pub(crate) trait Line {
    fn is_lost(&self) -> bool;
}

pub(crate) struct Device {
    changes: Receiver<Option<Mixer>>,
    /// Dropping it ends the thread.
    _alive: Sender<()>,
}

impl Device {
    pub(crate) fn watch_default() -> Self {
        Self::watch(Duration::from_secs(1), SystemLine::open)
    }

    pub(crate) fn watch<L: Line>(
        interval: Duration,
        mut open: impl FnMut() -> Outcome<(L, Mixer)> + Send + 'static,
    ) -> Self {
        let (sender, changes) = unbounded();
        let (alive, ended) = unbounded();
        in_background("sound device", move || {
            let (mut line, mut has_told) = (None, false);
            loop {
                if line.take_if(|line: &mut L| line.is_lost()).is_some() {
                    _ = sender.send(None);
                }
                if line.is_none() {
                    match open() {
                        Ok((opened, mixer)) => {
                            (line, has_told) = (Some(opened), false);
                            _ = sender.send(Some(mixer));
                        }
                        Err(error) if !std::mem::replace(&mut has_told, true) => {
                            log::warn!("running silent until there is a sound device: {error}");
                        }
                        Err(_) => {}
                    }
                }
                if ended.recv_timeout(interval) != Err(RecvTimeoutError::Timeout) {
                    break;
                }
            }
        });
        Self { changes, _alive: alive }
    }

    /// If the device changed since the last call: the new one's mixer, or none if it is gone.
    pub(crate) fn change(&self) -> Option<Option<Mixer>> {
        self.changes.try_iter().last()
    }
}

struct SystemLine {
    host: cpal::Host,
    id: Option<cpal::DeviceId>,
    has_failed: Arc<AtomicBool>,
    _stream: cpal::Stream,
}

impl SystemLine {
    fn open() -> Outcome<(Self, Mixer)> {
        // ALSA prints its complaints unless this thread gives it a buffer. Each try replaces the last one's.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        let host = cpal::default_host();
        let device = host.default_output_device().ok_or("none is the default")?;
        let offered = device.default_output_config()?;
        let config = offered.config();
        if config.channels == 0 || config.sample_rate < 8_000 {
            return Err("it offers no usable format".into());
        }
        let (mixer, renderer) = Mixer::new(config.sample_rate).ok_or("the mixer has no room for its tracks")?;
        let has_failed = Arc::new(AtomicBool::new(false));
        let build = match offered.sample_format() {
            SampleFormat::I16 => stream::<i16>,
            SampleFormat::U16 => stream::<u16>,
            SampleFormat::I24 => stream::<cpal::I24>,
            SampleFormat::I32 => stream::<i32>,
            _ => stream::<f32>,
        };
        let stream = build(&device, config, renderer, Arc::clone(&has_failed))?;
        stream.play()?;
        Ok((Self { id: device.id().ok(), host, has_failed, _stream: stream }, mixer))
    }
}

impl Line for SystemLine {
    fn is_lost(&self) -> bool {
        self.has_failed.load(Relaxed)
            || self.host.default_output_device().and_then(|device| device.id().ok()) != self.id
    }
}

fn stream<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: StreamConfig,
    mut renderer: Renderer,
    has_failed: Arc<AtomicBool>,
) -> Result<cpal::Stream, cpal::Error> {
    let channels = config.channels;
    let mut mixed = vec![0.0; 512 * usize::from(channels)];
    let fill = move |out: &mut [T], _: &_| {
        renderer.on_start_processing();
        for out in out.chunks_mut(mixed.len()) {
            renderer.process(&mut mixed[..out.len()], channels);
            out.iter_mut().zip(&mixed).for_each(|(out, &sample)| *out = T::from_sample(sample));
        }
    };
    let on_error = move |error: cpal::Error| {
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::RealtimeDenied | ErrorKind::DeviceChanged) {
            has_failed.store(true, Relaxed);
        }
    };
    device.build_output_stream(config, fill, on_error, None)
}
