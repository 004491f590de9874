//! A renderer whose pipelines are being built on another thread, so that a window can go on answering.

use std::thread::{self, JoinHandle};

use gpu::Gpu;
use shader_lib::Library;

use crate::{Error, Renderer, Settings};

/// Dropping it waits for the thread, so that nothing holds the device afterwards.
pub struct PendingRenderer(Option<JoinHandle<Result<Renderer, Error>>>);

impl PendingRenderer {
    /// Starts [`Renderer::new`]. [`Gpu::pipelines_built`] tells how far it has come.
    pub fn start(
        gpu: &Gpu,
        shaders: &Library,
        format: wgpu::TextureFormat,
        settings: Settings,
    ) -> std::io::Result<Self> {
        let gpu = gpu.clone();
        let shaders = shaders.clone();
        let build = move || Renderer::new(&gpu, &shaders, format, settings);
        Ok(Self(Some(thread::Builder::new().name("pipelines".to_owned()).spawn(build)?)))
    }

    /// Returns the result once it is there, and only once. It never waits.
    pub fn poll(&mut self) -> Option<Result<Renderer, Error>> {
        if !self.0.as_ref()?.is_finished() {
            return None;
        }
        Some(self.0.take()?.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}

impl Drop for PendingRenderer {
    fn drop(&mut self) {
        if let Some(thread) = self.0.take() {
            _ = thread.join();
        }
    }
}
