//! The list of saved heroes, and the question before one is deleted.

use std::path::Path;

use campaign::Campaign;
use egui::{Align2, Pos2, Rect, vec2};
use phrases::Phrases;
use saves::Slot;

use super::page::{Page, Step};
use super::{Choice, Facts, Screen};
use crate::theme::{self, ASH, BLOOD, GOLD, PARCHMENT};

const ROWS_PER_PAGE: usize = 6;
const ROW: egui::Vec2 = vec2(640.0, 62.0);
const ROWS_APART: f32 = 70.0;
const DELETE_BUTTON: egui::Vec2 = vec2(120.0, 40.0);

fn name_of(slot: &Slot, phrases: &Phrases) -> String {
    match slot.number() {
        Some(number) => phrases.fill("heroes.name", &[&number]),
        None => slot.file.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
    }
}

/// Says where in the campaign a hero is.
fn place_of(hero: &Campaign, facts: &Facts<'_>, phrases: &Phrases) -> String {
    match hero.current_level(facts.rules) {
        Some(index) => phrases.fill("menu.continue-at", &[&(index + 1), &facts.title_at(index)]),
        None => phrases.get("heroes.finished").to_owned(),
    }
}

fn belongings_of(hero: &Campaign, phrases: &Phrases) -> String {
    let items = hero.gear.worn.len() + hero.gear.bag.len();
    phrases.fill("heroes.belongings", &[&items, &hero.gear.souls, &super::menus::clock(hero.totals().ticks)])
}

/// Names the chosen hero and their place, if there is one.
pub(super) fn describe_chosen(facts: &Facts<'_>, phrases: &Phrases) -> Option<String> {
    let place = place_of(facts.campaign?, facts, phrases);
    let slot = facts.slots.iter().find(|slot| Some(slot.file.as_path()) == facts.chosen_slot);
    Some(slot.map_or(place.clone(), |slot| phrases.fill("heroes.at", &[&name_of(slot, phrases), &place])))
}

/// `page_number` says which rows are shown, from 0.
pub(super) fn show(page: &mut Page<'_>, facts: &Facts<'_>, page_number: &mut usize) {
    page.heading(-270.0, "menu.heroes", GOLD);
    let note = if facts.slots.is_empty() { "heroes.none" } else { "heroes.note" };
    page.note(-258.0, page.phrases.get(note));

    let page_count = facts.slots.len().div_ceil(ROWS_PER_PAGE).max(1);
    *page_number = (*page_number).min(page_count - 1);
    let shown = facts.slots.iter().skip(*page_number * ROWS_PER_PAGE).take(ROWS_PER_PAGE);
    for (row, slot) in shown.enumerate() {
        show_row(page, facts, slot, page.at(-68.0, row as f32 * ROWS_APART - 186.0));
    }
    page.button(page.at(0.0, 278.0), page.phrases.get("menu.back"), Some(Step::Close));
    page.turn_pages(page.at(0.0, 226.0), page_number, page_count);
}

fn show_row(page: &mut Page<'_>, facts: &Facts<'_>, slot: &Slot, centre: Pos2) {
    let rect = Rect::from_center_size(centre, ROW);
    let name = name_of(slot, page.phrases);
    let item = page.plate(rect, &name);
    let painter = &page.painter;
    if facts.chosen_slot == Some(&slot.file) {
        theme::diamond(painter, rect.left_center() + vec2(22.0, 0.0), 7.0, GOLD);
    }
    let upper_left = rect.left_center() + vec2(44.0, -11.0);
    let lower_left = rect.left_center() + vec2(44.0, 13.0);
    theme::capitals(painter, upper_left, Align2::LEFT_CENTER, &name, theme::fitted(&name, 18.0, 20), GOLD);
    match &slot.hero {
        Ok(hero) => {
            theme::label(
                painter,
                lower_left,
                Align2::LEFT_CENTER,
                &place_of(hero, facts, page.phrases),
                16.0,
                PARCHMENT,
            );
            let upper_right = rect.right_center() + vec2(-20.0, -11.0);
            theme::label(painter, upper_right, Align2::RIGHT_CENTER, &belongings_of(hero, page.phrases), 15.0, ASH);
        }
        Err(_) => {
            theme::label(painter, lower_left, Align2::LEFT_CENTER, page.phrases.get("heroes.unreadable"), 16.0, BLOOD)
        }
    }
    let step = match &slot.hero {
        Ok(_) => Step::Choose(Choice::PickHero(slot.file.clone())),
        Err(error) => Step::Open(Screen::Notice("menu.hero-unavailable", error.to_string())),
    };
    page.on(&item, Some(step), "ui/accept");

    let button = Rect::from_center_size(rect.right_center() + vec2(76.0, 0.0), DELETE_BUTTON);
    let spoken = page.phrases.fill("heroes.delete-named", &[&name]);
    let delete = page.lettered_plate(button, page.phrases.get("heroes.delete"), &spoken, true);
    page.on(&delete, Some(Step::Open(Screen::ConfirmDelete(slot.file.clone()))), "ui/accept");
}

/// The first button, which Enter takes, keeps the hero.
pub(super) fn confirm_delete(page: &mut Page<'_>, facts: &Facts<'_>, file: &Path) {
    page.heading(-120.0, "heroes.confirm", BLOOD);
    if let Some(slot) = facts.slots.iter().find(|slot| slot.file == file) {
        let mut lines = vec![name_of(slot, page.phrases)];
        if let Ok(hero) = &slot.hero {
            lines.extend([place_of(hero, facts, page.phrases), belongings_of(hero, page.phrases)]);
        }
        theme::paragraph(&page.painter, page.at(0.0, -104.0), 760.0, &lines.join("\n"), 19.0, PARCHMENT);
    }
    page.note(-22.0, page.phrases.get("heroes.confirm-text"));
    let delete = Step::Choose(Choice::DeleteHero(file.to_owned()));
    page.column(page.at(0.0, 46.0), [("heroes.keep", Step::Close), ("heroes.delete-for-good", delete)]);
}
