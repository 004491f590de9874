//! Recorded commands. With the level and rules that its header names, a replay is the whole run.
//!
//! It also holds the state hash of every second, so that playing it back can tell when it has gone another way.

use determinism::Hash;
use serde::{Deserialize, Serialize};
use sim::{Command, RestoreError, Sim};
use store::Format;

const REPLAY: Format = Format { name: "replay", kind: *b"RPLY", version: 1 };
const TICKS_BETWEEN_HASHES: u64 = determinism::TICKS_PER_SECOND as u64;

/// What a run starts from, beside its level and seed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outset {
    pub difficulty: rules::Difficulty,
    pub gear: gear::Gear,
    pub resume: Option<sim::Resume>,
}

impl Outset {
    pub fn of(setup: &sim::Setup) -> Self {
        Self {
            difficulty: setup.difficulty,
            gear: gear::Gear::clone(&setup.gear),
            resume: setup.resume.as_deref().cloned(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    level: String,
    seed: u64,
    outset: Outset,
    /// See [`sim::fingerprint`].
    fingerprint: Hash,
    /// For a run that went on from a live reload: the tick and the snapshot that it starts from.
    start: Option<(u64, Vec<u8>)>,
    /// The tick that it ends on.
    ticks: u64,
    /// Each tick whose commands differ from those of the tick before, in order.
    changes: Vec<(u64, Vec<Command>)>,
    hashes: Vec<Hash>,
}

impl Replay {
    /// Starts recording a simulation from where it is. `level` is what finds its level again.
    pub fn new(level: &str, sim: &Sim) -> Self {
        let (seed, fingerprint) = (sim.setup().seed, sim::fingerprint(sim.setup()));
        let ticks = sim.view().tick;
        let start = (ticks > 0).then(|| (ticks, sim.snapshot()));
        Self {
            level: level.to_owned(),
            seed,
            outset: Outset::of(sim.setup()),
            fingerprint,
            start,
            ticks,
            changes: Vec::new(),
            hashes: Vec::new(),
        }
    }

    /// Notes the tick that `sim` has just played with `commands`.
    pub fn record(&mut self, commands: &[Command], sim: &Sim) {
        if self.changes.last().is_none_or(|(_, last)| last != commands) {
            self.changes.push((self.ticks, commands.to_vec()));
        }
        self.ticks += 1;
        if self.ticks.is_multiple_of(TICKS_BETWEEN_HASHES) {
            self.hashes.push(sim.hash());
        }
    }

    pub fn level(&self) -> &str {
        &self.level
    }

    pub fn outset(&self) -> &Outset {
        &self.outset
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether `sim` has the level and rules that this was recorded with.
    pub fn fits(&self, sim: &Sim) -> bool {
        self.fingerprint == sim::fingerprint(sim.setup())
    }

    /// Brings a new simulation to where the recording starts.
    pub fn cue(&self, sim: &mut Sim) -> Result<(), RestoreError> {
        self.start.as_ref().map_or(Ok(()), |(_, snapshot)| sim.restore(snapshot))
    }

    /// The commands for the next tick of `sim`, or `None` at the end.
    pub fn commands_for(&self, sim: &Sim) -> Option<&[Command]> {
        self.commands_after(sim.view().tick)
    }

    /// The same, by the number of ticks played.
    pub fn commands_after(&self, tick: u64) -> Option<&[Command]> {
        let tick = Some(tick).filter(|&tick| tick < self.ticks)?;
        let latest = self.changes.partition_point(|&(from, _)| from <= tick).checked_sub(1)?;
        Some(&self.changes[latest].1)
    }

    /// Whether the recording has a hash for this tick of `sim`, and it differs.
    pub fn disagrees_with(&self, sim: &Sim) -> bool {
        let tick = sim.view().tick;
        let first = self.start.as_ref().map_or(0, |(tick, _)| tick / TICKS_BETWEEN_HASHES) + 1;
        let index =
            (tick / TICKS_BETWEEN_HASHES).checked_sub(first).filter(|_| tick.is_multiple_of(TICKS_BETWEEN_HASHES));
        index.and_then(|index| self.hashes.get(index as usize)).is_some_and(|&hash| hash != sim.hash())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        REPLAY.encode(self)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, store::Error> {
        REPLAY.decode(bytes)
    }
}
