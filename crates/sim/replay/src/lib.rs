//! Recorded commands. With the level and rules that its header names, a replay is the whole run.
//!
//! It holds names and values and no snapshot, so it opens under any rules. With a digest of what every tick shows,
//! playing it back can tell on which tick it first goes another way.

pub mod version_1;

use determinism::Hash;
use serde::{Deserialize, Serialize};
use sim::{Command, ReloadState, Setup, Sim, View};
use store::Format;

const REPLAY: Format = Format { name: "replay", kind: *b"RPLY", version: 2 };
const UNFINISHED: [u8; 4] = [0; 4];

/// What a run starts from, beside its level and seed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StartState {
    pub difficulty: rules::Difficulty,
    pub gear: gear::Gear,
    pub resume: Option<sim::Resume>,
}

impl StartState {
    pub fn of(setup: &Setup) -> Self {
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
    start_state: StartState,
    /// See [`sim::fingerprint`]. A replay of version 1 has none that can be compared.
    fingerprint: Option<Hash>,
    /// For a run that went on from a live reload.
    reload_state: Option<ReloadState>,
    /// Each tick whose commands differ from those of the tick before, in order, counted from the start.
    changes: Vec<(u64, Vec<Command>)>,
    /// One for each tick. That of a tick which never ended is [`UNFINISHED`].
    digests: Vec<[u8; 4]>,
}

/// Of the creatures, of what flies or lies about, and of the hero's means. It goes by no layout that a later build
/// may change.
fn digest(view: &View) -> [u8; 4] {
    let counts = [view.missiles.len(), view.rings.len(), view.patches.len(), view.globes.len(), view.loot.len()];
    let mut bytes = Vec::with_capacity(view.actors.len() * 24 + 64);
    let mut add = |numbers: &[f32]| numbers.iter().for_each(|number| bytes.extend(number.to_le_bytes()));
    add(&counts.map(|count| count as f32));
    add(&[view.fury, view.potions, view.dash_charges, view.gear.souls as f32, view.progress.kills as f32]);
    for actor in &view.actors {
        add(&[actor.position.x, actor.position.y, actor.position.z, actor.facing.x, actor.facing.y, actor.health]);
    }
    (Hash::of(&bytes).0 as u32).max(1).to_le_bytes()
}

impl Replay {
    /// One that holds no tick yet. `level` is what finds its level again.
    pub fn new(level: &str, setup: &Setup, reload_state: Option<ReloadState>) -> Self {
        Self {
            level: level.to_owned(),
            seed: setup.seed,
            start_state: StartState::of(setup),
            fingerprint: Some(sim::fingerprint(setup)),
            reload_state,
            changes: Vec::new(),
            digests: Vec::new(),
        }
    }

    /// The tick that it starts on.
    fn first(&self) -> u64 {
        self.reload_state.as_ref().map_or(0, ReloadState::first_tick)
    }

    /// Notes a tick before it is played, so that one which panics is recorded too.
    pub fn begin_tick(&mut self, commands: &[Command]) {
        if self.changes.last().is_none_or(|(_, last)| last != commands) {
            self.changes.push((self.digests.len() as u64, commands.to_vec()));
        }
        self.digests.push(UNFINISHED);
    }

    /// Notes how it came out.
    pub fn end_tick(&mut self, sim: &Sim) {
        self.digests.last_mut().into_iter().for_each(|last| *last = digest(sim.view()));
    }

    pub fn reload_state(&self) -> Option<&ReloadState> {
        self.reload_state.as_ref()
    }

    pub fn level(&self) -> &str {
        &self.level
    }

    pub fn start_state(&self) -> &StartState {
        &self.start_state
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether `sim` has the level and rules that this was recorded with.
    pub fn fits(&self, sim: &Sim) -> bool {
        self.fingerprint.is_none_or(|recorded| recorded == sim::fingerprint(sim.setup()))
    }

    /// The commands for the next tick of `sim`, or `None` at the end.
    pub fn commands_for(&self, sim: &Sim) -> Option<&[Command]> {
        self.commands_after(sim.view().tick)
    }

    /// The same, by the number of ticks played.
    pub fn commands_after(&self, tick: u64) -> Option<&[Command]> {
        let tick = tick.checked_sub(self.first()).filter(|&tick| tick < self.digests.len() as u64)?;
        let latest = self.changes.partition_point(|&(from, _)| from <= tick).checked_sub(1)?;
        Some(&self.changes[latest].1)
    }

    /// Whether the tick that `sim` has just played came out otherwise when it was recorded.
    pub fn disagrees_with(&self, sim: &Sim) -> bool {
        let recorded = sim.view().tick.checked_sub(self.first() + 1).and_then(|at| self.digests.get(at as usize));
        recorded.is_some_and(|&recorded| recorded != UNFINISHED && recorded != digest(sim.view()))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        REPLAY.encode(self)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, store::Error> {
        REPLAY.decode_or_migrate(bytes, |older| older.decode::<version_1::Replay>(1).map(Self::from))
    }

    /// Tells whether a file that starts with these bytes is a replay, of whatever version.
    pub fn is_kind_of(head: &[u8]) -> bool {
        REPLAY.is_kind_of(head)
    }
}
