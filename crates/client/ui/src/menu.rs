use egui::{Align2, Color32, Id, Key, Painter, Pos2, Rect, Sense, Ui, vec2};
use input::Controls;
use sim::View;

use crate::text;
use crate::theme::{self, ASH, BLOOD, GOLD, IRON, PARCHMENT};

/// A screen that stops play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Menu {
    Pause,
    Death,
    Victory,
}

/// What the player picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Resume,
    /// From the last checkpoint.
    Retry,
    /// A new run of the level.
    Restart,
    /// The other way of moving with mouse and keyboard.
    SwitchScheme,
    Quit,
}

impl Menu {
    /// The mouse works it, and so do the arrow keys and Enter.
    pub fn show(self, ui: &mut Ui, view: &View, controls: &Controls) -> Option<Choice> {
        let (title, colour, choices): (_, _, &[(&str, Choice)]) = match self {
            Self::Pause => (
                text::PAUSED,
                GOLD,
                &[
                    (text::RESUME, Choice::Resume),
                    (text::RESTART, Choice::Restart),
                    (text::scheme(controls.scheme), Choice::SwitchScheme),
                    (text::QUIT, Choice::Quit),
                ],
            ),
            Self::Death => (text::DIED, BLOOD, &[(text::RETRY, Choice::Retry), (text::QUIT, Choice::Quit)]),
            Self::Victory => (text::WON, GOLD, &[(text::PLAY_AGAIN, Choice::Restart), (text::QUIT, Choice::Quit)]),
        };
        let (painter, screen) = (&ui.ctx().layer_painter(egui::LayerId::background()), ui.ctx().content_rect());
        painter.rect_filled(screen, 0.0, Color32::from_black_alpha(150));
        let top = screen.center() - vec2(0.0, 110.0);
        theme::capitals(painter, top - vec2(0.0, 10.0), Align2::CENTER_BOTTOM, title, 42.0, colour);
        theme::rule(painter, top, 280.0, GOLD);
        let summary = text::summary(view.progress.kills, view.tick / u64::from(determinism::TICKS_PER_SECOND));
        theme::label(painter, top + vec2(0.0, 12.0), Align2::CENTER_TOP, &summary, 16.0, ASH);
        if self == Self::Pause {
            show_controls(painter, top + vec2(0.0, 274.0), controls, 1.0);
        }

        // The highlight is forgotten whenever a frame passes without this menu.
        let (id, frame) = (Id::unique(title), ui.ctx().cumulative_frame_nr());
        let remembered = ui.data(|data| data.get_temp::<(u64, usize)>(id)).filter(|&(shown, _)| shown + 1 >= frame);
        let presses = |key| ui.input(|input| input.num_presses(key));
        let mut lit = (remembered.map_or(0, |(_, lit)| lit)
            + presses(Key::ArrowDown)
            + presses(Key::ArrowUp) * (choices.len() - 1))
            % choices.len();
        let mut chosen = (presses(Key::Enter) > 0).then_some(choices[lit].1);
        for (index, &(label, choice)) in choices.iter().enumerate() {
            let rect = Rect::from_center_size(top + vec2(0.0, 76.0 + 52.0 * index as f32), vec2(240.0, 40.0));
            let response = ui.interact(rect, id.with(index), Sense::CLICK);
            if response.hovered() && ui.input(|input| input.pointer.is_moving()) {
                lit = index;
            }
            chosen = chosen.or(response.clicked().then_some(choice));
            let (face, edge, ink) = if lit == index {
                (Color32::from_rgb(112, 34, 26), PARCHMENT, Color32::WHITE)
            } else {
                (IRON, GOLD, PARCHMENT)
            };
            theme::plate(painter, rect, 8.0, face, edge);
            theme::capitals(painter, rect.center(), Align2::CENTER_CENTER, label, 17.0, ink);
        }
        ui.data_mut(|data| data.insert_temp(id, (frame, lit)));
        chosen
    }
}

/// Two columns that meet below `top`.
pub(crate) fn show_controls(painter: &Painter, top: Pos2, controls: &Controls, opacity: f32) {
    for (row, [keys, meaning]) in (0_u8..).zip(&text::controls(controls)) {
        let at = top + vec2(0.0, f32::from(row) * 18.0);
        theme::label(painter, at - vec2(6.0, 0.0), Align2::RIGHT_TOP, keys, 13.0, GOLD.gamma_multiply(opacity));
        theme::label(painter, at + vec2(6.0, 0.0), Align2::LEFT_TOP, meaning, 13.0, PARCHMENT.gamma_multiply(opacity));
    }
}
