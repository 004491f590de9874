//! All that the game's window holds on the GPU, so that it can be dropped at once when that is lost.

use anyhow::Result;
use asset_load::Assets;
use renderer::{PendingRenderer, Settings};
use shader_lib::Library;
use shell::Screen;

use crate::canvas::Canvas;
use crate::loading::LoadingScreen;

/// A canvas, and the input of its interface.
pub(crate) struct RenderContext {
    pub(crate) canvas: Canvas,
    pub(crate) input: egui_winit::State,
}

pub(crate) struct WindowGraphics {
    pending: PendingRenderer,
    /// It is there once the pipelines have been built.
    pub(crate) context: Option<RenderContext>,
    pub(crate) loading_screen: Option<LoadingScreen>,
}

impl WindowGraphics {
    /// Starts to build the pipelines, on another thread.
    pub(crate) fn start(screen: &Screen, assets: &Assets, settings: Settings) -> Result<Self> {
        let shaders = Library::new(assets.shader_folder()?);
        let pending = PendingRenderer::start(&screen.gpu, &shaders, screen.format, settings)?;
        Ok(Self { pending, context: None, loading_screen: None })
    }

    /// Makes the context if the pipelines have just been built, and returns whether it did.
    pub(crate) fn poll(&mut self, screen: &Screen) -> Result<bool> {
        let Some(renderer) = self.pending.poll() else { return Ok(false) };
        let mut canvas = Canvas::with_renderer(&screen.gpu, screen.format, renderer?);
        canvas.renderer.watch_shaders();
        canvas.shows_devtools = true;
        if puffin::are_scopes_on() {
            canvas.renderer.executor().start_timing(&screen.gpu);
        }
        let scale = Some(screen.window.scale_factor() as f32);
        let input =
            egui_winit::State::new(canvas.interface.clone(), egui::ViewportId::ROOT, &screen.window, scale, None, None);
        self.context = Some(RenderContext { canvas, input });
        Ok(true)
    }
}
