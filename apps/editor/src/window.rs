//! The editor in its window.

use anyhow::Result;
use crossbeam::channel::Receiver;
use renderer::Quality;
use shell::{App, Flow, Pacing, Screen};
use winit::event::WindowEvent;
use winit::window::Window;
use workbench::Workbench;

use crate::studio::GpuStudio;

/// Without a GPU, drawing takes the cores that cooking needs.
const SOFTWARE_FRAMES_A_SECOND: f32 = 20.0;

pub(crate) struct Editor {
    workbench: Workbench,
    /// They are made for the first frame, and again after the GPU has been lost.
    graphics: Option<(GpuStudio, egui_winit::State)>,
    quality: Option<Quality>,
    warnings: Receiver<String>,
    title: String,
    is_software: bool,
}

fn equip(screen: &Screen, workbench: &Workbench, quality: Option<Quality>) -> Result<(GpuStudio, egui_winit::State)> {
    let (mut studio, scale) =
        (GpuStudio::new(&screen.gpu, screen.format, workbench)?, Some(screen.window.scale_factor() as f32));
    studio.settings.quality = quality.unwrap_or(studio.settings.quality);
    let input =
        egui_winit::State::new(studio.context.clone(), egui::ViewportId::ROOT, &screen.window, scale, None, None);
    Ok((studio, input))
}

impl Editor {
    pub(crate) fn new(workbench: Workbench, quality: Option<Quality>) -> Self {
        let warnings = command_line::listen_to_warnings();
        Self { workbench, graphics: None, quality, warnings, title: String::new(), is_software: false }
    }
}

impl App for Editor {
    fn pacing(&self) -> Pacing {
        Pacing { vsync: true, frames_a_second: self.is_software.then_some(SOFTWARE_FRAMES_A_SECOND) }
    }

    fn event(&mut self, window: &Window, event: &WindowEvent) {
        if let Some((_, input)) = &mut self.graphics {
            let _ = input.on_window_event(window, event);
        }
        self.workbench.on_event(event);
    }

    fn frame(&mut self, screen: &Screen, target: &wgpu::Texture, _: f32) -> Result<Flow> {
        self.warnings.try_iter().for_each(|warning| self.workbench.warn(warning));
        let (studio, input) = match &mut self.graphics {
            Some(graphics) => graphics,
            None => {
                self.is_software = screen.gpu.is_software();
                self.workbench.set_animated(!self.is_software);
                self.graphics.insert(equip(screen, &self.workbench, self.quality)?)
            }
        };
        let output = studio.frame(&mut self.workbench, input.take_egui_input(&screen.window), target)?;
        input.handle_platform_output(&screen.window, output);
        if std::mem::replace(&mut self.title, self.workbench.title()) != self.title {
            screen.window.set_title(&self.title);
        }
        Ok(if self.workbench.has_quit() { Flow::Quit } else { Flow::Continue })
    }

    fn release_gpu(&mut self) {
        self.graphics = None;
        self.workbench.forget_pictures();
    }

    fn may_close(&mut self) -> bool {
        self.workbench.ask_to_quit();
        self.workbench.has_quit()
    }

    fn close(&mut self) -> Result<()> {
        Ok(())
    }
}
