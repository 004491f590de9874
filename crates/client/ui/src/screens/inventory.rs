//! What the hero wears and carries.
//!
//! Salvaging takes two steps: items are marked, and then a button salvages all that are. It can be undone.

use std::collections::BTreeSet;

use egui::{Align2, Color32, Pos2, Rect, Stroke, StrokeKind, vec2};
use gear::Item;
use sim::Command;

use super::item_cards::{self, BETTER};
use super::page::{self, Page, Step};
use super::{Choice, Facts};
use crate::theme::{self, ASH, BLOOD, GOLD, PARCHMENT};

const CELL: f32 = 54.0;
const CELLS_APART: f32 = 60.0;
const COLUMNS: usize = 6;
const CELLS_PER_PAGE: usize = 24;
/// The middle of the cells and of the buttons under them, from the middle of the picture.
const LEFT_PANE_X: f32 = -252.0;
const SMALL_BUTTON: egui::Vec2 = vec2(174.0, 36.0);

/// What the screen remembers while it is open.
#[derive(Default)]
pub(super) struct BagState {
    /// The places in the bag whose items are marked for salvage.
    marked: BTreeSet<u16>,
    page_number: usize,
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

pub(super) fn show(page: &mut Page<'_>, facts: &Facts<'_>, bag: &mut BagState) {
    page.heading(-282.0, "menu.inventory", GOLD);
    let lit_in_bag = show_bag(page, facts, bag);
    let lit_slot = show_worn_slots(page, facts);
    show_salvage_buttons(page, facts, bag);
    super::shop::souls(page, page.at(LEFT_PANE_X - 92.0, 248.0), facts.gear.souls, PARCHMENT);
    let back = page.phrases.get("menu.back");
    let back =
        page.lettered_plate(Rect::from_center_size(page.at(LEFT_PANE_X + 90.0, 248.0), SMALL_BUTTON), back, back, true);
    page.on(&back, Some(Step::Close), "ui/back");
    page.turn_pages(page.at(LEFT_PANE_X, 296.0), &mut bag.page_number, cell_count(facts).div_ceil(CELLS_PER_PAGE));

    if let Some(item) = lit_in_bag {
        item_cards::compare(page, item, facts.gear, facts.rules);
        show_hint(page, facts);
    } else {
        if let Some(slot) = lit_slot {
            item_cards::show_worn(page, facts.gear.worn_in(slot), facts.rules);
        }
        item_cards::show_totals(page, facts.gear, facts.rules);
    }
    // Whatever changes the bag may move its items, and a mark must never pass to another item.
    if matches!(page.step, Some(Step::Choose(_))) {
        bag.marked.clear();
    }
}

fn capacity(facts: &Facts<'_>) -> usize {
    facts.rules.items().drops.bag.0.into()
}

/// An overfull bag has a cell for each of its items.
fn cell_count(facts: &Facts<'_>) -> usize {
    capacity(facts).max(facts.gear.bag.len())
}

fn bag_step(commands: impl IntoIterator<Item = Command>) -> Step {
    Step::Choose(Choice::Bag(commands.into_iter().collect()))
}

/// Returns the item that is lit.
fn show_bag<'a>(page: &mut Page<'_>, facts: &Facts<'a>, bag: &mut BagState) -> Option<&'a Item> {
    let gear = facts.gear;
    let is_overfull = gear.bag.len() > capacity(facts);
    let (key, colour) = if is_overfull { ("inventory.overfull", GOLD) } else { ("inventory.bag", ASH) };
    let heading = page.phrases.fill(key, &[&gear.bag.len(), &capacity(facts)]);
    theme::capitals(&page.painter, page.at(LEFT_PANE_X, -110.0), Align2::CENTER_BOTTOM, &heading, 13.0, colour);

    bag.page_number = bag.page_number.min(cell_count(facts).saturating_sub(1) / CELLS_PER_PAGE);
    let indices = (0..=u16::MAX).take(cell_count(facts)).skip(bag.page_number * CELLS_PER_PAGE).take(CELLS_PER_PAGE);
    let mut lit = None;
    for (place, index) in indices.enumerate() {
        let offset = vec2((place % COLUMNS) as f32, (place / COLUMNS) as f32) * CELLS_APART;
        let centre = page.at(-402.0, -72.0) + offset;
        let item = gear.bag.get(usize::from(index));
        let cell = cell(page, centre, item, "");
        page.on(&cell, item.map(|_| bag_step([Command::Equip(index)])), "ui/equip");
        let Some(item) = item else { continue };
        if cell.is_lit {
            lit = Some(item);
        }
        if cell.is_rejected {
            if !bag.marked.remove(&index) {
                bag.marked.insert(index);
            }
            page.sound("ui/move");
        }
        if bag.marked.contains(&index) {
            draw_cross(page, centre);
        } else if gear.worn_in(&item.slot).is_none_or(|worn| item.worth(facts.rules) > worn.worth(facts.rules)) {
            draw_better_arrow(page, centre);
        }
    }
    lit
}

fn draw_cross(page: &Page<'_>, centre: Pos2) {
    page.painter.rect_filled(
        Rect::from_center_size(centre, vec2(CELL, CELL)).shrink(4.0),
        3.0,
        Color32::from_black_alpha(110),
    );
    for arm in [vec2(15.0, 15.0), vec2(15.0, -15.0)] {
        page.painter.line_segment([centre - arm, centre + arm], Stroke::new(6.0, theme::SOOT));
        page.painter.line_segment([centre - arm, centre + arm], Stroke::new(3.5, BLOOD));
    }
}

fn draw_better_arrow(page: &Page<'_>, centre: Pos2) {
    let tip = centre + vec2(17.0, -22.0);
    let corners = vec![tip, tip + vec2(5.0, 9.0), tip + vec2(-5.0, 9.0)];
    page.painter.add(egui::Shape::convex_polygon(corners, BETTER, Stroke::new(1.0, theme::SOOT)));
}

/// Returns the name of the slot that is lit.
fn show_worn_slots<'a>(page: &mut Page<'_>, facts: &Facts<'a>) -> Option<&'a str> {
    let heading = page.phrases.get("inventory.worn");
    theme::capitals(&page.painter, page.at(LEFT_PANE_X, -228.0), Align2::CENTER_BOTTOM, heading, 13.0, ASH);
    let mut slots: Vec<&str> = facts.rules.items().slots.iter().map(|slot| slot.name.as_str()).collect();
    // An item stays on when the mod that added its slot is taken away.
    for item in &facts.gear.worn {
        if !slots.contains(&item.slot.as_str()) {
            slots.push(&item.slot);
        }
    }
    let apart = CELLS_APART.min(420.0 / slots.len() as f32);
    let mut lit = None;
    for (index, &slot) in slots.iter().enumerate() {
        let x = LEFT_PANE_X + (index as f32 - (slots.len() as f32 - 1.0) * 0.5) * apart;
        if cell(page, page.at(x, -190.0), facts.gear.worn_in(slot), slot).is_lit {
            lit = Some(slot);
        }
        let name = page.phrases.find(&format!("slot.{slot}")).unwrap_or(slot);
        theme::label(&page.painter, page.at(x, -152.0), Align2::CENTER_CENTER, name, 13.0, ASH);
    }
    lit
}

fn show_salvage_buttons(page: &mut Page<'_>, facts: &Facts<'_>, bag: &BagState) {
    let gear = facts.gear;
    let marked: Vec<&Item> = bag.marked.iter().filter_map(|&index| gear.bag.get(usize::from(index))).collect();
    let rect = Rect::from_center_size(page.at(LEFT_PANE_X - 90.0, 200.0), SMALL_BUTTON);
    let name = page.phrases.get("inventory.salvage");
    let button = page.lettered_plate(rect, name, name, !marked.is_empty());
    // The last goes first, so that the others keep their places.
    let commands = bag.marked.iter().rev().map(|&index| Command::Salvage(index));
    page.on(&button, (!marked.is_empty()).then(|| bag_step(commands)), "ui/buy");

    let rect = Rect::from_center_size(page.at(LEFT_PANE_X + 90.0, 200.0), SMALL_BUTTON);
    let name = page.phrases.get("inventory.undo");
    let undo = page.lettered_plate(rect, name, name, gear.can_undo_salvage());
    page.on(&undo, gear.can_undo_salvage().then(|| bag_step([Command::UndoSalvage])), "ui/equip");

    let titles = |items: &mut dyn Iterator<Item = &Item>| {
        let first = items.next()?.title.clone();
        let others = items.count();
        Some(if others == 0 { first } else { page.phrases.fill("inventory.and-more", &[&first, &others]) })
    };
    let summary = if undo.is_lit {
        let latest = gear.salvages.last();
        latest.and_then(|latest| {
            Some(page.phrases.fill("inventory.undo-text", &[&titles(&mut latest.items.iter())?, &latest.souls]))
        })
    } else {
        let souls: u32 = marked.iter().map(|item| item.salvage_souls(facts.rules)).sum();
        titles(&mut marked.iter().copied())
            .map(|titles| page.phrases.fill("inventory.salvage-text", &[&titles, &souls]))
    };
    if let Some(summary) = summary {
        let size = theme::fitted(&summary, 14.0, 62);
        theme::label(&page.painter, page.at(LEFT_PANE_X, 169.0), Align2::CENTER_CENTER, &summary, size, PARCHMENT);
    }
}

fn show_hint(page: &Page<'_>, facts: &Facts<'_>) {
    let [wear, mark] = if facts.controls.uses_pad() {
        ["A", "X"]
    } else {
        ["inventory.mouse-wear", "inventory.mouse-salvage"].map(|key| page.phrases.get(key))
    };
    let hint = page.phrases.fill("inventory.hint", &[&wear, &mark]);
    theme::label(&page.painter, page.at(LEFT_PANE_X, 149.0), Align2::CENTER_CENTER, &hint, 13.0, GOLD);
}
