//! A smooth curve through a chain of points, and frames along it that do not twist.

use glam::{Affine3A, Mat3, Quat, Vec3};

/// A cubic Bézier curve.
#[derive(Clone, Copy, Debug)]
struct Bezier([Vec3; 4]);

impl Bezier {
    /// The part from `points[index]` to the next. Neighbouring parts meet with one tangent.
    fn through(points: &[Vec3], index: usize) -> Self {
        let tangent =
            |at: usize| (points[(at + 1).min(points.len() - 1)] - points[at.saturating_sub(1)]).normalize_or_zero();
        let (from, to) = (points[index], points[index + 1]);
        let handle = from.distance(to) / 3.0;
        Self([from, from + tangent(index) * handle, to - tangent(index + 1) * handle, to])
    }

    /// A position and a tangent.
    fn at(self, share: f32) -> (Vec3, Vec3) {
        let [a, b, c] = [0, 1, 2].map(|at| self.0[at].lerp(self.0[at + 1], share));
        let (before, after) = (a.lerp(b, share), b.lerp(c, share));
        (before.lerp(after, share), after - before)
    }
}

/// `count` frames from the first point to the last, with +Y along the curve. The first is `start` turned the shortest
/// way onto the curve, and each next the one before it likewise. So they never flip, even where the curve runs straight
/// or bends the other way, and they move smoothly as the points do.
pub fn frames_along(points: &[Vec3], start: Quat, count: usize) -> impl Iterator<Item = Affine3A> {
    let (parts, mut rotation) = (points.len().saturating_sub(1), start);
    (0..count).map(move |index| {
        let along = index as f32 / (count.max(2) - 1) as f32 * parts as f32;
        let (position, tangent) = match parts.checked_sub(1).map(|last| (along as usize).min(last)) {
            Some(part) => Bezier::through(points, part).at(along - part as f32),
            None => (points.first().copied().unwrap_or_default(), Vec3::ZERO),
        };
        let heading = (rotation * Vec3::Y).normalize();
        rotation = (Quat::from_rotation_arc(heading, tangent.normalize_or(heading)) * rotation).normalize();
        Affine3A::from_mat3_translation(Mat3::from_quat(rotation), position)
    })
}

#[cfg(test)]
mod tests {
    use determinism::Rng;

    use super::*;

    #[test]
    fn frames_pass_through_the_points_follow_the_curve_and_never_twist_or_jump() {
        let mut rng = Rng::new(1, "curves");
        for _ in 0..100 {
            let mut points: Vec<Vec3> =
                (0..6_u8).map(|at| Vec3::new(rng.range(-0.7, 0.7), f32::from(at), rng.range(-0.7, 0.7))).collect();
            let frames: Vec<Affine3A> = frames_along(&points, Quat::IDENTITY, 101).collect();
            assert!(
                points
                    .iter()
                    .zip(frames.iter().step_by(20))
                    .all(|(point, frame)| point.abs_diff_eq(frame.translation.into(), 1e-4))
            );
            for pair in frames.windows(2) {
                assert!((pair[1].translation - pair[0].translation).normalize().dot(pair[0].y_axis) > 0.97);
                // Any turn about the curve itself would show here.
                assert!((pair[1].x_axis.dot(pair[0].z_axis) - pair[1].z_axis.dot(pair[0].x_axis)).abs() < 1e-3);
            }
            points[2].x += 0.01;
            assert!(
                frames_along(&points, Quat::IDENTITY, 101)
                    .zip(&frames)
                    .all(|(nudged, frame)| nudged.abs_diff_eq(*frame, 0.06))
            );
        }
        for points in [&[][..], &[Vec3::X], &[Vec3::X; 3], &[Vec3::ZERO, Vec3::NEG_Y, Vec3::ZERO]] {
            assert!(frames_along(points, Quat::IDENTITY, 7).all(|frame| frame.is_finite()));
        }
    }
}
