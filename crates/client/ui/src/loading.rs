use egui::{Align2, Color32, Context, Rect, vec2};

use crate::theme::{self, ASH, GOLD, SOOT};

/// Shows the screen while a level loads. `share` runs from 0 to 1, and `label` says what is being done.
pub fn show_loading(context: &Context, title: &str, share: f32, label: &str) {
    let (painter, screen) = (&context.layer_painter(egui::LayerId::background()), context.content_rect());
    let corners = [screen.left_top(), screen.right_top(), screen.right_bottom(), screen.left_bottom()];
    theme::shaded(painter, &corners, |at| {
        if at.y == screen.top() { Color32::from_rgb(10, 13, 20) } else { Color32::from_rgb(44, 20, 14) }
    });
    theme::capitals(painter, screen.center() - vec2(0.0, 34.0), Align2::CENTER_BOTTOM, title, 50.0, GOLD);
    theme::rule(painter, screen.center() - vec2(0.0, 24.0), 280.0, GOLD);
    let bar = Rect::from_center_size(screen.center() + vec2(0.0, 40.0), vec2(420.0, 20.0));
    theme::plate(painter, bar, 4.0, SOOT, GOLD);
    theme::health_bar(painter, bar.shrink(5.0), share);
    theme::label(painter, bar.center_bottom() + vec2(0.0, 12.0), Align2::CENTER_TOP, label, 15.0, ASH);
}
