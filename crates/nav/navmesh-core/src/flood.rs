//! Finding nearby walls by adjacency, so that other floors never count.

use std::collections::BTreeSet;

use geometry::plan;
use glam::Vec2;

use crate::{Location, NavMesh};

/// A flood keeps this many triangles on the stack. Only a very fine mesh needs more.
const STACK_TRIANGLES: usize = 256;

/// The triangles that a flood has reached, in order.
struct Reached {
    first: [u32; STACK_TRIANGLES],
    count: usize,
    later: Vec<u32>,
    later_set: BTreeSet<u32>,
}

impl Reached {
    fn new(triangle: u32) -> Self {
        let mut first = [0; STACK_TRIANGLES];
        first[0] = triangle;
        Self { first, count: 1, later: Vec::new(), later_set: BTreeSet::new() }
    }

    fn get(&self, index: usize) -> Option<u32> {
        if index < self.count { Some(self.first[index]) } else { self.later.get(index - self.count).copied() }
    }

    /// Adds a triangle unless it is there.
    fn insert(&mut self, triangle: u32) {
        if self.first[..self.count].contains(&triangle) {
            return;
        }
        if self.count < STACK_TRIANGLES {
            self.first[self.count] = triangle;
            self.count += 1;
        } else if self.later_set.insert(triangle) {
            self.later.push(triangle);
        }
    }
}

impl NavMesh {
    /// Calls `visit` with each wall within `reach_m` of a plan segment that lies on `triangle`.
    /// A wall has the floor on its `perp` side.
    pub fn walls_near(&self, triangle: u32, segment: [Vec2; 2], reach_m: f32, mut visit: impl FnMut([Vec2; 2])) {
        let (low, high) = (segment[0].min(segment[1]) - reach_m, segment[0].max(segment[1]) + reach_m);
        let is_near = |[a, b]: [Vec2; 2]| {
            a.max(b).cmpge(low).all()
                && a.min(b).cmple(high).all()
                && plan::distance_between_segments(segment, [a, b]) <= reach_m
        };
        self.flood(triangle, is_near, |_| {}, |_, wall| visit(wall));
    }

    /// The plan distance to the nearest wall, or `limit_m` if that is less.
    pub fn clearance_m(&self, at: Location, limit_m: f32) -> f32 {
        let (point, mut least_m) = (plan::of(at.position), limit_m);
        self.walls_around(at.triangle, point, limit_m, |_, [a, b]| {
            least_m = least_m.min(plan::distance_to_segment(a, b, point));
        });
        least_m
    }

    /// Calls `visit` with each wall within `reach_m` of a point, and the triangle it belongs to.
    pub(crate) fn walls_around(&self, triangle: u32, point: Vec2, reach_m: f32, visit: impl FnMut(u32, [Vec2; 2])) {
        let is_near = |[a, b]: [Vec2; 2]| {
            let (along, offset, reach) = (b - a, point - a, reach_m * reach_m);
            let (aside, ahead, length) = (along.perp_dot(offset), along.dot(offset), along.length_squared());
            let is_beside = (ahead > 0.0) & (ahead < length) & (aside * aside <= reach * length);
            is_beside | (offset.length_squared() <= reach) | (point.distance_squared(b) <= reach)
        };
        self.flood(triangle, is_near, |_| {}, visit);
    }

    /// Spreads from `first` over the edges that pass `is_near`, reporting the triangles and walls it reaches.
    pub(crate) fn flood(
        &self,
        first: u32,
        is_near: impl Fn([Vec2; 2]) -> bool,
        mut on_triangle: impl FnMut(u32),
        mut on_wall: impl FnMut(u32, [Vec2; 2]),
    ) {
        let mut reached = Reached::new(first);
        let mut done = 0;
        while let Some(triangle) = reached.get(done) {
            done += 1;
            on_triangle(triangle);
            let face = self.face(triangle);
            for edge in (0..3).filter(|&edge| is_near(face.edge(edge))) {
                match self.beyond(face, edge) {
                    None => on_wall(triangle, face.edge(edge)),
                    Some(next) => reached.insert(next),
                }
            }
        }
    }
}
