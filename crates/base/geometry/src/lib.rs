//! Shapes, intersections, frusta and portable trigonometry.
//!
//! Everything here gives the same bits on every platform: it uses only IEEE arithmetic and `libm`.
//! Units are metres, Y is up, and the *plan* is the world seen from above, as `(x, z)`.

mod bounds;
mod colour;
mod curve;
mod frustum;
pub mod plan;
mod ray;
mod sector;

pub use bounds::Aabb;
pub use colour::Colour;
pub use curve::frames_along;
pub use frustum::Frustum;
pub use ray::Ray;
pub use sector::Sector;

/// Eases from 0 at `from` to 1 at `to`, flat at both ends.
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
