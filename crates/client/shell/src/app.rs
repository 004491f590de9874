//! What a program must offer to run in a window.

use std::sync::Arc;

use anyhow::Result;
use gpu::Gpu;
use winit::event::WindowEvent;
use winit::window::Window;

/// A window, and the GPU that draws into it.
#[non_exhaustive]
pub struct Screen {
    pub window: Arc<Window>,
    pub gpu: Gpu,
    /// Of the views to draw into. It is never an sRGB format.
    pub format: wgpu::TextureFormat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Quit,
}

/// How often frames are drawn.
#[derive(Clone, Copy, Debug)]
pub struct Pacing {
    pub vsync: bool,
    /// At most.
    pub frames_a_second: Option<f32>,
}

/// A program in a window.
pub trait App {
    fn pacing(&self) -> Pacing {
        Pacing { vsync: true, frames_a_second: None }
    }

    fn event(&mut self, window: &Window, event: &WindowEvent);

    /// Draws into `target`. `seconds` have passed since the last frame, not counting time spent hidden.
    fn frame(&mut self, screen: &Screen, target: &wgpu::Texture, seconds: f32) -> Result<Flow>;

    /// The GPU is lost or has failed. The app must drop every object that it made on it: Direct3D gives no new device
    /// while any part of the old one is held. The next frame comes with another GPU.
    fn release_gpu(&mut self);

    /// The user has asked to close the window.
    fn may_close(&mut self) -> bool {
        true
    }

    /// Called once, however the loop ends.
    fn close(&mut self) -> Result<()>;
}
