//! Souls for upgrades, between levels.

use egui::{Align2, Pos2, Rect, vec2};

use super::item_cards::bonus_text;
use super::page::{Page, Step};
use super::{Choice, Facts, Screen};
use crate::theme::{self, ASH, BLOOD, GOLD, PARCHMENT};

const CARD: egui::Vec2 = vec2(212.0, 290.0);

pub(super) fn souls(page: &mut Page<'_>, at: Pos2, count: u32, colour: egui::Color32) {
    let half = theme::width_of(&page.painter, &count.to_string(), 23.0) * 0.5;
    page.art.paint(&page.painter, "item-soul", at - vec2(half + 6.0, 3.0));
    theme::label(&page.painter, at + vec2(14.0, 0.0), Align2::CENTER_CENTER, &count.to_string(), 23.0, colour);
}

pub(super) fn show(page: &mut Page<'_>, facts: &Facts<'_>) {
    page.heading(-250.0, "shop.title", GOLD);
    let Some((campaign, shop)) = facts.campaign.and_then(|campaign| Some((campaign, campaign.shop()?))) else {
        // The title is the way out of a shop that another window has left.
        return page.column(page.at(0.0, 0.0), [("menu.to-title", Step::Choose(Choice::ToTitle))]);
    };
    let gear = &campaign.gear;
    let rules = facts.rules;
    let next_level = campaign.current_level(rules);
    let note = match next_level {
        Some(index) => page.phrases.fill("shop.next", &[&facts.title_at(index)]),
        None => page.phrases.get("shop.finished").to_owned(),
    };
    page.note(-238.0, &note);
    souls(page, page.at(0.0, -182.0), gear.souls, PARCHMENT);

    for (index, (name, is_bought)) in shop.offers.iter().enumerate() {
        let Some(upgrade) = rules.upgrades().get(name) else { continue };
        let card = Rect::from_center_size(
            page.at((index as f32 - (shop.offers.len() as f32 - 1.0) * 0.5) * (CARD.x + 16.0), 0.0),
            CARD,
        );
        let (item, price, row) =
            (page.plate(card, &upgrade.title), gear.price(name, rules).filter(|_| !is_bought), |y: f32| {
                card.center_top() + vec2(0.0, y)
            });
        page.art.paint(&page.painter, &upgrade.icon, row(52.0));
        page.art.paint(&page.painter, "slot", row(52.0));
        theme::capitals(
            &page.painter,
            row(104.0),
            Align2::CENTER_CENTER,
            &upgrade.title,
            theme::fitted(&upgrade.title, 17.0, 14),
            GOLD,
        );
        let rank = page.phrases.fill("shop.rank", &[&(gear.rank(name) + u16::from(!is_bought)), &upgrade.ranks.0]);
        theme::label(&page.painter, row(125.0), Align2::CENTER_CENTER, &rank, 14.0, ASH);
        theme::rule(&page.painter, row(143.0), 85.0, GOLD);
        let bonuses: Vec<_> =
            upgrade.bonuses.iter().map(|(&stat, amount)| bonus_text(page.phrases, stat, amount.0)).collect();
        theme::paragraph(&page.painter, row(158.0), CARD.x - 24.0, &bonuses.join("\n"), 16.0, PARCHMENT);
        match price {
            Some(price) => souls(page, row(256.0), price, if price <= gear.souls { PARCHMENT } else { BLOOD }),
            None => theme::capitals(
                &page.painter,
                row(256.0),
                Align2::CENTER_CENTER,
                page.phrases.get("shop.bought"),
                16.0,
                GOLD,
            ),
        }
        page.on(&item, price.filter(|&price| price <= gear.souls).map(|_| Step::Choose(Choice::Buy(index))), "ui/buy");
    }
    let reroll = page.phrases.get(if shop.has_rerolled { "shop.rerolled" } else { "shop.reroll" });
    page.button(page.at(-280.0, 200.0), reroll, (!shop.has_rerolled).then_some(Step::Choose(Choice::Reroll)));
    page.button(page.at(0.0, 200.0), page.phrases.get("menu.inventory"), Some(Step::Open(Screen::Inventory)));
    let (key, step) =
        if next_level.is_some() { ("menu.onward", Step::Choose(Choice::Onward)) } else { ("menu.back", Step::Close) };
    page.button(page.at(280.0, 200.0), page.phrases.get(key), Some(step));
    page.button(page.at(0.0, 256.0), page.phrases.get("menu.to-title"), Some(Step::Choose(Choice::ToTitle)));
}
