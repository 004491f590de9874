//! The screen that shows a level on its way, or shaders being compiled.

use std::time::Duration;

use asset_load::Report;
use director::{Director, LoadRequest};
use glam::UVec2;
use shell::Screen;

/// It leaves the processor to the cook for this long between its frames.
const FRAME: Duration = Duration::from_millis(40);
/// The bar goes no further than this until the shaders are compiled too.
const MAX_SHARE_WHILE_COMPILING: f32 = 0.9;

/// What is being waited for.
pub(crate) struct Wait<'a> {
    pub(crate) level: Option<&'a LoadRequest>,
    pub(crate) cooking: Report,
    pub(crate) is_compiling: bool,
}

/// It needs none of the renderer's pipelines, so it can be drawn while those are built.
pub(crate) struct LoadingScreen {
    interface: egui::Context,
    painter: ui::Painter,
    frames: u32,
}

impl LoadingScreen {
    pub(crate) fn new(screen: &Screen) -> Self {
        Self { interface: ui::create_context(), painter: ui::Painter::new(&screen.gpu, screen.format), frames: 0 }
    }

    pub(crate) fn draw(&mut self, screen: &Screen, target: &wgpu::Texture, director: &Director, wait: &Wait<'_>) {
        if self.frames > 1 {
            std::thread::sleep(FRAME);
        }
        self.frames += 1;
        let phrases = director.screens.phrases();
        let title = wait.level.and_then(|level| director.title_of(level)).unwrap_or(phrases.get("game.title"));
        let label = match &wait.cooking.cooking {
            Some(source) if wait.cooking.share < 1.0 => phrases.fill("game.cooking", &[source]),
            _ if wait.is_compiling => phrases.fill("game.compiling", &[&screen.gpu.pipelines_built()]),
            _ => phrases.get("game.loading").to_owned(),
        };
        let share = wait.cooking.share * if wait.is_compiling { MAX_SHARE_WHILE_COMPILING } else { 1.0 };

        let size = UVec2::new(target.width(), target.height());
        let mut output =
            self.interface.run_ui(ui::offscreen_input(size), |ui| ui::show_loading(ui.ctx(), title, share, &label));
        self.painter.prepare(&screen.gpu, &self.interface, &mut output, size);
        self.painter.paint_alone(&screen.gpu, target);
    }
}
