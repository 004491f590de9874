//! The bottlenecks between walls.
//!
//! A gap runs from a wall's vertex to the nearest point of another wall, where the circle on that line holds no
//! wall. A disc can travel between two places it fits in exactly when it need cross no gap narrower than itself,
//! however the floor is triangulated.

use geometry::plan;
use glam::{DVec2, Vec2};

use crate::{Location, NavMesh};

/// Wider gaps are not recorded, so an agent of more than half this radius may be routed where it does not fit.
pub const WIDEST_GAP_M: f32 = 6.0;

/// Covers rounding, far from the origin too.
const SLACK_M: f32 = 0.002;

/// The line across a bottleneck, from wall to wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gap {
    from: DVec2,
    direction: DVec2,
    width_m: f32,
}

impl Gap {
    /// A point whose offset is within this of zero is on the line.
    pub const ON_LINE_M: f64 = 1e-7;

    pub fn width_m(&self) -> f32 {
        self.width_m
    }

    /// The signed distance of a plan point from the line.
    #[inline]
    pub fn offset_m(&self, point: DVec2) -> f64 {
        self.direction.perp_dot(point - self.from)
    }

    fn between(vertex: Vec2, [a, b]: [Vec2; 2]) -> Option<Self> {
        let [from, a, b] = [vertex, a, b].map(|point| point.as_dvec2());
        let to = a + (b - a) * ((from - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0);
        let faces_vertex = (b - a).perp_dot(from - a) > 0.0;
        faces_vertex.then_some(Self {
            from,
            direction: (to - from).try_normalize()?,
            width_m: from.distance(to) as f32,
        })
    }

    fn at(&self, share: f64) -> Vec2 {
        (self.from + self.direction * f64::from(self.width_m) * share).as_vec2()
    }

    /// Whether more than an end of the gap touches the triangle.
    fn touches(&self, corners: [Vec2; 3]) -> bool {
        let (mut low_m, mut high_m) = (f64::INFINITY, f64::NEG_INFINITY);
        for [a, b] in plan::edges(&corners).map(|edge| edge.map(|point| point.as_dvec2())) {
            let (off_a, off_b) = (self.offset_m(a), self.offset_m(b));
            let point = match off_a.abs() <= Self::ON_LINE_M {
                true => a,
                false if off_a * off_b < 0.0 => a.lerp(b, off_a / (off_a - off_b)),
                false => continue,
            };
            let along_m = self.direction.dot(point - self.from);
            (low_m, high_m) = (low_m.min(along_m), high_m.max(along_m));
        }
        high_m > f64::from(self.width_m) * 0.001 && low_m < f64::from(self.width_m) * 0.999
    }
}

/// The gaps of every triangle.
#[derive(Clone, Debug, Default)]
pub(crate) struct Gaps {
    /// Where each triangle's gaps start, and one more for the end.
    starts: Vec<u32>,
    gaps: Vec<Gap>,
}

impl Gaps {
    pub(crate) fn of(mesh: &NavMesh) -> Self {
        let mut found = Vec::new();
        for triangle in 0..mesh.triangle_count() as u32 {
            for (wall, _) in mesh.edges(triangle).into_iter().filter(|(_, beyond)| beyond.is_none()) {
                find_from(mesh, triangle, wall, &mut found);
            }
        }
        found.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.width_m.total_cmp(&b.1.width_m)));
        found.dedup();
        let start = |triangle: u32| found.partition_point(|&(other, _)| other < triangle) as u32;
        let starts = (0..=mesh.triangle_count() as u32).map(start).collect();
        Self { starts, gaps: found.into_iter().map(|(_, gap)| gap).collect() }
    }
}

/// Adds the gaps that start at the first vertex of a wall, once for each triangle they touch.
fn find_from(mesh: &NavMesh, triangle: u32, [vertex, next]: [Vec2; 2], found: &mut Vec<(u32, Gap)>) {
    let along_wall = (next - vertex).as_dvec2().normalize_or_zero();
    mesh.walls_around(triangle, vertex, WIDEST_GAP_M, |far_triangle, far_wall| {
        let Some(gap) = Gap::between(vertex, far_wall).filter(|gap| gap.direction.dot(along_wall) < 0.02) else {
            return;
        };
        let mut is_empty = true;
        mesh.walls_around(triangle, gap.at(0.5), gap.width_m * 0.5 + SLACK_M, |_, [a, b]| {
            is_empty &= plan::distance_to_segment(a, b, gap.at(0.5)) >= gap.width_m * 0.5 - SLACK_M;
        });
        if !is_empty {
            return;
        }
        let (count_before, mut arrives) = (found.len(), false);
        let is_near = |edge| plan::distance_between_segments([vertex, gap.at(1.0)], edge) <= SLACK_M;
        let record = |crossed: u32| {
            arrives |= crossed == far_triangle;
            found.extend(gap.touches(mesh.face(crossed).plan).then_some((crossed, gap)));
        };
        mesh.flood(triangle, is_near, record, |_, _| {});
        if !arrives {
            // The far wall is on another floor, or behind this one.
            found.truncate(count_before);
        }
    });
}

impl NavMesh {
    /// Whether the straight line to `to` crosses a gap too narrow for a disc.
    pub fn crosses_narrow_gap(&self, from: Location, to: Vec2, radius_m: f32) -> bool {
        let mut crosses = false;
        self.walk(from, to, |triangle, piece| {
            crosses |= self.narrow_gaps(triangle, radius_m).iter().any(|gap| {
                let [before, after] = piece.map(|end| gap.offset_m(end.as_dvec2()));
                before.min(after) <= 1e-4 && before.max(after) >= -1e-4
            });
        });
        crosses
    }

    /// The gaps too narrow for a disc that cut through a triangle or lie along one of its edges.
    #[inline]
    pub fn narrow_gaps(&self, triangle: u32, radius_m: f32) -> &[Gap] {
        let Some(&[start, end, ..]) = self.gaps.starts.get(triangle as usize..) else { return &[] };
        let gaps = &self.gaps.gaps[start as usize..end as usize];
        &gaps[..gaps.partition_point(|gap| gap.width_m < radius_m * 2.0 - SLACK_M)]
    }
}
