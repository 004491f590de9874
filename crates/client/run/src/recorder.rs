use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use anyhow::Result;

use crate::{REPLAY_FILE, Run, write};

const TICKS_BETWEEN_SAVES: u64 = 300;

/// Keeps the replay of a run on disk as it is played, so that a crash loses only its last seconds.
pub struct Recorder {
    file: PathBuf,
    writing: Option<JoinHandle<Result<()>>>,
    has_warned: bool,
}

impl Recorder {
    pub fn new(file: PathBuf) -> Self {
        Self { file, writing: None, has_warned: false }
    }

    /// A place that cannot be written is better found before the run than after it.
    pub fn checked(file: PathBuf) -> Result<Self> {
        REPLAY_FILE.check(&file)?;
        Ok(Self::new(file))
    }

    /// Call after each tick. Now and then it saves, on a thread of its own, so that a slow disk costs no frame.
    pub fn after_tick(&mut self, run: &Run) {
        let is_busy = self.writing.as_ref().is_some_and(|thread| !thread.is_finished());
        if run.sim().view().tick.is_multiple_of(TICKS_BETWEEN_SAVES) && !is_busy {
            self.join();
            let (file, bytes) = (self.file.clone(), run.recording().to_bytes());
            self.writing = thread::Builder::new().name("recorder".to_owned()).spawn(move || write(&file, &bytes)).ok();
        }
    }

    /// Saves a run that is about to be replaced, as `NAME.previous.replay`.
    pub fn set_aside(&mut self, run: &Run) {
        let saved = run.save_replay(&self.file.with_extension("previous.replay"));
        self.warn_once(saved);
    }

    /// Saves the whole run, and waits for that.
    pub fn finish(&mut self, run: &Run) -> Result<()> {
        self.join();
        run.save_replay(&self.file)
    }

    fn join(&mut self) {
        if let Some(Ok(saved)) = self.writing.take().map(JoinHandle::join) {
            self.warn_once(saved);
        }
    }

    fn warn_once(&mut self, saved: Result<()>) {
        if let Err(error) = saved
            && !std::mem::replace(&mut self.has_warned, true)
        {
            log::warn!("{error:#}");
        }
    }
}

#[cfg(test)]
mod tests {
    use asset_load::Assets;

    use super::*;
    use crate::Playback;

    #[test]
    fn a_run_that_is_cut_off_or_replaced_is_still_on_disk() {
        let (assets, folder) = (Assets::find(None).unwrap(), tempfile::tempdir().unwrap());
        let level = assets.level("practice-yard").unwrap();
        let mut run = Run::new(level.name(), crate::setup(&assets, &level, 1));
        let mut recorder = Recorder::new(folder.path().join("last.replay"));
        for _ in 0..TICKS_BETWEEN_SAVES + 20 {
            run.step(&[]);
            recorder.after_tick(&run);
        }
        recorder.set_aside(&run);
        recorder.join();
        let ticks_in = |name: &str| {
            let (mut playback, _, mut run) = Playback::open(&folder.path().join(name), &assets).unwrap();
            while playback.step(&mut run) {}
            run.sim().view().tick
        };
        assert_eq!(["last.replay", "last.previous.replay"].map(ticks_in), [300, 320]);
    }
}
