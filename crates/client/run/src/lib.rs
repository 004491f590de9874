//! One run of a level: loaded, played and recorded. This is where the simulation meets files.

mod playback;
mod recorder;

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;
use asset_load::{Assets, LoadedLevel};
pub use playback::Playback;
pub use recorder::Recorder;
use replay::Replay;
pub use replay::StartState;
use sim::{Command, ReloadState, Setup, Sim};

/// A replay is written only over another replay, or over an empty file.
pub const REPLAY_FILE: store::OutputKind = store::OutputKind { name: "a replay", recognises: Replay::is_kind_of };

/// For a level that is played by itself: from its start, with the gear that is typical of it.
pub fn typical(assets: &Assets, level: &LoadedLevel, difficulty: rules::Difficulty) -> StartState {
    StartState { difficulty, gear: gear::Gear::typical(&assets.rules(), level.level().depth), resume: None }
}

/// With that, at the usual difficulty.
pub fn setup(assets: &Assets, level: &LoadedLevel, seed: u64) -> Setup {
    setup_from(assets, level, seed, typical(assets, level, Default::default()))
}

pub fn setup_from(assets: &Assets, level: &LoadedLevel, seed: u64, start_state: StartState) -> Setup {
    let rules = assets.rules().scaled(level.level().depth, start_state.difficulty);
    let mut setup = Setup::new(rules.into(), level.level(), level.roadmap(), seed);
    (setup.difficulty, setup.resume) = (start_state.difficulty, start_state.resume.map(Into::into));
    setup.equip(start_state.gear);
    let breakables =
        level.props().iter().filter_map(|prop| Some((prop.world_from_model.translation.into(), prop.breakable_m?)));
    (setup.rigs, setup.breakables, setup.blockers) = (level.rigs(), breakables.collect(), level.blockers());
    setup.fixtures = level.fixtures();
    setup
}

/// A simulation with its recording, which always holds every tick played. A panic leaves that of the latest run.
pub struct Run {
    sim: Sim,
    recording: Arc<Mutex<Replay>>,
    /// A drill for crash reports: `ASHRIME_PANIC_AT_KILLS`.
    panics_at_kills: Option<u32>,
}

impl Run {
    /// `level` is the name that finds the level of `setup` again.
    pub fn new(level: &str, setup: Setup) -> Self {
        Self::start(level, setup, None)
    }

    fn start(level: &str, setup: Setup, reload_state: Option<ReloadState>) -> Self {
        crash::note(format!("starting {level} with seed {}", setup.seed));
        let recording = Arc::new(Mutex::new(Replay::new(level, &setup, reload_state.clone())));
        let evidence = Arc::clone(&recording);
        // The thread that panics may be the one that holds it.
        let attempt = move |_| {
            std::thread::sleep(Duration::from_millis(1));
            Some(evidence.try_lock().ok()?.to_bytes())
        };
        crash::attach("replay", move || (0..100).find_map(&attempt));
        let sim = match &reload_state {
            Some(reload_state) => Sim::carried_on(setup, reload_state),
            None => Sim::new(setup),
        };
        let panics_at_kills = std::env::var("ASHRIME_PANIC_AT_KILLS").ok().and_then(|kills| kills.parse().ok());
        Self { sim, recording, panics_at_kills }
    }

    fn recording(&self) -> MutexGuard<'_, Replay> {
        self.recording.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A new run of the same level.
    pub fn again(&self, seed: u64) -> Self {
        let mut setup = self.sim.setup().clone();
        setup.seed = seed;
        let level = self.recording().level().to_owned();
        Self::new(&level, setup)
    }

    /// Goes on with changed assets. If they change play, a new recording starts here, and the old run is returned.
    pub fn reload(&mut self, setup: Setup) -> Option<Self> {
        let setup = self.sim.restage(setup)?;
        let ((setup, reload_state), level) = (self.sim.carry_over(setup), self.recording().level().to_owned());
        Some(std::mem::replace(self, Self::start(&level, setup, Some(reload_state))))
    }

    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    pub fn into_sim(self) -> Sim {
        self.sim
    }

    pub fn step(&mut self, commands: &[Command]) {
        self.recording().begin_tick(commands);
        self.sim.step(commands);
        let view = self.sim.view();
        assert!(self.panics_at_kills.is_none_or(|kills| view.progress.kills < kills), "a drill, on tick {}", view.tick);
        self.recording().end_tick(&self.sim);
    }

    pub fn save_replay(&self, file: &Path) -> Result<()> {
        write(file, &self.recording().to_bytes())
    }
}

fn write(file: &Path, bytes: &[u8]) -> Result<()> {
    Ok(REPLAY_FILE.write(file, bytes)?)
}

#[cfg(test)]
mod tests {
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
        assert!(again.sim().hash() == run.sim().hash() && playback.first_difference().is_none());
    }
}
