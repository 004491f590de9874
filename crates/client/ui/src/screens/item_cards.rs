//! What the inventory says about items: their cards, and the lists of stats under those.

use egui::{Align2, Color32, Pos2, Rect, vec2};
use gear::{Gear, Item, Outfit};
use phrases::Phrases;
use rules::{Rules, Stat};

use super::page::Page;
use crate::theme::{self, ASH, PARCHMENT};

const CARD: egui::Vec2 = vec2(236.0, 268.0);
pub(super) const BETTER: Color32 = Color32::from_rgb(130, 226, 130);
const WORSE: Color32 = Color32::from_rgb(240, 110, 96);

pub(super) fn bonus_text(phrases: &Phrases, stat: Stat, amount: f32) -> String {
    let amount = if stat.is_share() { format!("{:+.0}%", amount * 100.0) } else { format!("{amount:+.0}") };
    phrases.fill(&format!("stat.{}", stat.name()), &[&amount.replace('-', "−")])
}

fn card(page: &Page<'_>, centre: Pos2, heading: Option<&str>, item: Option<&Item>, rules: &Rules) {
    let (rect, painter, width) = (Rect::from_center_size(centre, CARD), &page.painter, CARD.x - 24.0);
    page.panel(rect);
    heading.iter().for_each(|key| {
        theme::capitals(
            painter,
            rect.center_top() - vec2(0.0, 10.0),
            Align2::CENTER_BOTTOM,
            page.phrases.get(key),
            13.0,
            ASH,
        )
    });
    let Some(item) = item else {
        return theme::label(painter, centre, Align2::CENTER_CENTER, page.phrases.get("inventory.empty"), 16.0, ASH);
    };
    let (colour, mut at) = (theme::rarity_colour(item.rarity), rect.center_top() + vec2(0.0, 16.0));
    at.y += theme::paragraph(painter, at, width, &item.title, 19.0, colour) + 2.0;
    let slot = page.phrases.find(&format!("slot.{}", item.slot)).unwrap_or(&item.slot);
    at.y += theme::paragraph(
        painter,
        at,
        width,
        &format!("{} {slot}", page.phrases.get(&format!("rarity.{}", item.rarity.name()))),
        14.0,
        ASH,
    ) + 9.0;
    theme::rule(painter, at, 95.0, colour);
    at.y += 9.0;
    for &(stat, amount) in &item.bonuses {
        at.y += theme::paragraph(painter, at, width, &bonus_text(page.phrases, stat, amount), 15.0, PARCHMENT) + 2.0;
    }
    if let Some(legendary) = item.legendary.as_ref().and_then(|name| rules.items().legendaries.get(name)) {
        theme::paragraph(painter, at + vec2(0.0, 8.0), width, &legendary.text, 15.0, colour);
    }
}

/// Under the cards, in two columns.
fn list(page: &Page<'_>, heading: &str, lines: impl Iterator<Item = (String, Color32)>) {
    let (rect, lines) = (Rect::from_min_max(page.at(-22.0, 78.0), page.at(462.0, 268.0)), lines.collect::<Vec<_>>());
    page.panel(rect);
    theme::capitals(
        &page.painter,
        rect.center_top() + vec2(0.0, 20.0),
        Align2::CENTER_CENTER,
        page.phrases.get(heading),
        13.0,
        ASH,
    );
    let (rows, left) = (lines.len().div_ceil(2).max(4), rect.left_top() + vec2(22.0, 36.0));
    let apart = (144.0 / rows as f32).min(21.0);
    for (index, (line, colour)) in lines.iter().enumerate() {
        theme::label(
            &page.painter,
            left + vec2((index / rows) as f32 * 230.0, (index % rows) as f32 * apart),
            Align2::LEFT_TOP,
            line,
            (apart * 0.85).min(15.0),
            *colour,
        );
    }
}

/// Shows an item of the bag beside the one that it would replace, and what wearing it would change.
pub(super) fn compare(page: &Page<'_>, item: &Item, gear: &Gear, rules: &Rules) {
    let rival = gear.worn_in(&item.slot);
    card(page, page.at(96.0, -84.0), None, Some(item), rules);
    card(page, page.at(344.0, -84.0), Some("inventory.worn"), rival, rules);
    let changes = Stat::ALL.map(|stat| (stat, item.bonus(stat) - rival.map_or(0.0, |rival| rival.bonus(stat))));
    let line = |(stat, change): (Stat, f32)| {
        (bonus_text(page.phrases, stat, change), if change > 0.0 { BETTER } else { WORSE })
    };
    list(page, "inventory.change", changes.into_iter().filter(|(_, change)| change.abs() > 1e-4).map(line));
}

/// Shows what is worn in one slot, which may be nothing.
pub(super) fn show_worn(page: &Page<'_>, item: Option<&Item>, rules: &Rules) {
    card(page, page.at(220.0, -84.0), Some("inventory.worn"), item, rules);
}

/// Shows what all the hero's gear and upgrades add up to.
pub(super) fn show_totals(page: &Page<'_>, gear: &Gear, rules: &Rules) {
    let outfit = Outfit::of(gear, rules);
    let stats = Stat::ALL.into_iter().filter(|&stat| outfit[stat] > 0.0);
    list(page, "inventory.totals", stats.map(|stat| (bonus_text(page.phrases, stat, outfit[stat]), PARCHMENT)));
}
