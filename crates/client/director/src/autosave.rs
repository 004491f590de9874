//! When a run is saved.

use campaign::Visit;
use determinism::TICKS_PER_SECOND;
use sim::{Event, Outcome, Sim};

use crate::heroes::{Heroes, Sign};

/// Souls, kills and signals are saved within this time, so a killed process loses no more.
const PROGRESS_TICKS: u32 = 2 * TICKS_PER_SECOND;
/// While only the clock moves, it is saved this often.
const IDLE_TICKS: u32 = 60 * TICKS_PER_SECOND;

/// Follows the run of a saved hero.
pub(crate) struct Autosave {
    visit: Visit,
    unsaved_ticks: u32,
    has_unsaved_progress: bool,
    outcome: Outcome,
}

impl Autosave {
    pub(crate) fn new(visit: Visit) -> Self {
        Self { visit, unsaved_ticks: 0, has_unsaved_progress: false, outcome: Outcome::Playing }
    }

    pub(crate) fn after_tick(&mut self, sim: &Sim, heroes: &mut Heroes) {
        self.visit.after_tick(sim);
        self.unsaved_ticks += 1;
        let is_progress =
            |event: &Event| matches!(event, Event::Died { .. } | Event::Used { .. } | Event::Triggered { .. });
        self.has_unsaved_progress |= sim.events().iter().any(is_progress);

        let is_milestone = |event: &Event| match event {
            Event::PickedUp { .. } | Event::Checkpoint => true,
            Event::Dropped { rarity, .. } => *rarity >= rules::Rarity::Rare,
            _ => false,
        };
        let outcome = sim.view().progress.outcome;
        let has_ended_or_restarted = outcome != self.outcome;
        self.outcome = outcome;
        let patience = if self.has_unsaved_progress { PROGRESS_TICKS } else { IDLE_TICKS };
        if has_ended_or_restarted || sim.events().iter().any(is_milestone) {
            self.save(sim, heroes, Sign::Shown);
        } else if self.unsaved_ticks >= patience {
            // A sign every other second would only distract from the fight.
            self.save(sim, heroes, Sign::Hidden);
        }
    }

    /// Saves at once, unless no tick has been played since the last save. A shop's trades are thus never undone.
    pub(crate) fn catch_up(&mut self, sim: &Sim, heroes: &mut Heroes) {
        if self.unsaved_ticks > 0 {
            self.save(sim, heroes, Sign::Shown);
        }
    }

    fn save(&mut self, sim: &Sim, heroes: &mut Heroes, sign: Sign) {
        heroes.change(sign, |campaign| self.visit.record(sim, campaign));
        self.unsaved_ticks = 0;
        self.has_unsaved_progress = false;
    }
}
