//! The options.

use egui::{Align2, Rect, Shape, Stroke, vec2};
use options::{Options, Range, Setting};

use super::Screen;
use super::page::{Page, Step};
use crate::theme::{self, GOLD, PARCHMENT, SOOT};

const ROW: egui::Vec2 = vec2(520.0, 30.0);
const ROWS_APART: f32 = 34.0;
const VALUE_WIDTH: f32 = 220.0;

pub(super) fn show(page: &mut Page<'_>, options: &mut Options) {
    page.heading(-282.0, "menu.options", GOLD);
    for (row, setting) in (0_u8..).zip(Setting::all()) {
        let (rect, name) = (
            Rect::from_center_size(page.at(0.0, f32::from(row) * ROWS_APART - 248.0), ROW),
            page.phrases.get(&format!("option.{}", setting.name())),
        );
        let (item, field) = (
            page.plate(rect, name),
            Rect::from_min_max(rect.right_top() - vec2(VALUE_WIDTH + 22.0, 0.0), rect.right_bottom() - vec2(22.0, 0.0)),
        );
        theme::label(&page.painter, rect.left_center() + vec2(18.0, 0.0), Align2::LEFT_CENTER, name, 17.0, PARCHMENT);
        let (before, pointer) =
            (options.clone(), item.response.interact_pointer_pos().filter(|at| at.x > field.left() - 20.0));
        page.sideways(&item).into_iter().for_each(|is_up| options.step(setting, is_up));
        match setting.range() {
            Range::Words(_) => {
                if item.is_chosen {
                    options.step(setting, pointer.is_none_or(|at| at.x > field.left() + 30.0));
                }
                let word = options.word(setting);
                theme::label(
                    &page.painter,
                    field.center(),
                    Align2::CENTER_CENTER,
                    page.phrases.find(&format!("value.{word}")).unwrap_or(word),
                    17.0,
                    GOLD,
                );
                for (tip, way) in [(field.left_center(), 1.0), (field.right_center(), -1.0)] {
                    page.painter.add(Shape::convex_polygon(
                        vec![tip, tip + vec2(9.0 * way, -6.0), tip + vec2(9.0 * way, 6.0)],
                        GOLD,
                        Stroke::NONE,
                    ));
                }
            }
            Range::Share([least, most, _]) => {
                let track =
                    Rect::from_min_max(field.left_center() - vec2(0.0, 2.5), field.right_center() + vec2(-52.0, 2.5));
                pointer
                    .into_iter()
                    .for_each(|at| options.set_share(setting, egui::remap_clamp(at.x, track.x_range(), least..=most)));
                let x = egui::remap(options.share(setting), least..=most, track.x_range());
                page.painter.rect_filled(track.expand(1.0), 2.0, SOOT);
                page.painter.rect_filled(track.with_max_x(x), 2.0, theme::DARK_GOLD);
                theme::diamond(&page.painter, egui::pos2(x, track.center().y), 8.0, GOLD);
                theme::label(
                    &page.painter,
                    field.right_center(),
                    Align2::RIGHT_CENTER,
                    &format!("{:.0}%", options.share(setting) * 100.0),
                    16.0,
                    GOLD,
                );
            }
        }
        if *options != before {
            page.sound("ui/move");
        }
    }
    page.note(216.0, page.phrases.get("option.note"));
    page.button(page.at(-138.0, 272.0), page.phrases.get("option.controls"), Some(Step::Open(Screen::Controls)));
    page.button(page.at(138.0, 272.0), page.phrases.get("menu.back"), Some(Step::Close));
}
