//! The player's options, as the window and the renderer take them.

use options::{Options, Setting};
use renderer::Settings;
use shell::Screen;
use winit::window::{CursorGrabMode, Fullscreen, Window};

use crate::graphics::Graphics;

/// The GPU should finish a frame in time for this rate, unless the player has capped it lower.
const WANTED_FRAMES_A_SECOND: f32 = 60.0;
/// The rest of a frame's time is left to the desktop and to presenting.
const GPU_SHARE_OF_FRAME: f32 = 0.9;

/// What the command line gives goes before an option, until the player changes that option.
pub(crate) struct WindowSettings {
    command_line: Graphics,
    /// The command line gave a size, which only a window can have.
    is_windowed_by_size: bool,
    /// The options that were last applied.
    applied: Option<Options>,
    is_cursor_confined: bool,
}

impl WindowSettings {
    pub(crate) fn new(command_line: Graphics, has_size: bool) -> Self {
        Self { command_line, is_windowed_by_size: has_size, applied: None, is_cursor_confined: false }
    }

    pub(crate) fn for_renderer(&self, screen: &Screen, options: &Options) -> Settings {
        let mut settings = self.command_line.settings();
        let quality = self.command_line.quality.or_else(|| options.word(Setting::Quality).parse().ok());
        settings.quality = quality.unwrap_or_else(|| Settings::quality_for(&screen.gpu));
        settings.render_scale = settings.render_scale.or(options.render_scale());
        let rate = options.frame_cap().unwrap_or(WANTED_FRAMES_A_SECOND).min(WANTED_FRAMES_A_SECOND);
        settings.frame_budget_ms = Some(1000.0 / rate * GPU_SHARE_OF_FRAME);
        settings
    }

    /// Applies the options to the window, and returns whether they have changed since the last call.
    pub(crate) fn apply(&mut self, window: &Window, options: &Options) -> bool {
        if self.applied.as_ref() == Some(options) {
            return false;
        }
        let before = self.applied.replace(options.clone());
        let has_changed = |setting| before.as_ref().is_some_and(|before| before.word(setting) != options.word(setting));
        if has_changed(Setting::Quality) {
            self.command_line.quality = None;
        }
        if has_changed(Setting::RenderScale) {
            self.command_line.render_scale = None;
        }
        if has_changed(Setting::Window) {
            self.is_windowed_by_size = false;
        }
        let is_fullscreen = options.word(Setting::Window) == "fullscreen" && !self.is_windowed_by_size;
        if is_fullscreen != window.fullscreen().is_some() {
            window.set_fullscreen(is_fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        true
    }

    /// Keeps the cursor on the game's monitor during play in fullscreen. A click on another would pause the fight.
    pub(crate) fn confine_cursor(&mut self, window: &Window, is_playing: bool) {
        let is_wanted = is_playing && window.fullscreen().is_some();
        if is_wanted == self.is_cursor_confined {
            return;
        }
        // This fails while the desktop holds the pointer, as just after a switch of windows. The next frame tries again.
        let mode = if is_wanted { CursorGrabMode::Confined } else { CursorGrabMode::None };
        if window.set_cursor_grab(mode).is_ok() {
            self.is_cursor_confined = is_wanted;
        }
    }
}
