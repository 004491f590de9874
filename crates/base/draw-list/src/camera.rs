use geometry::Ray;
use glam::camera::rh::{proj::directx::perspective_infinite_reverse, view::look_at_mat4};
use glam::{Mat4, Vec2, Vec3};

/// A perspective view. Points on the picture are in pixels from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Camera {
    pub eye: Vec3,
    /// What it looks at, and where the sun's shadow is centred.
    pub focus: Vec3,
    pub vertical_fov_radians: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self::orbiting(Vec3::ZERO, 0.0, 45.0, 10.0, 30.0)
    }
}

impl Camera {
    pub const NEAR_M: f32 = 0.25;

    /// At yaw 0 the camera stands on the +Z side of `focus`.
    pub fn orbiting(focus: Vec3, yaw_degrees: f32, pitch_degrees: f32, distance_m: f32, fov_degrees: f32) -> Self {
        let (rise, run) = pitch_degrees.to_radians().sin_cos();
        let back = geometry::plan::lift(geometry::plan::heading(yaw_degrees.to_radians()) * run, rise);
        Self { eye: focus + back * distance_m, focus, vertical_fov_radians: fov_degrees.to_radians() }
    }

    pub fn forward(&self) -> Vec3 {
        (self.focus - self.eye).normalize()
    }

    /// The unit vectors that point right and up on the picture.
    pub fn right_and_up(&self) -> [Vec3; 2] {
        let right = self.forward().cross(Vec3::Y).normalize();
        [right, right.cross(self.forward())]
    }

    pub fn view_from_world(&self) -> Mat4 {
        look_at_mat4(self.eye, self.focus, Vec3::Y)
    }

    /// Depth is 1 at the near plane and 0 at infinity.
    pub fn clip_from_world(&self, picture_size: Vec2) -> Mat4 {
        let aspect = picture_size.x / picture_size.y;
        perspective_infinite_reverse(self.vertical_fov_radians, aspect, Self::NEAR_M) * self.view_from_world()
    }

    /// Half the width and height of the view, one metre ahead.
    pub fn half_extent(&self, picture_size: Vec2) -> Vec2 {
        Vec2::new(picture_size.x / picture_size.y, 1.0) * (self.vertical_fov_radians * 0.5).tan()
    }

    pub fn ray_through(&self, pixel: Vec2, picture_size: Vec2) -> Ray {
        let offset = (pixel / picture_size * 2.0 - 1.0) * self.half_extent(picture_size);
        let [right, up] = self.right_and_up();
        Ray::new(self.eye, self.forward() + right * offset.x - up * offset.y)
    }

    /// `None` behind the camera.
    pub fn pixel_of(&self, point: Vec3, picture_size: Vec2) -> Option<Vec2> {
        let clip = self.clip_from_world(picture_size) * point.extend(1.0);
        (clip.w > 0.0).then(|| (Vec2::new(clip.x, -clip.y) / clip.w + 1.0) * 0.5 * picture_size)
    }
}
