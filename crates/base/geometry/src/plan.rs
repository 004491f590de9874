//! Geometry seen from above. A plan point is `(x, z)`.

use glam::{Vec2, Vec3};

/// Drops the height.
pub fn of(point: Vec3) -> Vec2 {
    Vec2::new(point.x, point.z)
}

/// Puts a plan point at height `y`.
pub fn lift(point: Vec2, y: f32) -> Vec3 {
    Vec3::new(point.x, y, point.y)
}

/// The direction of a yaw about +Y, right-handed: 0 is +Z and a quarter turn is +X.
pub fn heading(yaw_radians: f32) -> Vec2 {
    Vec2::new(libm::sinf(yaw_radians), libm::cosf(yaw_radians))
}

/// The inverse of [`heading`].
pub fn yaw_radians(direction: Vec2) -> f32 {
    libm::atan2f(direction.x, direction.y)
}

/// Turns the unit vector `from` toward the unit vector `to` by at most `max_radians`.
pub fn turn_toward(from: Vec2, to: Vec2, max_radians: f32) -> Vec2 {
    let angle = libm::atan2f(from.perp_dot(to), from.dot(to));
    if angle.abs() <= max_radians { to } else { Vec2::from_angle(max_radians.copysign(angle)).rotate(from).normalize() }
}

/// Twice the signed area of the triangle: positive when `point` is on the `perp` side of `a` to `b`.
pub fn side(a: Vec2, b: Vec2, point: Vec2) -> f32 {
    (b - a).perp_dot(point - a)
}

pub fn nearest_on_segment(a: Vec2, b: Vec2, point: Vec2) -> Vec2 {
    let along = b - a;
    let length_squared = along.length_squared();
    if length_squared == 0.0 { a } else { a + along * ((point - a).dot(along) / length_squared).clamp(0.0, 1.0) }
}

pub fn distance_to_segment(a: Vec2, b: Vec2, point: Vec2) -> f32 {
    nearest_on_segment(a, b, point).distance(point)
}

/// Zero where the segments cross.
pub fn distance_between_segments([a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> f32 {
    if side(a, b, c) * side(a, b, d) < 0.0 && side(c, d, a) * side(c, d, b) < 0.0 {
        return 0.0;
    }
    let to_first = distance_to_segment(a, b, c).min(distance_to_segment(a, b, d));
    to_first.min(distance_to_segment(c, d, a)).min(distance_to_segment(c, d, b))
}

/// The sides of a closed outline.
pub fn edges(outline: &[Vec2]) -> impl Iterator<Item = [Vec2; 2]> + '_ {
    (0..outline.len()).map(|index| [outline[index], outline[(index + 1) % outline.len()]])
}

/// Positive when the inside lies on the `perp` side of each edge.
pub fn signed_area(outline: &[Vec2]) -> f32 {
    edges(outline).map(|[a, b]| side(outline[0], a, b)).sum::<f32>() * 0.5
}

/// By the even-odd rule, for an outline of either winding.
pub fn contains(outline: &[Vec2], point: Vec2) -> bool {
    let crosses = |[a, b]: &[Vec2; 2]| (a.y > point.y) != (b.y > point.y) && (side(*a, *b, point) > 0.0) == (b.y > a.y);
    edges(outline).filter(crosses).count() % 2 == 1
}

/// The nearest point on the sides of an outline, from inside or outside.
pub fn nearest_on_outline(outline: &[Vec2], point: Vec2) -> Vec2 {
    edges(outline)
        .map(|[a, b]| nearest_on_segment(a, b, point))
        .min_by(|a, b| a.distance_squared(point).total_cmp(&b.distance_squared(point)))
        .unwrap_or(point)
}

/// Splits a simple polygon, concave or not, into triangles of the same winding, as indices into `outline`.
pub fn triangulate(outline: &[Vec2]) -> Vec<[usize; 3]> {
    let winding = signed_area(outline).signum();
    let mut left: Vec<usize> = (0..outline.len()).collect();
    let mut triangles = Vec::new();
    while left.len() >= 3 {
        let corner = |at: usize| [0, 1, 2].map(|step| left[(at + step) % left.len()]);
        let is_ear = |&at: &usize| {
            let [a, b, c] = corner(at).map(|index| outline[index]);
            let inside =
                |point: Vec2| [(a, b), (b, c), (c, a)].iter().all(|&(p, q)| side(p, q, point) * winding >= 0.0);
            let mut others = left.iter().map(|&index| outline[index]).filter(|point| ![a, b, c].contains(point));
            side(a, b, c) * winding > 0.0 && !others.any(inside)
        };
        // A degenerate outline may have no ear; cutting any corner still ends the loop.
        let at = (0..left.len()).find(is_ear).unwrap_or(0);
        triangles.push(corner(at));
        left.remove((at + 1) % left.len());
    }
    triangles
}

#[cfg(test)]
mod tests {
    use determinism::Rng;

    use super::*;

    #[test]
    fn triangles_of_a_concave_outline_cover_it_once() {
        let mut rng = Rng::new(2, "stars");
        for round in 0..100 {
            let mut outline: Vec<Vec2> = (0..12).map(|at| heading(at as f32 * 0.52) * rng.range(0.3, 3.0)).collect();
            if round % 2 == 0 {
                outline.reverse();
            }
            let triangles = triangulate(&outline);
            for _ in 0..40 {
                let point = Vec2::new(rng.range(-3.0, 3.0), rng.range(-3.0, 3.0));
                let covers = triangles.iter().filter(|corners| contains(&corners.map(|at| outline[at]), point)).count();
                assert_eq!(covers, usize::from(contains(&outline, point)));
            }
        }
    }

    #[test]
    fn turning_takes_the_short_way_and_stops_on_arrival() {
        let turned = turn_toward(heading(3.0), heading(-3.0), 0.1);
        assert!(turned.abs_diff_eq(heading(3.1), 1e-5));
        assert_eq!(turn_toward(heading(0.0), heading(0.05), 0.1), heading(0.05));
    }
}
