//! Items and upgrades.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use source_text::{Checked, Positive, Share, Size};

use crate::{AbilityKind, Count, HazardKind, Link, Ticks};

/// Something about the hero that gear adds to. Saves store these by position, so new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stat {
    Damage,
    Health,
    Armour,
    CriticalChance,
    CriticalDamage,
    Speed,
    Cooldown,
    FuryGain,
    FuryCost,
    LifeOnHit,
    LifeOnKill,
    PotionHealing,
    Potions,
    Dashes,
    DashRecharge,
    BurnOnHit,
    ChillOnHit,
    AgainstBurning,
    AgainstChilled,
    AgainstHelpless,
    BurstOnKill,
    Souls,
    ComboDamage,
    Skill1Damage,
    Skill2Damage,
    Skill3Damage,
    Skill4Damage,
    Skill5Damage,
}

impl Stat {
    pub const COUNT: usize = 28;
    pub const ALL: [Self; Self::COUNT] = [
        Self::Damage,
        Self::Health,
        Self::Armour,
        Self::CriticalChance,
        Self::CriticalDamage,
        Self::Speed,
        Self::Cooldown,
        Self::FuryGain,
        Self::FuryCost,
        Self::LifeOnHit,
        Self::LifeOnKill,
        Self::PotionHealing,
        Self::Potions,
        Self::Dashes,
        Self::DashRecharge,
        Self::BurnOnHit,
        Self::ChillOnHit,
        Self::AgainstBurning,
        Self::AgainstChilled,
        Self::AgainstHelpless,
        Self::BurstOnKill,
        Self::Souls,
        Self::ComboDamage,
        Self::Skill1Damage,
        Self::Skill2Damage,
        Self::Skill3Damage,
        Self::Skill4Damage,
        Self::Skill5Damage,
    ];
    pub const SKILL_DAMAGE: [Self; 5] =
        [Self::Skill1Damage, Self::Skill2Damage, Self::Skill3Damage, Self::Skill4Damage, Self::Skill5Damage];

    /// As files write it.
    pub fn name(self) -> &'static str {
        [
            "damage",
            "health",
            "armour",
            "critical-chance",
            "critical-damage",
            "speed",
            "cooldown",
            "fury-gain",
            "fury-cost",
            "life-on-hit",
            "life-on-kill",
            "potion-healing",
            "potions",
            "dashes",
            "dash-recharge",
            "burn-on-hit",
            "chill-on-hit",
            "against-burning",
            "against-chilled",
            "against-helpless",
            "burst-on-kill",
            "souls",
            "combo-damage",
            "skill1-damage",
            "skill2-damage",
            "skill3-damage",
            "skill4-damage",
            "skill5-damage",
        ][self as usize]
    }

    /// Whether it is a share, and not a whole amount.
    pub fn is_share(self) -> bool {
        use Stat::*;
        !matches!(self, Health | Armour | LifeOnHit | LifeOnKill | Potions | Dashes | BurnOnHit)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rarity {
    Common,
    Magic,
    Rare,
    Legendary,
}

impl Rarity {
    pub fn name(self) -> &'static str {
        ["common", "magic", "rare", "legendary"][self as usize]
    }
}

/// The file `items.toml`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Items {
    pub drops: Drops,
    /// In the order in which they are shown.
    pub slots: Vec<Slot>,
    pub affixes: Vec<Affix>,
    pub legendaries: BTreeMap<String, Legendary>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Drops {
    /// The chance of an item for each soul that a kill gives, and that such an item is magic.
    pub chance_per_soul: Share,
    pub magic: Share,
    /// With nothing yet, the first kill after this long drops an item.
    #[serde(rename = "first_ms")]
    pub first: Ticks,
    /// The least and the most time from one rare to the kill that drops the next.
    #[serde(rename = "rare_every_ms", deserialize_with = "source_text::pair")]
    pub rare_every: [Ticks; 2],
    /// The chance that such a rare is legendary, and that a great chest's is.
    pub legendary: Share,
    pub great_chest_legendary: Share,
    pub chest_souls: u16,
    /// By rarity: how many affixes an item has, and the souls that salvaging it gives.
    pub affixes: [u8; 4],
    pub salvage: [u16; 4],
    /// Amounts grow by this share with each depth.
    pub growth: Size,
    pub bag: Count<24>,
    /// What a kill leaves with the stat `burst-on-kill`.
    pub burst: Link<HazardKind>,
}

/// A place on the body, and what every item for it has. Its models are `loot/NAME` and `hud/item-NAME`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Slot {
    pub name: String,
    /// From shallow to deep.
    pub titles: Vec<String>,
    pub stat: Stat,
    #[serde(deserialize_with = "source_text::pair")]
    pub amount: [Positive; 2],
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Affix {
    pub prefix: String,
    pub suffix: String,
    pub stat: Stat,
    #[serde(deserialize_with = "source_text::pair")]
    pub amount: [Positive; 2],
}

/// An item that changes a skill.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Legendary {
    pub title: String,
    pub slot: String,
    pub text: String,
    /// The hero's attack, dash or skill, and what she does in its place.
    pub replaces: Link<AbilityKind>,
    pub with: Link<AbilityKind>,
}

/// What the shop sells.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Upgrade {
    pub title: String,
    /// The icon `hud/ICON`.
    pub icon: String,
    /// Of the first rank. Each further one costs half that more.
    pub cost: u16,
    pub ranks: Count<100>,
    pub bonuses: BTreeMap<Stat, Checked<1, 1_000_000>>,
}
