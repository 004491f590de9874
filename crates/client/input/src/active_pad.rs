//! Which of several gamepads plays.
//!
//! Steam and other remappers show one pad twice, so each press may come from two ids a moment apart. A pad that lies
//! on the desk may drift, or switch itself off. Only the pad in the player's hands must count.

use std::time::{Duration, Instant};

use gilrs::{Axis, Button};

use crate::PadEvent;

/// Another pad can take over once the active one has been at rest for this long.
const HANDOVER_TIME: Duration = Duration::from_millis(300);
/// A stick that is tilted this far is being pushed, and is not merely drifting.
const DELIBERATE_TILT: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Ignored,
    Counts,
    /// It counts, and its pad is the active one from now on.
    TakesOver,
}

#[derive(Clone, Copy, PartialEq)]
enum Control {
    Button(Button),
    Axis(Axis),
}

pub(crate) struct ActivePad<Id> {
    /// The pad that plays, and when it was last worked.
    current: Option<(Id, Instant)>,
    /// The buttons and sticks of it that are being held.
    held: Vec<Control>,
}

impl<Id> Default for ActivePad<Id> {
    fn default() -> Self {
        Self { current: None, held: Vec::new() }
    }
}

impl<Id: Copy + PartialEq> ActivePad<Id> {
    pub(crate) fn judge(&mut self, id: Id, event: PadEvent, now: Instant) -> Verdict {
        let is_active = self.current.is_some_and(|(current, _)| current == id);
        let (control, is_held) = match event {
            PadEvent::Button(button, is_down) => (Control::Button(button), is_down),
            PadEvent::Axis(
                axis @ (Axis::LeftStickX | Axis::LeftStickY | Axis::RightStickX | Axis::RightStickY),
                value,
            ) => (Control::Axis(axis), value.abs() >= DELIBERATE_TILT),
            PadEvent::Unplugged if is_active => {
                *self = Self::default();
                return Verdict::Counts;
            }
            PadEvent::Axis(..) | PadEvent::Unplugged | PadEvent::Switched => return Verdict::Ignored,
        };
        let has_rested = self.current.is_none_or(|(_, last_worked)| now.duration_since(last_worked) >= HANDOVER_TIME);
        let takes_over = !is_active && is_held && self.held.is_empty() && has_rested;
        if !is_active && !takes_over {
            return Verdict::Ignored;
        }
        if is_held || self.held.contains(&control) {
            self.current = Some((id, now));
        }
        self.held.retain(|&other| other != control);
        if is_held {
            self.held.push(control);
        }
        if takes_over { Verdict::TakesOver } else { Verdict::Counts }
    }
}

#[cfg(test)]
mod tests {
    use super::Verdict::{Counts, Ignored, TakesOver};
    use super::*;

    const PRESS: PadEvent = PadEvent::Button(Button::South, true);
    const RELEASE: PadEvent = PadEvent::Button(Button::South, false);
    const DRIFT: PadEvent = PadEvent::Axis(Axis::LeftStickX, 0.25);

    /// Each step has its time in milliseconds, its pad, its event and the verdict that it must get.
    fn check(steps: &[(u64, u8, PadEvent, Verdict)]) {
        let start = Instant::now();
        let mut active = ActivePad::default();
        for &(milliseconds, pad, event, verdict) in steps {
            assert_eq!(
                active.judge(pad, event, start + Duration::from_millis(milliseconds)),
                verdict,
                "at {milliseconds} ms"
            );
        }
    }

    #[test]
    fn a_virtual_twin_does_not_double_a_press_however_short_or_long() {
        check(&[(0, 1, PRESS, TakesOver), (5, 1, RELEASE, Counts), (8, 2, PRESS, Ignored), (13, 2, RELEASE, Ignored)]);
        check(&[
            (0, 1, PRESS, TakesOver),
            (900, 2, PRESS, Ignored),
            (2000, 1, RELEASE, Counts),
            (2008, 2, RELEASE, Ignored),
        ]);
    }

    #[test]
    fn an_idle_pad_can_drift_or_be_unplugged_unnoticed_and_takes_over_when_it_is_picked_up() {
        check(&[
            (0, 1, PRESS, TakesOver),
            (50, 1, RELEASE, Counts),
            (1000, 2, DRIFT, Ignored),
            (1100, 3, PadEvent::Unplugged, Ignored),
            (1190, 1, DRIFT, Counts),
            (1200, 2, PRESS, TakesOver),
            (1300, 1, PadEvent::Unplugged, Ignored),
            (1400, 2, PadEvent::Unplugged, Counts),
            (1410, 1, PRESS, TakesOver),
        ]);
    }
}
