//! The editor in its window.

use std::sync::mpsc::Receiver;

use anyhow::Result;
use renderer::Quality;
use shell::{App, Flow, Pacing, Screen};
use winit::event::WindowEvent;
use workbench::Workbench;

use crate::studio::GpuStudio;

/// Without a GPU, drawing takes the cores that cooking needs.
const SOFTWARE_FRAMES_A_SECOND: f32 = 20.0;

pub(crate) struct Editor {
    workbench: Workbench,
    studio: GpuStudio,
    input: egui_winit::State,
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
    pub(crate) fn open(screen: &Screen, mut workbench: Workbench, quality: Option<Quality>) -> Result<Self> {
        let ((studio, input), is_software) = (equip(screen, &workbench, quality)?, screen.gpu.may_be_software());
        workbench.set_animated(!is_software);
        Ok(Self {
            workbench,
            studio,
            input,
            warnings: command_line::listen_to_warnings(),
            title: String::new(),
            is_software,
        })
    }
}

impl App for Editor {
    fn pacing(&self) -> Pacing {
        Pacing { vsync: true, frames_a_second: self.is_software.then_some(SOFTWARE_FRAMES_A_SECOND) }
    }

    fn event(&mut self, screen: &Screen, event: &WindowEvent) {
        let _ = self.input.on_window_event(&screen.window, event);
        self.workbench.on_event(event);
    }

    fn frame(&mut self, screen: &Screen, target: &wgpu::Texture, _: f32) -> Result<Flow> {
        self.warnings.try_iter().for_each(|warning| self.workbench.warn(warning));
        let output = self.studio.frame(&mut self.workbench, self.input.take_egui_input(&screen.window), target)?;
        self.input.handle_platform_output(&screen.window, output);
        if std::mem::replace(&mut self.title, self.workbench.title()) != self.title {
            screen.window.set_title(&self.title);
        }
        Ok(if self.workbench.has_quit() { Flow::Quit } else { Flow::Continue })
    }

    fn regain(&mut self, screen: &Screen) -> Result<()> {
        (self.studio, self.input) = equip(screen, &self.workbench, Some(self.studio.settings.quality))?;
        self.workbench.forget_pictures();
        Ok(())
    }

    fn may_close(&mut self) -> bool {
        self.workbench.ask_to_quit();
        self.workbench.has_quit()
    }

    fn close(&mut self) -> Result<()> {
        Ok(())
    }
}
