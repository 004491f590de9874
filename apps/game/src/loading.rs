//! A level on its way, and the screen that shows it coming.

use std::time::Duration;

use asset_load::Progress;
use director::{Booking, Director};
use glam::UVec2;
use run::Playback;
use shell::Screen;

/// It leaves the processor to the cook for this long between its frames.
const FRAME: Duration = Duration::from_millis(40);

pub(crate) struct Loading {
    pub(crate) booking: Booking,
    pub(crate) playback: Option<Playback>,
    progress: Progress,
    interface: egui::Context,
    painter: ui::Painter,
    frames: u32,
}

impl Loading {
    pub(crate) fn new(screen: &Screen, (booking, playback): (Booking, Option<Playback>), progress: Progress) -> Self {
        progress.stage([0.0; 2], 0);
        Self {
            booking,
            playback,
            progress,
            interface: ui::create_context(),
            painter: ui::Painter::new(&screen.gpu, screen.format),
            frames: 0,
        }
    }

    pub(crate) fn has_been_shown(&self) -> bool {
        self.frames > 0
    }

    pub(crate) fn regain(&mut self, screen: &Screen) {
        (self.interface, self.painter) = (ui::create_context(), ui::Painter::new(&screen.gpu, screen.format));
    }

    pub(crate) fn frame(&mut self, screen: &Screen, target: &wgpu::Texture, director: &Director) {
        if self.frames > 1 {
            std::thread::sleep(FRAME);
        }
        self.frames += 1;
        let (size, report) = (UVec2::new(target.width(), target.height()), self.progress.report());
        let words = (director.screens.phrases(), director.title_of(&self.booking));
        let mut output = self.interface.run_ui(ui::offscreen_input(size), |ui| {
            ui::show_loading(ui.ctx(), words, report.share, report.cooking.as_deref())
        });
        self.painter.prepare(&screen.gpu, &self.interface, &mut output, size);
        self.painter.paint_alone(&screen.gpu, target);
    }
}
