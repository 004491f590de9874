//! Progress across levels, the shop between them, and what a save holds.
//!
//! A save holds names and values and no snapshot, so it still opens when levels and rules have changed.

use determinism::Rng;
use gear::Gear;
use replay::Outset;
use rules::{Difficulty, Rules};
use serde::{Deserialize, Serialize};
use sim::{Resume, Sim};
use store::Format;

const SAVE: Format = Format { name: "save", kind: *b"SAVE", version: 1 };

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Stage {
    /// In the level: at its start, or at a checkpoint.
    Level(Option<Resume>),
    /// Before it.
    Shop(Shop),
    Finished,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shop {
    /// Upgrades by name, each with whether it has been bought.
    pub offers: Vec<(String, bool)>,
    pub has_rerolled: bool,
}

/// Over all that has been saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Totals {
    pub ticks: u64,
    pub kills: u32,
    pub deaths: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Campaign {
    seed: u64,
    /// Counted from 0, as is the furthest that this or any earlier campaign has come.
    level: usize,
    furthest: usize,
    stage: Stage,
    pub difficulty: Difficulty,
    pub gear: Gear,
    totals: Totals,
    /// What of the run that is being played is in those already.
    #[serde(skip)]
    counted: Totals,
}

impl Campaign {
    /// It keeps from `earlier` only which levels have been reached.
    pub fn new(seed: u64, difficulty: Difficulty, earlier: Option<&Self>) -> Self {
        let (furthest, (gear, totals, counted)) = (earlier.map_or(0, |earlier| earlier.furthest), Default::default());
        Self { seed, level: 0, furthest, stage: Stage::Level(None), difficulty, gear, totals, counted }
    }

    /// Its number in the campaign, from 1.
    pub fn level(&self, rules: &Rules) -> usize {
        (self.level + 1).min(rules.campaign().len()).max(1)
    }

    pub fn levels_reached(&self) -> usize {
        self.furthest + 1
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// Leaves the shop, and gives the seed of its level and what that starts from.
    pub fn enter(&mut self) -> (u64, Outset) {
        if let Stage::Shop(_) = self.stage {
            self.stage = Stage::Level(None);
        }
        let resume = if let Stage::Level(resume) = &self.stage { resume.clone() } else { None };
        self.counted = Totals { kills: resume.as_ref().map_or(0, |resume| resume.kills), ..Totals::default() };
        (
            self.seed.wrapping_add(self.level as u64 * 1000),
            Outset { difficulty: self.difficulty, gear: self.gear.clone(), resume },
        )
    }

    fn take_stock(&mut self, sim: &Sim) {
        let (view, totals) = (sim.view(), &mut self.totals);
        let now = Totals { ticks: view.tick, kills: view.progress.kills, deaths: view.retries };
        totals.ticks = totals.ticks.saturating_add(now.ticks.saturating_sub(self.counted.ticks));
        totals.kills = totals.kills.saturating_add(now.kills.saturating_sub(self.counted.kills));
        totals.deaths = totals.deaths.saturating_add(now.deaths.saturating_sub(self.counted.deaths));
        (self.counted, self.gear) = (now, view.gear.clone());
        self.glean(sim);
    }

    /// A rare or better item that she left lying comes with her, in place of the poorest in a full bag.
    fn glean(&mut self, sim: &Sim) {
        let rules = &*sim.setup().rules;
        for item in sim.view().loot.iter().map(|loot| &loot.item).filter(|item| item.rarity >= rules::Rarity::Rare) {
            self.gear.make_room_and_take(item.clone(), rules);
        }
    }

    /// Call in the tick of a checkpoint.
    pub fn reach_checkpoint(&mut self, sim: &Sim) {
        self.take_stock(sim);
        self.stage = Stage::Level(Some(sim.resume_point()));
    }

    /// Call as she dies. She keeps what she has found.
    pub fn fall(&mut self, sim: &Sim) {
        self.take_stock(sim);
    }

    /// Call once its level is won.
    pub fn win(&mut self, sim: &Sim) {
        let rules = &*sim.setup().rules;
        self.take_stock(sim);
        if self.level + 1 >= rules.campaign().len() {
            return self.stage = Stage::Finished;
        }
        (self.level, self.furthest) = (self.level + 1, self.furthest.max(self.level + 1));
        self.stage = Stage::Shop(Shop { offers: self.draw_offers(rules, &[]), has_rerolled: false });
    }

    fn draw_offers(&self, rules: &Rules, seen: &[(String, bool)]) -> Vec<(String, bool)> {
        let mut rng = Rng::new(self.seed, "shop").fork(self.level as u64).fork(seen.len() as u64);
        let is_open =
            |name: &&String| self.gear.price(name, rules).is_some() && seen.iter().all(|(other, _)| other != *name);
        let mut open: Vec<&String> = rules.upgrades().keys().filter(is_open).collect();
        let drawn = std::iter::from_fn(|| (!open.is_empty()).then(|| open.remove(rng.below(open.len()))));
        drawn.take(rules.descent().offers.0.into()).map(|name| (name.clone(), false)).collect()
    }

    /// Returns whether she could.
    pub fn buy(&mut self, offer: usize, rules: &Rules) -> bool {
        let Stage::Shop(shop) = &mut self.stage else { return false };
        let Some((name, is_bought)) = shop.offers.get_mut(offer).filter(|(_, is_bought)| !is_bought) else {
            return false;
        };
        *is_bought = self.gear.buy(name, rules);
        *is_bought
    }

    /// Once in each shop, all the offers are replaced by others. Returns whether they were.
    pub fn reroll(&mut self, rules: &Rules) -> bool {
        let Stage::Shop(Shop { offers, has_rerolled: false }) = &self.stage else { return false };
        self.stage = Stage::Shop(Shop { offers: self.draw_offers(rules, offers), has_rerolled: true });
        true
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        SAVE.encode(self)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, store::Error> {
        let campaign: Self = SAVE.decode(bytes)?;
        let is_sound = campaign.level.max(campaign.furthest) <= u16::MAX.into();
        if is_sound { Ok(campaign) } else { Err(store::Error::Damaged(SAVE.name)) }
    }
}
