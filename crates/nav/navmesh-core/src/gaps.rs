//! The bottlenecks between walls.
//!
//! A gap runs from a wall's vertex to the nearest point of another wall, where the circle on that line holds no
//! wall. A disc can travel between two places it fits in exactly when it need cross no gap narrower than itself,
//! however the floor is triangulated. A gap that ends on a door is there only while that is closed.

use std::collections::BTreeMap;

use geometry::{Aabb, plan};
use glam::{DVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::{Barrier, Doors, Location, NavMesh};

/// Wider gaps are not recorded, so an agent of more than half this radius may be routed where it does not fit.
pub const WIDEST_GAP_M: f32 = 6.0;

const SLACK_M: f32 = Barrier::SLACK_M;
/// A wall that bends by no more, in radians, is straight.
const FLAT: f64 = 1e-4;

/// The line across a bottleneck, from wall to wall.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gap {
    from: Vec2,
    direction: DVec2,
    barrier: Barrier,
}

impl Gap {
    /// A point whose offset is within this of zero is on the line.
    pub const ON_LINE_M: f64 = 1e-7;

    #[inline]
    pub fn barrier(&self) -> &Barrier {
        &self.barrier
    }

    /// The signed distance of a plan point from the line.
    #[inline]
    pub fn offset_m(&self, point: DVec2) -> f64 {
        self.direction.perp_dot(point - self.from.as_dvec2())
    }

    /// The way along it, if it ends at `point`.
    #[inline]
    pub fn direction_from(&self, point: Vec2) -> Option<Vec2> {
        let is_far_end = || self.at(1.0).distance_squared(point) < SLACK_M * SLACK_M * 0.25;
        if point == self.from {
            Some(self.direction.as_vec2())
        } else {
            is_far_end().then(|| -self.direction.as_vec2())
        }
    }

    /// Whether a segment passes from one side of it to the other, even at its very end.
    #[inline]
    pub fn is_crossed_by(&self, segment: [Vec2; 2]) -> bool {
        let [a, b] = segment.map(|end| end.as_dvec2());
        let (before, after) = (self.offset_m(a), self.offset_m(b));
        before.min(after) < -Self::ON_LINE_M && before.max(after) > Self::ON_LINE_M && {
            let along_m = self.direction.dot(a.lerp(b, before / (before - after)) - self.from.as_dvec2()) as f32;
            (-SLACK_M * 0.5..=self.barrier.width_m + SLACK_M * 0.5).contains(&along_m)
        }
    }

    /// Whether all of it lies on a segment, which then passes between its ends or beside them, and cannot tell which.
    #[inline]
    pub fn lies_on(&self, [a, b]: [Vec2; 2]) -> bool {
        plan::distance_to_segment(a, b, self.from) < SLACK_M * 0.5
            && plan::distance_to_segment(a, b, self.at(1.0)) < SLACK_M * 0.5
    }

    fn between(vertex: Vec2, [a, b]: [Vec2; 2], needs_closed: [Option<u8>; 2]) -> Option<Self> {
        let [from, a, b] = [vertex, a, b].map(|point| point.as_dvec2());
        let to = a + (b - a) * ((from - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0);
        let (faces_vertex, width_m) = ((b - a).perp_dot(from - a) > 0.0, from.distance(to) as f32);
        let gap =
            Self { from: vertex, direction: (to - from).try_normalize()?, barrier: Barrier { width_m, needs_closed } };
        faces_vertex.then_some(gap)
    }

    fn at(&self, share: f64) -> Vec2 {
        (self.from.as_dvec2() + self.direction * f64::from(self.barrier.width_m) * share).as_vec2()
    }

    /// Whether more than an end of the gap touches the triangle.
    fn touches(&self, corners: [Vec2; 3]) -> bool {
        let (mut low_m, mut high_m, width_m) = (f64::INFINITY, f64::NEG_INFINITY, f64::from(self.barrier.width_m));
        for [a, b] in plan::edges(&corners).map(|edge| edge.map(|point| point.as_dvec2())) {
            let (off_a, off_b) = (self.offset_m(a), self.offset_m(b));
            let point = match off_a.abs() <= Self::ON_LINE_M {
                true => a,
                false if off_a * off_b < 0.0 => a.lerp(b, off_a / (off_a - off_b)),
                false => continue,
            };
            let along_m = self.direction.dot(point - self.from.as_dvec2());
            (low_m, high_m) = (low_m.min(along_m), high_m.max(along_m));
        }
        high_m > width_m * 0.001 && low_m < width_m * 0.999
    }
}

/// The gaps of every triangle, narrowest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Gaps {
    /// Where each triangle's gaps start, and one more for the end.
    starts: Vec<u32>,
    gaps: Vec<Gap>,
}

impl Gaps {
    /// `mesh` has its doors open.
    pub(crate) fn of(mesh: &NavMesh) -> Self {
        let (mut found, mut doors) = (Vec::new(), BTreeMap::<u8, Aabb>::new());
        for triangle in mesh.triangles() {
            find_from(mesh, triangle, [None; 2], &mut found);
            for door in mesh.doors_over(triangle).iter() {
                let bounds = doors.entry(door).or_insert(Aabb::EMPTY);
                *bounds = bounds.union(Aabb::of_points(mesh.corners(triangle)).grown(WIDEST_GAP_M * 0.5));
            }
        }
        // A gap has two ends, so each door alone and each pair of near ones make all that any closed set has.
        let meet = |a: Aabb, b: Aabb| a.min.cmple(b.max).all() && b.min.cmple(a.max).all();
        for (&first, &bounds) in &doors {
            for (&second, _) in doors.range(first..).filter(|(_, other)| meet(bounds, **other)) {
                let mesh = NavMesh { closed: Doors::from_iter([first, second]), ..mesh.clone() };
                let (near, needs_closed) =
                    (bounds.grown(WIDEST_GAP_M * 0.5), [Some(first), (second != first).then_some(second)]);
                mesh.shape.tree.visit(
                    |other| meet(near, other),
                    |triangle| find_from(&mesh, triangle as u32, needs_closed, &mut found),
                );
            }
        }
        let doors_needed = |gap: &Gap| gap.barrier.needs_closed.iter().flatten().count();
        found.sort_by_key(|(triangle, gap)| (*triangle, gap.barrier.width_m.to_bits(), doors_needed(gap)));
        let (mut starts, mut gaps) = (Vec::new(), Vec::<Gap>::new());
        for (triangle, gap) in found {
            starts.resize(triangle as usize + 1, gaps.len() as u32);
            let is_same =
                |other: &Gap| other.direction_from(gap.from).is_some() && other.direction_from(gap.at(1.0)).is_some();
            if !gaps[starts[triangle as usize] as usize..]
                .iter()
                .any(|other| other.barrier.implies(&gap.barrier) && is_same(other))
            {
                gaps.push(gap);
            }
        }
        starts.resize(mesh.triangle_count() + 1, gaps.len() as u32);
        gaps.shrink_to_fit();
        Self { starts, gaps }
    }
}

/// Adds the gaps that start at the first vertex of a triangle's walls and end on all of those doors, once for each
/// triangle they touch.
fn find_from(mesh: &NavMesh, triangle: u32, needs_closed: [Option<u8>; 2], found: &mut Vec<(u32, Gap)>) {
    let walls = (0..3).filter(|&edge| mesh.is_open(triangle) && mesh.beyond(mesh.face(triangle), edge).is_none());
    for edge in walls.filter(|&edge| juts_out(mesh, triangle, edge)) {
        let [vertex, next] = mesh.face(triangle).edge(edge);
        let own = mesh.shape.covers.get(mesh.shape.touched_by[mesh.vertices(triangle)[edge] as usize] as usize);
        let mut others = needs_closed.into_iter().flatten().filter(|&door| !own.is_some_and(|own| own.contains(door)));
        let (far_door, None) = (others.next(), others.next()) else { continue };
        let along_wall = (next - vertex).as_dvec2().normalize_or_zero();
        mesh.walls_around(triangle, vertex, WIDEST_GAP_M, |far_triangle, far_wall| {
            let is_by = |door: u8| {
                mesh.face(far_triangle).neighbours.iter().any(|&beyond| mesh.doors_over(beyond).contains(door))
            };
            let gap = Gap::between(vertex, far_wall, needs_closed).filter(|gap| gap.direction.dot(along_wall) < 0.02);
            if let Some(gap) = gap.filter(|_| far_door.is_none_or(is_by)) {
                add_if_clear(mesh, gap, [triangle, far_triangle], found);
            }
        });
    }
}

/// Whether there is over half a turn of floor round the first vertex of a wall. A way can narrow only at such a one.
fn juts_out(mesh: &NavMesh, triangle: u32, edge: usize) -> bool {
    let [vertex, next] = mesh.face(triangle).edge(edge).map(|end| end.as_dvec2());
    let fan = std::iter::successors(Some((triangle, edge)), |&(triangle, edge)| mesh.across(triangle, edge + 2));
    fan.take(mesh.triangle_count()).any(|(triangle, edge)| {
        let spoke = mesh.face(triangle).plan[(edge + 2) % 3].as_dvec2() - vertex;
        (next - vertex).normalize().perp_dot(spoke.normalize()) < -FLAT
    })
}

fn add_if_clear(mesh: &NavMesh, gap: Gap, [triangle, far_triangle]: [u32; 2], found: &mut Vec<(u32, Gap)>) {
    let (middle, half_m, mut is_empty) = (gap.at(0.5), gap.barrier.width_m * 0.5, true);
    mesh.walls_around(triangle, middle, half_m + SLACK_M, |_, [a, b]| {
        is_empty &= plan::distance_to_segment(a, b, middle) >= (half_m - SLACK_M).max(half_m * 0.75);
    });
    if !is_empty {
        return;
    }
    let (count_before, mut arrives) = (found.len(), false);
    let is_near = |edge| plan::distance_between_segments([gap.from, gap.at(1.0)], edge) <= SLACK_M;
    let record = |crossed: u32| {
        arrives |= crossed == far_triangle;
        found.extend(gap.touches(mesh.face(crossed).plan).then_some((crossed, gap)));
    };
    mesh.flood(triangle, is_near, record, |_, _| {});
    if !arrives {
        // The far wall is on another floor, or behind this one.
        found.truncate(count_before);
    }
}

impl NavMesh {
    /// Whether the straight line to `to` crosses a gap too narrow for a disc.
    pub fn crosses_narrow_gap(&self, from: Location, to: Vec2, radius_m: f32) -> bool {
        let mut crosses = false;
        self.walk(from, to, |triangle, piece| {
            crosses |= self.narrow_gaps(triangle, radius_m).any(|gap| {
                let [before, after] = piece.map(|end| gap.offset_m(end.as_dvec2()));
                before.min(after) <= 1e-4 && before.max(after) >= -1e-4
            });
        });
        crosses
    }

    /// The gaps that stop a disc and that cut through a triangle or lie along one of its edges.
    #[inline]
    pub fn narrow_gaps(&self, triangle: u32, radius_m: f32) -> impl Iterator<Item = &Gap> + Clone {
        self.possible_gaps(triangle, radius_m).filter(move |gap| gap.barrier.stops(radius_m, &self.closed))
    }

    /// As [`narrow_gaps`](Self::narrow_gaps), with those that closing any doors would make.
    #[inline]
    pub fn possible_gaps(&self, triangle: u32, radius_m: f32) -> impl Iterator<Item = &Gap> + Clone {
        let Gaps { starts, gaps } = &self.shape.gaps;
        let range =
            starts.get(triangle as usize..).and_then(|rest| Some(*rest.first()? as usize..*rest.get(1)? as usize));
        let gaps = range.and_then(|range| gaps.get(range)).unwrap_or_default();
        gaps.iter().take_while(move |gap| gap.barrier.is_narrow_for(radius_m))
    }
}
