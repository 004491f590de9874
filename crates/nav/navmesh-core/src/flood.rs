//! Finding nearby walls by adjacency, so that other floors never count.

use geometry::plan;
use glam::Vec2;

use crate::{Location, NavMesh};

/// A flood keeps its triangles on the stack. It goes breadth first, so what it drops past this many is farthest.
const MAX_FLOOD: usize = 256;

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
        let mut reached = [0; MAX_FLOOD];
        reached[0] = first;
        let (mut done, mut count) = (0, 1);
        while done < count {
            let triangle = reached[done];
            done += 1;
            on_triangle(triangle);
            let face = self.face(triangle);
            for edge in (0..3).filter(|&edge| is_near(face.edge(edge))) {
                match self.beyond(face, edge) {
                    None => on_wall(triangle, face.edge(edge)),
                    Some(next) if count < MAX_FLOOD && !reached[..count].contains(&next) => {
                        reached[count] = next;
                        count += 1;
                    }
                    Some(_) => {}
                }
            }
        }
    }
}
