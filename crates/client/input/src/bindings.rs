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
    Inventory,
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

impl Button {
    /// Each with the name that files know it by.
    pub const ALL: [(Self, &str); 15] = [
        (Self::Primary, "attack"),
        (Self::Dash, "dash"),
        (Self::Skill(0), "skill1"),
        (Self::Skill(1), "skill2"),
        (Self::Skill(2), "skill3"),
        (Self::Skill(3), "skill4"),
        (Self::Skill(4), "skill5"),
        (Self::Potion, "potion"),
        (Self::Inventory, "inventory"),
        (Self::Stand, "stand"),
        (Self::Move, "move"),
        (Self::Up, "up"),
        (Self::Left, "left"),
        (Self::Down, "down"),
        (Self::Right, "right"),
    ];
}

/// Keys go by their place, whatever the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(Pad),
}

impl Source {
    /// Whether it belongs to the menus or the developer tools, and cannot be bound.
    pub fn is_reserved(self) -> bool {
        matches!(self, Self::Key(KeyCode::Escape | KeyCode::F1 | KeyCode::F6) | Self::Pad(Pad::Start | Pad::Unknown))
    }

    /// Whether it has a meaning of its own while a screen is open.
    pub fn works_menus(self) -> bool {
        use KeyCode::*;
        let is_key = matches!(self, Self::Key(Enter | Delete | ArrowUp | ArrowDown | ArrowLeft | ArrowRight));
        is_key
            || matches!(
                self,
                Self::Mouse(_)
                    | Self::Pad(Pad::South | Pad::West | Pad::DPadUp | Pad::DPadDown | Pad::DPadLeft | Pad::DPadRight)
            )
    }

    /// As files write it, such as `KeyQ`, `MouseLeft` or `PadSouth`.
    pub fn name(self) -> String {
        match self {
            Self::Key(key) => format!("{key:?}"),
            Self::Mouse(MouseButton::Other(number)) => format!("Mouse{number}"),
            Self::Mouse(button) => format!("Mouse{button:?}"),
            Self::Pad(button) => format!("Pad{button:?}"),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        fn variant<T: serde::de::DeserializeOwned>(name: &str) -> Option<T> {
            T::deserialize(serde::de::value::StrDeserializer::<serde::de::value::Error>::new(name)).ok()
        }
        let mouse = || {
            name.strip_prefix("Mouse")
                .and_then(|rest| rest.parse().ok().map(MouseButton::Other).or_else(|| variant(rest)))
        };
        let pad = || name.strip_prefix("Pad").and_then(variant).map(Self::Pad);
        variant(name).map(Self::Key).or_else(|| mouse().map(Self::Mouse)).or_else(pad)
    }

    /// What an event of the window presses.
    pub fn pressed_by(event: &winit::event::WindowEvent) -> Option<Self> {
        crate::devices::change(event).and_then(|(source, is_down)| is_down.then_some(source))
    }

    /// Short enough for the HUD. A key has the name that its place has on a US keyboard.
    pub(crate) fn label(self) -> String {
        match self {
            Self::Mouse(MouseButton::Left) => "LMB".to_owned(),
            Self::Mouse(MouseButton::Right) => "RMB".to_owned(),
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
            (Inventory, KeyCode::KeyI),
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
            (Inventory, Pad::Select),
        ];
        let (keys, pad) =
            (keys.map(|(button, key)| (button, Source::Key(key))), pad.map(|(button, pad)| (button, Source::Pad(pad))));
        Self([&mouse.map(|(button, mouse)| (button, Source::Mouse(mouse)))[..], &keys, &pad].concat())
    }
}

impl Bindings {
    pub fn sources_of(&self, button: Button) -> impl Iterator<Item = Source> {
        self.0.iter().filter(move |&&(other, _)| other == button).map(|&(_, source)| source)
    }

    /// They are the button's from now on, and no other's.
    pub fn set(&mut self, button: Button, sources: &[Source]) {
        self.0.retain(|(other, source)| *other != button && !sources.contains(source));
        self.0.extend(sources.iter().map(|&source| (button, source)));
    }

    /// Replaces what the button has on that device. A button that had the source gets that in exchange.
    pub fn rebind(&mut self, button: Button, source: Source) {
        let on_pad = matches!(source, Source::Pad(_));
        let (given_up, loser) =
            (self.source_of(button, on_pad), self.button_of(source).filter(|&other| other != button));
        self.0.retain(|&(other, its)| its != source && (other != button || matches!(its, Source::Pad(_)) != on_pad));
        self.0.extend([(button, source)].into_iter().chain(loser.zip(given_up)));
    }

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
