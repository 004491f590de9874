//! What she wears and carries, with the lit item beside the one that it would replace.

use egui::{Align2, Color32, Pos2, Rect, Stroke, StrokeKind, vec2};
use gear::{Item, Outfit};
use phrases::Phrases;
use rules::{Rules, Stat};

use super::page::{self, Page, Step};
use super::{Choice, Facts};
use crate::theme::{self, ASH, GOLD, PARCHMENT};

const CELL: f32 = 54.0;
const CELLS_APART: f32 = 60.0;
const COLUMNS: usize = 6;
const CARD: egui::Vec2 = vec2(236.0, 268.0);
const BETTER: Color32 = Color32::from_rgb(130, 226, 130);
const WORSE: Color32 = Color32::from_rgb(240, 110, 96);

pub(super) fn bonus_text(phrases: &Phrases, stat: Stat, amount: f32) -> String {
    let amount = if stat.is_share() { format!("{:+.0}%", amount * 100.0) } else { format!("{amount:+.0}") };
    phrases.fill(&format!("stat.{}", stat.name()), &[&amount.replace('-', "−")])
}

fn cell(page: &mut Page<'_>, centre: Pos2, item: Option<&Item>, label: &str) -> page::Item {
    let rect = Rect::from_center_size(centre, vec2(CELL, CELL));
    let cell = page.plate(rect, item.map_or(label, |item| &item.title));
    if let Some(item) = item {
        page.painter.rect_stroke(
            rect.shrink(4.0),
            3.0,
            Stroke::new(1.2, theme::rarity_colour(item.rarity)),
            StrokeKind::Inside,
        );
        page.art.paint(&page.painter, &format!("item-{}", item.slot), centre - vec2(0.0, 2.0));
        theme::rarity_marks(&page.painter, rect.center_bottom() - vec2(0.0, 5.0), vec2(9.0, 0.0), item.rarity);
    }
    cell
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

pub(super) fn show(page: &mut Page<'_>, facts: &Facts<'_>) {
    let (gear, rules, room) = (facts.gear, facts.rules, usize::from(facts.rules.items().drops.bag.0));
    page.heading(-282.0, "menu.inventory", GOLD);
    let (mut carried, mut worn) = (None, None);
    theme::capitals(
        &page.painter,
        page.at(-252.0, -110.0),
        Align2::CENTER_BOTTOM,
        &page.phrases.fill("inventory.bag", &[&gear.bag.len(), &room]),
        13.0,
        ASH,
    );
    for (index, number) in (0..room).zip(0_u8..) {
        let (item, centre) = (
            gear.bag.get(index),
            page.at((index % COLUMNS) as f32 * CELLS_APART - 402.0, (index / COLUMNS) as f32 * CELLS_APART - 72.0),
        );
        let cell = cell(page, centre, item, "");
        if item.is_some_and(|item| gear.worn_in(&item.slot).is_none_or(|worn| item.worth(rules) > worn.worth(rules))) {
            let tip = centre + vec2(17.0, -22.0);
            page.painter.add(egui::Shape::convex_polygon(
                vec![tip, tip + vec2(5.0, 9.0), tip + vec2(-5.0, 9.0)],
                BETTER,
                Stroke::new(1.0, theme::SOOT),
            ));
        }
        carried = carried.or(item.filter(|_| cell.is_lit));
        page.on(&cell, item.map(|_| Step::Choose(Choice::Equip(number))), "ui/equip");
        if cell.is_rejected && item.is_some() {
            page.step = Some(Step::Choose(Choice::Salvage(number)));
            page.sound("ui/buy");
        }
    }
    let slots = &rules.items().slots;
    theme::capitals(
        &page.painter,
        page.at(-252.0, -228.0),
        Align2::CENTER_BOTTOM,
        page.phrases.get("inventory.worn"),
        13.0,
        ASH,
    );
    for (index, slot) in slots.iter().enumerate() {
        let (item, x) = (
            gear.worn_in(&slot.name),
            (index as f32 - (slots.len() as f32 - 1.0) * 0.5) * CELLS_APART.min(420.0 / slots.len() as f32),
        );
        worn = worn.or(cell(page, page.at(x - 252.0, -190.0), item, &slot.name).is_lit.then_some(item));
        let name = page.phrases.find(&format!("slot.{}", slot.name)).unwrap_or(&slot.name);
        theme::label(&page.painter, page.at(x - 252.0, -152.0), Align2::CENTER_CENTER, name, 13.0, ASH);
    }
    super::shop::souls(page, page.at(-252.0, 196.0), gear.souls, PARCHMENT);
    page.button(page.at(-252.0, 248.0), page.phrases.get("menu.back"), Some(Step::Close));

    if let Some(item) = carried {
        let rival = gear.worn_in(&item.slot);
        card(page, page.at(96.0, -84.0), None, Some(item), rules);
        card(page, page.at(344.0, -84.0), Some("inventory.worn"), rival, rules);
        let changes =
            Stat::ALL.into_iter().map(|stat| (stat, item.bonus(stat) - rival.map_or(0.0, |rival| rival.bonus(stat))));
        let lines = changes
            .filter(|(_, change)| change.abs() > 1e-4)
            .map(|(stat, change)| (bonus_text(page.phrases, stat, change), if change > 0.0 { BETTER } else { WORSE }));
        list(page, "inventory.change", lines);
        let [wear, salvage] = if facts.uses_pad {
            ["A", "X"]
        } else {
            ["inventory.mouse-wear", "inventory.mouse-salvage"].map(|key| page.phrases.get(key))
        };
        let keys =
            page.phrases.fill("inventory.keys", &[&wear, &salvage, &rules.items().drops.salvage[item.rarity as usize]]);
        return theme::label(&page.painter, page.at(-252.0, 156.0), Align2::CENTER_CENTER, &keys, 13.0, GOLD);
    }
    worn.into_iter().for_each(|item| card(page, page.at(220.0, -84.0), Some("inventory.worn"), item, rules));
    let outfit = Outfit::of(gear, rules);
    list(
        page,
        "inventory.totals",
        Stat::ALL
            .into_iter()
            .filter(|&stat| outfit[stat] > 0.0)
            .map(|stat| (bonus_text(page.phrases, stat, outfit[stat]), PARCHMENT)),
    );
}
