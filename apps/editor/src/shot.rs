//! One picture of the whole editor, once all that it shows has been cooked.

use std::io::Cursor;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use glam::UVec2;
use gpu::{Gpu, Offscreen};
use renderer::Quality;
use workbench::Workbench;

use crate::studio::GpuStudio;

/// It must have been idle for this many frames.
const QUIET_FRAMES: u32 = 3;

pub(crate) fn run(mut workbench: Workbench, size: UVec2, quality: Option<Quality>, file: &Path) -> Result<()> {
    let png = Gpu::open_offscreen(|gpu| draw(gpu, &mut workbench, size, quality))?;
    Ok(store::OutputKind::PNG.write(file, &png)?)
}

/// Returns the picture as a PNG file.
fn draw(gpu: &Gpu, workbench: &mut Workbench, size: UVec2, quality: Option<Quality>) -> Result<Vec<u8>> {
    let target = Offscreen::new(gpu, size)?;
    let mut studio = GpuStudio::new(gpu, Offscreen::FORMAT, workbench)?;
    workbench.forget_pictures();
    (studio.settles, studio.settings) = (true, Default::default());
    studio.settings.quality = quality.unwrap_or(studio.settings.quality);
    workbench.set_animated(false);
    let (screen_rect, mut quiet) =
        (Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(size.x as f32, size.y as f32))), 0);
    while quiet < QUIET_FRAMES {
        studio.frame(workbench, egui::RawInput { screen_rect, ..Default::default() }, target.texture())?;
        gpu.wait(None)?;
        quiet = if workbench.is_busy() || studio.is_busy() { 0 } else { quiet + 1 };
        std::thread::sleep(Duration::from_millis(if quiet == 0 { 100 } else { 0 }));
    }
    let mut png = Cursor::new(Vec::new());
    image::write_buffer_with_format(
        &mut png,
        &target.read_rgb(gpu)?,
        size.x,
        size.y,
        image::ColorType::Rgb8,
        image::ImageFormat::Png,
    )?;
    Ok(png.into_inner())
}
