//! What is printed on the player's keys. Bindings go by a key's place, but its label must be the local one.

use std::collections::BTreeMap;

use winit::event::WindowEvent;
use winit::keyboard::{Key, KeyCode, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::platform::scancode::PhysicalKeyExtScancode;

use crate::Source;

/// The keys whose labels differ between layouts. The digits are not among them: every keyboard prints those.
const WRITING_KEYS: [KeyCode; 40] = {
    use KeyCode::*;
    [
        KeyA,
        KeyB,
        KeyC,
        KeyD,
        KeyE,
        KeyF,
        KeyG,
        KeyH,
        KeyI,
        KeyJ,
        KeyK,
        KeyL,
        KeyM,
        KeyN,
        KeyO,
        KeyP,
        KeyQ,
        KeyR,
        KeyS,
        KeyT,
        KeyU,
        KeyV,
        KeyW,
        KeyX,
        KeyY,
        KeyZ,
        Backquote,
        Minus,
        Equal,
        BracketLeft,
        BracketRight,
        Backslash,
        Semicolon,
        Quote,
        Comma,
        Period,
        Slash,
        IntlBackslash,
        IntlRo,
        IntlYen,
    ]
};

/// The character of each key. The default knows none, and gives the labels of a US keyboard.
#[derive(Clone, Debug, Default)]
pub struct KeyboardLayout(BTreeMap<KeyCode, char>);

impl KeyboardLayout {
    /// Asks the system for the layout in use, since winit tells a key's character only as it is pressed.
    pub fn of_system() -> Self {
        let mut layout = Self::default();
        let Some(character_of) = system::characters() else { return layout };
        for key in WRITING_KEYS {
            if let Some(character) = key.to_scancode().and_then(&character_of) {
                layout.set(key, character);
            }
        }
        layout
    }

    /// Notes the character of a key that is pressed. That follows a change of layout while the game runs.
    pub fn learn(&mut self, event: &WindowEvent) {
        let WindowEvent::KeyboardInput { event, .. } = event else { return };
        let character = match event.key_without_modifiers() {
            Key::Character(text) => text.chars().next(),
            Key::Dead(accent) => accent,
            _ => None,
        };
        if let (PhysicalKey::Code(key), Some(character)) = (event.physical_key, character) {
            self.set(key, character);
        }
    }

    fn set(&mut self, key: KeyCode, character: char) {
        if WRITING_KEYS.contains(&key) && !character.is_control() && !character.is_whitespace() {
            self.0.insert(key, character);
        }
    }

    /// Returns what to call a key or a button, briefly enough for the HUD.
    pub fn label(&self, source: Source) -> String {
        let character = if let Source::Key(key) = source { self.0.get(&key) } else { None };
        match character {
            // The capital of some letters, such as ß, is two letters, and is on no key.
            Some(character) if character.to_uppercase().len() > 1 => character.to_string(),
            Some(character) => character.to_uppercase().to_string(),
            None => source.label(),
        }
    }
}

#[cfg(target_os = "linux")]
mod system {
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::ConnectionExt;

    /// X numbers keys this much higher than the kernel does.
    const KEYCODE_OFFSET: u32 = 8;

    /// Reads the X server's key map. Under Wayland that is XWayland's, which the compositor keeps the same.
    pub(super) fn characters() -> Option<impl Fn(u32) -> Option<char>> {
        let (connection, _) = x11rb::connect(None).ok()?;
        let first = connection.setup().min_keycode;
        let count = connection.setup().max_keycode.checked_sub(first)?.saturating_add(1);
        let map = connection.get_keyboard_mapping(first, count).ok()?.reply().ok()?;
        Some(move |scancode: u32| {
            let row = (scancode + KEYCODE_OFFSET).checked_sub(first.into())?;
            let unshifted = map.keysyms.get(row as usize * usize::from(map.keysyms_per_keycode))?;
            xkeysym::Keysym::new(*unshifted).key_char()
        })
    }
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library cannot ask for the keyboard's layout; the call is always safe")]
mod system {
    const SCANCODE_TO_VIRTUAL_KEY: u32 = 1;
    const VIRTUAL_KEY_TO_CHARACTER: u32 = 2;
    /// The top bit of a character marks a dead key.
    const CHARACTER_BITS: u32 = 0xFFFF;

    #[link(name = "user32")]
    unsafe extern "system" {
        safe fn MapVirtualKeyW(code: u32, translation: u32) -> u32;
    }

    pub(super) fn characters() -> Option<impl Fn(u32) -> Option<char>> {
        Some(|scancode| {
            let virtual_key = MapVirtualKeyW(scancode, SCANCODE_TO_VIRTUAL_KEY);
            char::from_u32(MapVirtualKeyW(virtual_key, VIRTUAL_KEY_TO_CHARACTER) & CHARACTER_BITS)
        })
    }
}

#[cfg(not(any(target_os = "linux", windows)))]
mod system {
    /// Here a key's label is learnt when it is first pressed.
    pub(super) fn characters() -> Option<fn(u32) -> Option<char>> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_french_keyboard_shows_its_own_letters_and_keeps_its_digits() {
        let mut layout = KeyboardLayout::default();
        let keys = [KeyCode::KeyQ, KeyCode::Quote, KeyCode::Minus, KeyCode::Digit1, KeyCode::Space];
        for (key, character) in keys.into_iter().zip(['a', 'ù', 'ß', '&', ' ']) {
            layout.set(key, character);
        }
        assert_eq!(keys.map(|key| layout.label(Source::Key(key))), ["A", "Ù", "ß", "1", "Space"]);
    }
}
