//! Gamepads. The one that was last picked up plays, and lets go if it is unplugged.

use std::time::Instant;

use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::{Axis, EventType, GamepadId, Gilrs, GilrsBuilder};
use glam::Vec2;

use crate::active_pad::{ActivePad, Verdict};

use crate::{Controls, Source};

/// A stick counts from this far out, and is at full tilt from here.
const TILT: [f32; 2] = [0.2, 0.9];
/// A trigger counts as pressed from the first of these on, and as released below the second.
const TRIGGER_TRAVEL: [f32; 2] = [0.25, 0.15];
/// A stick steps through a menu as it passes this tilt.
const MENU_TILT: f32 = 0.6;

/// What a pad did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Button(gilrs::Button, bool),
    Axis(Axis, f32),
    /// The events that follow come from another pad.
    Switched,
    Unplugged,
}

/// What a pad asks of a menu. These buttons cannot be rebound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuKey {
    Up,
    Down,
    Left,
    Right,
    Accept,
    /// The second thing that can be done to what is lit.
    Other,
    Back,
    Pause,
}

pub struct Pads {
    gilrs: Option<Gilrs>,
    active: ActivePad<GamepadId>,
    /// The event with which a pad took over. It follows [`PadEvent::Switched`].
    waiting: Option<PadEvent>,
}

impl Pads {
    /// If the system offers no pads, it says so once and gives no events.
    pub fn open() -> Self {
        // The default filters hold a dead zone, which would add to that of `tilt`.
        let builder = GilrsBuilder::new().with_default_filters(false).set_update_state(false);
        let builder = builder.set_axis_to_btn(TRIGGER_TRAVEL[0], TRIGGER_TRAVEL[1]);
        let gilrs = builder.build().inspect_err(|error| log::info!("gamepads cannot be used: {error}")).ok();
        Self { gilrs, active: ActivePad::default(), waiting: None }
    }

    /// Returns the next event of the pad that plays.
    pub fn poll(&mut self) -> Option<PadEvent> {
        if let Some(event) = self.waiting.take() {
            return Some(event);
        }
        let gilrs = self.gilrs.as_mut()?;
        loop {
            let raw = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs)?;
            // gilrs tells presses from its record of each button, which must follow the filtered events.
            gilrs.update(&raw);
            let event = match raw.event {
                EventType::ButtonPressed(button, _) => PadEvent::Button(button, true),
                EventType::ButtonReleased(button, _) => PadEvent::Button(button, false),
                EventType::AxisChanged(axis, value, _) => PadEvent::Axis(axis, value),
                EventType::Disconnected => PadEvent::Unplugged,
                _ => continue,
            };
            match self.active.judge(raw.id, event, Instant::now()) {
                Verdict::Ignored => {}
                Verdict::Counts => return Some(event),
                Verdict::TakesOver => {
                    self.waiting = Some(event);
                    return Some(PadEvent::Switched);
                }
            }
        }
    }
}

/// Zero within the dead zone, and of unit length at full tilt.
pub(crate) fn tilt(stick: Vec2) -> Vec2 {
    stick.normalize_or_zero() * ((stick.length() - TILT[0]) / (TILT[1] - TILT[0])).clamp(0.0, 1.0)
}

impl Controls {
    /// Returns what the event would mean to a menu. While one is open, presses are not the world's.
    pub fn on_pad(&mut self, event: PadEvent, is_in_menu: bool) -> Option<MenuKey> {
        use gilrs::Button::*;
        match event {
            PadEvent::Button(button, is_down) => {
                self.uses_pad |= is_down;
                if !(is_down && is_in_menu) {
                    self.set(Source::Pad(button), is_down);
                }
                let keys = [
                    (DPadUp, MenuKey::Up),
                    (DPadDown, MenuKey::Down),
                    (DPadLeft, MenuKey::Left),
                    (DPadRight, MenuKey::Right),
                    (South, MenuKey::Accept),
                    (West, MenuKey::Other),
                    (East, MenuKey::Back),
                    (Start, MenuKey::Pause),
                ];
                keys.into_iter().find_map(|(other, key)| (is_down && other == button).then_some(key))
            }
            PadEvent::Axis(axis, value) => {
                let (held, keys) = match axis {
                    Axis::LeftStickX => (&mut self.sticks[0].x, Some([MenuKey::Left, MenuKey::Right])),
                    Axis::LeftStickY => (&mut self.sticks[0].y, Some([MenuKey::Down, MenuKey::Up])),
                    Axis::RightStickX => (&mut self.sticks[1].x, None),
                    Axis::RightStickY => (&mut self.sticks[1].y, None),
                    _ => return None,
                };
                let has_passed = std::mem::replace(held, value).abs() < MENU_TILT && value.abs() >= MENU_TILT;
                self.uses_pad |= value.abs() > TILT[0];
                keys.filter(|_| has_passed).map(|keys| keys[usize::from(value > 0.0)])
            }
            PadEvent::Switched => {
                self.sticks = Default::default();
                None
            }
            PadEvent::Unplugged => {
                self.held.retain(|source| !matches!(source, Source::Pad(_)));
                self.sticks = Default::default();
                (std::mem::take(&mut self.uses_pad) && !is_in_menu).then_some(MenuKey::Pause)
            }
        }
    }
}
