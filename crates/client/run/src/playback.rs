use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use asset_load::{Assets, LoadedLevel};
use replay::Replay;

use crate::{Run, setup_from};

/// A replay being played.
pub struct Playback {
    replay: Replay,
    file: PathBuf,
    first_difference: Option<u64>,
}

impl Playback {
    /// Reads a replay, and starts the run that it recorded.
    pub fn open(file: &Path, assets: &Assets) -> Result<(Self, LoadedLevel, Run)> {
        let playback = Self::read(file)?;
        let level = assets.level(playback.level()).with_context(|| file.display().to_string())?;
        let run = playback.start(assets, &level);
        Ok((playback, level, run))
    }

    pub fn read(file: &Path) -> Result<Self> {
        let name = || file.display().to_string();
        let replay = Replay::from_bytes(&asset_files::read_from_disk(file).with_context(name)?).with_context(name)?;
        // Windows would ask that computer for it.
        let is_remote = replay.level().chars().take(2).filter(|letter| "/\\".contains(*letter)).count() == 2;
        ensure!(!is_remote, "{}: its level, {}, is on another computer", name(), replay.level());
        Ok(Self { replay, file: file.to_owned(), first_difference: None })
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// What finds the level that it was played in.
    pub fn level(&self) -> &str {
        self.replay.level()
    }

    /// The run that it recorded, at its start.
    pub fn start(&self, assets: &Assets, level: &LoadedLevel) -> Run {
        let setup = setup_from(assets, level, self.replay.seed(), self.replay.start_state().clone());
        let run = Run::start(level.name(), setup, self.replay.reload_state().cloned());
        if !self.replay.fits(run.sim()) {
            log::warn!("{}: the level or the rules have changed since this was recorded", self.file.display());
        }
        run
    }

    /// Plays one tick. Returns false at the end. It warns once if the run no longer matches the recording.
    pub fn step(&mut self, run: &mut Run) -> bool {
        let Some(commands) = self.replay.commands_for(run.sim()) else { return false };
        run.step(commands);
        if self.first_difference.is_none() && self.replay.disagrees_with(run.sim()) {
            let tick = self.first_difference.insert(run.sim().view().tick);
            log::warn!("{}: tick {tick} is the first that differs from the recording", self.file.display());
        }
        true
    }

    /// The first tick played so far that came out otherwise when it was recorded.
    pub fn first_difference(&self) -> Option<u64> {
        self.first_difference
    }
}
