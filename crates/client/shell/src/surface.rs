use std::sync::Arc;

use anyhow::{Context, Result};
use gpu::{AdapterChoice, Gpu};
use wgpu::{CurrentSurfaceTexture, SurfaceTexture, TextureFormat};
use winit::window::Window;

/// A window's swap chain, kept to the window's size.
pub(crate) struct Surface {
    instance: wgpu::Instance,
    surface: wgpu::Surface<'static>,
    configuration: wgpu::SurfaceConfiguration,
    is_stale: bool,
}

impl Surface {
    pub(crate) fn open(window: &Arc<Window>, choice: &AdapterChoice) -> Result<(Self, Gpu)> {
        let instance = gpu::create_instance();
        // With no driver at all it is the surface that fails first; the GPU's message is the useful one.
        let surface = instance.create_surface(Arc::clone(window));
        let gpu = Gpu::open_chosen(&instance, surface.as_ref().ok(), choice)?;
        let surface = surface.context("the GPU cannot draw into a window")?;
        let mut configuration =
            surface.get_default_config(&gpu.adapter, 1, 1).context("the GPU cannot draw into this window")?;
        let wgpu::SurfaceCapabilities { formats, usages, .. } = surface.get_capabilities(&gpu.adapter);
        configuration.usage |= usages & wgpu::TextureUsages::COPY_DST;
        let wanted =
            [TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm].into_iter().find(|format| formats.contains(format));
        configuration.format = wanted.unwrap_or(configuration.format);
        configuration
            .view_formats
            .extend(configuration.format.is_srgb().then(|| configuration.format.remove_srgb_suffix()));
        configuration.present_mode = wgpu::PresentMode::Fifo;
        Ok((Self { instance, surface, configuration, is_stale: true }, gpu))
    }

    /// The format of the views that are drawn into.
    pub(crate) fn format(&self) -> TextureFormat {
        self.configuration.format.remove_srgb_suffix()
    }

    pub(crate) fn set_vsync(&mut self, is_on: bool) {
        // `AutoVsync` would prefer a mode that tears whenever a frame is late.
        let mode = if is_on { wgpu::PresentMode::Fifo } else { wgpu::PresentMode::AutoNoVsync };
        self.is_stale |= std::mem::replace(&mut self.configuration.present_mode, mode) != mode;
    }

    /// `None` if there is nothing to draw into just now.
    pub(crate) fn acquire(&mut self, gpu: &Gpu, window: &Arc<Window>) -> Result<Option<SurfaceTexture>> {
        puffin::profile_scope!("acquire");
        let largest = gpu.device.limits().max_texture_dimension_2d;
        let size = (window.inner_size().width.min(largest), window.inner_size().height.min(largest));
        if size.0 == 0 || size.1 == 0 || window.is_minimized() == Some(true) {
            return Ok(None);
        }
        if self.is_stale || size != (self.configuration.width, self.configuration.height) {
            (self.configuration.width, self.configuration.height) = size;
            // The window may change again at any moment and make this fail. The next frame then tries again.
            let errors = gpu.device.push_error_scope(wgpu::ErrorFilter::Validation);
            self.surface.configure(&gpu.device, &self.configuration);
            self.is_stale = pollster::block_on(errors.pop()).inspect(|error| log::info!("resizing: {error}")).is_some();
            if self.is_stale {
                return gpu.check().map(|()| None).map_err(Into::into);
            }
        }
        let texture = match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(texture) => return Ok(Some(texture)),
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => return Ok(None),
            CurrentSurfaceTexture::Suboptimal(texture) => Some(texture),
            CurrentSurfaceTexture::Outdated | CurrentSurfaceTexture::Validation => None,
            CurrentSurfaceTexture::Lost => {
                self.surface =
                    self.instance.create_surface(Arc::clone(window)).context("the window's surface was lost")?;
                None
            }
        };
        self.is_stale = true;
        gpu.check()?;
        Ok(texture)
    }
}
