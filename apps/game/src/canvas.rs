//! Drawing the game, into a window or a file.

use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use asset_load::Assets;
use devtools::DevTools;
use glam::UVec2;
use gpu::{Gpu, Offscreen};
use image::RgbImage;
use presentation::Presentation;
use renderer::{Renderer, Settings};
use shader_lib::Library;
use sim::Sim;

/// The renderer, with the interface on top.
pub(crate) struct Canvas {
    pub(crate) gpu: Gpu,
    pub(crate) renderer: Renderer,
    pub(crate) interface: egui::Context,
    pub(crate) devtools: DevTools,
    /// Whether the tools get keys and paint, as they do in a window.
    pub(crate) shows_devtools: bool,
    painter: ui::Painter,
}

impl Canvas {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat, assets: &Assets, settings: Settings) -> Result<Self> {
        let renderer = Renderer::new(gpu, &Library::new(assets.shader_folder()?), format, settings)?;
        Ok(Self::with_renderer(gpu, format, renderer))
    }

    pub(crate) fn with_renderer(gpu: &Gpu, format: wgpu::TextureFormat, renderer: Renderer) -> Self {
        crash::note(format!("drawing on {}", gpu.name()));
        Self {
            gpu: gpu.clone(),
            renderer,
            interface: ui::create_context(),
            devtools: DevTools::default(),
            shows_devtools: false,
            painter: ui::Painter::new(gpu, format),
        }
    }

    pub(crate) fn offscreen(size: UVec2, assets: &Assets, settings: Settings) -> Result<(Self, Offscreen)> {
        let (canvas, target) = Gpu::open_offscreen(|gpu| {
            let target = Offscreen::new(gpu, size)?;
            anyhow::Ok((Self::new(gpu, Offscreen::FORMAT, assets, settings.clone())?, target))
        })?;
        if let Some(scale) = settings.render_scale {
            let drawn = canvas.renderer.picture_size(size);
            let asked = (size.as_vec2() * scale).round().as_uvec2().max(UVec2::ONE);
            ensure!(
                drawn == asked,
                "`--render-scale {scale}` needs a picture of {asked}, and this GPU draws at most {drawn}"
            );
        }
        Ok((canvas, target))
    }

    /// Submits the frame that `presentation` has come to. `show` paints the interface over it.
    pub(crate) fn draw(
        &mut self,
        target: &wgpu::Texture,
        (presentation, sim): (&mut Presentation, &Sim),
        input: egui::RawInput,
        mut show: impl FnMut(&mut egui::Ui, &mut Presentation),
    ) -> Result<(wgpu::SubmissionIndex, egui::PlatformOutput)> {
        let size = UVec2::new(target.width(), target.height());
        presentation.extract(sim, size);
        self.devtools.annotate(presentation.draw_list_mut(), self.renderer.settings.shown, sim, size.as_vec2());
        let mut output = self.interface.run_ui(input, |ui| {
            show(ui, presentation);
            if self.shows_devtools {
                self.devtools.show(ui.ctx(), &self.gpu, &mut self.renderer, sim, presentation.draw_list());
            }
        });
        ensure!(!self.gpu.is_lost(), "the GPU was lost");
        self.painter.prepare(&self.gpu, &self.interface, &mut output, size);
        Ok((self.renderer.draw(presentation.draw_list(), target, Some(&self.painter))?, output.platform_output))
    }

    pub(crate) fn read(&self, target: &Offscreen) -> Result<RgbImage> {
        let (texture, rgb) = (target.texture(), target.read_rgb(&self.gpu)?);
        RgbImage::from_raw(texture.width(), texture.height(), rgb).context("the picture came back short")
    }

    /// Reads `target` into a column and a row of a contact sheet.
    pub(crate) fn read_into(&self, target: &Offscreen, sheet: &mut RgbImage, tile: UVec2) -> Result<()> {
        let picture = self.read(target)?;
        puffin::GlobalProfiler::lock().new_frame();
        image::imageops::replace(
            sheet,
            &picture,
            (tile.x * picture.width()).into(),
            (tile.y * picture.height()).into(),
        );
        Ok(())
    }
}

pub(crate) fn save_png(picture: &RgbImage, file: &Path) -> Result<()> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, image::ImageFormat::Png)?;
    Ok(store::OutputKind::PNG.write(file, png.get_ref())?)
}
