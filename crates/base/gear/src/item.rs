use determinism::Rng;
use rules::{Rarity, Rules, Stat};
use serde::{Deserialize, Serialize};
use source_text::Positive;

/// A legendary's change to a skill is reckoned as this many affixes.
const LEGENDARY_WORTH: f32 = 2.0;

/// It holds all that it does by value and by name, so that it outlives changes to the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub title: String,
    pub slot: String,
    pub rarity: Rarity,
    /// That of its slot, and then its affixes. No stat comes twice.
    pub bonuses: Vec<(Stat, f32)>,
    pub legendary: Option<String>,
}

impl Item {
    /// A legendary is none of those that `is_known` holds for, if there is any other.
    pub fn roll(rules: &Rules, rarity: Rarity, depth: u8, is_known: impl Fn(&str) -> bool, rng: &mut Rng) -> Self {
        let slot = rng.below(rules.items().slots.len());
        let all = || rules.items().legendaries.keys().filter(|_| rarity == Rarity::Legendary);
        let fresh: Vec<_> = all().filter(|name| !is_known(name)).collect();
        let choices = if fresh.is_empty() { all().collect() } else { fresh };
        let legendary = choices.get(rng.below(choices.len())).map(|name| name.as_str());
        Self::roll_for(rules, (slot, legendary), rarity, depth, rng)
    }

    /// A legendary has a slot of its own.
    pub(crate) fn roll_for(
        rules: &Rules,
        (slot, name): (usize, Option<&str>),
        rarity: Rarity,
        depth: u8,
        rng: &mut Rng,
    ) -> Self {
        let (items, depth) = (rules.items(), depth.max(1));
        let legendary = name.and_then(|name| items.legendaries.get(name));
        let slot = items
            .slots
            .iter()
            .find(|slot| legendary.is_some_and(|it| it.slot == slot.name))
            .unwrap_or(&items.slots[slot]);
        let growth = 1.0 + items.drops.growth.0 * f32::from(depth - 1);
        let amount = |stat: Stat, [least, most]: [Positive; 2], rng: &mut Rng| {
            let unit = if stat.is_share() { 0.01 } else { 1.0 };
            (stat, (rng.range(least.0, most.0) * growth / unit).round().max(1.0) * unit)
        };
        let (mut bonuses, mut affixes) = (vec![amount(slot.stat, slot.amount, rng)], Vec::new());
        for _ in 0..items.drops.affixes[rarity as usize] {
            let open: Vec<_> =
                items.affixes.iter().filter(|affix| bonuses.iter().all(|(stat, _)| *stat != affix.stat)).collect();
            let Some(&affix) = open.get(rng.below(open.len())) else { break };
            bonuses.push(amount(affix.stat, affix.amount, rng));
            affixes.push(affix);
        }
        let base = &slot.titles[(usize::from(depth - 1) / 3).min(slot.titles.len() - 1)];
        let title = match (legendary, &affixes[..]) {
            (Some(legendary), _) => legendary.title.clone(),
            (_, [first, second, ..]) if rarity >= Rarity::Rare => format!("{} {base} {}", first.prefix, second.suffix),
            (_, [first, ..]) => format!("{} {base}", first.prefix),
            _ => base.clone(),
        };
        let rarity = if legendary.is_none() { rarity.min(Rarity::Rare) } else { rarity };
        Self { title, slot: slot.name.clone(), rarity, bonuses, legendary: name.map(str::to_owned) }
    }

    pub fn bonus(&self, stat: Stat) -> f32 {
        self.bonuses.iter().filter(|(other, _)| *other == stat).map(|(_, amount)| amount).sum()
    }

    /// Returns the souls that salvaging it gives.
    pub fn salvage_souls(&self, rules: &Rules) -> u32 {
        rules.items().drops.salvage[self.rarity as usize].into()
    }

    /// About how many middling affixes it is as good as. It knows nothing of the rest of her gear.
    pub fn worth(&self, rules: &Rules) -> f32 {
        let items = rules.items();
        let ranges = || {
            items.affixes.iter().map(|it| (it.stat, it.amount)).chain(items.slots.iter().map(|it| (it.stat, it.amount)))
        };
        let usual = |stat| {
            ranges()
                .find(|&(other, _)| other == stat)
                .map_or(f32::INFINITY, |(_, [least, most])| (least.0 + most.0) * 0.5)
        };
        self.bonuses.iter().map(|&(stat, amount)| amount / usual(stat)).sum::<f32>()
            + LEGENDARY_WORTH * f32::from(self.legendary.is_some())
    }
}
