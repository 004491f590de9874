use glam::Vec2;
use winit::event::{MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};

use crate::Controls;

/// A touchpad scrolls about this far for one notch of a wheel.
const PIXELS_PER_STEP: f32 = 60.0;

/// What a key or mouse button means. Keys go by their place, whatever the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Button {
    /// Move, or attack what is under the cursor.
    Primary,
    /// Attack toward the cursor.
    Swing,
    Dash,
    /// Never move.
    Stand,
    /// Move, whatever is under the cursor.
    Move,
}

impl Controls {
    /// A press that the interface has used is not the world's. A release always counts.
    pub fn on_event(&mut self, event: &WindowEvent, interface_used_it: bool) {
        let (button, state) = match event {
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => (Button::Primary, state),
            WindowEvent::MouseInput { button: MouseButton::Right, state, .. } => (Button::Swing, state),
            WindowEvent::KeyboardInput { event, .. } if !event.repeat => match event.physical_key {
                PhysicalKey::Code(KeyCode::Space) => (Button::Dash, &event.state),
                PhysicalKey::Code(KeyCode::ShiftLeft | KeyCode::ShiftRight) => (Button::Stand, &event.state),
                PhysicalKey::Code(KeyCode::KeyF) => (Button::Move, &event.state),
                _ => return,
            },
            WindowEvent::CursorMoved { position, .. } => {
                return self.cursor = Some(Vec2::new(position.x as f32, position.y as f32));
            }
            WindowEvent::MouseWheel { delta, .. } if !interface_used_it => {
                return self.zoom_steps += match delta {
                    MouseScrollDelta::LineDelta(_, steps) => *steps,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_STEP,
                };
            }
            WindowEvent::Focused(false) => return self.release_all(),
            _ => return,
        };
        if !(state.is_pressed() && interface_used_it) {
            self.set(button, state.is_pressed());
        }
    }
}
