//! Events of the window's mouse and keyboard.

use glam::Vec2;
use winit::event::{MouseScrollDelta, WindowEvent};
use winit::keyboard::PhysicalKey;

use crate::{Controls, Source};

/// A touchpad scrolls about this far for one notch of a wheel.
const PIXELS_PER_STEP: f32 = 60.0;

impl Controls {
    /// A press that the interface has used is not the world's. A release always counts.
    pub fn on_event(&mut self, event: &WindowEvent, interface_used_it: bool) {
        let (source, state) = match event {
            WindowEvent::MouseInput { button, state, .. } => (Source::Mouse(*button), state),
            WindowEvent::KeyboardInput { event, .. } if !event.repeat => match event.physical_key {
                PhysicalKey::Code(key) => (Source::Key(key), &event.state),
                PhysicalKey::Unidentified(_) => return,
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
            self.set(source, state.is_pressed());
        }
    }
}
