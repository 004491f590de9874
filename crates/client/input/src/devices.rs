//! Events of the window's mouse and keyboard.

use glam::Vec2;
use winit::event::{MouseScrollDelta, WindowEvent};
use winit::keyboard::PhysicalKey;

use crate::{Controls, Source};

/// A touchpad scrolls about this far for one notch of a wheel.
const PIXELS_PER_STEP: f32 = 60.0;

/// The key or button that an event presses or releases.
pub(crate) fn change(event: &WindowEvent) -> Option<(Source, bool)> {
    match event {
        WindowEvent::MouseInput { button, state, .. } => Some((Source::Mouse(*button), state.is_pressed())),
        WindowEvent::KeyboardInput { event, .. } if !event.repeat => match event.physical_key {
            PhysicalKey::Code(key) => Some((Source::Key(key), event.state.is_pressed())),
            PhysicalKey::Unidentified(_) => None,
        },
        _ => None,
    }
}

impl Controls {
    /// A press that the interface has used is not the world's. A release always counts.
    pub fn on_event(&mut self, event: &WindowEvent, interface_used_it: bool) {
        match (event, change(event)) {
            (_, Some((_, true))) if interface_used_it => self.uses_pad = false,
            (_, Some((source, is_down))) => self.set(source, is_down),
            (WindowEvent::CursorMoved { position, .. }, _) => {
                self.cursor = Some(Vec2::new(position.x as f32, position.y as f32))
            }
            (WindowEvent::MouseWheel { delta, .. }, _) if !interface_used_it => {
                self.zoom_steps += match delta {
                    MouseScrollDelta::LineDelta(_, steps) => *steps,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_STEP,
                }
            }
            (WindowEvent::Focused(false), _) => self.release_all(),
            _ => {}
        }
    }
}
