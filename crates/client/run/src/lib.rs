//! One run of a level: loaded, played and recorded. This is where the simulation meets files.

mod recorder;
mod saves;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use asset_load::{Assets, LoadedLevel};
pub use recorder::Recorder;
pub use replay::Outset;
use replay::Replay;
pub use saves::{Saves, read_save};
use sim::{Command, Setup, Sim};

/// For a level that is played by itself: from its start, with the gear that is typical of it.
pub fn typical(assets: &Assets, level: &LoadedLevel, difficulty: rules::Difficulty) -> Outset {
    Outset { difficulty, gear: gear::Gear::typical(&assets.rules(), level.level().depth), resume: None }
}

/// With that, at the usual difficulty.
pub fn setup(assets: &Assets, level: &LoadedLevel, seed: u64) -> Setup {
    setup_from(assets, level, seed, typical(assets, level, Default::default()))
}

pub fn setup_from(assets: &Assets, level: &LoadedLevel, seed: u64, outset: Outset) -> Setup {
    let rules = assets.rules().scaled(level.level().depth, outset.difficulty);
    let mut setup = Setup::new(rules.into(), level.level(), level.roadmap(), seed);
    (setup.difficulty, setup.resume) = (outset.difficulty, outset.resume.map(Into::into));
    setup.equip(outset.gear);
    let breakables =
        level.props().iter().filter_map(|prop| Some((prop.world_from_model.translation.into(), prop.breakable_m?)));
    (setup.rigs, setup.breakables, setup.blockers) = (level.rigs(), breakables.collect(), level.blockers());
    setup
}

/// A simulation with its recording, which always holds every tick played.
pub struct Run {
    sim: Sim,
    recording: Replay,
}

impl Run {
    /// `level` is the name that finds the level of `setup` again.
    pub fn new(level: &str, setup: Setup) -> Self {
        Self::from_sim(level, Sim::new(setup))
    }

    fn from_sim(level: &str, sim: Sim) -> Self {
        Self { recording: Replay::new(level, &sim), sim }
    }

    /// A new run of the same level.
    pub fn again(&self, seed: u64) -> Self {
        let mut setup = self.sim.setup().clone();
        setup.seed = seed;
        Self::new(self.recording.level(), setup)
    }

    /// Goes on with changed assets. If they change play, a new recording starts here, and the old run is returned.
    pub fn reload(&mut self, setup: Setup) -> Option<Self> {
        let setup = self.sim.restage(setup)?;
        let next = Self::from_sim(self.recording.level(), self.sim.carried_over(setup));
        Some(std::mem::replace(self, next))
    }

    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    pub fn into_sim(self) -> Sim {
        self.sim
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
    file: PathBuf,
    has_strayed: bool,
}

impl Playback {
    /// Reads a replay, and starts the run that it recorded.
    pub fn open(file: &Path, assets: &Assets) -> Result<(Self, LoadedLevel, Run)> {
        let playback = Self::read(file)?;
        let level = assets.level(playback.level()).with_context(|| file.display().to_string())?;
        let run = playback.start(assets, &level)?;
        Ok((playback, level, run))
    }

    pub fn read(file: &Path) -> Result<Self> {
        let name = || file.display().to_string();
        let replay = Replay::from_bytes(&std::fs::read(file).with_context(name)?).with_context(name)?;
        Ok(Self { replay, file: file.to_owned(), has_strayed: false })
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// What finds the level that it was played in.
    pub fn level(&self) -> &str {
        self.replay.level()
    }

    /// The run that it recorded, at its start.
    pub fn start(&self, assets: &Assets, level: &LoadedLevel) -> Result<Run> {
        let (replay, name) = (&self.replay, || self.file.display().to_string());
        let mut sim = Sim::new(setup_from(assets, level, replay.seed(), replay.outset().clone()));
        replay.cue(&mut sim).with_context(name)?;
        let run = Run::from_sim(level.name(), sim);
        if !replay.fits(run.sim()) {
            log::warn!("{}: the level or the rules have changed since this was recorded", name());
        }
        Ok(run)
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

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use bot::{Bot, Style};

    use super::*;

    #[test]
    fn a_reload_keeps_the_fight_as_it_stands_and_its_replay_starts_there() {
        let (assets, folder) = (Assets::find(None).unwrap(), tempfile::tempdir().unwrap());
        let level = assets.level("1").unwrap();
        let (whole, mut bot, mut commands) = (setup(&assets, &level, 1), Bot::new(Style::Skilled, 1), Vec::new());
        let mut play = |run: &mut Run, ticks: u32| {
            for _ in 0..ticks {
                bot.play(run.sim(), &mut commands);
                run.step(&commands);
            }
        };
        // The level as it was before the designer moved its last pack.
        let mut earlier = whole.clone();
        Arc::make_mut(&mut earlier.level).packs.last_mut().unwrap().at.x += 0.5;
        let mut run = Run::new(level.name(), earlier.clone());
        play(&mut run, 850);

        Arc::make_mut(&mut earlier.level).title.push('!');
        assert!(run.reload(earlier).is_none() && run.sim().setup().level.title.ends_with('!'));
        let before = run.reload(whole).unwrap();
        let (then, now) = (before.sim().view(), run.sim().view());
        assert!(
            then.progress.kills > 2
                && (now.progress.kills, now.actors.len()) == (then.progress.kills, then.actors.len())
        );
        let is_alike = |(a, b): (&sim::Actor, &sim::Actor)| {
            a.position.distance(b.position) < 0.2 && (a.health - b.health).abs() < 0.01
        };
        assert!(then.actors.iter().zip(&now.actors).take(12).all(is_alike));

        play(&mut run, 300);
        run.save_replay(&folder.path().join("replay")).unwrap();
        let (mut playback, _, mut again) = Playback::open(&folder.path().join("replay"), &assets).unwrap();
        while playback.step(&mut again) {}
        assert!(again.sim().hash() == run.sim().hash() && !playback.has_strayed);
    }
}
