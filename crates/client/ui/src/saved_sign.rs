//! The sign that says that the game has saved.

use egui::{Align2, Context, vec2};
use phrases::Phrases;

use crate::theme::{self, GOLD};

/// Shows the sign under the count of souls, over play and over any screen. `opacity` runs from 0 to 1.
pub fn show_saved_sign(context: &Context, phrases: &Phrases, opacity: f32) {
    if opacity <= 0.0 {
        return;
    }
    let painter = &context.layer_painter(egui::LayerId::background());
    let mark = context.content_rect().left_top() + vec2(36.0, 70.0);
    let colour = GOLD.gamma_multiply(opacity);
    theme::diamond(painter, mark, 5.5, colour);
    theme::capitals(painter, mark + vec2(14.0, 0.0), Align2::LEFT_CENTER, phrases.get("hud.saved"), 14.0, colour);
}
