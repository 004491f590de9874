//! A new window's size, place, icon and name.

use glam::{DVec2, UVec2};
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Icon, Window, WindowAttributes};

/// The size in points where no monitor is known. A fitted window has its shape.
const DEFAULT_SIZE: DVec2 = DVec2::new(1280.0, 720.0);

/// What a program asks of its window.
#[derive(Clone, Copy, Debug)]
pub struct WindowSpec<'a> {
    pub title: &'a str,
    /// The name by which the desktop knows the program, such as `ashrime`.
    pub app_id: &'a str,
    pub icon_png: &'a [u8],
    /// The size in pixels, if the user has given one.
    pub size: Option<UVec2>,
    /// Otherwise the window takes up this much of the monitor's width or height, whichever is tighter.
    pub monitor_fraction: f64,
}

/// Returns the size in points of a window that takes up a fraction of a monitor.
fn fitted_size(monitor_pixels: DVec2, scale_factor: f64, fraction: f64) -> DVec2 {
    let room = monitor_pixels / scale_factor * fraction;
    (DEFAULT_SIZE * (room / DEFAULT_SIZE).min_element()).round()
}

fn icon(png: &[u8]) -> Option<Icon> {
    let picture = image::load_from_memory(png).ok()?.into_rgba8();
    let (width, height) = picture.dimensions();
    Icon::from_rgba(picture.into_raw(), width, height).ok()
}

impl WindowSpec<'_> {
    pub(crate) fn attributes(&self, event_loop: &ActiveEventLoop) -> WindowAttributes {
        let attributes = Window::default_attributes().with_title(self.title).with_window_icon(icon(self.icon_png));
        #[cfg(target_os = "linux")]
        let attributes = crate::desktop_entry::identify(attributes, self, event_loop);
        if let Some(size) = self.size {
            return attributes.with_inner_size(PhysicalSize::new(size.x, size.y));
        }
        // Wayland names no primary monitor.
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let Some(monitor) = monitor.filter(|monitor| monitor.size().width > 1 && monitor.size().height > 1) else {
            return attributes.with_inner_size(LogicalSize::new(DEFAULT_SIZE.x, DEFAULT_SIZE.y));
        };
        let pixels = DVec2::new(monitor.size().width.into(), monitor.size().height.into());
        let size = fitted_size(pixels, monitor.scale_factor(), self.monitor_fraction);
        // A window this large would hang over the edge if the desktop staggered it like a small one.
        let margin = ((pixels - size * monitor.scale_factor()) / DVec2::new(2.0, 4.0)).as_ivec2();
        let corner = PhysicalPosition::new(monitor.position().x + margin.x, monitor.position().y + margin.y);
        attributes.with_inner_size(LogicalSize::new(size.x, size.y)).with_position(corner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_fits_any_monitor_at_any_scale() {
        for (monitor, scale, wanted) in [
            ([1920.0, 1080.0], 1.0, [1536.0, 864.0]),
            ([1920.0, 1080.0], 1.5, [1024.0, 576.0]),
            ([3840.0, 2160.0], 2.0, [1536.0, 864.0]),
            ([1366.0, 768.0], 1.0, [1092.0, 614.0]),
            ([3440.0, 1440.0], 1.0, [2048.0, 1152.0]),
            ([1080.0, 1920.0], 1.0, [864.0, 486.0]),
        ] {
            assert_eq!(fitted_size(monitor.into(), scale, 0.8), DVec2::from(wanted), "{monitor:?} at {scale}");
        }
    }
}
