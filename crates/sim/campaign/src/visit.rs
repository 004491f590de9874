//! One run of a level by a saved hero, and how what happens in it gets into the save.

use gear::Gear;
use rules::Rarity;
use sim::{Event, Outcome, Resume, Sim};

use crate::{Campaign, LevelProgress, Totals};

/// Follows one run, so that it can be [recorded](Self::record) in the hero's save at any moment.
#[derive(Clone, Debug)]
pub struct Visit {
    /// The name of the level, if it is played as part of the descent. A level chosen from the list has none.
    campaign_level: Option<String>,
    /// What a retry goes back to. There is none while that is the untouched level.
    checkpoint: Option<Resume>,
    /// What the hero's totals already hold of this run.
    counted: Totals,
    is_win_recorded: bool,
}

impl Visit {
    /// Starts to follow a run outside the descent. The hero keeps what is found, and stays where they were.
    pub fn aside() -> Self {
        Self { campaign_level: None, checkpoint: None, counted: Totals::default(), is_win_recorded: false }
    }

    pub(crate) fn of_campaign_level(level: String, resume: Option<Resume>) -> Self {
        let kills = resume.as_ref().map_or(0, |resume| resume.kills);
        let counted = Totals { kills, ..Totals::default() };
        Self { campaign_level: Some(level), checkpoint: resume, counted, is_win_recorded: false }
    }

    pub fn is_in_campaign(&self) -> bool {
        self.campaign_level.is_some()
    }

    /// Call this after every tick, so that no checkpoint is missed.
    pub fn after_tick(&mut self, sim: &Sim) {
        if sim.events().contains(&Event::Checkpoint) {
            self.checkpoint = Some(sim.resume_point());
        }
    }

    /// Brings the hero's save up to date with the run. It may be called any number of times.
    pub fn record(&mut self, sim: &Sim, campaign: &mut Campaign) {
        let rules = &*sim.setup().rules;
        campaign.gear = gear_with_prizes(sim);
        self.count(sim, &mut campaign.totals);

        let outcome = sim.view().progress.outcome;
        let is_new_win = outcome == Outcome::Won && !self.is_win_recorded;
        self.is_win_recorded |= is_new_win;
        match &self.campaign_level {
            Some(level) if is_new_win => campaign.win(level, rules),
            Some(level) if !self.is_win_recorded => {
                campaign.levels.insert(level.clone(), LevelProgress::Arrived(Some(self.resume_point(sim))));
            }
            // No level lies ahead of a finished hero, so each win aside opens a shop to spend its souls in.
            None if is_new_win && campaign.is_finished(rules) => campaign.open_shop(rules),
            _ => {}
        }
    }

    /// A hero who leaves comes back at the last checkpoint, and finds done what was done. One who has died gets what
    /// a retry would give. Either way no chest pays again.
    fn resume_point(&self, sim: &Sim) -> Resume {
        let checkpoint = self.checkpoint.clone().unwrap_or_else(|| sim.level_start());
        match sim.view().progress.outcome {
            Outcome::Died => Resume { looted: sim.looted_chests(), ..checkpoint },
            Outcome::Playing | Outcome::Won => Resume { at: checkpoint.at, ..sim.resume_point() },
        }
    }

    fn count(&mut self, sim: &Sim, totals: &mut Totals) {
        let view = sim.view();
        let deaths = view.retries.saturating_add((view.progress.outcome == Outcome::Died).into());
        let now = Totals { ticks: view.tick, kills: view.progress.kills, deaths };
        totals.ticks = totals.ticks.saturating_add(now.ticks.saturating_sub(self.counted.ticks));
        totals.kills = totals.kills.saturating_add(now.kills.saturating_sub(self.counted.kills));
        totals.deaths = totals.deaths.saturating_add(now.deaths.saturating_sub(self.counted.deaths));
        self.counted = now;
    }
}

/// Returns the hero's gear, with every item on the ground that is rare or better or came from a chest, which does not
/// pay again. They are taken even if that overfills the bag.
fn gear_with_prizes(sim: &Sim) -> Gear {
    let mut gear = sim.view().gear.clone();
    for loot in &sim.view().loot {
        if loot.item.rarity >= Rarity::Rare || sim.is_from_chest(loot) {
            gear.take(loot.item.clone());
        }
    }
    gear
}
