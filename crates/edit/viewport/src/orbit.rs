use draw_list::Camera;
use egui::{PointerButton, Response};
use geometry::Aabb;
use glam::Vec3;

const FOV_DEGREES: f32 = 35.0;
const DISTANCES_M: [f32; 2] = [0.6, 900.0];
const DEGREES_A_POINT: f32 = 0.35;

/// The editor's camera: right drag turns it, middle or Shift and right drag slides it, and the wheel zooms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    pub focus: Vec3,
    yaw_degrees: f32,
    pitch_degrees: f32,
    distance_m: f32,
}

impl Orbit {
    pub fn new(focus: Vec3, pitch_degrees: f32, distance_m: f32) -> Self {
        Self { focus, yaw_degrees: 45.0, pitch_degrees, distance_m }
    }

    pub fn camera(&self) -> Camera {
        Camera::orbiting(self.focus, self.yaw_degrees, self.pitch_degrees, self.distance_m, FOV_DEGREES)
    }

    /// Takes in all of `bounds`, from no nearer than `nearest_m`.
    pub fn frame(&mut self, bounds: Aabb, nearest_m: f32) {
        if !bounds.is_empty() {
            let fitted_m = bounds.size().length() * 0.55 / (FOV_DEGREES * 0.5).to_radians().tan();
            (self.focus, self.distance_m) =
                (bounds.centre(), fitted_m.max(nearest_m).clamp(DISTANCES_M[0], DISTANCES_M[1]));
        }
    }

    /// Sliding keeps the focus at its height, so that the ground stays under the cursor.
    pub fn steer(&mut self, picture: &Response) {
        let (is_shifted, wheel) = picture.ctx.input(|input| (input.modifiers.shift, input.smooth_scroll_delta.y));
        let (drag, is_right) = (picture.drag_delta(), picture.dragged_by(PointerButton::Secondary));
        if picture.dragged_by(PointerButton::Middle) || (is_right && is_shifted) {
            let metres_a_point = 2.0 * self.distance_m * (FOV_DEGREES * 0.5).to_radians().tan() / picture.rect.height();
            let ([right, _], slant) =
                (self.camera().right_and_up(), self.pitch_degrees.to_radians().sin().abs().max(0.3));
            self.focus += (Vec3::Y.cross(right) * drag.y / slant - right * drag.x) * metres_a_point;
        } else if is_right {
            self.yaw_degrees -= drag.x * DEGREES_A_POINT;
            self.pitch_degrees = (self.pitch_degrees + drag.y * DEGREES_A_POINT).clamp(-20.0, 89.0);
        }
        if picture.hovered() {
            self.distance_m = (self.distance_m * (-wheel * 0.003).exp()).clamp(DISTANCES_M[0], DISTANCES_M[1]);
        }
    }
}
