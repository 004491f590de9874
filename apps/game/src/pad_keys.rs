//! The keys that a gamepad's buttons stand for on a screen.

use input::MenuKey;

/// Returns the press and the release of the key.
pub(crate) fn keystroke(button: MenuKey) -> [egui::Event; 2] {
    let key = match button {
        MenuKey::Pause | MenuKey::Back => egui::Key::Escape,
        MenuKey::Up => egui::Key::ArrowUp,
        MenuKey::Down => egui::Key::ArrowDown,
        MenuKey::Left => egui::Key::ArrowLeft,
        MenuKey::Right => egui::Key::ArrowRight,
        MenuKey::Accept => egui::Key::Enter,
        MenuKey::Other => egui::Key::Delete,
    };
    [true, false].map(|pressed| egui::Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Default::default(),
    })
}
