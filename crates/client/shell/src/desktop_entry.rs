//! How a Linux desktop knows the program.

use std::io;

use winit::event_loop::ActiveEventLoop;
use winit::platform::wayland::{ActiveEventLoopExtWayland, WindowAttributesExtWayland};
use winit::window::WindowAttributes;

use crate::WindowSpec;

/// Gives a window its app id, which is also its class under X11.
pub(crate) fn identify(
    attributes: WindowAttributes,
    spec: &WindowSpec<'_>,
    event_loop: &ActiveEventLoop,
) -> WindowAttributes {
    if event_loop.is_wayland()
        && let Err(error) = install(spec)
    {
        log::info!("the window will have no icon: {error}");
    }
    attributes.with_name(spec.app_id, spec.app_id)
}

/// Wayland takes no icon from a window, and looks for it in the desktop entry that is named after the app id. This
/// writes one that shows in no menu, unless the user or a package has installed one.
fn install(spec: &WindowSpec<'_>) -> io::Result<()> {
    let Some(folders) = directories::BaseDirs::new() else { return Ok(()) };
    let name = format!("applications/{}.desktop", spec.app_id);
    let entry = folders.data_dir().join(&name);
    let system_folders = std::env::var_os("XDG_DATA_DIRS").unwrap_or_else(|| "/usr/local/share:/usr/share".into());
    if entry.exists() || std::env::split_paths(&system_folders).any(|folder| folder.join(&name).exists()) {
        return Ok(());
    }
    let icon = folders.data_dir().join(format!("icons/{}.png", spec.app_id));
    store::write_atomically(&icon, spec.icon_png)?;
    let lines = [
        "[Desktop Entry]".to_owned(),
        "Type=Application".to_owned(),
        format!("Name={}", spec.title),
        format!("Icon={}", icon.display()),
        format!("Exec=\"{}\"", std::env::current_exe()?.display()),
        "NoDisplay=true\n".to_owned(),
    ];
    store::write_atomically(&entry, lines.join("\n").as_bytes())
}
