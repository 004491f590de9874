//! Version 1 of the replay, frozen, and its migration. Version 1 of the save embeds some of these types too.
//!
//! Files hold fields and variants by position, so nothing here may change or follow the live types.

use std::collections::BTreeMap;

use determinism::StableId;
use rules::{Difficulty, Rarity, Stat};
use serde::Deserialize;

type Vec2 = [f32; 2];
type Vec3 = [f32; 3];

const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
const RARITIES: [Rarity; 4] = [Rarity::Common, Rarity::Magic, Rarity::Rare, Rarity::Legendary];
const STATS: [Stat; 28] = [
    Stat::Damage,
    Stat::Health,
    Stat::Armour,
    Stat::CriticalChance,
    Stat::CriticalDamage,
    Stat::Speed,
    Stat::Cooldown,
    Stat::FuryGain,
    Stat::FuryCost,
    Stat::LifeOnHit,
    Stat::LifeOnKill,
    Stat::PotionHealing,
    Stat::Potions,
    Stat::Dashes,
    Stat::DashRecharge,
    Stat::BurnOnHit,
    Stat::ChillOnHit,
    Stat::AgainstBurning,
    Stat::AgainstChilled,
    Stat::AgainstHelpless,
    Stat::BurstOnKill,
    Stat::Souls,
    Stat::ComboDamage,
    Stat::Skill1Damage,
    Stat::Skill2Damage,
    Stat::Skill3Damage,
    Stat::Skill4Damage,
    Stat::Skill5Damage,
];

/// The position of a variant in an enum that had `COUNT` of them.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "u32")]
struct Variant<const COUNT: usize>(usize);

impl<const COUNT: usize> TryFrom<u32> for Variant<COUNT> {
    type Error = &'static str;

    fn try_from(index: u32) -> Result<Self, Self::Error> {
        if (index as usize) < COUNT { Ok(Self(index as usize)) } else { Err("there is no such variant") }
    }
}

impl<const COUNT: usize> Variant<COUNT> {
    fn among<T: Copy>(self, variants: [T; COUNT]) -> T {
        variants[self.0]
    }
}

#[derive(Deserialize)]
pub struct StoredDifficulty(Variant<3>);

impl From<StoredDifficulty> for Difficulty {
    fn from(old: StoredDifficulty) -> Self {
        old.0.among(DIFFICULTIES)
    }
}

#[derive(Deserialize)]
struct Item {
    title: String,
    slot: String,
    rarity: Variant<4>,
    bonuses: Vec<(Variant<28>, f32)>,
    legendary: Option<String>,
}

impl From<Item> for gear::Item {
    fn from(old: Item) -> Self {
        Self {
            title: old.title,
            slot: old.slot,
            rarity: old.rarity.among(RARITIES),
            bonuses: old.bonuses.into_iter().map(|(stat, amount)| (stat.among(STATS), amount)).collect(),
            legendary: old.legendary,
        }
    }
}

#[derive(Deserialize)]
pub struct Gear {
    souls: u32,
    upgrades: BTreeMap<String, u16>,
    worn: Vec<Item>,
    bag: Vec<Item>,
    ticks_since_rare: u32,
}

impl From<Gear> for gear::Gear {
    fn from(old: Gear) -> Self {
        Self {
            souls: old.souls,
            upgrades: old.upgrades,
            worn: old.worn.into_iter().map(Into::into).collect(),
            bag: old.bag.into_iter().map(Into::into).collect(),
            salvages: Vec::new(),
            ticks_since_rare: old.ticks_since_rare,
        }
    }
}

#[derive(Deserialize)]
pub struct Resume {
    at: Vec3,
    done: Vec<String>,
    dead: Vec<String>,
    kills: u32,
}

impl From<Resume> for sim::Resume {
    fn from(old: Resume) -> Self {
        // A chest that is done counts as looted anyway.
        Self { at: old.at.into(), done: old.done, dead: old.dead, looted: Vec::new(), kills: old.kills }
    }
}

#[derive(Deserialize)]
struct StartState {
    difficulty: StoredDifficulty,
    gear: Gear,
    resume: Option<Resume>,
}

impl From<StartState> for crate::StartState {
    fn from(old: StartState) -> Self {
        Self { difficulty: old.difficulty.into(), gear: old.gear.into(), resume: old.resume.map(Into::into) }
    }
}

#[derive(Deserialize)]
struct Kit {
    fury: f32,
    dashes_spent: u8,
    recharge_ticks: u32,
    potions_spent: u8,
    refill_kills: u32,
    kills_seen: u32,
}

impl From<Kit> for sim::Kit {
    fn from(old: Kit) -> Self {
        let Kit { fury, dashes_spent, recharge_ticks, potions_spent, refill_kills, kills_seen } = old;
        Self { fury, dashes_spent, recharge_ticks, potions_spent, refill_kills, kills_seen }
    }
}

#[derive(Deserialize)]
struct ReloadState {
    tick: u32,
    retries: u32,
    kills: u32,
    living: Vec<(String, Vec3, Vec2, f32)>,
    dead: Vec<String>,
    kit: Option<Kit>,
    broken: Vec<Vec3>,
}

impl From<ReloadState> for sim::ReloadState {
    fn from(old: ReloadState) -> Self {
        let living = old.living.into_iter().map(|(name, at, facing, health)| (name, at.into(), facing.into(), health));
        Self {
            tick: old.tick,
            retries: old.retries,
            kills: old.kills,
            living: living.collect(),
            dead: old.dead,
            kit: old.kit.map(Into::into),
            broken: old.broken.into_iter().map(Into::into).collect(),
            loot: Vec::new(),
        }
    }
}

#[derive(Deserialize)]
enum Command {
    MoveTo(Vec3),
    Attack(u32),
    Swing(Vec3),
    Dash(Vec3),
    Stop,
    Retry,
    Walk(Vec2),
    Skill(u8, Vec3),
    Drink,
    Equip(u8),
    Salvage(u8),
}

impl From<Command> for sim::Command {
    fn from(old: Command) -> Self {
        match old {
            Command::MoveTo(point) => Self::MoveTo(point.into()),
            Command::Attack(id) => Self::Attack(StableId(id)),
            Command::Swing(point) => Self::Swing(point.into()),
            Command::Dash(point) => Self::Dash(point.into()),
            Command::Stop => Self::Stop,
            Command::Retry => Self::Retry,
            Command::Walk(way) => Self::Walk(way.into()),
            Command::Skill(slot, point) => Self::Skill(slot, point.into()),
            Command::Drink => Self::Drink,
            Command::Equip(index) => Self::Equip(index.into()),
            Command::Salvage(index) => Self::Salvage(index.into()),
        }
    }
}

#[derive(Deserialize)]
pub(crate) struct Replay {
    level: String,
    seed: u64,
    start_state: StartState,
    /// This was a hash of types that have changed since, so it cannot be compared.
    _fingerprint: u64,
    reload_state: Option<ReloadState>,
    changes: Vec<(u64, Vec<Command>)>,
    digests: Vec<[u8; 4]>,
}

impl From<Replay> for crate::Replay {
    fn from(old: Replay) -> Self {
        let migrate = |commands: Vec<Command>| commands.into_iter().map(Into::into).collect();
        Self {
            level: old.level,
            seed: old.seed,
            start_state: old.start_state.into(),
            fingerprint: None,
            reload_state: old.reload_state.map(Into::into),
            changes: old.changes.into_iter().map(|(tick, commands)| (tick, migrate(commands))).collect(),
            digests: old.digests,
        }
    }
}
