//! A camera that flies, while the game's own still decides what is drawn.

use draw_list::Camera;
use egui::Key;
use geometry::plan;
use glam::Vec3;

const DEGREES_PER_POINT: f32 = 0.2;
const STEEPEST_DEGREES: f32 = 88.0;
const METRES_PER_SECOND: f32 = 12.0;
const FOV_DEGREES: f32 = 50.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct FreeCamera {
    eye: Vec3,
    /// As for [`Camera::orbiting`].
    yaw_degrees: f32,
    pitch_degrees: f32,
}

impl FreeCamera {
    /// It starts a little behind the game's camera, so that the edges of what that sees are in view at once.
    fn behind(camera: Camera) -> Self {
        let back = -camera.forward();
        let yaw_degrees = plan::yaw_radians(plan::of(back)).to_degrees();
        Self { eye: camera.eye + back * 8.0, yaw_degrees, pitch_degrees: back.y.asin().to_degrees() }
    }

    pub(crate) fn show_switch(ui: &mut egui::Ui, held: &mut Option<Self>, game_camera: Camera) {
        let mut is_free = held.is_some();
        if ui.checkbox(&mut is_free, "Free camera").changed() {
            *held = is_free.then(|| Self::behind(game_camera));
        }
        if is_free {
            ui.label("Drag with the right button to look. WASD or the arrows fly, Q and E sink and rise, and Shift is faster.");
        }
    }

    pub(crate) fn steer(&mut self, context: &egui::Context) {
        let (is_typing, camera) = (context.egui_wants_keyboard_input(), self.camera());
        context.input(|input| {
            if input.pointer.secondary_down() {
                self.yaw_degrees -= input.pointer.delta().x * DEGREES_PER_POINT;
                self.pitch_degrees = (self.pitch_degrees + input.pointer.delta().y * DEGREES_PER_POINT)
                    .clamp(-STEEPEST_DEGREES, STEEPEST_DEGREES);
            }
            let held = |keys: &[Key]| f32::from(!is_typing && keys.iter().any(|&key| input.key_down(key)));
            let way = camera.forward() * (held(&[Key::W, Key::ArrowUp]) - held(&[Key::S, Key::ArrowDown]))
                + camera.right_and_up()[0] * (held(&[Key::D, Key::ArrowRight]) - held(&[Key::A, Key::ArrowLeft]))
                + Vec3::Y * (held(&[Key::E]) - held(&[Key::Q]));
            self.eye +=
                way * METRES_PER_SECOND * if input.modifiers.shift { 4.0 } else { 1.0 } * input.stable_dt.min(0.25);
        });
    }

    pub(crate) fn camera(self) -> Camera {
        let mut camera = Camera::orbiting(Vec3::ZERO, self.yaw_degrees, self.pitch_degrees, 10.0, FOV_DEGREES);
        (camera.focus, camera.eye) = (self.eye - camera.eye, self.eye);
        camera
    }
}
