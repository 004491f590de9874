//! Which key, mouse button or pad button does what.

use gilrs::Button as Pad;
use winit::event::MouseButton;
use winit::keyboard::KeyCode;

/// What the player can hold down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Button {
    /// Attack; with the click scheme, also move.
    Primary,
    Dash,
    /// By slot.
    Skill(u8),
    Potion,
    /// Never move.
    Stand,
    /// Move, whatever is under the cursor.
    Move,
    /// On the screen.
    Up,
    Left,
    Down,
    Right,
}

/// Keys go by their place, whatever the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(Pad),
}

impl Source {
    /// Short enough for the HUD. A key has the name that its place has on a US keyboard.
    pub fn label(self) -> String {
        match self {
            Self::Mouse(MouseButton::Left) => "Left".to_owned(),
            Self::Mouse(MouseButton::Right) => "Right".to_owned(),
            Self::Mouse(MouseButton::Other(number)) => format!("Mouse {number}"),
            Self::Mouse(other) => format!("{other:?}"),
            Self::Key(key) => {
                let name = format!("{key:?}");
                let short = ["Key", "Digit", "Arrow"].iter().find_map(|kind| name.strip_prefix(kind));
                short
                    .or_else(|| name.strip_suffix("Left").filter(|_| name != "BracketLeft"))
                    .unwrap_or(&name)
                    .replace("Control", "Ctrl")
            }
            Self::Pad(button) => {
                let names = [
                    (Pad::South, "A"),
                    (Pad::East, "B"),
                    (Pad::West, "X"),
                    (Pad::North, "Y"),
                    (Pad::LeftTrigger, "LB"),
                    (Pad::RightTrigger, "RB"),
                    (Pad::LeftTrigger2, "LT"),
                    (Pad::RightTrigger2, "RT"),
                ];
                names
                    .iter()
                    .find(|(other, _)| *other == button)
                    .map_or_else(|| format!("{button:?}").replace("DPad", ""), |(_, name)| (*name).to_owned())
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bindings(Vec<(Button, Source)>);

impl Default for Bindings {
    fn default() -> Self {
        use Button::*;
        let keys = [
            (Dash, KeyCode::Space),
            (Skill(1), KeyCode::Digit1),
            (Skill(2), KeyCode::Digit2),
            (Skill(3), KeyCode::Digit3),
            (Skill(4), KeyCode::Digit4),
            (Potion, KeyCode::KeyQ),
            (Stand, KeyCode::ShiftLeft),
            (Stand, KeyCode::ShiftRight),
            (Move, KeyCode::KeyF),
            (Up, KeyCode::KeyW),
            (Left, KeyCode::KeyA),
            (Down, KeyCode::KeyS),
            (Right, KeyCode::KeyD),
        ];
        let mouse = [(Primary, MouseButton::Left), (Skill(0), MouseButton::Right)];
        let pad = [
            (Primary, Pad::West),
            (Dash, Pad::South),
            (Skill(0), Pad::RightTrigger2),
            (Skill(1), Pad::North),
            (Skill(2), Pad::East),
            (Skill(3), Pad::RightTrigger),
            (Skill(4), Pad::LeftTrigger2),
            (Potion, Pad::LeftTrigger),
        ];
        let (keys, pad) =
            (keys.map(|(button, key)| (button, Source::Key(key))), pad.map(|(button, pad)| (button, Source::Pad(pad))));
        Self([&mouse.map(|(button, mouse)| (button, Source::Mouse(mouse)))[..], &keys, &pad].concat())
    }
}

impl Bindings {
    pub fn button_of(&self, source: Source) -> Option<Button> {
        self.0.iter().find_map(|&(button, other)| (other == source).then_some(button))
    }

    /// The first on the pad, or else the first of mouse and keyboard.
    pub fn source_of(&self, button: Button, on_pad: bool) -> Option<Source> {
        self.0.iter().find_map(|&(other, source)| {
            (other == button && matches!(source, Source::Pad(_)) == on_pad).then_some(source)
        })
    }
}
