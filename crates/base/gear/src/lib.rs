//! The hero's souls, upgrades and items, and what they add up to.
//!
//! [`Gear`] names upgrades, slots and legendaries by text, so a save still opens when the rules change.

mod item;
mod outfit;

use std::collections::BTreeMap;

use determinism::Rng;
pub use item::Item;
pub use outfit::Outfit;
use rules::{Rarity, Rules};
use serde::{Deserialize, Serialize};

/// This many of the latest salvages can be undone.
const MAX_SALVAGES_KEPT: usize = 10;

/// Items that were turned into souls together, kept so that the player can have them back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Salvage {
    pub items: Vec<Item>,
    /// The souls that they gave, which undoing takes back.
    pub souls: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Gear {
    pub souls: u32,
    /// The rank of each.
    pub upgrades: BTreeMap<String, u16>,
    /// At most one for each slot.
    pub worn: Vec<Item>,
    /// It holds more than the rules allow rather than lose an item. The hero then picks up nothing until there is room.
    pub bag: Vec<Item>,
    /// The latest salvages, oldest first.
    pub salvages: Vec<Salvage>,
    /// Ticks of play since a rare item dropped.
    pub ticks_since_rare: u32,
}

impl Gear {
    /// What a hero has who comes to that depth in the campaign.
    pub fn typical(rules: &Rules, depth: u8) -> Self {
        let (mut gear, mut rng, behind) = (Self::default(), Rng::new(0, "typical gear"), depth.saturating_sub(1));
        let (slots, spent) = (rules.items().slots.len(), &rules.descent().typical_souls);
        let legendaries: Vec<&String> = rules.items().legendaries.keys().collect();
        for slot in 0..slots.min(usize::from(behind) * 3) {
            let own = legendaries
                .iter()
                .find(|name| rules.items().legendaries[**name].slot == rules.items().slots[slot].name);
            let legendary = own.filter(|_| slot * 2 + 2 < usize::from(behind)).map(|name| name.as_str());
            let rarity = if slot < usize::from(behind) { Rarity::Rare } else { Rarity::Magic };
            gear.worn.push(Item::roll_for(
                rules,
                (slot, legendary),
                legendary.map_or(rarity, |_| Rarity::Legendary),
                behind,
                &mut rng,
            ));
        }
        gear.souls = spent.get(usize::from(behind)).or(spent.last()).copied().unwrap_or(0);
        loop {
            let open: Vec<_> = rules
                .upgrades()
                .keys()
                .filter(|name| gear.price(name, rules).is_some_and(|price| price <= gear.souls))
                .collect();
            let Some(name) = open.get(rng.below(open.len())) else { return Self { souls: 0, ..gear } };
            gear.buy(name, rules);
        }
    }

    pub fn worn_in(&self, slot: &str) -> Option<&Item> {
        self.worn.iter().find(|item| item.slot == slot)
    }

    pub fn has_legendary(&self, name: &str) -> bool {
        self.worn.iter().chain(&self.bag).any(|item| item.legendary.as_deref() == Some(name))
    }

    pub fn has_room_for(&self, item: &Item, rules: &Rules) -> bool {
        self.worn_in(&item.slot).is_none() || self.bag.len() < rules.items().drops.bag.0.into()
    }

    /// She wears it if its slot is bare.
    pub fn take(&mut self, item: Item) {
        if self.worn_in(&item.slot).is_none() { self.worn.push(item) } else { self.bag.push(item) }
    }

    /// Swaps an item of the bag with the one that she wears. Returns whether there is such an item.
    pub fn equip(&mut self, index: usize) -> bool {
        let Some(item) = self.bag.get_mut(index) else { return false };
        match self.worn.iter_mut().find(|worn| worn.slot == item.slot) {
            Some(worn) => std::mem::swap(worn, item),
            None => self.worn.push(self.bag.remove(index)),
        }
        true
    }

    /// Turns items of the bag into souls, as one step to undo. Each index counts in the bag as those before it left it.
    pub fn salvage(&mut self, indices: impl IntoIterator<Item = usize>, rules: &Rules) {
        let mut salvage = Salvage { items: Vec::new(), souls: 0 };
        for index in indices {
            if index < self.bag.len() {
                let item = self.bag.remove(index);
                salvage.souls = salvage.souls.saturating_add(item.salvage_souls(rules));
                salvage.items.push(item);
            }
        }
        if salvage.items.is_empty() {
            return;
        }
        self.souls = self.souls.saturating_add(salvage.souls);
        self.salvages.push(salvage);
        let surplus = self.salvages.len().saturating_sub(MAX_SALVAGES_KEPT);
        self.salvages.drain(..surplus);
    }

    /// Tells whether there is a salvage to undo, and the hero still has the souls that it gave.
    pub fn can_undo_salvage(&self) -> bool {
        self.salvages.last().is_some_and(|latest| latest.souls <= self.souls)
    }

    /// Gives back the items of the latest salvage for the souls that they gave, if that can be done.
    pub fn undo_salvage(&mut self) {
        if self.can_undo_salvage()
            && let Some(latest) = self.salvages.pop()
        {
            self.souls -= latest.souls;
            self.bag.extend(latest.items.into_iter().rev());
        }
    }

    pub fn rank(&self, upgrade: &str) -> u16 {
        self.upgrades.get(upgrade).copied().unwrap_or(0)
    }

    /// That of its next rank, if it has one.
    pub fn price(&self, name: &str, rules: &Rules) -> Option<u32> {
        let upgrade = rules.upgrades().get(name).filter(|upgrade| self.rank(name) < upgrade.ranks.0)?;
        Some(u32::from(upgrade.cost) * (2 + u32::from(self.rank(name))) / 2)
    }

    /// Returns whether she could.
    pub fn buy(&mut self, name: &str, rules: &Rules) -> bool {
        let Some(left) = self.price(name, rules).and_then(|price| self.souls.checked_sub(price)) else { return false };
        self.souls = left;
        *self.upgrades.entry(name.to_owned()).or_default() += 1;
        true
    }
}

#[cfg(test)]
mod tests {
    use rules::Stat;

    use super::*;

    fn rules() -> Rules {
        let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../assets/rules");
        Rules::parse(|name| Ok((name.into(), source_text::read(&folder.join(name))?))).unwrap()
    }

    #[test]
    fn rarer_and_deeper_items_are_worth_more_and_no_stat_comes_twice() {
        let (rules, mut rng) = (rules(), Rng::new(1, "items"));
        let mut mean =
            |rarity, depth| {
                let items: Vec<_> = (0..200).map(|_| Item::roll(&rules, rarity, depth, |_| false, &mut rng)).collect();
                assert!(items.iter().all(|item| item.rarity == rarity
                    && item.bonuses.iter().all(|&(stat, amount)| item.bonus(stat) == amount)));
                items.iter().map(|item| item.worth(&rules)).sum::<f32>()
            };
        let worths = [
            (Rarity::Common, 3),
            (Rarity::Magic, 3),
            (Rarity::Rare, 3),
            (Rarity::Legendary, 3),
            (Rarity::Legendary, 8),
        ];
        assert!(worths.map(|(rarity, depth)| mean(rarity, depth)).is_sorted());
    }

    #[test]
    fn shuffling_gear_loses_nothing_and_the_outfit_is_its_sum() {
        let (rules, mut rng, mut gear) = (rules(), Rng::new(2, "gear"), Gear::default());
        let (mut taken, mut salvaged) = (0, 0);
        for _ in 0..600 {
            let (item, index) = (Item::roll(&rules, Rarity::Rare, 4, |_| false, &mut rng), rng.below(30));
            match rng.below(5) {
                0..=2 if gear.has_room_for(&item, &rules) => {
                    taken += 1;
                    gear.take(item);
                }
                3 => {
                    salvaged += usize::from(index < gear.bag.len());
                    gear.salvage([index], &rules);
                }
                _ => _ = gear.equip(index),
            }
            assert!(gear.worn.len() + gear.bag.len() + salvaged == taken && gear.bag.len() <= 24);
            assert!(gear.worn.iter().all(|item| std::ptr::eq(gear.worn_in(&item.slot).unwrap(), item)));
            assert_eq!(
                Outfit::of(&gear, &rules)[Stat::Health],
                gear.worn.iter().map(|item| item.bonus(Stat::Health)).sum::<f32>()
            );
        }
    }

    #[test]
    fn salvages_are_undone_latest_first_for_the_souls_that_they_gave() {
        let rules = rules();
        let mut rng = Rng::new(4, "bag");
        let bag: Vec<Item> = (0..5).map(|_| Item::roll(&rules, Rarity::Legendary, 3, |_| false, &mut rng)).collect();
        let before = Gear { bag, ..Gear::default() };
        let mut gear = before.clone();
        gear.salvage([4, 3], &rules);
        gear.salvage([99], &rules);
        gear.salvage([2], &rules);
        assert_eq!(gear.bag, before.bag[..2]);

        let souls = std::mem::take(&mut gear.souls);
        gear.undo_salvage();
        assert_eq!(gear.bag.len(), 2, "spent souls cannot buy an item back");
        gear.souls = souls;
        gear.undo_salvage();
        gear.undo_salvage();
        assert_eq!(gear, before);
    }

    #[test]
    fn there_are_twenty_upgrades_and_twelve_legendaries_that_each_change_a_button() {
        let (rules, mut rng) = (rules(), Rng::new(3, "legendaries"));
        assert!(
            rules.upgrades().len() >= 20 && rules.items().legendaries.len() >= 12 && rules.items().slots.len() >= 5
        );
        for name in rules.items().legendaries.keys() {
            let mut gear = Gear::default();
            gear.take(Item::roll(&rules, Rarity::Legendary, 1, |other| other != name, &mut rng));
            let buttons = |outfit: Outfit| {
                [outfit.attack(), outfit.dash()].into_iter().chain(outfit.skills()).collect::<Vec<_>>()
            };
            let changed = buttons(Outfit::of(&gear, &rules))
                .into_iter()
                .zip(rules.hero().buttons())
                .filter(|(now, plain)| now != plain);
            assert!(gear.has_legendary(name) && changed.count() == 1, "{name}");
        }
    }
}
