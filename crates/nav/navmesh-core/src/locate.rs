//! Finding places on the mesh.

use geometry::{Ray, plan};
use glam::{DVec3, Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};

use crate::NavMesh;

const ON_SURFACE_M: f32 = 0.001;

/// A point on the mesh. The triangle says which floor it is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Location {
    pub position: Vec3,
    pub triangle: u32,
}

impl NavMesh {
    /// The place that a point stands for: the floor straight above or below it if that is about as near as any,
    /// and otherwise the [nearest](Self::nearest) place.
    pub fn locate(&self, point: Vec3, max_distance_m: f32) -> Option<Location> {
        let off_m = |at: &Location| (at.position.y - point.y).abs();
        let floor = self.floors_at(plan::of(point)).min_by(|a, b| off_m(a).total_cmp(&off_m(b)));
        match floor.filter(|floor| off_m(floor) <= max_distance_m) {
            Some(floor) if off_m(&floor) <= ON_SURFACE_M => Some(floor),
            Some(floor) => self.nearest(point, off_m(&floor) * 0.5).or(Some(floor)),
            None => self.nearest(point, max_distance_m),
        }
    }

    /// The nearest point in space, if one is within `max_distance_m`, which may be infinite.
    pub fn nearest(&self, point: Vec3, max_distance_m: f32) -> Option<Location> {
        self.nearest_among(point, max_distance_m, |_| true)
    }

    /// As [`nearest`](Self::nearest), on the triangles that pass a test.
    pub fn nearest_among(&self, point: Vec3, max_distance_m: f32, test: impl Fn(u32) -> bool) -> Option<Location> {
        if !point.is_finite() || max_distance_m.is_nan() || max_distance_m < 0.0 {
            return None;
        }
        let (triangle, _) = self.shape.tree.least(
            max_distance_m * max_distance_m,
            |bounds| Some(bounds.distance_squared(point)),
            |triangle| {
                let triangle = Some(triangle as u32).filter(|&triangle| self.is_open(triangle) && test(triangle))?;
                Some(self.nearest_on(triangle, point).position.distance_squared(point))
            },
        )?;
        Some(self.nearest_on(triangle as u32, point))
    }

    /// The highest floor at a plan point.
    pub fn under(&self, point: Vec2) -> Option<Location> {
        self.floors_at(point).reduce(|high, other| if other.position.y > high.position.y { other } else { high })
    }

    #[inline]
    fn floors_at(&self, point: Vec2) -> impl Iterator<Item = Location> {
        let holding = move |&triangle: &u32| self.face(triangle).contains(point) && self.is_open(triangle);
        self.shape.grid.near(point).iter().copied().filter(holding).map(move |triangle| self.place(triangle, point))
    }

    /// A location that the mesh [holds](Self::holds) as it is, and any other moved to the nearest that it does.
    #[inline]
    pub fn settle(&self, at: Location) -> Location {
        match self.holds(at) {
            true => at,
            false => self.nearest(at.position, f32::INFINITY).unwrap_or_else(|| self.place(0, Vec2::ZERO)),
        }
    }

    /// Where the ray first meets the mesh, from either side, and under closed doors too.
    pub fn pick(&self, ray: &Ray) -> Option<Location> {
        let hit = |triangle: usize| ray.hit_triangle(self.corners(triangle as u32));
        let (triangle, distance_m) = self.shape.tree.least(f32::MAX, |bounds| ray.hit_box(bounds), hit)?;
        Some(self.nearest_on(triangle as u32, ray.at(distance_m)))
    }

    /// Whether the triangle exists and is open, and the position is within a millimetre of it.
    #[inline]
    pub fn holds(&self, Location { position, triangle }: Location) -> bool {
        let face = self.face(triangle);
        let is_near = || {
            (triangle as usize) < self.triangle_count()
                && self.nearest_on(triangle, position).position.distance(position) <= ON_SURFACE_M
        };
        (position.y == face.level && face.contains(plan::of(position)) || is_near()) && self.is_open(triangle)
    }

    /// The point of one triangle that is nearest in space.
    pub fn nearest_on(&self, triangle: u32, point: Vec3) -> Location {
        let corners = self.corners(triangle).map(|corner| corner.as_dvec3());
        let point = point.as_dvec3();
        let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
        let foot = corners[0] + (point - corners[0]).reject_from_normalized(normal.normalize_or(DVec3::Y));
        let position = lift_inside(corners, foot).unwrap_or_else(|| nearest_on_rim(corners, point, DVec3::ONE));
        Location { position: position.as_vec3(), triangle }
    }

    /// The point of one triangle that is nearest in the plan.
    #[inline]
    pub fn place(&self, triangle: u32, point: Vec2) -> Location {
        let face = self.face(triangle);
        match !face.level.is_nan() && face.contains(point) {
            true => Location { position: plan::lift(point, face.level), triangle },
            false => self.place_anywhere(triangle, point),
        }
    }

    fn place_anywhere(&self, triangle: u32, point: Vec2) -> Location {
        let corners = self.corners(triangle).map(|corner| corner.as_dvec3());
        let point = plan::lift(point, 0.0).as_dvec3();
        let position =
            lift_inside(corners, point).unwrap_or_else(|| nearest_on_rim(corners, point, DVec3::new(1.0, 0.0, 1.0)));
        Location { position: position.as_vec3(), triangle }
    }
}

/// The point of the triangle straight above or below `point`.
fn lift_inside([a, b, c]: [DVec3; 3], point: DVec3) -> Option<DVec3> {
    let weight = |from: DVec3, to: DVec3| (to - from).xz().perp_dot((point - from).xz());
    let (of_a, of_b, of_c) = (weight(b, c), weight(c, a), weight(a, b));
    let total = of_a + of_b + of_c;
    (of_a >= 0.0 && of_b >= 0.0 && of_c >= 0.0 && total > 0.0 && total.is_finite())
        .then(|| point.with_y(a.y + ((b.y - a.y) * of_b + (c.y - a.y) * of_c) / total))
}

/// Measures only along the axes where `axes` is one. A point that is not a number gives the first corner.
fn nearest_on_rim([a, b, c]: [DVec3; 3], point: DVec3, axes: DVec3) -> DVec3 {
    let mut best = (f64::INFINITY, a);
    for (from, to) in [(a, b), (b, c), (c, a)] {
        let along = (to - from) * axes;
        let on_edge = from + (to - from) * ((point - from).dot(along) / along.length_squared()).clamp(0.0, 1.0);
        let distance_squared = ((on_edge - point) * axes).length_squared();
        if distance_squared < best.0 {
            best = (distance_squared, on_edge);
        }
    }
    best.1
}
