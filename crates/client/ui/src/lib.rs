//! The HUD and the screens: egui with the game's own painted theme.
//!
//! Layout is in points, of which the picture is 720 tall at the usual scale, so it is the same at every resolution.
//! Nothing here changes the game: a screen returns the player's [`Choice`].

mod art;
mod bar;
mod batch;
mod boss;
mod globe;
mod hud;
mod loading;
mod loot;
mod minimap;
mod numbers;
mod painter;
mod saved_sign;
mod screens;
mod story;
mod theme;

use glam::UVec2;
pub use hud::{Hud, HudFrame};
pub use loading::show_loading;
pub use painter::Painter;
pub use saved_sign::show_saved_sign;
pub use screens::{Choice, Facts, RunKind, Screen, Screens};

const POINTS_TALL: f32 = 720.0;
/// A narrow window shrinks the interface rather than cutting it.
const LEAST_POINTS_WIDE: f32 = 960.0;

/// A context with the game's font.
pub fn create_context() -> egui::Context {
    let context = egui::Context::default();
    prepare_context(&context);
    context
}

/// Gives a context that was made elsewhere the game's font, from its next pass on.
pub fn prepare_context(context: &egui::Context) {
    context.set_fonts(theme::fonts());
    context.options_mut(|options| options.zoom_with_keyboard = false);
}

/// A key that is held repeats, and would go on to work the next screen too.
pub fn is_freshly_pressed(ui: &egui::Ui, wanted: egui::Key) -> bool {
    let is_it = |event: &egui::Event| matches!(*event, egui::Event::Key { key, pressed: true, repeat: false, .. } if key == wanted);
    ui.input(|input| input.events.iter().any(is_it))
}

/// `scale` is the player's own factor.
pub fn pixels_per_point(picture_size: UVec2, scale: f32) -> f32 {
    (picture_size.y as f32 / POINTS_TALL * scale).min(picture_size.x as f32 / LEAST_POINTS_WIDE).max(0.1)
}

/// The input of a picture that has no window.
pub fn offscreen_input(picture_size: UVec2) -> egui::RawInput {
    let scale = pixels_per_point(picture_size, 1.0);
    let size = egui::vec2(picture_size.x as f32, picture_size.y as f32) / scale;
    let mut input =
        egui::RawInput { screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size)), ..Default::default() };
    input.viewports.entry(egui::ViewportId::ROOT).or_default().native_pixels_per_point = Some(scale);
    input
}
