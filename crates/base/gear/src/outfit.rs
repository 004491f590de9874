use std::ops::Index;

use rules::{AbilityKind, CreatureKind, Hero, Rules, Stat};
use serde::{Deserialize, Serialize};

use crate::Gear;

/// Shares that shorten or cheapen something stop here.
const MOST_SPARED: f32 = 0.7;
const LARGEST_BONUS: f32 = 1e6;

/// What the hero's gear adds up to. Indexing it gives the sum of a stat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outfit {
    bonuses: [f32; Stat::COUNT],
    /// The attack, the dash and the skills.
    buttons: [Option<AbilityKind>; 2 + Hero::MOST_SKILLS],
}

impl Outfit {
    /// An upgrade or a legendary that the rules no longer have does nothing.
    pub fn of(gear: &Gear, rules: &Rules) -> Self {
        let mut outfit = Self::default();
        let upgrades =
            gear.upgrades.iter().filter_map(|(name, &rank)| Some((rules.upgrades().get(name)?, f32::from(rank))));
        let bought = upgrades
            .flat_map(|(upgrade, rank)| upgrade.bonuses.iter().map(move |(&stat, amount)| (stat, amount.0 * rank)));
        for (stat, amount) in bought.chain(gear.worn.iter().flat_map(|item| item.bonuses.iter().copied())) {
            // A save may hold any number.
            outfit.bonuses[stat as usize] += if amount > 0.0 { amount.min(LARGEST_BONUS) } else { 0.0 };
        }
        let legendaries =
            || gear.worn.iter().filter_map(|item| rules.items().legendaries.get(item.legendary.as_ref()?));
        for (button, plain) in outfit.buttons.iter_mut().zip(rules.hero().buttons()) {
            *button = Some(legendaries().find(|it| it.replaces.kind() == plain).map_or(plain, |it| it.with.kind()));
        }
        outfit
    }

    pub fn attack(&self) -> AbilityKind {
        self.buttons[0].unwrap_or_default()
    }

    pub fn dash(&self) -> AbilityKind {
        self.buttons[1].unwrap_or_default()
    }

    /// By slot.
    pub fn skills(&self) -> impl Iterator<Item = AbilityKind> {
        self.buttons[2..].iter().flatten().copied()
    }

    pub fn health(&self, rules: &Rules) -> f32 {
        rules[CreatureKind::HERO].health.0 + self[Stat::Health]
    }

    pub fn dashes(&self, rules: &Rules) -> u8 {
        rules.hero().dash_charges.saturating_add(self[Stat::Dashes] as u8)
    }

    pub fn potions(&self, rules: &Rules) -> u8 {
        rules.hero().potion.charges.saturating_add(self[Stat::Potions] as u8)
    }

    /// What is left of a time or a cost that `stat` lessens.
    pub fn spared(&self, stat: Stat, amount: f32) -> f32 {
        amount * (1.0 - self[stat].min(MOST_SPARED))
    }

    pub fn fury_cost(&self, ability: AbilityKind, rules: &Rules) -> f32 {
        self.spared(Stat::FuryCost, rules[ability].fury.0)
    }

    pub fn cooldown_ticks(&self, ability: AbilityKind, rules: &Rules) -> u32 {
        self.spared(Stat::Cooldown, rules[ability].cooldown.0 as f32).round() as u32
    }

    /// The factor on the damage of one of her abilities.
    pub fn power(&self, ability: AbilityKind) -> f32 {
        let of_skill = self.skills().zip(Stat::SKILL_DAMAGE).find(|&(skill, _)| skill == ability).map(|(_, stat)| stat);
        let own = if ability == self.dash() { 0.0 } else { self[of_skill.unwrap_or(Stat::ComboDamage)] };
        (1.0 + self[Stat::Damage]) * (1.0 + own)
    }
}

impl Index<Stat> for Outfit {
    type Output = f32;

    fn index(&self, stat: Stat) -> &f32 {
        &self.bonuses[stat as usize]
    }
}
