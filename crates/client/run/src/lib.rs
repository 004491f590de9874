//! One run of a level: loaded, played and recorded. This is where the simulation meets files.

mod recorder;

use std::path::Path;

use anyhow::{Context, Result};
use asset_load::{Assets, LoadedLevel};
pub use recorder::Recorder;
use replay::Replay;
use sim::{Command, Setup, Sim};

pub fn setup(assets: &Assets, level: &LoadedLevel, seed: u64) -> Setup {
    Setup::new(assets.rules(), level.level(), level.navmesh(), seed)
}

/// A simulation with its recording, which always holds every tick played.
pub struct Run {
    sim: Sim,
    recording: Replay,
}

impl Run {
    /// `level` is the name that finds the level of `setup` again.
    pub fn new(level: &str, setup: Setup) -> Self {
        let sim = Sim::new(setup);
        Self { recording: Replay::new(level, &sim), sim }
    }

    /// A new run of the same level.
    pub fn again(&self, seed: u64) -> Self {
        let mut setup = self.sim.setup().clone();
        setup.seed = seed;
        Self::new(self.recording.level(), setup)
    }

    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    pub fn step(&mut self, commands: &[Command]) {
        self.sim.step(commands);
        self.recording.record(commands, &self.sim);
    }

    pub fn save_replay(&self, file: &Path) -> Result<()> {
        write(file, &self.recording.to_bytes())
    }
}

fn write(file: &Path, bytes: &[u8]) -> Result<()> {
    store::write_atomically(file, bytes).with_context(|| format!("{}: cannot be written", file.display()))
}

/// A replay being played.
pub struct Playback {
    replay: Replay,
    has_strayed: bool,
}

impl Playback {
    /// Reads a replay, and starts the run that it recorded.
    pub fn open(file: &Path, assets: &Assets) -> Result<(Self, LoadedLevel, Run)> {
        let name = || file.display().to_string();
        let replay = Replay::from_bytes(&std::fs::read(file).with_context(name)?).with_context(name)?;
        let level = assets.level(replay.level()).with_context(name)?;
        let run = Run::new(level.name(), setup(assets, &level, replay.seed()));
        if !replay.fits(run.sim()) {
            log::warn!("{}: the level or the rules have changed since this was recorded", name());
        }
        Ok((Self { replay, has_strayed: false }, level, run))
    }

    /// Plays one tick. Returns false at the end. It warns once if the run no longer matches the recording.
    pub fn step(&mut self, run: &mut Run) -> bool {
        let Some(commands) = self.replay.commands_for(run.sim()) else { return false };
        run.step(commands);
        if !self.has_strayed && self.replay.disagrees_with(run.sim()) {
            self.has_strayed = true;
            log::warn!("by tick {} this run has gone another way than the recording", run.sim().view().tick);
        }
        true
    }
}
