//! The shop between levels, where souls buy upgrades.

use determinism::Rng;
use rules::Rules;
use serde::{Deserialize, Serialize};

use crate::Campaign;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shop {
    /// Upgrades by name, each with whether it has been bought.
    pub offers: Vec<(String, bool)>,
    pub has_rerolled: bool,
}

impl Campaign {
    /// Returns the shop, if one is open to the hero.
    pub fn shop(&self) -> Option<&Shop> {
        self.shop.as_ref()
    }

    /// Opens a shop with new offers.
    pub(crate) fn open_shop(&mut self, rules: &Rules) {
        self.shop = Some(Shop { offers: self.draw_offers(rules, &[]), has_rerolled: false });
    }

    /// Draws upgrades that still have a rank to buy, and that are not among those `seen`.
    fn draw_offers(&self, rules: &Rules, seen: &[(String, bool)]) -> Vec<(String, bool)> {
        // A finished hero comes back to the shop again and again, and finds other offers each time.
        let occasion = self.current_level(rules).map_or(self.totals.ticks, |index| index as u64);
        let mut rng = Rng::new(self.seed, "shop").fork(occasion).fork(seen.len() as u64);
        let is_unseen = |name: &&String| seen.iter().all(|(other, _)| other != *name);
        let for_sale = rules.upgrades().keys().filter(|name| self.gear.price(name, rules).is_some());
        let mut candidates: Vec<&String> = for_sale.filter(is_unseen).collect();

        let mut offers = Vec::new();
        while offers.len() < rules.descent().offers.0.into() && !candidates.is_empty() {
            let drawn = candidates.remove(rng.below(candidates.len()));
            offers.push((drawn.clone(), false));
        }
        offers
    }

    /// Buys the offer at this index, if it is still on sale and the hero has the souls.
    pub fn buy(&mut self, offer: usize, rules: &Rules) {
        if let Some(shop) = &mut self.shop
            && let Some((name, is_bought)) = shop.offers.get_mut(offer)
            && !*is_bought
        {
            *is_bought = self.gear.buy(name, rules);
        }
    }

    /// Replaces all the offers with others, once in each shop.
    pub fn reroll(&mut self, rules: &Rules) {
        if let Some(Shop { offers, has_rerolled: false }) = &self.shop {
            self.shop = Some(Shop { offers: self.draw_offers(rules, offers), has_rerolled: true });
        }
    }
}
