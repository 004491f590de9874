//! Shapes, intersections, frusta and portable trigonometry.
//!
//! Everything here gives the same bits on every platform: it uses only IEEE arithmetic and `libm`.
//! Units are metres, Y is up, and the *plan* is the world seen from above, as `(x, z)`.

mod area;
mod axes;
mod bounds;
mod colour;
mod curve;
mod frustum;
mod pieces;
pub mod plan;
mod ray;

pub use area::{Area, Spread};
pub use axes::Axes;
pub use bounds::Aabb;
pub use colour::Colour;
pub use curve::frames_along;
pub use frustum::Frustum;
use glam::{Vec2, Vec3};
pub use pieces::connected_pieces;
pub use ray::Ray;

/// Eases from 0 at `from` to 1 at `to`, flat at both ends.
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// [`plan::triangulate`] for a polygon in space that is more or less flat.
pub fn triangulate_face(corners: &[Vec3]) -> Vec<[usize; 3]> {
    let normal: Vec3 = corners.windows(2).map(|pair| (pair[0] - corners[0]).cross(pair[1] - corners[0])).sum();
    let (across, up) = normal.normalize_or(Vec3::Y).any_orthonormal_pair();
    let flat = |&corner: &Vec3| Vec2::new((corner - corners[0]).dot(across), (corner - corners[0]).dot(up));
    plan::triangulate(&corners.iter().map(flat).collect::<Vec<_>>())
}
