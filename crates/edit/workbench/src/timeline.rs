//! A run that can be wound back and forth.
//!
//! It keeps the commands and a snapshot every few seconds. The simulation is deterministic, so every tick is the
//! same each time that it is come to.

use replay::Replay;
use sim::{Command, Sim};

const TICKS_BETWEEN_SNAPSHOTS: usize = 120;

/// Its ticks count from where it began.
pub(crate) struct Timeline {
    sim: Sim,
    now: usize,
    commands: Vec<Vec<Command>>,
    /// As far as it has been played.
    snapshots: Vec<Vec<u8>>,
}

impl Timeline {
    pub(crate) fn new(sim: Sim) -> Self {
        Self { snapshots: vec![sim.snapshot()], sim, now: 0, commands: Vec::new() }
    }

    /// `sim` stands where the replay starts.
    pub(crate) fn of_replay(sim: Sim, replay: &Replay) -> Self {
        let commands = (sim.view().tick..).map_while(|tick| replay.commands_after(tick)).map(<[_]>::to_vec).collect();
        Self { commands, ..Self::new(sim) }
    }

    pub(crate) fn sim(&self) -> &Sim {
        &self.sim
    }

    pub(crate) fn now(&self) -> usize {
        self.now
    }

    pub(crate) fn end(&self) -> usize {
        self.commands.len()
    }

    /// Forgets all that came after now.
    pub(crate) fn cut(&mut self) {
        self.commands.truncate(self.now);
        self.snapshots.truncate(self.now / TICKS_BETWEEN_SNAPSHOTS + 1);
    }

    /// Plays the next tick as it was recorded, or at the end with the commands that `ask` gives.
    pub(crate) fn step(&mut self, ask: impl FnOnce(&Sim) -> Vec<Command>) {
        if self.now == self.end() {
            self.commands.push(ask(&self.sim));
        }
        self.sim.step(&self.commands[self.now]);
        self.now += 1;
        if self.now == self.snapshots.len() * TICKS_BETWEEN_SNAPSHOTS {
            self.snapshots.push(self.sim.snapshot());
        }
    }

    /// Goes to a tick that has been recorded.
    pub(crate) fn seek(&mut self, tick: usize) {
        puffin::profile_function!();
        let tick = tick.min(self.end());
        let nearest = (tick / TICKS_BETWEEN_SNAPSHOTS).min(self.snapshots.len() - 1);
        let from = nearest * TICKS_BETWEEN_SNAPSHOTS;
        if !(from..=tick).contains(&self.now) && self.sim.restore(&self.snapshots[nearest]).is_ok() {
            self.now = from;
        }
        while self.now < tick {
            self.step(|_| Vec::new());
        }
    }
}
