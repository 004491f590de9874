//! The screens that are words and a column of buttons.

use egui::{Align2, Color32, Rect, vec2};

use super::page::Page;
use super::page::Step::{Choose, Close, Open};
use super::{Choice, Facts, RunKind, Screen, heroes};
use crate::theme::{self, ASH, BLOOD, GOLD, PARCHMENT};

/// Writes a time in minutes and seconds, with hours before them if there are any.
pub(super) fn clock(ticks: u64) -> String {
    let seconds = ticks / u64::from(determinism::TICKS_PER_SECOND);
    let minutes = seconds / 60;
    match minutes / 60 {
        0 => format!("{minutes}:{:02}", seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", minutes % 60, seconds % 60),
    }
}

fn summary(page: &Page<'_>, facts: &Facts<'_>) -> String {
    page.phrases.fill("menu.summary", &[&facts.view.progress.kills, &clock(facts.view.tick)])
}

/// It keeps to the left, clear of the fight that goes on behind it.
pub(super) fn title(page: &mut Page<'_>, facts: &Facts<'_>) {
    let (screen, x) = (page.screen, (page.screen.width() * -0.5 + 230.0).max(-520.0));
    let (solid, clear) = (page.at(x + 120.0, 0.0).x, page.at(x + 470.0, 0.0).x);
    for [left, right] in [[screen.left(), solid], [solid, clear]] {
        let corners = [(left, screen.top()), (right, screen.top()), (right, screen.bottom()), (left, screen.bottom())]
            .map(egui::Pos2::from);
        theme::shaded(&page.painter, &corners, |at| Color32::from_black_alpha(if at.x == clear { 0 } else { 205 }));
    }
    theme::capitals(
        &page.painter,
        page.at(x, -190.0),
        Align2::CENTER_BOTTOM,
        page.phrases.get("game.title"),
        66.0,
        GOLD,
    );
    theme::rule(&page.painter, page.at(x, -182.0), 200.0, GOLD);
    theme::label(
        &page.painter,
        page.at(x, -168.0),
        Align2::CENTER_TOP,
        page.phrases.get("game.motto"),
        19.0,
        PARCHMENT,
    );

    let mut buttons = Vec::new();
    if let Some(chosen) = heroes::describe_chosen(facts, page.phrases) {
        theme::label(
            &page.painter,
            page.at(x, -94.0),
            Align2::CENTER_BOTTOM,
            &chosen,
            theme::fitted(&chosen, 15.0, 56),
            ASH,
        );
        buttons.push(("menu.continue", Choose(Choice::Continue)));
    }
    buttons.push(("menu.new-game", Choose(Choice::NewGame)));
    if !facts.slots.is_empty() {
        buttons.push(("menu.heroes", Open(Screen::Heroes)));
    }
    buttons.extend([
        ("game.ossuary", Choose(Choice::Ossuary)),
        ("menu.level-select", Open(Screen::LevelSelect)),
        ("menu.options", Open(Screen::Options)),
        ("menu.credits", Open(Screen::Credits)),
        ("menu.quit", Choose(Choice::Quit)),
    ]);
    page.column(page.at(x, -66.0), buttons);
}

pub(super) fn level_select(page: &mut Page<'_>, facts: &Facts<'_>) {
    page.heading(-250.0, "menu.level-select", GOLD);
    page.note(-238.0, page.phrases.get("menu.levels-note"));
    let rows = facts.titles.len().div_ceil(3).max(3) as f32;
    for (index, title) in facts.titles.iter().enumerate() {
        let centre = page.at((index % 3) as f32 * 290.0 - 290.0, ((index / 3) as f32 + 0.5) * 390.0 / rows - 195.0);
        let is_open = facts.campaign.map_or(index == 0, |campaign| campaign.has_reached(index, facts.rules));
        let rect = Rect::from_center_size(centre, vec2(274.0, 390.0 / rows - 16.0));
        let item = page.plate(rect, title);
        // From fire to frost.
        let hue = Color32::from_rgb(255, 150, 70)
            .lerp_to_gamma(Color32::from_rgb(150, 205, 255), index as f32 / facts.titles.len().max(2) as f32);
        let (hue, ink) = if is_open { (hue, PARCHMENT) } else { (hue.gamma_multiply(0.35), ASH.gamma_multiply(0.6)) };
        theme::capitals(
            &page.painter,
            centre - vec2(0.0, 2.0),
            Align2::CENTER_BOTTOM,
            &(index + 1).to_string(),
            38.0,
            hue,
        );
        theme::rule(&page.painter, centre + vec2(0.0, 3.0), 110.0, hue);
        let name = if is_open { title } else { page.phrases.get("menu.locked") };
        theme::capitals(
            &page.painter,
            centre + vec2(0.0, 16.0),
            Align2::CENTER_TOP,
            name,
            theme::fitted(name, 15.0, 21),
            ink,
        );
        page.on(&item, is_open.then_some(Choose(Choice::Level(index))), "ui/accept");
    }
    if facts.is_finished() {
        let has_shop = facts.campaign.is_some_and(|campaign| campaign.shop().is_some());
        page.button(page.at(-290.0, 240.0), page.phrases.get("game.ossuary"), Some(Choose(Choice::Ossuary)));
        page.button(
            page.at(290.0, 240.0),
            page.phrases.get("shop.title"),
            has_shop.then_some(Choose(Choice::VisitShop)),
        );
    }
    page.column(page.at(0.0, 240.0), [("menu.back", Close)]);
}

pub(super) fn pause(page: &mut Page<'_>, facts: &Facts<'_>) {
    page.heading(-140.0, "menu.paused", GOLD);
    page.note(-128.0, &summary(page, facts));
    let buttons = [
        ("menu.resume", Close),
        ("menu.inventory", Open(Screen::Inventory)),
        ("menu.options", Open(Screen::Options)),
        ("menu.to-title", Choose(Choice::ToTitle)),
        ("menu.quit", Choose(Choice::Quit)),
    ];
    page.column(page.at(0.0, -64.0), buttons);
    let on_leaving = match facts.run {
        RunKind::Descent => "menu.leaving-descent",
        RunKind::Aside => "menu.leaving-aside",
        RunKind::Unsaved => "menu.leaving-trial",
    };
    page.note(170.0, page.phrases.get(on_leaving));
}

pub(super) fn death(page: &mut Page<'_>, facts: &Facts<'_>) {
    page.heading(-90.0, "menu.died", BLOOD);
    page.note(-78.0, &summary(page, facts));
    page.column(
        page.at(0.0, -14.0),
        [
            ("menu.retry", Choose(Choice::Retry)),
            ("menu.options", Open(Screen::Options)),
            ("menu.to-title", Choose(Choice::ToTitle)),
        ],
    );
}

pub(super) fn victory(page: &mut Page<'_>, facts: &Facts<'_>) {
    let finished = facts.campaign.filter(|_| facts.run == RunKind::Descent && facts.is_finished());
    page.heading(-90.0, if finished.is_some() { "menu.finished" } else { "menu.won" }, GOLD);
    if let Some(totals) = finished.map(|campaign| campaign.totals()) {
        theme::paragraph(&page.painter, page.at(0.0, -74.0), 760.0, page.phrases.get("menu.ending"), 19.0, PARCHMENT);
        page.note(-40.0, &page.phrases.fill("menu.totals", &[&totals.kills, &clock(totals.ticks), &totals.deaths]));
        return page.column(page.at(0.0, 30.0), [("menu.credits", Choose(Choice::Onward))]);
    }
    page.note(-78.0, &summary(page, facts));
    let onward = if facts.run == RunKind::Descent { "menu.onward" } else { "menu.again" };
    page.column(page.at(0.0, -14.0), [(onward, Choose(Choice::Onward)), ("menu.to-title", Choose(Choice::ToTitle))]);
}

pub(super) fn credits(page: &mut Page<'_>) {
    page.heading(-220.0, "game.title", GOLD);
    page.panel(Rect::from_center_size(page.at(0.0, -20.0), vec2(720.0, 320.0)));
    theme::paragraph(&page.painter, page.at(0.0, -135.0), 660.0, page.phrases.get("game.credits"), 21.0, PARCHMENT);
    page.column(page.at(0.0, 200.0), [("menu.back", Close)]);
}

pub(super) fn notice(page: &mut Page<'_>, key: &str, details: &str) {
    page.heading(-150.0, "menu.notice", GOLD);
    theme::paragraph(&page.painter, page.at(0.0, -130.0), 760.0, page.phrases.get(key), 19.0, PARCHMENT);
    let height = page.note(-84.0, &details.lines().take(8).collect::<Vec<_>>().join("\n"));
    page.column(page.at(0.0, (height - 30.0).min(300.0)), [("menu.understood", Close)]);
}
