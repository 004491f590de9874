//! Rebinding.

use egui::{Align2, Rect, vec2};
use input::Button;

use super::Facts;

use super::page::{Page, Step};
use crate::theme::{self, ASH, GOLD, PARCHMENT};

const CELL: egui::Vec2 = vec2(170.0, 27.0);
const ROWS_APART: f32 = 31.0;

pub(super) fn show(page: &mut Page<'_>, facts: &mut Facts<'_>, capturing: &mut Option<(Button, bool)>) {
    let options = &mut *facts.options;
    page.heading(-288.0, "option.controls", GOLD);
    let devices = [(false, 20.0, "button.keyboard"), (true, 200.0, "button.pad")];
    for (_, x, key) in devices {
        theme::capitals(&page.painter, page.at(x, -264.0), Align2::CENTER_CENTER, page.phrases.get(key), 13.0, ASH);
    }
    for (row, (button, name)) in (0_u8..).zip(Button::ALL) {
        let (y, name) = (f32::from(row) * ROWS_APART - 236.0, page.phrases.get(&format!("button.{name}")));
        theme::label(&page.painter, page.at(-85.0, y), Align2::RIGHT_CENTER, name, 17.0, PARCHMENT);
        // The sticks move her on a pad.
        let has_pad = !matches!(button, Button::Move | Button::Up | Button::Left | Button::Down | Button::Right);
        for (on_pad, x, key) in devices.into_iter().filter(|&(on_pad, ..)| has_pad || !on_pad) {
            let item =
                page.plate(Rect::from_center_size(page.at(x, y), CELL), &format!("{name}: {}", page.phrases.get(key)));
            if item.is_chosen {
                *capturing = Some((button, on_pad));
                page.sound("ui/accept");
            }
            let source = options.bindings.source_of(button, on_pad);
            let bound = source.map_or_else(|| "–".to_owned(), |source| facts.controls.layout.label(source));
            let label = if *capturing == Some((button, on_pad)) { page.phrases.get("button.press") } else { &bound };
            theme::label(&page.painter, page.at(x, y), Align2::CENTER_CENTER, label, 16.0, GOLD);
        }
    }
    page.note(220.0, page.phrases.get("button.note"));
    let (centre, reset) = (page.at(-138.0, 274.0), page.phrases.get("button.reset"));
    if page.plate(Rect::from_center_size(centre, vec2(260.0, 40.0)), reset).is_chosen {
        options.bindings = Default::default();
        page.sound("ui/accept");
    }
    theme::capitals(&page.painter, centre, Align2::CENTER_CENTER, reset, 17.0, PARCHMENT);
    page.button(page.at(138.0, 274.0), page.phrases.get("menu.back"), Some(Step::Close));
}
